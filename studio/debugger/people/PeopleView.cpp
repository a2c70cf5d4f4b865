#include "studio/debugger/people/PeopleView.h"

#include "studio/debugger/Portrait.h"
#include "studio/debugger/people/PersonPage.h"
#include "studio/widgets/Labels.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPainter>
#include <QPushButton>
#include <QSplitter>

namespace plotwright::studio {

PeopleView::PeopleView(StorySession& session)
    : StoryView(session, tr("People")),
      m_portrait(plainLabel()),
      m_title(plainLabel({}, Look::Heading)),
      m_summary(plainLabel({}, Look::Muted)),
      m_everyone(new QPushButton(tr("The whole cast"))),
      m_facts(new RowTree("personFacts", tr("Their facts"), 2)),
      m_ties(new RowTree("personTies", tr("Ties"), 2)),
      m_life(new RowTree("personLife", tr("Life so far"), 2)),
      m_routine(new QCheckBox) {
    m_routine->setObjectName("showRoutine");
    m_routine->setAccessibleName(tr("Show the routine"));
    m_routine->hide();
    m_life->wrapText();
    auto* left = new QSplitter(Qt::Vertical);
    left->addWidget(m_facts);
    left->addWidget(m_ties);
    left->setSizes({450, 550});
    auto* right = new QVBoxLayout(new QWidget);
    right->setContentsMargins({});
    right->addWidget(m_life, 1);
    right->addWidget(m_routine);
    auto* halves = new QSplitter;
    halves->setObjectName("personHalves");
    halves->addWidget(left);
    halves->addWidget(right->parentWidget());
    halves->setSizes({450, 550});
    for (QSplitter* splitter : {left, halves})
        splitter->setChildrenCollapsible(false);
    column().addWidget(makeHeading());
    column().addWidget(halves, 1);

    for (RowTree* tree : {m_facts, m_ties, m_life}) {
        tree->setRootIsDecorated(false);
        connect(tree, &RowTree::chosen, this, [&session](const Row::Subject& subject) {
            if (const auto* person = std::get_if<PersonId>(&subject))
                session.selectPerson(*person);
            else if (const auto* event = std::get_if<EventId>(&subject))
                session.selectEvent(*event);
            else if (const auto* fact = std::get_if<Fact>(&subject))
                session.selectFact(*fact);
        });
    }
    connect(m_everyone, &QPushButton::clicked, this, [&session] { session.selectPerson({}); });
    connect(m_routine, &QCheckBox::toggled, this, &PeopleView::invalidate);
    connect(&session, &StorySession::storyReplaced, this, [this] { showPage({}); });
    connect(&theme(), &Theme::changed, this, &PeopleView::showPortrait);
}

QWidget* PeopleView::makeHeading() {
    m_title->setObjectName("personName");
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_summary->setObjectName("personSummary");
    m_summary->setWordWrap(true);
    m_summary->setMinimumWidth(1);
    setLook(m_everyone, Look::Link);
    auto* card = new QFrame;
    setLook(card, Look::Card);
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(m_title);
    words->addWidget(m_summary);
    auto* row = new QHBoxLayout(card);
    row->setContentsMargins(12, 8, 8, 8);
    row->setSpacing(10);
    row->addWidget(m_portrait);
    row->addLayout(words, 1);
    row->addWidget(m_everyone);
    return card;
}

void PeopleView::refresh() {
    if (session().timeline()->rules().cast.empty())
        return showPage({.title = tr("These rules have no people"),
                         .summary = tr("A line such as “#actors person.” says who they are.")});
    compute(
        [person = session().selectedPerson(),
         withRoutine = m_routine->isChecked()](const Timeline& timeline, std::size_t cursor, const std::stop_token&) {
            return person ? pageOfPerson(timeline, cursor, person, withRoutine) : pageOfCast(timeline, cursor);
        },
        [this](PersonPage page) { showPage(std::move(page)); });
}

void PeopleView::showPage(PersonPage page) {
    const bool isPerson = static_cast<bool>(page.person);
    const bool isAnother = std::exchange(m_shown, page.person) != page.person;
    m_face = page.portrait.isEmpty() ? page.title.left(2) : page.portrait;
    showPortrait();
    m_title->setText(page.title);
    m_summary->setText(page.summary);
    m_everyone->setVisible(isPerson);
    m_routine->setText(tr("Also the %Ln routine events", nullptr, page.routineEvents));
    m_routine->setVisible(page.routineEvents > 0);
    const auto fill = [&](RowTree* tree, const QStringList& titles, Rows rows) {
        tree->setVisible(!rows.empty());
        tree->setColumns(2, titles);
        tree->setRows(std::move(rows));
        if (isAnother)
            tree->scrollToTop();
    };
    fill(m_facts, {tr("Facts"), {}}, std::move(page.facts));
    fill(m_ties, {isPerson ? tr("Ties") : tr("Who has the most ties"), {}}, std::move(page.ties));
    fill(m_life,
         isPerson ? QStringList{tr("Life so far"), tr("Step")}
                  : QStringList{tr("The most varied lives"), tr("Kinds of event")},
         std::move(page.life));
}

void PeopleView::showPortrait() {
    constexpr QSize size(40, 40);
    m_portrait->setVisible(static_cast<bool>(m_shown));
    if (!m_shown)
        return;
    QPixmap picture(size * devicePixelRatioF());
    picture.setDevicePixelRatio(devicePixelRatioF());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    drawPortrait(painter, QRectF({}, size), m_face, theme().personColour(m_shown));
    painter.end();
    m_portrait->setPixmap(picture);
}

} // namespace plotwright::studio
