#include "studio/playtest/ending/RevealView.h"

#include "core/mystery/Reveal.h"
#include "studio/playtest/FacePicture.h"
#include "studio/playtest/Game.h"
#include "studio/playtest/ending/ReplayView.h"
#include "studio/playtest/lines/EntryList.h"
#include "studio/playtest/lines/StatementEntry.h"
#include "studio/playtest/notebook/Pages.h"
#include "studio/playtest/scene/Paint.h"
#include "studio/services/Casebook.h"
#include "studio/widgets/Labels.h"

#include <QBoxLayout>
#include <QTabWidget>

namespace plotwright::studio {

RevealView::RevealView(const Game& game, QWidget* graph, QWidget* parent)
    : QFrame(parent), m_game(game), m_tabs(new QTabWidget) {
    setLook(this, Look::Card);
    m_tabs->setObjectName("revealTabs");
    m_tabs->setAccessibleName(tr("The truth"));
    setFocusProxy(m_tabs);
    const mystery::Reveal truth = mystery::reveal(game.investigation().mystery());
    if (game.scene().hasPlaces()) {
        m_replay = new ReplayView(game);
        m_tabs->addTab(m_replay, tr("The evening"));
    }
    addPage("causes", tr("What led to it"), eventEntries(game, truth.causes));
    if (!truth.deceits.empty())
        addPage("deceits", tr("Lies and omissions"), deceitsPage(game));
    if (graph)
        m_tabs->addTab(graph, tr("Graph of causes"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 14, 14, 10);
    layout->addLayout(makeVerdict(truth.summary));
    layout->addWidget(m_tabs, 1);
}

void RevealView::begin() {
    if (m_replay)
        m_replay->play();
}

QLayout* RevealView::makeVerdict(const std::vector<std::string>& summary) {
    const mystery::Investigation& investigation = m_game.investigation();
    auto* portrait = new FacePicture(104);
    portrait->setLikeness({m_game.likenessOf(m_game.scene().crime.culprit).portrait, paint::blood});

    QLabel* headline = plainLabel(verdictHeadline(investigation));
    headline->setObjectName("caseVerdict");
    headline->setFont(storyFont(28, QFont::Bold));
    QStringList sentences;
    for (const mystery::Line& line : investigation.log().back().reply.lines)
        if (line.speaker)
            sentences << tr("%1: “%2”").arg(m_game.shortNameOf(line.speaker), line.text.c_str());
    QLabel* lastWords = plainLabel(sentences.join(' '));
    lastWords->setFont(storyFont(16, QFont::Normal, true));
    sentences.clear();
    for (const std::string& sentence : summary)
        sentences << sentence.c_str();
    QLabel* story = plainLabel(sentences.join(' '));
    story->setFont(storyFont(16));
    QLabel* score = plainLabel(verdictParticulars(investigation).join(' '), Look::Muted);
    score->setObjectName("particulars");

    auto* words = new QVBoxLayout;
    words->setSpacing(6);
    for (QLabel* label : {headline, lastWords, story, score}) {
        label->setWordWrap(true);
        words->addWidget(label);
        if (label->text().isEmpty())
            label->hide();
    }
    auto* row = new QHBoxLayout;
    row->setSpacing(18);
    row->addWidget(portrait, 0, Qt::AlignTop);
    row->addLayout(words, 1);
    return row;
}

void RevealView::addPage(const QString& name, const QString& title, Entries entries) {
    auto* list = new EntryList(name, title);
    list->setEntries(std::move(entries));
    connect(list, &EntryList::triggered, this,
            [this, list](auto, int row) { emit eventRequested(list->entries()[row].event); });
    m_tabs->addTab(list, title);
}

} // namespace plotwright::studio
