#include "core/analysis/why/Decision.h"

#include "core/agents/SimpleAgents.h"
#include "core/story/history/Captions.h"

#include <algorithm>

namespace plotwright::analysis {
namespace {

/// Each move with what it pays its actor at once, averaged over its outcomes.
std::vector<SearchNode> weighOffers(const Position& position, PersonId decider, const NeedScores& weights) {
    std::vector<SearchNode> candidates;
    for (const Match& offer : position.offers(decider)) {
        SearchNode& candidate = candidates.emplace_back(*offer.move);
        const Rule& rule = position.rules().rules[offer.move->rule];
        for (const Outcome& outcome : rule.outcomes) {
            for (const Reward& reward : outcome.rewards) {
                if (!goesTo(position.rules(), candidate.move, reward, decider))
                    continue;
                candidate.meanByNeed[reward.need.index()] += outcome.chance * reward.amount;
                candidate.meanReward += outcome.chance * reward.amount * weights[reward.need.index()];
            }
        }
    }
    std::ranges::stable_sort(candidates, std::greater(), &SearchNode::meanReward);
    return candidates;
}

/// It ends with the story, or where a move was tried only once and so was not preferred to any other.
std::vector<std::string> tellPlan(const RuleSet& rules, const Narrator& narrator, const SearchNode& root) {
    std::vector<std::string> plan;
    for (const SearchNode* node = &root; !node->children.empty();) {
        node = &node->children.front();
        if (node->visits == 1 && !plan.empty())
            break;
        std::string sentence = narrator.narrate(node->move, node->roll);
        plan.push_back(sentence.empty() ? caption(rules, narrator, node->move) : std::move(sentence));
        if (rules.rules[node->move.rule].outcomes[node->roll.outcome].stops)
            break;
    }
    return plan;
}

Message whyUnchosen(const Position& position, const Event& event) {
    if (event.isEdit())
        return message("You changed the facts by hand.");
    if (event.chosenBy == AgentKind::Designer)
        return message("You chose this move by hand.");
    switch (position.turn().kind) {
    case Turn::Kind::Reaction:
        return message("Nobody chose this: a reaction fires as soon as it can.");
    case Turn::Kind::EndOfRound:
        return message("Nobody chose this: the rule fires at the end of each round.");
    case Turn::Kind::Transition:
        return message("Nobody chose this: the stage was over.");
    default:
        return {};
    }
}

Message summarise(const Seat& seat, const std::string& name, std::size_t offers) {
    if (offers == 1)
        return message("It was the only move on offer.");
    switch (seat.agent.kind) {
    case AgentKind::Mcts:
        return seat.actor
                   ? message("%1 had %2 moves, looked ahead in %3 trials, and took the move that was tried most.", name,
                             offers, seat.agent.search.expansions)
                   : message("Of %1 moves, this one was tried most in a search of %2 trials.", offers,
                             seat.agent.search.expansions);
    case AgentKind::Greedy:
        return message("Of %1 moves, none promised more at once than this one.", offers);
    case AgentKind::Plugin:
        return message("The agent plugin \"%1\" chose among %2 moves.", seat.agent.plugin, offers);
    case AgentKind::Designer:
        return message("You chose this move by hand.");
    case AgentKind::Random:
        break;
    }
    return message("It was drawn at random from %1 moves.", offers);
}

} // namespace

Decision explainDecision(const Timeline& timeline, EventId id, const std::stop_token& stop) {
    const Run& run = timeline.run();
    const Event& event = run[id];
    const Position position = timeline.positionAt(id.index());
    Decision decision{whyUnchosen(position, event)};
    if (event.isEdit() || position.turn().kind != Turn::Kind::Choice)
        return decision;

    const Seat seat = nextSeat(position, run.seed);
    const Narrator narrator(run.rules(), position.facts());
    decision.weights = needWeights(position, seat.actor);
    const std::size_t offers = position.offers(seat.actor).size();
    if (decision.summary.empty())
        decision.summary = summarise(seat, seat.actor ? narrator.name(seat.actor) : "", offers);

    std::optional<Move> preferred;
    if (seat.agent.kind == AgentKind::Mcts && offers > 1) {
        decision.tree = explainSearch(position, run.seed, seat, stop);
        decision.plan = tellPlan(run.rules(), narrator, decision.tree);
        if (!decision.tree.children.empty())
            preferred = decision.tree.children.front().move;
    } else {
        decision.tree.children = weighOffers(position, seat.actor, decision.weights);
        preferred = chooseMove(position, run.seed, seat, stop);
    }
    if (preferred && !preferred->needsInput() && *preferred != event.move) {
        decision.dissent =
            message("Left alone, the story would go on with %1.", caption(run.rules(), narrator, *preferred));
        if (event.chosenBy != AgentKind::Designer)
            decision.summary = message("This move was recorded under earlier rules.");
    }
    return decision;
}

} // namespace plotwright::analysis
