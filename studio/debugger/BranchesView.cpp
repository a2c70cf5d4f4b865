#include "studio/debugger/BranchesView.h"

#include "core/story/history/Changes.h"
#include "studio/debugger/StoryWords.h"
#include "studio/widgets/Labels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QGridLayout>
#include <QPushButton>

namespace plotwright::studio {
namespace {

struct BranchesText {
    Rows branches;
    Rows ownEvents;
    Rows otherEvents;
    Rows differences;
};

QString branchName(BranchId branch) {
    return BranchesView::tr("Branch %1").arg(branch.index() + 1);
}

Row branchRow(const History& history, BranchId id, BranchId current, const Facts& names) {
    const Branch& branch = history[id];
    const Timeline& timeline = *branch.timeline;
    const StoryWords words(timeline, names);
    const int steps = static_cast<int>(timeline.size() - timeline.setupLength());
    const EventId fork(branch.fork);
    Row row{.cells = {branch.parent ? BranchesView::tr("%1 · %2: %3")
                                          .arg(branchName(id), words.step(fork), words(timeline.run()[fork]))
                                    : BranchesView::tr("%1 · as first told").arg(branchName(id)),
                      timeline.run().ending == Ending::None ? BranchesView::tr("%n step(s) so far", nullptr, steps)
                                                            : BranchesView::tr("%n step(s)", nullptr, steps)},
            .subject = id,
            .icon = Icon::Branch,
            .bold = id == current};
    for (const BranchId child : history.branches().ids())
        if (history[child].parent == id)
            row.children.push_back(branchRow(history, child, current, names));
    return row;
}

Rows eventsFrom(const Timeline& timeline, std::size_t first, const Facts& names) {
    const StoryWords words(timeline, names);
    const std::size_t last = std::min(timeline.size(), first + mostRowsShown);
    Rows rows;
    for (std::size_t index = first; index < last; ++index)
        rows.push_back(words.eventRow(EventId(index)));
    if (last < timeline.size())
        rows.push_back(cutShortRow(timeline.size() - last));
    return rows;
}

Rows differencesAtEnd(const Timeline& own, const Timeline& other) {
    const Moment left = own.momentAt(own.size());
    const Moment right = other.momentAt(other.size());
    const StoryWords words(own, left.facts);
    Rows rows;
    for (const PersonId person : own.rules().cast.ids()) {
        const auto total = [person](const Moment& moment) {
            return std::accumulate(moment.scores[person].begin(), moment.scores[person].end(), 0.0);
        };
        if (total(left) != total(right))
            rows.push_back({.cells = {BranchesView::tr("Reward of %1").arg(words.name(person)),
                                      StoryWords::withSign(total(left)), StoryWords::withSign(total(right))},
                            .emoji = words.portrait(person)});
    }
    rows = cutShort(std::move(rows), mostRowsShown);
    const std::vector<Difference> facts = differences(left.facts, right.facts);
    for (const Difference& difference : std::span(facts).first(std::min(facts.size(), mostRowsShown)))
        rows.emplace_back(words.factRow(difference.fact)).cells << QLocale().toString(qint64{difference.left})
                                                                << QLocale().toString(qint64{difference.right});
    if (facts.size() > mostRowsShown)
        rows.push_back(cutShortRow(facts.size() - mostRowsShown));
    if (rows.empty())
        rows.push_back(
            {.cells = {BranchesView::tr("They end with the same facts and rewards.")}, .colour = Colour::MutedText});
    return rows;
}

BranchesText describeBranches(const History& history, BranchId current, BranchId compared) {
    const Timeline& own = *history[current].timeline;
    const Facts names = own.momentAt(own.setupLength()).facts;
    BranchesText text{{branchRow(history, History::trunk, current, names)}};
    if (compared) {
        const Timeline& other = *history[compared].timeline;
        const std::size_t shared = commonLength(own.run(), other.run());
        text.ownEvents = eventsFrom(own, shared, names);
        text.otherEvents = eventsFrom(other, shared, names);
        text.differences = differencesAtEnd(own, other);
    }
    return text;
}

} // namespace

BranchesView::BranchesView(StorySession& session)
    : StoryView(session, tr("Branches")),
      m_branches(new RowTree("branches", tr("Branches"), 2)),
      m_remove(new QPushButton(tr("Remove this branch"))),
      m_advice(plainLabel(
          tr("To start a branch, go to any step and make a move by hand, force an outcome, or add or remove a fact."),
          Look::Muted)),
      m_comparison(new QWidget),
      m_ownTitle(plainLabel({}, Look::Heading)),
      m_other(new QComboBox),
      m_ownEvents(new RowTree("ownEvents", tr("This branch, from where they part"), 1)),
      m_otherEvents(new RowTree("otherEvents", tr("The other branch, from where they part"), 1)),
      m_differences(new RowTree("differences", tr("How they differ at the end"), 3)) {
    m_advice->setWordWrap(true);
    setLook(m_remove, Look::Link);
    m_other->setObjectName("comparedBranch");
    m_other->setAccessibleName(tr("The branch to compare with"));
    for (RowTree* tree : {m_ownEvents, m_otherEvents}) {
        tree->wrapText();
        tree->setIndentation(0);
    }
    m_differences->setRootIsDecorated(false);

    auto* ownHead = new QHBoxLayout;
    ownHead->addWidget(m_ownTitle, 1);
    ownHead->addWidget(m_remove);
    auto* grid = new QGridLayout(m_comparison);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->addLayout(ownHead, 0, 0);
    grid->addWidget(m_other, 0, 1);
    grid->addWidget(m_ownEvents, 1, 0);
    grid->addWidget(m_otherEvents, 1, 1);
    grid->addWidget(m_differences, 2, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(1, 3);
    grid->setRowStretch(2, 2);
    column().addWidget(m_branches, 1);
    column().addWidget(m_advice);
    column().addWidget(m_comparison, 4);

    connect(m_branches, &RowTree::chosen, this, [&session](const Row::Subject& subject) {
        if (const auto* branch = std::get_if<BranchId>(&subject))
            session.showBranch(*branch);
    });
    connect(m_remove, &QPushButton::clicked, this, [&session] { session.removeBranch(session.branch()); });
    connect(m_other, &QComboBox::activated, this, [this] {
        m_compared = BranchId(m_other->currentData().toUInt());
        invalidate();
    });
    for (RowTree* tree : {m_ownEvents, m_otherEvents}) {
        connect(tree, &RowTree::chosen, this, [this, &session, tree](const Row::Subject& subject) {
            const auto* event = std::get_if<EventId>(&subject);
            if (event && tree == m_otherEvents)
                session.showBranch(std::exchange(m_compared, session.branch()));
            if (event)
                session.selectEvent(*event);
        });
    }
}

void BranchesView::offerOthers() {
    const History& history = *session().history();
    const BranchId current = session().branch();
    const std::size_t count = history.branches().size();
    if (count == 1)
        m_compared = {};
    else if (m_compared.index() >= count || m_compared == current)
        m_compared = history[current].parent ? history[current].parent : BranchId(count - 1);
    m_other->clear();
    for (const BranchId branch : history.branches().ids())
        if (branch != current)
            m_other->addItem(tr("Compared with branch %1").arg(branch.index() + 1), static_cast<uint>(branch.index()));
    m_other->setCurrentIndex(m_other->findData(static_cast<uint>(m_compared.index())));
}

void BranchesView::refresh() {
    offerOthers();
    const BranchId current = session().branch();
    m_advice->setVisible(!m_compared);
    m_comparison->setVisible(static_cast<bool>(m_compared));
    m_remove->setVisible(current != History::trunk);
    m_ownTitle->setText(branchName(current));
    compute([history = *session().history(), current,
             compared = m_compared](const Timeline&, std::size_t,
                                    const std::stop_token&) { return describeBranches(history, current, compared); },
            [this, current](BranchesText text) {
                m_branches->setRows(std::move(text.branches));
                m_branches->select(current);
                m_ownEvents->setRows(std::move(text.ownEvents));
                m_otherEvents->setRows(std::move(text.otherEvents));
                m_differences->setColumns(3, {tr("At the end"), branchName(current), branchName(m_compared)});
                m_differences->setRows(std::move(text.differences));
            });
}

} // namespace plotwright::studio
