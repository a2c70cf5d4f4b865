#include "studio/playtest/lines/StatementEntry.h"

#include "studio/playtest/Game.h"
#include "studio/services/Casebook.h"
#include "studio/services/PlayMenu.h"

namespace plotwright::studio {
namespace {

void annotateWithTruth(Entry& entry, const mystery::Case& mystery) {
    const mystery::Statement& statement = mystery.statements[entry.statement];
    entry.note = candourText(mystery, entry.statement);
    entry.noteColour = statement.candour == mystery::Candour::Open  ? Colour::Positive
                       : statement.candour == mystery::Candour::Lie ? Colour::Negative
                                                                    : Colour::Warning;
    entry.event = eventBehind(mystery, entry.statement);
    entry.verbs.push_back(Entry::Verb::ShowEvent);
}

} // namespace

void foldToken(Entry& entry) {
    if (entry.tokens.size() != 1)
        return;
    entry.icon = entry.tokens.front().icon.c_str();
    entry.tokens.clear();
}

Entry statementEntry(const Game& game, mystery::StatementId statement) {
    const mystery::Investigation& investigation = game.investigation();
    const mystery::Account& account = investigation.account(statement);
    Entry entry{.text = account.text.c_str(), .tokens = account.tokens, .statement = statement};
    if (account.rounds)
        foldToken(entry);
    if (const mystery::Heard* heard = investigation.findHeard(statement)) {
        entry.struckOut = heard->standing == mystery::Heard::Standing::Withdrawn;
        entry.note = standingText(heard->standing);
        entry.noteColour = entry.struckOut ? Colour::Negative : Colour::Warning;
    }
    if (canDoubt(investigation, statement))
        entry.verbs.push_back(Entry::Verb::Challenge);
    if (game.showsTruth())
        annotateWithTruth(entry, investigation.mystery());
    return entry;
}

Entry quotedEntry(const Game& game, mystery::StatementId statement) {
    const mystery::Account& account = game.investigation().account(statement);
    Entry entry = statementEntry(game, statement);
    entry.icon = game.likenessOf(account.speaker).portrait;
    entry.caption = game.shortNameOf(account.speaker);
    if (!account.time.empty())
        entry.caption += QStringLiteral(" · ") + account.time.c_str();
    else if (account.question.subject)
        entry.caption = Game::tr("%1, about %2").arg(entry.caption, game.shortNameOf(account.question.subject));
    if (account.room)
        entry.caption += QStringLiteral(" · ") + game.setting().rooms[account.room].title.c_str();
    return entry;
}

Entries eventEntries(const Game& game, const std::vector<EventId>& events) {
    Entries entries;
    for (const EventId id : events) {
        const Event& event = game.scene().run[id];
        if (event.text.empty())
            continue;
        entries.push_back(
            narrationEntry(event.text.c_str(), event.actor ? game.likenessOf(event.actor).portrait : "📜"));
        entries.back().marked = id == game.scene().crime.event;
        entries.back().event = id;
        entries.back().verbs = {Entry::Verb::ShowEvent};
    }
    return entries;
}

Entry headingEntry(const QString& text) {
    return {.style = Entry::Style::Heading, .text = text};
}

Entry narrationEntry(const QString& text, const QString& icon) {
    return {.style = Entry::Style::Narration, .text = text, .icon = icon};
}

Entry adviceEntry(const QString& text) {
    return {.style = Entry::Style::Narration, .note = text};
}

} // namespace plotwright::studio
