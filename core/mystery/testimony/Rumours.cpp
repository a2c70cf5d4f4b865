#include "core/mystery/testimony/Script.h"

namespace plotwright::mystery {
namespace {

/// Somebody who will speak of a motive when asked.
bool wouldTell(const Scene& scene, PersonId speaker, const Motive& motive) {
    return scene.people[speaker].alive && speaker != motive.suspect && !scene.isLoyal(speaker, motive.suspect);
}

/// Who knows of a motive once the rumours have gone round. If it can be managed, one of them will tell.
std::vector<PersonId> spread(Script& script, const Motive& motive) {
    std::vector<PersonId> knowers = motive.knownTo, tellers;
    for (const PersonId person : script.scene.suspects()) {
        if (script.random.chance(script.scene.roles.rumours) ||
            has(script.scene.people[person].knowsWell, motive.suspect))
            addOnce(knowers, person);
        if (wouldTell(script.scene, person, motive))
            tellers.push_back(person);
    }
    if (!tellers.empty() && std::ranges::find_first_of(knowers, tellers) == knowers.end())
        knowers.push_back(tellers[script.random.below(tellers.size())]);
    return knowers;
}

std::string wordHistory(const Scene& scene, Voice& voice, PersonId speaker, const Motive& motive) {
    std::string text;
    if (motive.history) {
        const Event& event = scene.run[motive.history];
        const Presentation& shown = scene.run.outcomeOf(motive.history)->presentation;
        const std::vector<Value> values = allBindings(scene.rules(), event.move, event.roll);
        if (!has(event.move.bindings, scene.rules().valueOf(speaker)))
            text = voice.say(shown, shown.wordings.contains("rumour") ? "rumour" : "say", values);
        else if (event.setup) // A later event is among their recollections.
            text = ownAccount(scene, voice, motive.history, speaker);
    }
    if (!text.empty())
        return text;
    return voice.say(speaker == motive.suspect ? "own_motive" : "motive", {voice.mention("name", motive.suspect),
                                                                           voice.mention("victim", scene.crime.victim),
                                                                           {"motive", motive.kind.label}});
}

/// The less the speaker likes somebody, the likelier their name is to come up.
MotiveId chooseSuspicion(Script& script, PersonId speaker, const std::vector<MotiveId>& known) {
    std::vector<MotiveId> others;
    std::vector<double> weights;
    for (const MotiveId motive : known)
        if (const PersonId suspect = script.scene.motives[motive].suspect; suspect != speaker) {
            others.push_back(motive);
            weights.push_back(4 - script.scene.people[speaker].regard[suspect]);
        }
    return others.empty() ? MotiveId() : others[script.random.pick(weights)];
}

std::string_view suspicionKey(std::string_view kinship) {
    if (kinship.empty())
        return "suspect";
    return kinship == "spouse" ? "suspect_spouse" : "suspect_kin";
}

/// A history after set-up is among their recollections, where they may own to it. They won't call it a motive.
bool ownsUp(Script& script, const Motive& motive) {
    const Run& run = script.scene.run;
    return script.admits(motive.suspect, motive.history ? run.outcomeOf(motive.history)->admitChance : 0) &&
           (!motive.history || run[motive.history].setup);
}

void writeRumoursOf(Script& script, PersonId speaker, const std::vector<MotiveId>& known) {
    const Scene& scene = script.scene;
    const MotiveId suspicion = chooseSuspicion(script, speaker, known);
    for (const MotiveId id : known) {
        const Motive& motive = scene.motives[id];
        const bool own = motive.suspect == speaker;
        // The trusting pour out all that they have heard. Others must be asked about each person.
        const bool offered = id == suspicion || (scene.people[speaker].trusting && !own);
        Statement statement{{.speaker = speaker,
                             .question = {offered ? Topic::Suspicion : Topic::Knowledge},
                             .tokens = {tokenOf(motive.kind)},
                             .about = {motive.suspect},
                             .claims = {{evidence::Claim::Kind::Suspects, keyOf(motive.suspect)}}}};
        statement.motive = id;
        statement.event = motive.history;
        if (own) {
            statement.about.push_back(scene.crime.victim);
            statement.claims.clear();
        }

        Voice voice = script.voice(speaker);
        if (id == suspicion) {
            const std::string_view tie = kinship(scene, speaker, motive.suspect);
            const Blank close = voice.mention("name", motive.suspect);
            statement.text =
                voice.say(suspicionKey(tie), {tie.empty() ? close : blankFor(scene, "name", motive.suspect)});
        }
        addSentence(statement.text, wordHistory(scene, voice, speaker, motive));

        if (scene.isLoyal(speaker, motive.suspect))
            script.withhold(statement, script.protection(speaker, motive.suspect));
        else if (own && !ownsUp(script, motive))
            script.withhold(statement, script.shame(speaker));
        script.add(std::move(statement));
    }
}

} // namespace

void writeRumours(Script& script) {
    const Scene& scene = script.scene;
    Table<PersonId, std::vector<MotiveId>> known(scene.people.size());
    bool allTold = true, culpritHasOne = false;
    for (const MotiveId id : scene.motives.ids()) {
        const Motive& motive = scene.motives[id];
        const std::vector<PersonId> knowers = spread(script, motive);
        for (const PersonId knower : knowers)
            known[knower].push_back(id);
        allTold =
            allTold && std::ranges::any_of(knowers, [&](PersonId knower) { return wouldTell(scene, knower, motive); });
        culpritHasOne = culpritHasOne || motive.suspect == scene.crime.culprit;
    }
    script.mystery.everyMotiveIsTold = allTold && culpritHasOne;
    for (const PersonId speaker : scene.suspects())
        writeRumoursOf(script, speaker, known[speaker]);
}

} // namespace plotwright::mystery
