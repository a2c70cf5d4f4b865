#pragma once

#include "studio/debugger/RowTree.h"

namespace plotwright::studio {

struct FactFilter {
    QString words;   ///< Each must be in the fact or in its sentence.
    PersonId person; ///< If set, the fact must name them.
    bool byPerson = true;
    std::vector<Fact> pinned; ///< Shown whatever the filter, and even if there is no copy.
};

/// The facts after the first `cursor` events, with the last one's changes. Columns: fact, change, copies.
Rows factRows(const Timeline& timeline, std::size_t cursor, const FactFilter& filter);

/// The events of the whole branch that made, used up or read a fact, in the same columns.
Rows factHistoryRows(const Timeline& timeline, std::size_t cursor, const Fact& fact);

} // namespace plotwright::studio
