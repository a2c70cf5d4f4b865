#pragma once

#include "core/engine/Facts.h"
#include "core/engine/Move.h"
#include "core/engine/Terms.h"
#include "core/language/RuleSet.h"

namespace plotwright {

// Questions about a set of facts. Each may throw RunError.

/// The distinct ways to extend `known`, which has a place for each variable, so that the conditions hold.
/// In canonical order.
std::vector<Bindings> solutions(const RuleSet& rules, const Facts& facts, std::span<const Condition> conditions,
                                Bindings known);

bool holds(const RuleSet& rules, const Facts& facts, std::span<const Condition> conditions, Bindings known);
bool holdsFor(const RuleSet& rules, const Facts& facts, const Query& query, PersonId subject);

/// The distinct facts of a stored or derived predicate that agree with the pattern, whose unbound arguments are the
/// unknowns. In canonical order.
std::vector<Fact> ask(const RuleSet& rules, const Facts& facts, const Fact& pattern);
/// The same facts, in no fixed order.
void forEachAnswer(const RuleSet& rules, const Facts& facts, const Fact& pattern,
                   const std::function<void(const Fact&)>& visit);

/// Sets `bindings` to the rule's variables, all unbound but for the actor, if there is one.
void bindActor(const RuleSet& rules, RuleId id, PersonId actor, Bindings& bindings);

/// The moves of one rule, whatever the stage, turn and priority. With a person, only those in which they act.
std::vector<Move> movesOf(const RuleSet& rules, const Facts& facts, RuleId rule, PersonId actor = {});
/// `known` has a place for each of the rule's variables.
std::vector<Move> movesAgreeingWith(const RuleSet& rules, const Facts& facts, RuleId rule, Bindings known);

/// The stored facts that the proofs of a valid move's backward goals read and leave in place.
std::vector<Fact> factsReadByProofs(const RuleSet& rules, const Facts& facts, const Move& move);

/// With `known`, only where its variables have these values.
bool isKept(const RuleSet& rules, const Facts& facts, const Invariant& invariant, Bindings known = {});

/// The stored predicates that the conditions read, through clauses too. Sorted, each once.
std::vector<PredicateId> predicatesRead(const RuleSet& rules, std::span<const Condition> conditions);

} // namespace plotwright
