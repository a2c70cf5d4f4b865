#pragma once

#include "core/language/Spelling.h"
#include "core/story/Run.h"

#include <algorithm>
#include <map>

namespace plotwright::tests::mysteries {

/// A run of the mansion sample, read by the names in its rule files and with none of the investigation's code.
struct Diary {
    using Words = std::vector<std::string>;

    explicit Diary(const Run& told) : run(told), atEnd(factsAfter(run, run.events.size())) {
        std::map<std::string, std::string> now;
        for (const EventId id : run.events.ids()) {
            const Event& event = run[id];
            if (!event.setup && run.rules().stages[event.before.stage].name == "evening") {
                while (std::ssize(rooms) <= event.before.round)
                    rooms.push_back(now);
                evening.push_back(id);
            }
            for (const Copies& made : event.made)
                if (run.rules().predicates[made.fact.predicate].name == "at")
                    now[wordsOf(made.fact)[1]] = wordsOf(made.fact)[2];
        }
        rooms.push_back(now);
        strike = first("strike");
    }

    Words wordsOf(const Fact& fact) const {
        Words words{run.rules().predicates[fact.predicate].name};
        for (const Value& value : fact.arguments)
            words.push_back(spell(run.rules(), value));
        return words;
    }

    /// The arguments of each fact of a predicate when the story ends.
    std::vector<Words> all(std::string_view predicate) const {
        std::vector<Words> found;
        for (const Copies& copies : atEnd.list(run.rules().findPredicate(predicate))) {
            const Words words = wordsOf(copies.fact);
            found.emplace_back(words.begin() + 1, words.end());
        }
        return found;
    }

    bool holds(std::string_view predicate, const Words& arguments) const {
        return std::ranges::count(all(predicate), arguments) > 0;
    }

    const std::string& ruleOf(EventId event) const { return run.rules().rules[run[event].move.rule].name; }
    int roundOf(EventId event) const { return run[event].before.round + 1; }
    std::string nameOf(PersonId person) const { return spell(run.rules(), run.rules().valueOf(person)); }
    const std::string& roomOf(PersonId person, int round) const { return rooms.at(round).at(nameOf(person)); }

    EventId first(std::string_view rule) const {
        const auto found =
            std::ranges::find_if(evening, [&](EventId event) { return ruleOf(event).starts_with(rule); });
        return found == evening.end() ? EventId() : *found;
    }

    Run run;
    Facts atEnd;
    EventId strike;
    std::vector<EventId> evening;
    std::vector<std::map<std::string, std::string>> rooms; ///< By round, from the start.
};

} // namespace plotwright::tests::mysteries
