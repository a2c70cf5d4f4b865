#include "studio/debugger/FactRows.h"

#include "core/story/history/Changes.h"
#include "studio/debugger/StoryWords.h"
#include "studio/diagrams/people/Crowd.h"

namespace plotwright::studio {
namespace {

class FactLister {
    Q_DECLARE_TR_FUNCTIONS(FactLister)

public:
    FactLister(const Timeline& timeline, std::size_t cursor, const FactFilter& filter)
        : m_rules(timeline.rules()),
          m_moment(timeline.momentAt(cursor)),
          m_words(timeline, m_moment.facts),
          m_filter(filter),
          m_wanted(filter.words.split(' ', Qt::SkipEmptyParts)) {
        if (cursor > 0)
            m_changes = netChanges(timeline.run()[EventId(cursor - 1)]);
    }

    Rows list() const {
        Rows rows;
        Row pinned{.cells = {tr("Pinned")}, .icon = Icon::Pin, .bold = true};
        for (const Fact& fact : m_filter.pinned)
            pinned.children.push_back(rowFor(fact));
        addUnlessEmpty(std::move(pinned), rows);

        Row changed{.cells = {tr("Changed in this step")}, .bold = true};
        for (const auto& [fact, change] : m_changes)
            if (changed.children.size() < mostRowsShown && passes(fact))
                changed.children.push_back(rowFor(fact));
        addUnlessEmpty(std::move(changed), rows);

        addHeld(rows);
        if (rows.empty())
            rows.push_back(
                {.cells = {m_moment.facts.distinct() == 0 ? tr("There are no facts.") : tr("No fact matches.")},
                 .colour = Colour::MutedText});
        return rows;
    }

private:
    static void addUnlessEmpty(Row group, Rows& rows) {
        if (!group.children.empty())
            rows.push_back(std::move(group));
    }

    /// What the cast was dealt at the start seldom changes, so it comes last.
    std::vector<Fact> held() const {
        std::vector<Fact> facts;
        for (Copies& copies : m_moment.facts.list())
            if ((facts.empty() || facts.back() != copies.fact) && passes(copies.fact))
                facts.push_back(std::move(copies.fact));
        std::ranges::stable_partition(facts, [&](const Fact& fact) {
            return std::ranges::count(m_rules.castDraws, fact.predicate, &CastDraw::attribute) == 0;
        });
        return facts;
    }

    void addHeld(Rows& rows) const {
        const std::vector<Fact> facts = held();
        if (facts.size() > mostRowsShown && isCrowd(m_rules))
            return addByKind(facts, rows);
        const bool grouped = m_filter.byPerson && !m_rules.cast.empty();
        std::map<PersonId, Rows> owned;
        Row others{.cells = {grouped ? tr("The world") : tr("All facts")}, .bold = true};
        for (const Fact& fact : std::span(facts).first(std::min(facts.size(), mostRowsShown))) {
            const PersonId owner = grouped ? ownerOf(fact) : PersonId();
            (owner ? owned[owner] : others.children).push_back(rowFor(fact));
        }
        const auto top = std::ssize(rows);
        for (auto& [person, children] : owned)
            rows.insert(person == m_filter.person ? rows.begin() + top : rows.end(), m_words.personRow(person))
                ->children = std::move(children);
        addUnlessEmpty(std::move(others), rows);
        if (facts.size() > mostRowsShown)
            rows.push_back(cutShortRow(facts.size() - mostRowsShown));
    }

