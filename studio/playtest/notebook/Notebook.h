#pragma once

#include <QFrame>

#include "core/deduction/Proof.h"
#include "studio/playtest/lines/Entry.h"
#include "studio/services/PlayMenu.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QTabWidget;

namespace plotwright::studio {

class EntryList;
class FamilyTree;
class Game;
class Portrait;
class WhereaboutsGrid;

/// Keeps what the player has learnt, and draws no conclusion from it until the game is over.
class Notebook : public QFrame {
    Q_OBJECT

public:
    explicit Notebook(Game& game, QWidget* parent = nullptr);

    /// While the focus is on citing, the statements that can be cited get a button.
    void refresh(const Focus& focus);
    /// Brings these statements together at the top.
    void mark(std::vector<mystery::StatementId> statements);
    /// Keeps a hint or a warning, the newest first.
    void keep(const Entry& advice);
    void showDeduction(const deduction::Proof& proof);

signals:
    void confronted(plotwright::studio::Entry::Verb verb, plotwright::mystery::StatementId statement);
    void eventRequested(plotwright::EventId event);

private:
    QLayout* makeCast();
    QWidget* makeStatementsPage();
    QWidget* makeGridPage();
    QWidget* makeNotesPage();
    EntryList* makeList(const QString& name, const QString& title);
    void select(PersonId person);
    void showCast();
    void showPage();
    void showStatements();

    Game& m_game;
    Focus m_focus;
    PersonId m_selected;
    std::vector<mystery::StatementId> m_marked;
    Entries m_advice;
    Table<PersonId, Portrait*> m_portraits;
    QLabel* m_dossier;
    QTabWidget* m_tabs;
    EntryList* m_case;
    EntryList* m_statements;
    EntryList* m_xray;
    QComboBox* m_order;
    QLineEdit* m_search;
    FamilyTree* m_family;
    WhereaboutsGrid* m_grid = nullptr;
};

} // namespace plotwright::studio
