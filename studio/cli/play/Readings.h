#pragma once

#include "core/deduction/Proof.h"
#include "studio/cli/play/Console.h"
#include "studio/services/Casebook.h"

namespace plotwright::cli {

/// Prints the notebook's pages and the truth. It changes nothing.
class Readings {
public:
    Readings(const Console& console, const mystery::Investigation& game) : m_console(console), m_game(game) {}

    /// The briefing, the body, the things found and the player's own notes.
    void printCase() const;
    void printStatements(const studio::StatementFilter& filter, bool xray) const;
    void printQuote(mystery::StatementId statement, bool xray) const;
    void printTokens(const std::vector<mystery::Token>& tokens, int indent) const;
    void printFamilies() const;
    void printMap() const;
    void printGrid() const;

    void printSummary() const;
    void printDeceits() const;
    void printStress() const;
    /// The narrated events of the evening, or where there are no places those that led to the crime.
    void printReplay() const;
    void printDeduction(const deduction::Proof& proof) const;

private:
    QString nameOf(PersonId person) const { return m_game.scene().people[person].name.c_str(); }
    void printEvents(const std::vector<EventId>& events) const;

    const Console& m_console;
    const mystery::Investigation& m_game;
};

} // namespace plotwright::cli
