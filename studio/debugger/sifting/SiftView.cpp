#include "studio/debugger/sifting/SiftView.h"

#include "core/story/sifting/ShortStory.h"
#include "studio/debugger/StoryWords.h"
#include "studio/debugger/sifting/InstanceModel.h"
#include "studio/widgets/EmptyState.h"
#include "studio/widgets/Labels.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QScrollBar>
#include <QSplitter>
#include <QStackedWidget>

namespace plotwright::studio {
namespace {

Rows tallyRows(const std::vector<Sifter::Tally>& tallies) {
    const auto rowOf = [](const QString& title, qint64 complete, qint64 underWay) {
        return Row{.cells = {title, QLocale().toString(complete), QLocale().toString(underWay)},
                   .colour = complete > 0 ? Colour::Text : Colour::MutedText};
    };
    Rows rows(1);
    Sifter::Tally all;
    for (const Sifter::Tally& tally : tallies) {
        rows.push_back(rowOf(StoryWords::clipped(titleOf(*tally.pattern)), tally.complete, tally.underWay));
        all.complete += tally.complete;
        all.underWay += tally.underWay;
    }
    rows.front() = rowOf(SiftView::tr("All, the rarest first"), all.complete, all.underWay);
    rows.front().bold = true;
    return rows;
}

QString countOfListed(const Sifted& sifted, const Sifter::Choice& choice) {
    std::int64_t forgotten = 0;
    for (const Sifter::Tally& tally : sifted.tallies)
        if (!choice.pattern || choice.pattern == tally.pattern)
            forgotten += tally.forgottenUnderWay + (choice.underWay ? 0 : tally.forgottenComplete);
    const QString count = SiftView::tr("%Ln found", nullptr, static_cast<int>(sifted.instances.size()));
    return forgotten > 0 ? SiftView::tr("%1; %L2 older ones are past the limit").arg(count).arg(forgotten) : count;
}

Rows shortStoryRows(const Sifted& sifted, const Instance& instance) {
    const StoryWords words(*sifted.timeline, *sifted.names);
    Rows rows;
    for (const ShortStoryLine& line : shortStoryOf(words.narrator(), instance)) {
        Row& row = rows.emplace_back(words.eventRow(line.event));
        if (line.isCause) {
            row.colour = Colour::MutedText;
            row.toolTip = SiftView::tr("This is not a step of the pattern, but it led to one.");
        }
    }
    if (instance.stepsLeft() > 0)
        rows.push_back(
            {.cells = {SiftView::tr("Waits for: %1").arg(StoryWords::clipped(awaitedBy(words.narrator(), instance)))},
             .emoji = "⏳",
             .colour = Colour::Accent});
    return rows;
}

} // namespace

SiftView::SiftView(StorySession& session)
    : StoryView(session, tr("Sift")),
      m_pages(new QStackedWidget),
      m_patterns(new RowTree("patterns", tr("Patterns"), 3)),
      m_progress(new QComboBox),
      m_onlySelected(new QCheckBox),
      m_count(plainLabel({}, Look::Muted)),
      m_model(new InstanceModel(fontMetrics().height() + 8, this)),
      m_instances(new QTreeView),
      m_title(plainLabel({}, Look::Heading)),
      m_lines(new RowTree("shortStory", tr("The short story"), 1)) {
    m_patterns->setColumns(3, {tr("Pattern"), tr("Complete"), tr("Under way")});
    m_patterns->setRootIsDecorated(false);
    m_progress->setObjectName("siftProgress");
    m_progress->setAccessibleName(tr("Which instances to list"));
    m_progress->addItems({tr("Complete"), tr("Under way")});
    m_onlySelected->setObjectName("siftOnlySelected");
    m_count->setObjectName("siftCount");
    m_instances->setObjectName("instances");
    m_instances->setAccessibleName(tr("Instances of patterns"));
    m_instances->setModel(m_model);
    m_instances->setRootIsDecorated(false);
    m_instances->setUniformRowHeights(true);
    m_instances->setHeaderHidden(true);
    m_instances->header()->setStretchLastSection(false);
    m_instances->header()->setResizeContentsPrecision(0);
    m_instances->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_instances->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_title->setObjectName("shortStoryTitle");
    m_title->setWordWrap(true);
    m_lines->wrapText();
    m_lines->setIndentation(0);

    m_pages->addWidget(new EmptyState(Icon::Search, tr("These rules have no patterns"),
                                      tr("A pattern is a story to look out for. Write one in the rules, such as:\n"
                                         "#pattern revenge = steal A B then murder B A.")));
    m_pages->addWidget(makeLists());
    column().addWidget(m_pages);

    connect(m_patterns, &QTreeWidget::currentItemChanged, this, &SiftView::choosePattern);
    connect(m_progress, &QComboBox::currentIndexChanged, this, &SiftView::invalidate);
    connect(m_onlySelected, &QCheckBox::toggled, this, &SiftView::invalidate);
    connect(m_instances->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &SiftView::showShortStory);
    connect(m_lines, &RowTree::chosen, this, [&session](const Row::Subject& subject) {
        // The list may be a moment behind a switch to a shorter branch.
        const auto* event = std::get_if<EventId>(&subject);
        if (event && session.timeline() && event->index() < session.timeline()->size())
            session.selectEvent(*event);
    });
    connect(&session, &StorySession::storyReplaced, this, [this] {
        m_sifting = std::make_shared<Sifting>();
        m_model->replace({}, {});
        showShortStory();
    });
}

QWidget* SiftView::makeLists() {
    auto* switches = new QHBoxLayout;
    switches->addWidget(m_progress);
    switches->addWidget(m_onlySelected);
    switches->addWidget(m_count, 1);
    m_count->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_count->setWordWrap(true);
    auto* found = new QVBoxLayout(new QWidget);
    found->setContentsMargins(6, 0, 6, 0);
    found->addLayout(switches);
    found->addWidget(m_instances, 4);
    found->addWidget(m_title);
    found->addWidget(m_lines, 5);
    auto* splitter = new QSplitter;
    splitter->setObjectName("patternsAndInstances");
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_patterns);
    splitter->addWidget(found->parentWidget());
    splitter->setSizes({4100, 5900});
    return splitter;
}

