#include "core/story/sifting/PatternMatcher.h"

#include <algorithm>

namespace plotwright {
namespace {

bool namesPart(const EventPattern& event, VariableId part) {
    return std::ranges::find(event.people, part) != event.people.end();
}

/// Whether the steps before this one cast the part, whichever of their alternatives happened.
bool isCastBefore(const StoryPattern& pattern, std::size_t step, VariableId part) {
    return std::ranges::any_of(std::span(pattern.steps).first(step), [&](const StoryPattern::Step& earlier) {
        return std::ranges::all_of(earlier.anyOf, [&](const EventPattern& event) { return namesPart(event, part); });
    });
}

bool mayCastMore(const Instance& instance) {
    for (const StoryPattern::Step& step : std::span(instance.pattern->steps).subspan(instance.scenes.size()))
        for (const EventPattern& event : step.anyOf)
            for (const VariableId part : event.people)
                if (part && !instance.casting[part.index()])
                    return true;
    return false;
}

bool isWithin(const Casting& fewer, const Casting& more) {
    return std::ranges::equal(fewer, more, [](const Value& one, const Value& other) { return !one || one == other; });
}

/// Whether one casting can hold both: no part has two people, and no person two parts.
bool areCompatible(const Casting& one, const Casting& other) {
    for (std::size_t part = 0; part < one.size(); ++part)
        if (one[part] && one[part] != other[part] && (other[part] || std::ranges::count(other, one[part]) > 0))
            return false;
    return true;
}

} // namespace

PatternMatcher::PatternMatcher(const RuleSet& rules, const StoryPattern& pattern, std::size_t room)
    : m_rules(&rules), m_pattern(&pattern), m_room(room) {
    admit({{&pattern, Casting(pattern.variables.size()), {}}, {}});
}

bool PatternMatcher::heeds(RuleId rule, OutcomeId outcome) const {
    const auto fits = [&](const EventPattern& event) { return couldBe(*m_rules, event, rule, outcome); };
    return std::ranges::any_of(m_pattern->steps, [&](const StoryPattern::Step& step) {
        return std::ranges::any_of(step.anyOf, fits) || std::ranges::any_of(step.without, fits);
    });
}

bool PatternMatcher::isCompletedBy(const Move& move, OutcomeId outcome) {
    return heeds(move.rule, outcome) && !take(happeningOf(*m_rules, move, outcome)).empty();
}

std::vector<Instance> PatternMatcher::take(const Happening& happening, const SharedScene& scene) {
    // Nothing is admitted until all steps have seen the event, so that it never serves for two.
    std::multimap<Serial, Attempt> advanced;
    for (std::size_t step = 0; step < m_pattern->steps.size(); ++step) {
        for (const EventPattern& event : m_pattern->steps[step].anyOf) {
            for (const Serial serial : touchedBy(step, event, happening)) {
                const Attempt& attempt = m_attempts.at(serial);
                std::optional<Casting> casting = castAs(*m_rules, event, happening, attempt.instance.casting);
                if (auto next = casting ? advance(attempt, std::move(*casting), scene) : std::nullopt)
                    advanced.emplace(serial, std::move(*next));
            }
        }
        forbid(step, happening);
    }

    std::map<Casting, Instance> latest;
    for (auto& [serial, attempt] : advanced) {
        if (attempt.instance.stepsLeft() > 0)
            admit(std::move(attempt));
        else
            latest[attempt.instance.casting] = attempt.instance;
    }
    std::vector<Instance> completed;
    for (auto& [casting, instance] : latest) {
        startAfresh(casting);
        completed.push_back(std::move(instance));
    }
    for (; m_kept > m_room; ++m_forgotten)
        drop(m_attempts.upper_bound(0)->first);
    return completed;
}

std::vector<const Instance*> PatternMatcher::underWay() const {
    std::map<Casting, const Instance*> furthest;
    for (const auto& [serial, attempt] : m_attempts) {
        if (serial == 0)
            continue;
        const Instance*& known = furthest[attempt.instance.casting];
        if (!known || known->scenes.size() <= attempt.instance.scenes.size())
            known = &attempt.instance;
    }
    std::vector<const Instance*> instances;
    instances.reserve(furthest.size());
    for (const auto& [casting, instance] : furthest)
        instances.push_back(instance);
    return instances;
}

PatternMatcher::Ban PatternMatcher::banOn(Casting casting, bool isExact) {
    std::size_t part = 0;
    while (part < casting.size() && !casting[part])
        ++part;
    Value person = part < casting.size() ? casting[part] : Value();
    return {part, std::move(person), std::move(casting), isExact};
}

/// For a ban that is compatible with the instance. A part that no step casts stands for anybody else.
bool PatternMatcher::isDoomed(const Instance& instance, const Ban& ban) {
    if (ban.isExact)
        return ban.casting == instance.casting && !mayCastMore(instance);
    return isWithin(ban.casting, instance.casting) || !mayCastMore(instance);
}

std::optional<PatternMatcher::Attempt> PatternMatcher::advance(const Attempt& attempt, Casting casting,
                                                               const SharedScene& scene) const {
    Attempt next{{m_pattern, std::move(casting), attempt.instance.scenes}, {}};
    next.instance.scenes.push_back(scene);
    const Casting& cast = next.instance.casting;
    for (std::size_t part = 0; part <= cast.size() && !attempt.bans.empty(); ++part) {
        const Value person = part < cast.size() ? cast[part] : Value();
        for (auto ban = attempt.bans.lower_bound({part, person, {}, false});
             ban != attempt.bans.end() && ban->firstPart == part && (!person || ban->firstPerson == person); ++ban) {
            if (ban->isExact ? !isWithin(cast, ban->casting) : !areCompatible(ban->casting, cast))
                continue;
            if (isDoomed(next.instance, *ban))
                return std::nullopt;
            next.bans.insert(*ban);
        }
    }
    return next;
}

/// With no person, all that await the step. The oldest first.
std::vector<PatternMatcher::Serial> PatternMatcher::awaiting(std::size_t step, std::optional<PersonId> person) const {
    std::vector<Serial> serials;
    for (auto entry = m_index.lower_bound({step, person.value_or(PersonId()), 0}); entry != m_index.end(); ++entry) {
        const auto& [awaited, member, serial] = *entry;
        if (awaited != step || (person && member != *person))
            break;
        serials.push_back(serial);
    }
    if (!person) {
        std::ranges::sort(serials);
        serials.erase(std::ranges::unique(serials).begin(), serials.end());
    }
    return serials;
}

std::vector<PatternMatcher::Serial> PatternMatcher::touchedBy(std::size_t step, const EventPattern& event,
                                                              const Happening& happening) const {
    if (!couldBe(*m_rules, event, happening.rule, happening.outcome) || event.people.size() > happening.people.size())
        return {};
    for (std::size_t place = 0; place < event.people.size(); ++place)
        if (event.people[place] && isCastBefore(*m_pattern, step, event.people[place]))
            return awaiting(step, m_rules->personOf(happening.people[place]));
    return awaiting(step, std::nullopt);
}

std::vector<PersonId> PatternMatcher::peopleOf(const Casting& casting) const {
    std::vector<PersonId> people;
    for (const Value& person : casting)
        if (person)
            people.push_back(m_rules->personOf(person));
    if (people.empty())
        people.emplace_back();
    return people;
}

void PatternMatcher::forbid(std::size_t step, const Happening& happening) {
    for (const EventPattern& event : m_pattern->steps[step].without)
        for (const Serial serial : touchedBy(step, event, happening))
            if (auto casting = castAs(*m_rules, event, happening, m_attempts.at(serial).instance.casting))
                impose(serial, banOn(std::move(*casting), false));
}

/// What has begun already can't end with these people a second time.
void PatternMatcher::startAfresh(const Casting& casting) {
    std::vector<PersonId> people = peopleOf(casting);
    people.emplace_back();
    for (std::size_t step = 1; step < m_pattern->steps.size(); ++step)
        for (const PersonId person : people)
            for (const Serial serial : awaiting(step, person))
                if (isWithin(m_attempts.at(serial).instance.casting, casting))
                    impose(serial, banOn(casting, true));
}

void PatternMatcher::impose(Serial serial, Ban ban) {
    Attempt& attempt = m_attempts.at(serial);
    if (isDoomed(attempt.instance, ban))
        drop(serial);
    else if (attempt.bans.insert(std::move(ban)).second && serial != 0)
        ++m_kept;
}

/// Of two attempts with one casting at one step, that with fewer bans can do all that the other can.
void PatternMatcher::admit(Attempt attempt) {
    const std::size_t step = attempt.instance.scenes.size();
    const std::vector<PersonId> people = peopleOf(attempt.instance.casting);
    for (const Serial serial : awaiting(step, people.back())) {
        const Attempt& older = m_attempts.at(serial);
        if (older.instance.casting != attempt.instance.casting)
            continue;
        if (std::ranges::includes(older.bans, attempt.bans))
            drop(serial);
        else if (std::ranges::includes(attempt.bans, older.bans))
            return;
    }
    const Serial serial = m_nextSerial++;
    for (const PersonId person : people)
        m_index.emplace(step, person, serial);
    m_kept += serial == 0 ? 0 : 1 + attempt.bans.size();
    m_attempts.emplace(serial, std::move(attempt));
}

void PatternMatcher::drop(Serial serial) {
    const auto found = m_attempts.find(serial);
    const auto& [instance, bans] = found->second;
    for (const PersonId person : peopleOf(instance.casting))
        m_index.erase({instance.scenes.size(), person, serial});
    m_kept -= serial == 0 ? 0 : 1 + bans.size();
    m_attempts.erase(found);
}

} // namespace plotwright
