#include "studio/layout/Diagram.h"

#include <graphviz/cgraph.h>
#include <graphviz/gvc.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace plotwright::layout {
namespace {

constexpr double pixelsPerInch = 72;
constexpr double boxGap = 12;
constexpr std::size_t manyArrows = 200; // Past these, dot gets less time to straighten and untangle.
constexpr std::size_t veryManyArrows = 500;

std::string inches(double pixels) {
    return std::to_string(pixels / pixelsPerInch);
}

// Graphviz takes its strings as char*, so these take copies.

void setDefault(Agraph_t* graph, int kind, std::string name, std::string value) {
    agattr(graph, kind, name.data(), value.data());
}

void set(Agnode_t* node, std::string name, std::string value) {
    agset(node, name.data(), value.data());
}

void setDefaults(Agraph_t* graph, const Diagram& diagram) {
    setDefault(graph, AGRAPH, "rankdir", diagram.downwards ? "TB" : "LR");
    setDefault(graph, AGRAPH, "ranksep", inches(diagram.rankGap));
    setDefault(graph, AGRAPH, "nodesep", inches(boxGap));
    if (diagram.arrows.size() > manyArrows) {
        setDefault(graph, AGRAPH, "nslimit", diagram.arrows.size() > veryManyArrows ? "0.2" : "2");
        setDefault(graph, AGRAPH, "mclimit", "0.2");
    }
    setDefault(graph, AGNODE, "shape", "box");
    setDefault(graph, AGNODE, "fixedsize", "true");
    setDefault(graph, AGNODE, "label", "");
    setDefault(graph, AGNODE, "width", "");
    setDefault(graph, AGNODE, "height", "");
    setDefault(graph, AGEDGE, "dir", "none");
}

std::vector<Point> routeOf(Agedge_t* edge, double top) {
    std::vector<Point> route;
    if (edge && ED_spl(edge) && ED_spl(edge)->size == 1) {
        const bezier& curve = ED_spl(edge)->list[0];
        for (int index = 0; index < static_cast<int>(curve.size); ++index)
            route.push_back({curve.list[index].x, top - curve.list[index].y});
    }
    return route;
}

} // namespace

void arrange(Diagram& diagram) {
    const std::unique_ptr<GVC_t, decltype(&gvFreeContext)> context(gvContext(), gvFreeContext);
    std::string name = "diagram";
    const std::unique_ptr<Agraph_t, decltype(&agclose)> graph(agopen(name.data(), Agdirected, nullptr), agclose);
    setDefaults(graph.get(), diagram);

    std::vector<Agnode_t*> nodes;
    for (const Diagram::Box& box : diagram.boxes) {
        nodes.push_back(agnode(graph.get(), std::to_string(nodes.size()).data(), 1));
        set(nodes.back(), "width", inches(box.size[0]));
        set(nodes.back(), "height", inches(box.size[1]));
    }
    std::vector<Agedge_t*> edges;
    edges.reserve(diagram.arrows.size());
    for (const Diagram::Arrow& arrow : diagram.arrows)
        edges.push_back(arrow.routed ? agedge(graph.get(), nodes[arrow.from], nodes[arrow.to], nullptr, 1) : nullptr);

    if (gvLayout(context.get(), graph.get(), "dot") != 0)
        throw std::runtime_error("Graphviz could not run its dot layout");
    const double top = GD_bb(graph.get()).UR.y;
    for (std::size_t index = 0; index < nodes.size(); ++index)
        diagram.boxes[index].centre = {ND_coord(nodes[index]).x, top - ND_coord(nodes[index]).y};
    for (std::size_t index = 0; index < edges.size(); ++index)
        diagram.arrows[index].route = routeOf(edges[index], top);
    gvFreeLayout(context.get(), graph.get());
}

} // namespace plotwright::layout
