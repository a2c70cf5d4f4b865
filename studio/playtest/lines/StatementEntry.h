#pragma once

#include "studio/playtest/lines/Entry.h"

namespace plotwright::studio {

class Game;

/// For a sentence that spells out its only token: keeps the emoji, beside it, and saves a line.
void foldToken(Entry& entry);

/// A statement with what has become of it, what may be done with it and, if the truth is showing, whether it is true.
Entry statementEntry(const Game& game, mystery::StatementId statement);
/// The same, under the speaker's portrait and name.
Entry quotedEntry(const Game& game, mystery::StatementId statement);

/// Those of the events that are narrated, with the crime marked.
Entries eventEntries(const Game& game, const std::vector<EventId>& events);

Entry headingEntry(const QString& text);
Entry narrationEntry(const QString& text, const QString& icon = {});
/// Says what to do next.
Entry adviceEntry(const QString& text);

} // namespace plotwright::studio
