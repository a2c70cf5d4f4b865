#include "core/mystery/testimony/Script.h"

namespace plotwright::mystery {
namespace {

void writeIdentity(Script& script, PersonId speaker) {
    const Scene& scene = script.scene;
    const Person& person = scene.people[speaker];
    Voice voice = script.voice();
    Statement statement{{.speaker = speaker, .question = {Topic::Identity}, .about = {speaker}}};
    statement.text = voice.say("introduction", {{"name", person.fullName, person.genderForm}});
    for (const Copies& copies : person.circumstances)
        if (topicOf(scene.rules(), copies.fact.predicate) == Topic::Identity)
            addSentence(statement.text, voice.say(scene.rules().predicates[copies.fact.predicate].presentation,
                                                  "answer", copies.fact.arguments));
    for (const PersonId other : scene.people.ids())
        if (const std::string_view tie = kinship(scene, speaker, other); !tie.empty()) {
            const std::string key = (scene.people[other].alive ? "family_" : "late_") + std::string(tie);
            addSentence(statement.text, voice.say(key, {blankFor(scene, "name", other)}));
        }
    script.add(std::move(statement));
}

void writeLoyalty(Script& script, PersonId speaker) {
    Voice voice = script.voice(speaker);
    Statement statement{
        {.speaker = speaker, .question = {Topic::Loyalty}, .about = script.scene.people[speaker].loyalTo}};
    std::vector<std::string> names;
    for (const PersonId protege : statement.about)
        names.push_back(voice.mention("", protege).text);
    statement.text =
        names.empty() ? voice.say("loyal_to_nobody") : voice.say("loyal_to", {{"names", voice.phrases().list(names)}});
    script.add(std::move(statement));
}

} // namespace

void writeIntroductions(Script& script, PersonId speaker) {
    writeIdentity(script, speaker);
    if (script.scene.roles.loyal && script.scene.code() >= Code::Loyalty)
        writeLoyalty(script, speaker);
}

} // namespace plotwright::mystery
