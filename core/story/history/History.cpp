#include "core/story/history/History.h"

namespace plotwright {

History::History(SharedTimeline first) {
    m_branches.add({std::move(first)});
}

BranchId History::record(BranchId from, SharedTimeline timeline) {
    const auto sharedWith = [&](BranchId branch) {
        return commonLength(m_branches[branch].timeline->run(), timeline->run());
    };
    BranchId nearest = from;
    std::size_t shared = sharedWith(from);
    for (const BranchId branch : m_branches.ids()) {
        if (const std::size_t length = sharedWith(branch); length > shared) {
            nearest = branch;
            shared = length;
        }
    }
    if (shared == m_branches[nearest].timeline->size()) {
        m_branches[nearest].timeline = std::move(timeline);
        return nearest;
    }
    if (shared == timeline->size())
        return nearest;
    while (m_branches[nearest].parent && m_branches[nearest].fork >= shared)
        nearest = m_branches[nearest].parent;
    return m_branches.add({std::move(timeline), nearest, shared});
}

void History::remove(BranchId branch) {
    Table<BranchId, Branch> kept;
    Table<BranchId, BranchId> newIds(m_branches.size());
    for (const BranchId old : m_branches.ids()) {
        Branch& candidate = m_branches[old];
        if (old != trunk) {
            candidate.parent = newIds[candidate.parent];
            if (old == branch || !candidate.parent)
                continue;
        }
        newIds[old] = kept.add(std::move(candidate));
    }
    m_branches = std::move(kept);
}

} // namespace plotwright
