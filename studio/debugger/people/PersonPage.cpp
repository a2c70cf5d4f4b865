#include "studio/debugger/people/PersonPage.h"

#include "core/language/Spelling.h"
#include "studio/debugger/StoryWords.h"
#include "studio/diagrams/RunCaptions.h"
#include "studio/diagrams/people/Crowd.h"
#include "studio/diagrams/people/TieDrawing.h"

#include <set>

namespace plotwright::studio {
namespace {

using EventKind = std::pair<RuleId, OutcomeId>;

EventKind kindOfEvent(const Event& event) {
    return {event.move.rule, event.roll.outcome};
}

bool isPartOfLife(const Event& event) {
    return !event.setup && (event.isEdit() || !event.text.empty());
}

class PageWriter {
    Q_DECLARE_TR_FUNCTIONS(PageWriter)

public:
    PageWriter(const Timeline& timeline, const Moment& moment)
        : m_timeline(timeline), m_rules(timeline.rules()), m_moment(moment), m_words(timeline, m_moment.facts) {}

    PersonPage ofPerson(PersonId person, bool withRoutine) const {
        PersonPage page{person, m_words.name(person), m_words.portrait(person), summaryOf(person)};
        addFactsAndTies(page);
        std::vector<EventId> life = lifeOf(person);
        const std::vector<EventId> notable = withoutRoutine(life);
        page.routineEvents = static_cast<int>(life.size() - notable.size());
        page.life = lifeRows(withRoutine ? life : notable);
        sayIfEmpty(page.facts, tr("No fact is about them alone."));
        sayIfEmpty(page.ties, tr("They have no ties."));
        sayIfEmpty(page.life,
                   page.routineEvents > 0 ? tr("Their life is all routine.") : tr("Nothing has happened to them yet."));
        return page;
    }

    PersonPage ofCast() const {
        PersonPage page{.title = tr("A cast of %L1").arg(m_rules.cast.size()),
                        .summary = tr("Click a name or a portrait to read that person's facts, ties and life."),
                        .ties = mostTied(),
                        .life = mostVaried()};
        sayIfEmpty(page.ties, tr("Nobody has ties."));
        sayIfEmpty(page.life, tr("Nothing has happened yet."));
        return page;
    }

private:
    static void sayIfEmpty(Rows& rows, const QString& words) {
        if (rows.empty())
            rows.push_back({.cells = {words}, .colour = Colour::MutedText});
    }

    QString summaryOf(PersonId person) const {
        const Value value = m_rules.valueOf(person);
        QStringList parts{tr("%1 in the rules").arg(QString::fromStdString(spell(m_rules, value)))};
        if (m_moment.events >= m_timeline.setupLength() && isDead(m_words.narrator(), value))
            parts.prepend(tr("Dead"));
        for (const NeedId need : m_rules.needs.ids())
            parts << QString::fromStdString(m_rules.needs[need]) + u'\u00A0' +
                         StoryWords::withSign(m_moment.scores[person][need.index()]);
        return parts.join(" · ");
    }

    Row sentenceRow(const Copies& copies) const {
        Row row = m_words.factRow(copies.fact);
        if (!row.toolTip.isEmpty())
            std::swap(row.cells.front(), row.toolTip);
        row.cells << (copies.count > 1 ? tr("×%L1").arg(copies.count) : QString());
        return row;
    }

    Row relationRow(PredicateId relation, std::size_t count) const {
        const Predicate& predicate = m_rules.predicates[relation];
        return {.cells = {labelOf(predicate), QLocale().toString(qulonglong{count})},
                .emoji = QString::fromStdString(predicate.presentation.icon),
                .bold = true};
    }

    /// Those that name the person first come first.
    std::vector<Copies> factsNaming(const Value& person, PredicateId predicate) const {
        std::vector<Copies> found;
        m_moment.facts.forEachCandidate(predicate, {}, [&](const Facts::Entry& entry) {
            if (std::ranges::count(entry.fact.arguments, person) > 0)
                found.push_back({entry.fact, entry.holding.total()});
            return true;
        });
        std::ranges::sort(found, {}, &Copies::fact);
        std::ranges::stable_partition(found, [&](const Copies& copies) { return copies.fact.arguments[0] == person; });
        return found;
    }

    PersonId otherIn(const Fact& fact, PersonId person) const {
        for (const Value& argument : fact.arguments)
            if (const PersonId other = m_rules.personOf(argument); other && other != person)
                return other;
        return {};
    }

    bool isInHeading(PredicateId predicate) const {
        return predicate == rolePredicate(m_rules, "name") || predicate == rolePredicate(m_rules, "portrait") ||
               (predicate == rolePredicate(m_rules, "surname") && isCrowd(m_rules));
    }

    void addFactsAndTies(PersonPage& page) const {
        constexpr std::size_t mostOfOneKind = 60;
        const Value person = m_rules.valueOf(page.person);
        for (const PredicateId predicate : m_rules.predicates.ids()) {
            if (isInHeading(predicate))
                continue;
            const bool mirrored = isMirrored(predicate);
            Rows own;
            Rows ties;
            for (const Copies& copies : factsNaming(person, predicate)) {
                const PersonId other = otherIn(copies.fact, page.person);
                if (!other) {
                    own.push_back(sentenceRow(copies));
                } else if (copies.fact.arguments[0] == person || !mirrored) {
                    ties.push_back(sentenceRow(copies));
                    ties.back().subject = other;
                    ties.back().emoji = m_words.portrait(other);
                }
            }
            if (!ties.empty()) {
                page.ties.push_back(relationRow(predicate, ties.size()));
                page.ties.back().children = cutShort(std::move(ties), mostOfOneKind);
            }
            std::ranges::move(cutShort(std::move(own), mostOfOneKind), std::back_inserter(page.facts));
        }
    }

