#pragma once

#include "core/language/Diagnostic.h"
#include "core/language/RuleSet.h"

#include <set>

namespace plotwright::analysis {

/// Which rules might ever fire, if no fact were ever used up and every absence and comparison held. It errs one way
/// only: a rule that it rules out can never fire, from the rule set's own start.
class Reachability {
public:
    /// With no `#trace`, nothing is ruled out.
    explicit Reachability(const RuleSet& rules);

    bool mayFire(RuleId rule) const { return m_sources[rule.index()].live; }
    bool mayEnter(StageId stage) const { return m_entered[stage]; }

    /// The chain of reasons, from the rule's own premise back to the first cause. Empty if it may fire.
    std::vector<Note> whyNot(RuleId rule) const;
    std::vector<Note> whyNot(StageId stage) const;

private:
    /// Some fact of a predicate; or one with a value at a position, where an unbound value stands for all.
    struct Supply {
        PredicateId predicate;
        int position = -1;
        Value value;

        auto operator<=>(const Supply&) const = default;
    };

    /// A rule or a clause. The rules come first, in their own order.
    struct Source {
        RuleId rule;
        const Conditions* conditions = nullptr;
        std::vector<const Atom*> products;
        SourceRange range;
        std::size_t met = 0; ///< How many of the conditions can hold.
        bool live = false;
    };

    void addSources();
    void supply(const Supply& supplied);
    void supply(const Atom& atom);
    void enter(StageId stage);
    void advance(std::size_t source);
    std::optional<Supply> lacking(const Condition& condition) const;
    /// The premise can't hold for a reason that no other rule could mend. Empty if there is none.
    Message hopeless(const Source& source, const Condition& condition) const;
    std::vector<std::size_t> makersOf(const Supply& wanted) const;
    std::optional<std::size_t> explain(const Source& source, std::vector<Note>& notes) const;

    const RuleSet& m_rules;
    std::vector<Source> m_sources;
    Table<PredicateId, std::vector<std::size_t>> m_makers;
    Table<PredicateId, std::int64_t> m_startingCopies;
    Table<StageId, bool> m_entered;
    std::set<Supply> m_supplied;
    std::multimap<Supply, std::size_t> m_waiting;
    std::vector<std::size_t> m_pending;
};

/// Empty if the rule may fire. To ask about many rules, keep a Reachability.
std::vector<Note> whyUnreachable(const RuleSet& rules, RuleId rule);

/// The atom that a fact or a goal asks for, and null for other conditions.
const Atom* atomOf(const Condition& condition);

bool isSameTerm(const Term& one, const Term& other);
bool isSameAtom(const Atom& one, const Atom& other);

} // namespace plotwright::analysis
