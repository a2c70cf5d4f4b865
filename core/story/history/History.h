#pragma once

#include "core/story/history/Timeline.h"

namespace plotwright {

using BranchId = Id<struct BranchTag>;

struct Branch {
    SharedTimeline timeline; ///< From the very start, so its first `fork` events are its parent's.
    BranchId parent;         ///< None for the trunk. A parent comes before its children.
    std::size_t fork = 0;
};

/// The ways that one story has been told, as a tree. Copies share their timelines.
class History {
public:
    static constexpr BranchId trunk{0};

    explicit History(SharedTimeline first);
    explicit History(Run first) : History(std::make_shared<Timeline>(std::move(first))) {}

    const Table<BranchId, Branch>& branches() const { return m_branches; }
    const Branch& operator[](BranchId branch) const { return m_branches[branch]; }

    /// Takes in a timeline with the trunk's start, and gives the branch that now holds its events. It lengthens
    /// `from` if it goes on from its end, and starts a branch if none goes its way.
    BranchId record(BranchId from, SharedTimeline timeline);

    /// Removes a branch other than the trunk, and those that grew from it. Earlier branches keep their ids.
    void remove(BranchId branch);

private:
    Table<BranchId, Branch> m_branches;
};

} // namespace plotwright
