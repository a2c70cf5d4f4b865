// Reads  {"downwards": false, "rankGap": 30, "boxes": [[width, height], ...], "arrows": [[from, to], ...]}
// Writes {"centres": [[x, y], ...], "routes": [[[x, y], ...], ...]}

#include "studio/layout/Diagram.h"

#include <nlohmann/json.hpp>

#include <iostream>

namespace plotwright::layout {
namespace {

Diagram readDiagram(const nlohmann::json& json) {
    Diagram diagram{json.at("downwards").get<bool>(), json.at("rankGap").get<double>()};
    for (const nlohmann::json& size : json.at("boxes"))
        diagram.boxes.push_back({size.get<Point>()});
    for (const nlohmann::json& ends : json.at("arrows")) {
        const auto [from, to] = ends.get<std::array<std::size_t, 2>>();
        if (std::max(from, to) >= diagram.boxes.size())
            throw std::runtime_error("an arrow names a box that does not exist");
        diagram.arrows.push_back({from, to});
    }
    return diagram;
}

nlohmann::json placesOf(const Diagram& diagram) {
    nlohmann::json json{{"centres", nlohmann::json::array()}, {"routes", nlohmann::json::array()}};
    for (const Diagram::Box& box : diagram.boxes)
        json["centres"].push_back(box.centre);
    for (const Diagram::Arrow& arrow : diagram.arrows)
        json["routes"].push_back(arrow.route);
    return json;
}

} // namespace
} // namespace plotwright::layout

int main() {
    using namespace plotwright::layout;
    try {
        Diagram diagram = readDiagram(nlohmann::json::parse(std::cin));
        dropLongArrows(diagram);
        arrange(diagram);
        std::cout << placesOf(diagram) << '\n';
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
