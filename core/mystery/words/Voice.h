#pragma once

#include "core/mystery/words/Names.h"
#include "core/story/Narrator.h"

namespace plotwright::mystery {

/// Takes the wordings of each thing in turn, so that a sentence comes again only when the others are used up.
class Variety {
public:
    explicit Variety(std::size_t start) : m_start(start) {}
    /// By the address of the wordings.
    std::size_t next(const void* wordings) { return m_start + m_uses[wordings]++; }

private:
    std::size_t m_start;
    std::map<const void*, std::size_t> m_uses;
};

/// Words for one answer. It keeps references to the scene and the variety.
class Voice {
public:
    /// With a speaker, the first mention of each person shows how close they are: "my dear Anna", "that man Ben".
    Voice(const Scene& scene, Variety& variety, PersonId speaker = {});

    Blank mention(std::string_view blank, PersonId person);
    /// Takes the key's wordings in turn.
    std::string say(std::string_view key, const Blanks& blanks = {});
    /// A wording from the rules, or nothing if there is none for the purpose. Unbound values are not known to the
    /// speaker.
    std::string say(const Presentation& presentation, std::string_view purpose, std::span<const Value> values);

    const Phrasebook& phrases() const { return m_phrases; }

private:
    std::string closenessKey(PersonId person) const;
    std::string wordFor(const Value& value, bool& mayShowCloseness);

    const Scene& m_scene;
    Variety& m_variety;
    PersonId m_speaker;
    Phrasebook m_phrases;
    std::vector<PersonId> m_mentioned;
};

} // namespace plotwright::mystery
