#pragma once

#include "core/deduction/Reading.h"

namespace plotwright::deduction {

/// A bit for each place. Unlike std::bitset, it can give its lowest member at once.
__extension__ using PlaceSet = unsigned __int128;
static_assert(evidence::mostPlaces <= 8 * sizeof(PlaceSet));

/// What a set of statements leaves open, worked out person by person with bit sets. It decides all that the Formula
/// does but for the weapon's journey, in microseconds, and it can say why. Whom it rules out, the Formula does too.
class Sketch {
public:
    /// What keeps a suspect from having struck in one round.
    struct Hindrance {
        enum class Kind { None, StillAlive, AlreadyDead, Absent, Company };
        Kind kind = Kind::None;
        PersonKey person = PersonKey::None; ///< Who was absent (the suspect or the victim), or who was in the way.

        explicit operator bool() const { return kind != Kind::None; }
        bool operator==(const Hindrance&) const = default;
    };

    /// The evidence must outlive it.
    explicit Sketch(const Evidence& evidence);

    /// Forgets the statements before, and takes these as true.
    Sketch& believe(const Statements& statements);

    /// Whether they can't all be true, whoever did it.
    bool isContradictory() const { return m_contradictory; }
    /// Whom they leave nowhere to be, if that is the contradiction.
    PersonKey misplaced() const { return m_misplaced; }

    bool allows(PersonKey suspect) const;
    bool hasMotive(PersonKey suspect) const;
    bool hasOpportunity(PersonKey suspect) const;
    bool hasWay(PersonKey suspect) const;
    bool isOpen(const evidence::Way& way) const;
    Hindrance hindrance(PersonKey suspect, PlaceKey place, int round) const;

private:
    void apply(const Statement& statement, const Claim& claim);
    void confine(PersonKey person, const Claim& claim, PlaceSet places);
    void keepWalkable(PersonKey person);
    std::span<PlaceSet> walk(PersonKey person) {
        return std::span(m_walks).subspan(indexOf(person) * m_rounds, m_rounds);
    }
    PlaceSet placesOf(PersonKey person, int round) const;

    const Evidence& m_evidence;
    std::size_t m_rounds;
    PlaceSet m_everywhere = 0;
    std::vector<PlaceSet> m_exits;   ///< For each place, where one can be a round later.
    std::vector<PlaceSet> m_entries; ///< And a round earlier.

    std::vector<PlaceSet> m_walks; ///< For each person and round.
    std::uint64_t m_confined = 0;  ///< The people whom some statement places.
    std::vector<Amount> m_amounts; ///< For each fact.
    std::vector<const Claim*> m_deeds;
    int m_earliest = 0;
    int m_latest = 0;
    bool m_contradictory = false;
    PersonKey m_misplaced = PersonKey::None;
};

} // namespace plotwright::deduction
