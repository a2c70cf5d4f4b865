#pragma once

#include "core/deduction/Reading.h"
#include "core/deduction/Solver.h"

#include <map>

namespace plotwright::deduction {

/// The laws and all statements of one case as clauses. The murderer and the statements to believe are assumptions, so
/// one solver answers every question about the case.
class Formula {
public:
    /// The evidence must outlive it.
    explicit Formula(const Evidence& evidence);

    /// Whether there is a course of events in which the suspect did it and these statements are true.
    bool allows(PersonKey suspect, const Statements& believed);

private:
    /// Someone or something that is in one place in each round.
    struct Walker {
        Literal first = 0;
    };
    /// A round and a place in which the killing may have happened.
    struct Scene {
        int round;
        PlaceKey place;
        Literal chosen;
    };

    Walker addWalker();
    void addScenes();
    void addWeapon();
    void addCarriers(Walker weapon);
    void addWays();
    void addClaim(const Statement& statement, const Claim& claim, Literal believed);
    void addAmount(const Amount& amount, Literal condition);
    void relateAmountsAndDeeds();

    Literal at(Walker walker, PlaceKey place, int round) const;
    Literal at(PersonKey person, PlaceKey place, int round) const {
        return at(m_people[indexOf(person)], place, round);
    }
    Literal guilty(PersonKey person) const { return m_firstGuilty + static_cast<Literal>(person); }
    Literal believed(const Statement& statement) const;
    /// Makes a variable for an entry that has none yet.
    Literal named(Literal& entry);

    const Evidence& m_evidence;
    Solver m_solver;
    Literal m_firstGuilty;
    Literal m_firstBelieved;
    std::vector<PlaceKey> m_places;
    std::vector<Walker> m_people;
    std::vector<Scene> m_scenes;
    std::map<evidence::FactKey, std::map<int, Literal>> m_atLeast;
    std::map<int, std::map<std::pair<PersonKey, std::string>, Literal>> m_accountsOfMoment;
};

} // namespace plotwright::deduction
