#pragma once

#include "studio/debugger/RowTree.h"

namespace plotwright::studio {

/// What the People tab says, as plain data.
struct PersonPage {
    PersonId person; ///< None on the page about the whole cast.
    QString title;
    QString portrait;
    QString summary;
    Rows facts;
    Rows ties;
    Rows life;
    int routineEvents = 0;
};

/// As they are after the first `cursor` events. Routine is what happens again and again in a long life.
PersonPage pageOfPerson(const Timeline& timeline, std::size_t cursor, PersonId person, bool withRoutine);

/// Who stands out: `ties` has those with the most of each relation, and `life` those with the most varied lives.
PersonPage pageOfCast(const Timeline& timeline, std::size_t cursor);

} // namespace plotwright::studio
