#include "core/language/check/Transitions.h"

#include <algorithm>

namespace plotwright::check {
namespace {

/// None, with a warning, if there is no such stage.
StageId stageOfTransition(Checker& checker, const Node& name) {
    if (const SymbolEntry* const entry = checker.names.find(SymbolKind::Stage, name))
        return StageId(entry->row);
    if (!checker.names.isExcused(name.text))
        warnOfUnknownStage(checker, name,
                           message("There is no stage called “%1”, so this transition has no effect.", name.text));
    return {};
}

/// The stage that the outcomes lead to, which must be the same for all.
const Node* takeDestination(Checker& checker, std::vector<OutcomeSyntax>& outcomes, const Node* kept) {
    const Node* destination = kept;
    for (OutcomeSyntax& outcome : outcomes) {
        const Node* own = kept;
        std::erase_if(outcome.factors, [&](const Node* factor) {
            if (!factor->is(Node::Kind::Stage))
                return false;
            if (std::exchange(own, &(*factor)[0]))
                checker.report.error("several-stages", factor->range, message("A transition leads to just one stage."));
            checker.names.find(SymbolKind::Stage, *own);
            return true;
        });
        if (&outcome != outcomes.data() && (own ? own->text : "") != (destination ? destination->text : ""))
            checker.report.error("several-stages", outcome.whole->range,
                                 message("All outcomes of a transition lead to the same stage."));
        destination = own;
    }
    return destination;
}

} // namespace

void warnOfUnknownStage(Checker& checker, const Node& name, Message words) {
    std::vector<std::string_view> stages;
    constexpr std::size_t mostCandidates = 1000; // Warnings have no cap, so the search for a suggestion needs one.
    if (checker.rules.stages.size() <= mostCandidates) {
        for (const Stage& stage : checker.rules.stages)
            stages.push_back(stage.name);
    }
    suggest(checker.report.warning("unknown-stage", name.range, std::move(words)), name.text, stages);
}

void takeStages(Checker& checker, Rule& rule, std::vector<const Node*>& premises,
                std::vector<OutcomeSyntax>& outcomes) {
    rule.timing = Timing::Transition;
    std::vector<const Node*> origins;
    const Node* kept = nullptr;
    std::erase_if(premises, [&](const Node* premise) {
        const Node& bare = premise->is(Node::Kind::Marked, TokenKind::Dollar) ? (*premise)[0] : *premise;
        if (bare.is(Node::Kind::Stage)) {
            origins.push_back(&bare[0]);
            checker.names.find(SymbolKind::Stage, bare[0]);
            kept = &bare == premise ? kept : &bare[0];
        }
        rule.quiNeeded += premise->isWord("qui") ? 1 : 0;
        return bare.is(Node::Kind::Stage) || premise->isWord("qui");
    });
    const Node* const destination = takeDestination(checker, outcomes, kept);
    if (origins.size() != 1 || !destination) {
        checker.report.warning(
            "dropped-rule", rule.nameRange,
            message("This rule has no effect. A rule outside the stages needs one “stage” on each side."));
        return;
    }
    const StageId origin = stageOfTransition(checker, *origins[0]);
    rule.nextStage = stageOfTransition(checker, *destination);
    if (checker.trace && checker.names.breaksCeptreOrder(rule.range, checker.trace->range)) {
        checker.report.warning("after-trace", rule.nameRange,
                               message("This has no effect, because in a .cep file it must come before the #trace."));
        return;
    }
    rule.stage = rule.nextStage ? origin : StageId();
    if (rule.stage && rule.quiNeeded == 0) {
        checker.report.warning(
            "stray-qui", rule.nameRange,
            message("This transition still waits until its stage is quiet, and with no “qui” it leaves one behind."));
    }
}

} // namespace plotwright::check
