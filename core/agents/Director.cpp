#include "core/agents/Director.h"

#include "core/agents/Mcts.h"
#include "core/agents/SimpleAgents.h"
#include "core/agents/UnlistedDraw.h"
#include "core/engine/Query.h"
#include "core/engine/StagePlan.h"

namespace plotwright {
namespace {

AgentChoice agentFor(const Position& position, PersonId actor) {
    const SimulationOptions& options = position.simulation().options();
    AgentChoice agent;
    for (const AgentChoice& choice : position.rules().stages[position.progress().stage].agents)
        if (!choice.only || holdsFor(position.rules(), position.facts(), *choice.only, actor))
            agent = {choice.kind, choice.plugin, choice.search};
    if (!position.inSetup()) {
        agent.kind = options.agent.value_or(agent.kind);
        agent.search = options.search.value_or(agent.search);
        if (options.agent == AgentKind::Plugin)
            agent.plugin = options.plugin;
    }
    if (agent.kind == AgentKind::Designer && !options.attended)
        agent.kind = AgentKind::Random;
    return agent;
}

Move askPlugin(const Position& position, const Seat& seat, Random& random) {
    const auto& choosers = position.simulation().options().choosers;
    const auto chooser = choosers.find(seat.agent.plugin);
    if (chooser == choosers.end())
        throw RunError(message("No agent plugin named \"%1\" is loaded.", seat.agent.plugin));
    std::vector<Move> moves = position.moves(seat.actor);
    const std::size_t chosen = chooser->second(position, seat.actor, moves, random);
    if (chosen >= moves.size())
        throw RunError(message("The agent plugin \"%1\" chose a move that was not offered.", seat.agent.plugin));
    return std::move(moves[chosen]);
}

} // namespace

Seat nextSeat(const Position& position, Seed seed) {
    const Turn& turn = position.turn();
    if (turn.kind != Turn::Kind::Choice)
        return {turn.person};
    PersonId actor = turn.person;
    if (!actor && position.world().plan().seated) {
        const PersonSet& able = position.world().ablePeople();
        actor = able.nth(Random(seed, Stream::Turns, position.progress().events).below(able.size()));
    }
    return {actor, agentFor(position, actor)};
}

std::optional<Move> chooseMove(const Position& position, Seed seed, const Seat& seat, const std::stop_token& stop) {
    if (seat.agent.kind == AgentKind::Designer)
        return std::nullopt;
    Random random(seed, Stream::Agents, position.progress().events);
    if (seat.agent.kind == AgentKind::Random)
        if (std::optional<Move> drawn = drawUnlisted(position, seat.actor, random))
            return drawn;
    const std::span<const Match> offers =
        position.offers(position.turn().kind == Turn::Kind::Choice ? seat.actor : PersonId());
    // Reactions fire in canonical order, which is also what playouts expect of them.
    if (offers.size() == 1 || position.turn().kind == Turn::Kind::Reaction)
        return *offers.front().move;
    switch (seat.agent.kind) {
    case AgentKind::Mcts:
        return search(position, seed, seat, stop);
    case AgentKind::Greedy:
        return pickGreedily(position.rules(), offers, seat.actor, needWeights(position, seat.actor), random);
    case AgentKind::Plugin:
        return askPlugin(position, seat, random);
    default:
        return pickAtRandom(position, offers, random);
    }
}

Roll rollFor(const Position& position, Seed seed, const Move& move, OutcomeId forced) {
    Random random(seed, Stream::Outcomes, position.progress().events);
    return roll(position.rules(), move, random, forced);
}

std::optional<Step> advance(Position& position, Seed seed, const std::stop_token& stop,
                            const std::function<void(const Step&)>& preview) {
    if (position.ending() != Ending::None)
        return std::nullopt;
    try {
        std::optional<Move> move = chooseMove(position, seed, nextSeat(position, seed), stop);
        if (!move || move->needsInput() || stop.stop_requested())
            return std::nullopt;
        Roll rolled = rollFor(position, seed, *move);
        Step step{std::move(*move), std::move(rolled)};
        if (preview)
            preview(step);
        if (position.apply(step.move, step.roll))
            return step;
    } catch (const RunError& error) {
        position.fail(error);
    }
    return std::nullopt;
}

NeedScores needWeights(const Position& position, PersonId person) {
    NeedScores weights;
    weights.fill(1);
    if (person)
        for (const NeedWeight& weight : position.rules().needWeights)
            if (holdsFor(position.rules(), position.facts(), weight.query, person))
                weights[weight.need.index()] *= weight.factor;
    return weights;
}

} // namespace plotwright
