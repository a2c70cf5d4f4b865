#pragma once

#include <QSplitter>

#include "core/mystery/fair/Guidance.h"
#include "studio/playtest/Game.h"
#include "studio/project/LatestJob.h"

class QStackedWidget;

namespace plotwright::studio {

class AccusationView;
class InvestigationView;
class Notebook;
struct Entry;
struct SpeechOptions;

/// One game from its briefing to the truth, with the notebook beside it throughout.
class GameView : public QSplitter {
    Q_OBJECT

public:
    /// The graph, which may be null, shows once the game is over. It is only lent: take it back before this view goes.
    GameView(mystery::Investigation investigation, deduction::Proof proof, QWidget* graph, QWidget* parent = nullptr);
    ~GameView() override;

    Game& game() { return m_game; }
    const deduction::Proof& proof() const { return m_proof; }
    void setSpeechOptions(const SpeechOptions& options);
    void beginAccusation();
    void askForHint();

signals:
    void ended();
    void eventRequested(plotwright::EventId event);

private:
    void showInvestigation();
    void showHint(const mystery::Hint& hint);
    void advise(const Entry& advice);
    void checkWitnesses(const mystery::Action& action);
    void showTruth();

    Game m_game;
    deduction::Proof m_proof;
    mystery::Guide m_guide;
    LatestJob m_hinting;
    LatestJob m_checking;
    QWidget* m_graph;
    QStackedWidget* m_pages;
    InvestigationView* m_investigation;
    AccusationView* m_accusation;
    Notebook* m_notebook;
};

} // namespace plotwright::studio