    /// The first few hundred facts of a crowd would all be of one kind, so each kind gets its count and a few of them.
    void addByKind(const std::vector<Fact>& facts, Rows& rows) const {
        std::vector<std::span<const Fact>> kinds;
        for (auto first = facts.begin(); first != facts.end(); first += std::ssize(kinds.back()))
            kinds.emplace_back(first, std::find_if(first, facts.end(), [&](const Fact& fact) {
                                   return fact.predicate != first->predicate;
                               }));
        const std::size_t room = std::max<std::size_t>(1, mostRowsShown / kinds.size());
        for (const std::span<const Fact> kind : kinds) {
            const Predicate& predicate = m_rules.predicates[kind.front().predicate];
            Row& row = rows.emplace_back(
                Row{.cells = {QString::fromStdString(predicate.name), {}, QLocale().toString(qulonglong{kind.size()})},
                    .emoji = QString::fromStdString(predicate.presentation.icon),
                    .bold = true,
                    .open = kinds.size() == 1});
            for (const Fact& fact : kind.first(std::min(kind.size(), room)))
                row.children.push_back(rowFor(fact));
            if (kind.size() > room)
                row.children.push_back(cutShortRow(kind.size() - room));
        }
    }

    PersonId ownerOf(const Fact& fact) const {
        for (const Value& argument : fact.arguments)
            if (const PersonId person = m_rules.personOf(argument))
                return person;
        return {};
    }

    bool passes(const Fact& fact) const {
        if (m_filter.person && std::ranges::count(fact.arguments, m_rules.valueOf(m_filter.person)) == 0)
            return false;
        if (m_wanted.isEmpty())
            return true;
        const QString text = m_words(fact) + ' ' + StoryWords::clipped(m_words.narrator().describe(fact));
        return std::ranges::all_of(m_wanted,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    }

    Row rowFor(const Fact& fact) const {
        const Holding holding = m_moment.facts.holding(fact);
        const auto changed = m_changes.find(fact);
        const std::int64_t change = changed == m_changes.end() ? 0 : changed->second;
        Row row = m_words.factRow(fact);
        row.cells << (change == 0 ? QString() : StoryWords::withSign(change))
                  << (holding.persistent    ? tr("lasting")
                      : holding.linear == 1 ? QString()
                                            : tr("×%L1").arg(holding.linear));
        row.struck = holding.total() == 0;
        row.colour = change > 0   ? Colour::Positive
                     : change < 0 ? Colour::Negative
                     : row.struck ? Colour::MutedText
                                  : Colour::Text;
        return row;
    }

    const RuleSet& m_rules;
    Moment m_moment;
    StoryWords m_words;
    const FactFilter& m_filter;
    QStringList m_wanted;
    std::map<Fact, std::int64_t> m_changes;
};

} // namespace

Rows factRows(const Timeline& timeline, std::size_t cursor, const FactFilter& filter) {
    return FactLister(timeline, cursor, filter).list();
}

Rows factHistoryRows(const Timeline& timeline, std::size_t cursor, const Fact& fact) {
    const Moment moment = timeline.momentAt(cursor);
    const StoryWords words(timeline, moment.facts);
    const FactHistory history = historyOf(timeline.run(), fact);
    const auto copies = [](std::int64_t count) { return FactLister::tr("×%L1").arg(count); };
    Rows rows{{.cells = {FactLister::tr("At the start"), {}, copies(history.atStart)}, .colour = Colour::MutedText}};

    // Of a long history, the part around the cursor.
    const std::span events(history.events);
    const std::size_t past = std::ranges::lower_bound(events, EventId(cursor), {}, &FactEvent::event) - events.begin();
    const std::size_t first = past - std::min(past, mostRowsShown / 2);
    const std::size_t shown = std::min(events.size() - first, mostRowsShown);
    if (first > 0)
        rows.push_back(cutShortRow(first));
    for (const FactEvent& entry : events.subspan(first, shown)) {
        Row& row = rows.emplace_back(words.eventRow(entry.event));
        const std::int64_t change = entry.made - entry.consumed;
        row.cells << (change == 0 ? FactLister::tr("read") : StoryWords::withSign(change)) << copies(entry.count);
        row.colour = entry.event.index() < cursor ? Colour::Text : Colour::MutedText;
        row.bold = entry.event.index() + 1 == cursor;
    }
    if (first + shown < events.size())
        rows.push_back(cutShortRow(events.size() - first - shown));
    return rows;
}

} // namespace plotwright::studio