void SiftView::choosePattern() {
    const int row = m_patterns->currentIndex().row();
    m_pattern = row > 0 ? m_model->sifted().tallies[row - 1].pattern->name : "";
    invalidate();
}

void SiftView::refresh() {
    const SharedTimeline timeline = session().timeline();
    const RuleSet& rules = timeline->rules();
    m_pages->setCurrentIndex(rules.patterns.empty() ? 0 : 1);
    const PersonId person = session().selectedPerson();
    m_onlySelected->setVisible(static_cast<bool>(person));
    if (person)
        m_onlySelected->setText(
            tr("Only with %1").arg(StoryWords(*timeline, session().moment().facts).name(person).replace('&', "&&")));

    const auto named = std::ranges::find(rules.patterns, m_pattern, &StoryPattern::name);
    const Sifter::Choice choice{.pattern = named == rules.patterns.end() ? nullptr : &*named,
                                .underWay = m_progress->currentIndex() == 1,
                                .person = m_onlySelected->isChecked() ? person : PersonId()};
    if (rules.patterns.empty() || (timeline == m_model->sifted().timeline && choice == m_shown))
        return;
    if (!m_model->sifted().timeline)
        m_count->setText(tr("Sifting…"));
    compute(
        [sifting = m_sifting, timeline, choice](const Timeline&, std::size_t, const std::stop_token& stop) {
            return sifting->sift(timeline, choice, stop);
        },
        [this, choice](std::optional<Sifted> sifted) {
            if (sifted)
                showSifted(std::move(*sifted), choice);
        });
}

void SiftView::showSifted(Sifted sifted, const Sifter::Choice& choice) {
    const bool isSameChoice = std::exchange(m_shown, choice) == choice;
    m_patterns->setRows(tallyRows(sifted.tallies));
    const auto tally = std::ranges::find(sifted.tallies, m_shown.pattern, &Sifter::Tally::pattern);
    const QSignalBlocker quiet(m_patterns);
    m_patterns->setCurrentItem(m_patterns->topLevelItem(m_shown.pattern ? 1 + (tally - sifted.tallies.begin()) : 0));
    m_count->setText(countOfListed(sifted, m_shown));
    const int scrolled = m_instances->verticalScrollBar()->value();
    const QModelIndex current = m_model->replace(std::move(sifted), m_instances->currentIndex());
    m_instances->doItemsLayout();
    m_instances->setCurrentIndex(current);
    // A story that runs on must not pull the list away from its reader.
    if (isSameChoice)
        m_instances->verticalScrollBar()->setValue(scrolled);
    showShortStory();
}

void SiftView::showShortStory() {
    const Sifted& sifted = m_model->sifted();
    const QModelIndex current = m_instances->currentIndex();
    if (current.isValid()) {
        m_title->setText(current.siblingAtColumn(0).data().toString());
        m_lines->setRows(shortStoryRows(sifted, sifted.instances[current.row()]));
        return;
    }
    m_title->setText({});
    const QString advice = m_shown.underWay ? tr("Nothing of this kind is under way.")
                                            : tr("Nothing of this kind has happened yet. Let the story run on, or "
                                                 "see what is under way.");
    m_lines->setRows(sifted.timeline ? Rows{{.cells = {advice}, .colour = Colour::MutedText}} : Rows());
}

} // namespace plotwright::studio
