#include "studio/layout/Diagram.h"

#include <algorithm>

namespace plotwright::layout {
namespace {

constexpr long crossingBudget = 2500;

/// Near enough to dot's ranks: longest paths through the boxes in their order, with sources drawn up to their users.
std::vector<long> estimateRanks(const Diagram& diagram) {
    std::vector<std::vector<std::size_t>> later(diagram.boxes.size());
    for (const Diagram::Arrow& arrow : diagram.arrows)
        if (arrow.from != arrow.to)
            later[std::min(arrow.from, arrow.to)].push_back(std::max(arrow.from, arrow.to));
    std::vector<long> ranks(later.size());
    for (std::size_t box = 0; box < later.size(); ++box)
        for (const std::size_t next : later[box])
            ranks[next] = std::max(ranks[next], ranks[box] + 1);
    for (std::size_t box = 0; box < later.size(); ++box)
        if (ranks[box] == 0 && !later[box].empty())
            ranks[box] = ranks[std::ranges::min(later[box], {}, [&](std::size_t next) { return ranks[next]; })] - 1;
    return ranks;
}

} // namespace

void dropLongArrows(Diagram& diagram) {
    const std::vector<long> ranks = estimateRanks(diagram);
    const auto crossed = [&](const Diagram::Arrow* arrow) {
        return std::max(0L, std::abs(ranks[arrow->to] - ranks[arrow->from]) - 1);
    };
    std::vector<Diagram::Arrow*> arrows;
    arrows.reserve(diagram.arrows.size());
    for (Diagram::Arrow& arrow : diagram.arrows)
        arrows.push_back(&arrow);
    std::ranges::stable_sort(arrows, {}, crossed);
    long spent = 0;
    for (Diagram::Arrow* arrow : arrows) {
        spent += crossed(arrow);
        arrow->routed = spent <= crossingBudget;
    }
}

} // namespace plotwright::layout
