#include "core/story/sifting/Sifter.h"

#include <algorithm>

namespace plotwright {
namespace {

// A cause is routine, and explains little, if its kind makes up more than a hundredth of the story, and is over five
// times as common as what it led to.
constexpr std::int64_t routineShare = 100;
constexpr std::int64_t routineExcess = 5;

std::size_t latestEventOf(const Instance& instance) {
    return instance.scenes.back()->mention->event.index();
}

} // namespace

bool Sifter::Choice::admits(const RuleSet& rules, const Instance& instance) const {
    return (!pattern || pattern == instance.pattern) && latestEventOf(instance) >= since &&
           (!person || std::ranges::count(instance.casting, rules.valueOf(person)) > 0);
}

Sifter::Sifter(const RuleSet& rules, const Room& room) : m_rules(&rules), m_room(room) {
    for (const StoryPattern& pattern : rules.patterns)
        m_watches.push_back({PatternMatcher(rules, pattern, room.underWay), {}, 0});
    for (const Rule& rule : rules.rules)
        m_timesSeen.add(Table<OutcomeId, std::int64_t>(rule.outcomes.size()));
}

std::vector<Instance> Sifter::take(EventId id, const Event& event) {
    // A story that was resumed after forgetting starts in the middle.
    if (id != m_nextEvent)
        m_setupLength = static_cast<std::size_t>(event.before.events - event.before.steps);
    m_nextEvent = EventId(id.index() + 1);
    if (event.setup && m_setupLength == id.index())
        ++m_setupLength;
    if (m_watches.empty())
        return {};
    if (event.isEdit()) {
        noteChanges(id, event, {});
        return {};
    }
    ++m_timesSeen[event.move.rule][event.roll.outcome];
    SharedMention mention = mentionOf(id, event);
    std::vector<Instance> completed = match(event, mention);
    if (event.text.empty()) {
        // What the story does not tell passes on its own cause.
        const std::vector<SharedMention> causes = causesOf(event);
        mention = causes.empty() ? nullptr : causes.front();
    }
    noteChanges(id, event, std::move(mention));
    return completed;
}

SharedMention Sifter::mentionOf(EventId id, const Event& event) const {
    const auto step = static_cast<std::int64_t>(id.index() + 1 - m_setupLength);
    return std::make_shared<const Mention>(
        Mention{id, step, event.text.empty() ? event.move : Move{event.move.rule}, event.roll.outcome, event.text});
}

/// The rarest first, and of those the latest.
std::vector<SharedMention> Sifter::causesOf(const Event& event) const {
    const std::int64_t routine = std::max(static_cast<std::int64_t>(m_nextEvent.index()) / routineShare,
                                          routineExcess * m_timesSeen[event.move.rule][event.roll.outcome]);
    std::map<std::pair<std::int64_t, std::int64_t>, SharedMention> ranked;
    for (const Use& use : event.uses)
        if (const auto maker = m_makers.find(use.maker); maker != m_makers.end())
            if (const SharedMention& cause = maker->second.mention; timesSeen(*cause) <= routine)
                ranked.emplace(std::pair(timesSeen(*cause), -cause->step), cause);
    std::vector<SharedMention> causes;
    for (const auto& [rank, cause] : ranked)
        if (causes.size() < mostCauses)
            causes.push_back(cause);
    return causes;
}

std::vector<Instance> Sifter::match(const Event& event, const SharedMention& mention) {
    std::vector<Instance> completed;
    SharedScene scene;
    Happening happening;
    for (Watch& watch : m_watches) {
        if (!watch.matcher.heeds(event.move.rule, event.roll.outcome))
            continue;
        if (!scene) {
            scene = std::make_shared<const Scene>(Scene{mention, causesOf(event)});
            happening = happeningOf(*m_rules, event.move, event.roll.outcome);
        }
        for (Instance& instance : watch.matcher.take(happening, scene)) {
            ++watch.completions;
            watch.complete.push_back(instance);
            if (watch.complete.size() > m_room.complete)
                watch.complete.pop_front();
            completed.push_back(std::move(instance));
        }
    }
    return completed;
}

/// An event can be a cause only while a copy of something that it made is left.
void Sifter::noteChanges(EventId id, const Event& event, SharedMention mention) {
    for (const Use& use : event.uses) {
        const auto maker = use.consumed ? m_makers.find(use.maker) : m_makers.end();
        if (maker == m_makers.end())
            continue;
        maker->second.copiesLeft -= use.copies.count;
        if (maker->second.copiesLeft <= 0)
            m_makers.erase(maker);
    }
    if (!mention || event.made.empty())
        return;
    std::int64_t copiesMade = 0;
    for (const Copies& copies : event.made)
        copiesMade += copies.count;
    m_makers.emplace_hint(m_makers.end(), id, Maker{std::move(mention), copiesMade});
    if (m_makers.size() > m_room.makers)
        m_makers.erase(m_makers.begin());
}

std::int64_t Sifter::completions(const StoryPattern& pattern) const {
    return m_watches[static_cast<std::size_t>(&pattern - m_rules->patterns.data())].completions;
}

std::vector<const Sifter::Watch*> Sifter::rarestFirst() const {
    std::vector<const Watch*> watches;
    watches.reserve(m_watches.size());
    for (const Watch& watch : m_watches)
        watches.insert(std::ranges::upper_bound(watches, watch.completions, {}, &Watch::completions), &watch);
    return watches;
}

std::vector<Sifter::Tally> Sifter::tallies() const {
    std::vector<Tally> tallies;
    for (const Watch* watch : rarestFirst())
        tallies.push_back({&watch->matcher.pattern(), watch->completions, std::ssize(watch->matcher.underWay()),
                           watch->completions - std::ssize(watch->complete), watch->matcher.forgotten()});
    return tallies;
}

std::vector<const Instance*> Sifter::chosenOf(const Watch& watch, const Choice& choice) const {
    std::vector<const Instance*> instances;
    if (choice.underWay)
        instances = watch.matcher.underWay();
    else
        for (auto instance = std::ranges::lower_bound(watch.complete, choice.since, {}, latestEventOf);
             instance != watch.complete.end(); ++instance)
            instances.push_back(&*instance);
    std::erase_if(instances, [&](const Instance* instance) { return !choice.admits(*m_rules, *instance); });
    return instances;
}

std::vector<Instance> Sifter::list(const Choice& choice) const {
    std::vector<Instance> listed;
    for (const Watch* watch : rarestFirst()) {
        if (choice.pattern && choice.pattern != &watch->matcher.pattern())
            continue;
        const std::vector<const Instance*> instances = chosenOf(*watch, choice);
        std::vector<std::tuple<std::size_t, double, std::size_t, std::size_t>> ranks;
        for (const Instance* instance : instances) {
            double commonness = 1;
            for (const SharedScene& scene : instance->scenes)
                commonness *= static_cast<double>(timesSeen(*scene->mention));
            ranks.emplace_back(instance->stepsLeft(), commonness, latestEventOf(*instance), ranks.size());
        }
        std::ranges::sort(ranks);
        ranks.resize(std::min(ranks.size(), choice.mostOfEach));
        for (const auto& [stepsLeft, commonness, latest, place] : ranks)
            listed.push_back(*instances[place]);
    }
    return listed;
}

} // namespace plotwright