    /// Everybody who has it one way has it the other way too, as with a marriage, so it needs saying only once.
    bool isMirrored(PredicateId predicate) const {
        return m_rules.predicates[predicate].parameters.size() == 2 &&
               m_moment.facts.forEachCandidate(predicate, {}, [&](const Facts::Entry& entry) {
                   const std::array turned{entry.fact.arguments[1], entry.fact.arguments[0]};
                   return m_moment.facts.holding(predicate, turned) == entry.holding;
               });
    }

    std::vector<EventId> lifeOf(PersonId person) const {
        const Value value = m_rules.valueOf(person);
        std::vector<EventId> life;
        for (const EventId id : m_timeline.run().events.ids())
            if (const Event& event = m_timeline.run()[id]; isPartOfLife(event) && takesPart(event, value))
                life.push_back(id);
        return life;
    }

    std::vector<EventId> withoutRoutine(std::vector<EventId> life) const {
        constexpr std::size_t longestShortLife = 30;
        constexpr int mostOfOneKind = 5;
        if (life.size() <= longestShortLife)
            return life;
        std::map<EventKind, int> times;
        for (const EventId id : life)
            ++times[kindOfEvent(m_timeline.run()[id])];
        std::erase_if(life, [&](EventId id) { return times[kindOfEvent(m_timeline.run()[id])] > mostOfOneKind; });
        return life;
    }

    /// Of a long life, the part around the cursor. What is still to come is faint.
    Rows lifeRows(std::span<const EventId> life) const {
        constexpr std::size_t mostEvents = 300;
        const std::size_t past = std::ranges::lower_bound(life, EventId(m_moment.events)) - life.begin();
        const std::size_t shown = std::min(life.size(), mostEvents);
        const std::size_t first = std::min(past - std::min(past, shown / 2), life.size() - shown);
        Rows rows;
        if (first > 0)
            rows.push_back(cutShortRow(first));
        for (const EventId id : life.subspan(first, shown)) {
            const Outcome* outcome = m_timeline.run().outcomeOf(id);
            rows.push_back(
                {.cells = {m_words(m_timeline.run()[id]), QLocale().toString(qint64{stepNumber(m_timeline, id)})},
                 .subject = id,
                 .emoji = outcome ? QString::fromStdString(outcome->presentation.icon) : QString(),
                 .colour = id.index() < m_moment.events ? Colour::Text : Colour::MutedText});
        }
        if (first + shown < life.size())
            rows.push_back(cutShortRow(life.size() - first - shown));
        return rows;
    }

    Rows leaders(const std::map<PersonId, int>& counts, std::size_t most) const {
        std::vector<std::pair<PersonId, int>> order(counts.begin(), counts.end());
        std::ranges::stable_sort(order, std::greater(), &std::pair<PersonId, int>::second);
        Rows rows;
        for (const auto& [person, count] : std::span(order).first(std::min(order.size(), most)))
            rows.push_back({.cells = {m_words.name(person), QLocale().toString(count)},
                            .subject = person,
                            .emoji = m_words.portrait(person)});
        return rows;
    }

    Rows mostTied() const {
        constexpr std::size_t mostOfOneRelation = 3;
        const Ties ties = findTies(m_rules, m_moment.facts);
        std::map<PredicateId, std::set<std::pair<PersonId, PersonId>>> pairs;
        for (const Tie& tie : ties) {
            const PersonId from = m_rules.personOf(tie.from);
            const PersonId to = m_rules.personOf(tie.to);
            for (const Copies& copies : tie.facts)
                pairs[copies.fact.predicate].insert({{from, to}, {to, from}});
        }
        Rows rows;
        for (const auto& [relation, count] : ranked(tallyOf(ties))) {
            std::map<PersonId, int> others;
            for (const auto& [person, other] : pairs[relation])
                ++others[person];
            rows.push_back(relationRow(relation, count));
            rows.back().children = leaders(others, mostOfOneRelation);
        }
        return rows;
    }

    Rows mostVaried() const {
        constexpr std::size_t mostLives = 40;
        Table<PersonId, std::set<EventKind>> kinds(m_rules.cast.size());
        for (const EventId id : IdRange<EventId>{m_moment.events}) {
            const Event& event = m_timeline.run()[id];
            for (const Value& value : event.move.bindings)
                if (const PersonId person = m_rules.personOf(value); person && isPartOfLife(event))
                    kinds[person].insert(kindOfEvent(event));
        }
        std::map<PersonId, int> counts;
        for (const PersonId person : kinds.ids())
            if (!kinds[person].empty())
                counts[person] = static_cast<int>(kinds[person].size());
        return leaders(counts, mostLives);
    }

    const Timeline& m_timeline;
    const RuleSet& m_rules;
    const Moment& m_moment;
    StoryWords m_words;
};

} // namespace

PersonPage pageOfPerson(const Timeline& timeline, std::size_t cursor, PersonId person, bool withRoutine) {
    return PageWriter(timeline, timeline.momentAt(cursor)).ofPerson(person, withRoutine);
}

PersonPage pageOfCast(const Timeline& timeline, std::size_t cursor) {
    return PageWriter(timeline, timeline.momentAt(cursor)).ofCast();
}

} // namespace plotwright::studio
