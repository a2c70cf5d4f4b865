#pragma once

#include "core/deduction/Proof.h"
#include "studio/playtest/lines/Entry.h"
#include "studio/services/Casebook.h"

/// The notebook's pages of text.
namespace plotwright::studio {

class Game;

/// The body, the briefing, the hints given, and what has been found where.
Entries casePage(const Game& game, const Entries& advice);

Entries statementsPage(const Game& game, const StatementFilter& filter);

/// Who did it, everybody's stress, and every lie and omission.
Entries xrayPage(const Game& game, PersonId only);
Entries deceitsPage(const Game& game, PersonId only = {});

/// Why each innocent can't have done it, with the statements that show it.
Entries deductionPage(const Game& game, const deduction::Proof& proof);

} // namespace plotwright::studio
