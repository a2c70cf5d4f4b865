#pragma once

#include <array>
#include <vector>

namespace plotwright::layout {

using Point = std::array<double, 2>;

/// Boxes and arrows with no text, so that nothing needs escaping. Lengths are in pixels, and y grows downwards.
struct Diagram {
    struct Box {
        Point size{};
        Point centre{};
    };
    struct Arrow {
        std::size_t from = 0;
        std::size_t to = 0;
        bool routed = true;       ///< If not, it has no say in the layout and gets no route.
        std::vector<Point> route; ///< A start, then three points for each cubic curve. Empty if none was found.
    };
    bool downwards = false;
    double rankGap = 0;
    std::vector<Box> boxes;
    std::vector<Arrow> arrows;
};

/// dot's time grows with the ranks that arrows cross. Past a budget, this leaves the longest arrows unrouted.
void dropLongArrows(Diagram& diagram);

/// Fills in the centres and routes. Throws std::runtime_error if Graphviz fails.
void arrange(Diagram& diagram);

} // namespace plotwright::layout
