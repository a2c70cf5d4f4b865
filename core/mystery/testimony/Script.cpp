#include "core/mystery/testimony/Script.h"

namespace plotwright::mystery {

Script::Script(SharedScene sharedScene, Seed seed)
    : mystery{std::move(sharedScene), seed},
      scene(*mystery.scene),
      random(seed, Stream::Mystery),
      variety(random.below(1000)),
      covers(scene.people.size()) {}

void Script::withhold(Statement& statement, std::string reason) const {
    if (scene.code() == Code::Honest || statement.candour != Candour::Open)
        return;
    statement.candour = Candour::Omission;
    statement.reason = std::move(reason);
}

bool Script::admits(PersonId speaker, double chance) {
    return !random.chance((1 - chance) * (scene.people[speaker].trusting ? 0.5 : 1));
}

std::string Script::guilt(PersonId speaker) {
    return voice().say("reason_guilt", {blankFor(scene, "name", speaker)});
}

std::string Script::shame(PersonId speaker) {
    return voice().say("reason_shame", {blankFor(scene, "name", speaker)});
}

std::string Script::protection(PersonId speaker, PersonId protege) {
    return voice().say("reason_loyalty", {blankFor(scene, "name", speaker), blankFor(scene, "other", protege)});
}

void Script::date(Statement& statement, Rounds rounds) const {
    statement.rounds = rounds;
    statement.time =
        rounds.first == rounds.last
            ? scene.timeOf(rounds.first)
            : Phrasebook(scene.rules())
                  .fragment("time_span", {{"from", scene.timeOf(rounds.first)}, {"to", scene.timeOf(rounds.last)}});
}

std::string ownAccount(const Scene& scene, Voice& voice, EventId id, PersonId speaker) {
    const RuleSet& rules = scene.rules();
    const Event& event = scene.run[id];
    const Presentation& shown = scene.run.outcomeOf(id)->presentation;
    const std::vector<Value> values = allBindings(rules, event.move, event.roll);
    if (event.actor == speaker && shown.wordings.contains("tell"))
        return voice.say(shown, "tell", values);
    const Variables& variables = rules.rules[event.move.rule].variables;
    for (const VariableId variable : variables.ids())
        if (values[variable.index()] == rules.valueOf(speaker))
            if (std::string text = voice.say(shown, "tell_" + variables[variable].name, values); !text.empty())
                return text;
    return {};
}

} // namespace plotwright::mystery
