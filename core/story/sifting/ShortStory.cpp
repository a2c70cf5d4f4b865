#include "core/story/sifting/ShortStory.h"

#include "core/language/wording/Capitals.h"

#include <algorithm>

namespace plotwright {
namespace {

/// The name of the event's one rule, or else of their family.
std::string writtenName(const RuleSet& rules, const EventPattern& event) {
    std::string name = event.rules.empty() ? "" : rules.rules[event.rules.front()].name;
    const auto differs = [&](RuleId rule) { return !isInFamily(rules.rules[rule].name, name); };
    while (name.find('/') != std::string::npos && std::ranges::any_of(event.rules, differs))
        name.resize(name.rfind('/'));
    return event.outcome.empty() ? name : name + '[' + event.outcome + ']';
}

} // namespace

std::vector<ShortStoryLine> shortStoryOf(const Narrator& narrator, const Instance& instance) {
    std::vector<ShortStoryLine> lines;
    const auto add = [&](const Mention& told, bool isCause) {
        const auto place = std::ranges::lower_bound(lines, told.event, {}, &ShortStoryLine::event);
        if (place == lines.end() || place->event != told.event)
            lines.insert(place, {told.event, told.step, told.move.rule,
                                 told.text.empty() ? narrator.title(told.move) : told.text, isCause});
    };
    // A cause is earlier than its effect, so one that is a step as well is there by then.
    for (const SharedScene& scene : instance.scenes) {
        add(*scene->mention, false);
        for (const SharedMention& cause : scene->causes)
            add(*cause, true);
    }
    return lines;
}

std::string titleOf(const StoryPattern& pattern) {
    std::string words = pattern.name;
    std::ranges::replace(words, '_', ' ');
    return withCapital(words);
}

std::string titleOf(const Narrator& narrator, const Instance& instance) {
    std::vector<std::string> names;
    for (const Value& person : instance.casting)
        if (person)
            names.push_back(narrator.name(person));
    return titleOf(*instance.pattern) + (names.empty() ? "" : ": " + narrator.list(names));
}

std::string awaitedBy(const Narrator& narrator, const Instance& instance) {
    std::string words;
    if (instance.stepsLeft() == 0)
        return words;
    for (const EventPattern& event : instance.pattern->steps[instance.scenes.size()].anyOf) {
        words += (words.empty() ? "" : " or ") + writtenName(narrator.rules(), event);
        const char* gap = " ";
        for (const VariableId part : event.people) {
            const Value person = part ? instance.casting[part.index()] : Value();
            words += std::exchange(gap, ", ") + (person ? narrator.name(person) : "_");
        }
    }
    return words;
}

} // namespace plotwright
