#include "studio/editor/EditorPane.h"

#include "studio/editor/CodeView.h"
#include "studio/editor/Decorations.h"
#include "studio/editor/DocumentTabs.h"
#include "studio/editor/EditorCommands.h"
#include "studio/editor/FindBar.h"
#include "studio/editor/OutlinePanel.h"
#include "studio/editor/ResultsPanel.h"
#include "studio/editor/RuleCard.h"
#include "studio/widgets/Theme.h"

#include <QVBoxLayout>

namespace plotwright::studio {
namespace {

QFrame* cardAround(std::initializer_list<QWidget*> parts) {
    auto* card = new QFrame;
    setLook(card, Look::Card);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(3, 3, 3, 3);
    column->setSpacing(0);
    for (QWidget* part : parts)
        column->addWidget(part);
    return card;
}

} // namespace

EditorPane::EditorPane(Project& project, QWidget* parent)
    : QSplitter(parent),
      m_project(project),
      m_tabs(new DocumentTabs(project)),
      m_decorations(new Decorations(project, *m_tabs)) {
    auto* outline = new OutlinePanel(project);
    auto* find = new FindBar(project, *m_tabs);
    auto* results = new ResultsPanel(project);
    auto* card = new RuleCard(project);
    m_commands = new EditorCommands(project, {*m_tabs, *find, *results, *m_decorations, *outline}, this);
    m_results = cardAround({results});

    auto* middle = new QSplitter(Qt::Vertical);
    middle->setObjectName("textAndProblems");
    middle->addWidget(cardAround({m_tabs, find}));
    middle->addWidget(m_results);
    middle->setStretchFactor(0, 1);
    middle->setCollapsible(0, false);
    middle->setSizes({560, 120});
    setObjectName("editor");
    addWidget(cardAround({outline}));
    addWidget(middle);
    addWidget(cardAround({card}));
    setStretchFactor(1, 1);
    setCollapsible(1, false);
    setSizes({195, 880, 280});

    connect(&project, &Project::compiled, this, &EditorPane::showProblemsIfWanted);
    connect(card, &RuleCard::whyNotAsked, this, &EditorPane::whyNotAsked);
    connect(results, &ResultsPanel::attentionWanted, this, [this, middle](int height) {
        m_results->show();
        if (m_results->height() < height)
            middle->setSizes({middle->height() - height, height});
    });
    const auto followCaret = [this, outline, card] {
        if (const CodeView* view = m_tabs->currentView()) {
            outline->showCaret(view->source(), view->caret());
            card->showCaret(view->source(), view->caret());
        }
    };
    connect(m_tabs, &DocumentTabs::caretMoved, this, followCaret);
    connect(&project, &Project::compiled, this, followCaret);
}

void EditorPane::setCompact(bool compact) {
    m_compact = compact;
    widget(0)->setHidden(compact);
    widget(2)->setHidden(compact);
    m_decorations->setFollowsStory(compact);
    showProblemsIfWanted();
}

void EditorPane::showProblemsIfWanted() {
    m_results->setVisible(!m_compact || hasErrors(m_project.compilation()->diagnostics));
}

} // namespace plotwright::studio
