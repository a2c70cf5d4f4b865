#include "studio/playtest/GameView.h"

#include "core/mystery/Keys.h"
#include "studio/playtest/InvestigationView.h"
#include "studio/playtest/ending/AccusationView.h"
#include "studio/playtest/ending/RevealView.h"
#include "studio/playtest/notebook/Notebook.h"

#include <QStackedWidget>

namespace plotwright::studio {

GameView::GameView(mystery::Investigation investigation, deduction::Proof proof, QWidget* graph, QWidget* parent)
    : QSplitter(parent),
      m_game(std::move(investigation)),
      m_proof(std::move(proof)),
      m_graph(graph),
      m_pages(new QStackedWidget),
      m_investigation(new InvestigationView(m_game)),
      m_accusation(new AccusationView(m_game)),
      m_notebook(new Notebook(m_game)) {
    m_pages->addWidget(m_investigation);
    m_pages->addWidget(m_accusation);
    addWidget(m_pages);
    addWidget(m_notebook);
    setChildrenCollapsible(false);
    setSizes({6900, 3100});
    setFocusProxy(m_investigation);

    connect(m_investigation, &InvestigationView::settled, this,
            [this] { m_notebook->refresh(m_investigation->focus()); });
    connect(m_investigation, &InvestigationView::eventRequested, this, &GameView::eventRequested);
    connect(m_notebook, &Notebook::eventRequested, this, &GameView::eventRequested);
    connect(m_notebook, &Notebook::confronted, this, [this](Entry::Verb verb, mystery::StatementId statement) {
        showInvestigation();
        m_investigation->confront(verb, statement);
    });
    connect(m_accusation, &AccusationView::withdrawn, this, &GameView::showInvestigation);
    connect(m_accusation, &AccusationView::accused, this, [this](const mystery::Action& accusation) {
        m_game.perform(accusation);
        showTruth();
        emit ended();
    });
    connect(&m_game, &Game::performed, this, &GameView::checkWitnesses);
    if (m_game.investigation().verdict())
        showTruth();
}

GameView::~GameView() {
    // The views refer to the game, which as a member would go before them.
    m_investigation->disconnect(this);
    delete m_pages;
    delete m_notebook;
}

void GameView::setSpeechOptions(const SpeechOptions& options) {
    m_investigation->speech().setOptions(options);
}

void GameView::showInvestigation() {
    m_pages->setCurrentWidget(m_investigation);
    m_investigation->setFocus();
}

void GameView::beginAccusation() {
    m_investigation->choose({});
    m_pages->setCurrentWidget(m_accusation);
    m_accusation->setFocus();
}

void GameView::askForHint() {
    m_hinting.start(
        [guide = m_guide, investigation = m_game.investigation()](const JobControl&) mutable {
            const mystery::Hint hint = guide.nextHint(investigation);
            return std::pair(guide, hint);
        },
        [this](const std::pair<mystery::Guide, mystery::Hint>& result) {
            m_guide = result.first;
            showHint(result.second);
        });
}

void GameView::showHint(const mystery::Hint& hint) {
    showInvestigation();
    advise(
        {.text = hint.text.c_str(), .icon = "💡", .caption = tr("Hint %1").arg(m_guide.hintsGiven()), .marked = true});
    std::vector<mystery::StatementId> statements;
    for (const evidence::StatementKey key : hint.statements)
        statements.push_back(mystery::idOf(key));
    m_notebook->mark(std::move(statements));
}

void GameView::advise(const Entry& advice) {
    m_investigation->remark(advice);
    m_notebook->keep(advice);
}

void GameView::checkWitnesses(const mystery::Action& action) {
    const PersonId person = addresseeOf(m_game.investigation(), action);
    if (!person || !m_game.investigation().isSilenced(person))
        return;
    m_checking.start(
        [investigation = m_game.investigation()](const JobControl&) { return lostWitnessWarning(investigation); },
        [this](const std::string& warning) {
            if (!warning.empty())
                advise({.text = warning.c_str(), .icon = "⚠️", .marked = true});
        });
}

void GameView::showTruth() {
    m_hinting.cancel();
    auto* reveal = new RevealView(m_game, m_graph);
    connect(reveal, &RevealView::eventRequested, this, &GameView::eventRequested);
    m_pages->setCurrentIndex(m_pages->addWidget(reveal));
    setFocusProxy(reveal);
    m_notebook->refresh({});
    m_notebook->showDeduction(m_proof);
    reveal->begin();
}

} // namespace plotwright::studio
