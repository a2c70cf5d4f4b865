#pragma once

#include "core/language/Result.h"
#include "core/story/Teller.h"
#include "core/story/saving/Fields.h"
#include "core/story/saving/Misfits.h"

namespace plotwright::saving {

/// Reads what EventWriter.h writes. Every index and name is checked, as the rest of the program trusts a Run. Each
/// function may throw Damage.
class EventReader {
public:
    /// For the very rules that the events were told by. A name that they lack is damage.
    explicit EventReader(const RuleSet& rules);
    /// For rules that may have changed since. What they lack is left out, and noted. `cast` is the one that was saved.
    EventReader(const RuleSet& rules, const Json& cast, Misfits& misfits);

    std::vector<Copies> facts(const Json& list);
    /// It has `earlier` events before it. If its move doesn't fit, it becomes an edit that keeps its text.
    Event event(const Json& json, std::size_t earlier);
    Present present(const Json& json);

private:
    enum class Change { Gained, Lost, None };

    /// Notes what doesn't fit, or throws where all must.
    void misfit(const Json& place, Message words);
    std::optional<Copies> copies(const Json& json, Change change);
    PersonId person(const Json& json) const;
    bool readMove(const Json& json, Event& event);
    void readChanges(const Json& json, std::size_t earlier, Event& event);
    std::vector<Payment> rewards(const Json& json);
    Progress progress(const Json& json, StageId otherwise) const;
    std::int32_t slotNow(std::size_t saved, StageId stage) const;

    const RuleSet& m_rules;
    Misfits* m_misfits = nullptr;
    std::vector<PersonId> m_people; ///< By their saved places. None for those who are gone.
    std::map<std::string, Result<Copies>, std::less<>> m_facts;
    StageId m_stage; ///< After the last event.
};

/// The first event that uses a fact which is not there, or none.
EventId firstUnsupplied(const Run& run);
/// For such an event, given its place in a file of either format.
inline Damage damageOfUses(const Json& place) {
    return {&place, place.is_object() ? "uses" : ""};
}

} // namespace plotwright::saving
