#include "studio/playtest/Transcript.h"

#include "studio/playtest/Game.h"
#include "studio/playtest/lines/StatementEntry.h"
#include "studio/playtest/voice/Tones.h"
#include "studio/services/Casebook.h"

namespace plotwright::studio {
namespace {

Entry entryOfLine(const Game& game, const mystery::Line& line) {
    Entry entry = line.statement ? statementEntry(game, line.statement) : Entry{.tokens = line.tokens};
    if (!line.speaker)
        foldToken(entry);
    entry.style = line.speaker ? Entry::Style::Speech : Entry::Style::Narration;
    entry.text = line.text.c_str();
    if (line.tone != mystery::Line::Tone::Plain)
        entry.colour = line.tone == mystery::Line::Tone::Confession ? Colour::Warning : Colour::Negative;
    return entry;
}

Utterance utteranceOf(const Game& game, const mystery::Line& line, std::size_t position) {
    Utterance utterance{entryOfLine(game, line)};
    if (line.speaker) {
        const Seed voice = game.scene().run.seed ^ (line.speaker.index() + 1) << 32;
        utterance.hertz = pitchOfVoice(game.scene().people[line.speaker].genderForm, voice);
        utterance.stress = line.stress;
        utterance.seed = seedOfLine(game.investigation(), position);
    }
    return utterance;
}

/// The part of the log that belongs in the box.
std::vector<const mystery::Exchange*> exchangesFor(const Game& game, const Focus& focus) {
    std::vector<const mystery::Exchange*> exchanges;
    for (const mystery::Exchange& exchange : game.investigation().log()) {
        if (!focus.person && exchange.action.kind == mystery::Action::Kind::Walk)
            exchanges.clear();
        if (addresseeOf(game.investigation(), exchange.action) == focus.person)
            exchanges.push_back(&exchange);
    }
    return exchanges;
}

} // namespace

Transcript transcriptOf(const Game& game, const Focus& focus, bool lastIsFresh) {
    Transcript transcript;
    const std::vector<const mystery::Exchange*> exchanges = exchangesFor(game, focus);
    if (exchanges.empty() && focus.person)
        transcript.past.push_back(adviceEntry(Game::tr("Choose a question, or press its number. Space skips speech.")));
    else if (exchanges.empty())
        transcript.past.push_back(narrationEntry(game.investigation().briefing().front().c_str()));

    for (const mystery::Exchange* exchange : exchanges) {
        if (!exchange->reply.prompt.empty())
            transcript.past.push_back(
                {.style = Entry::Style::Prompt, .text = exchange->reply.prompt.c_str(), .colour = Colour::Accent});
        for (const mystery::Line& line : exchange->reply.lines) {
            if (lastIsFresh && exchange == &game.investigation().log().back())
                transcript.newest.push_back(utteranceOf(game, line, transcript.newest.size()));
            else
                transcript.past.push_back(entryOfLine(game, line));
        }
    }
    if (focus.isCiting()) {
        if (focus.doubted) {
            transcript.past.push_back(quotedEntry(game, focus.doubted));
            transcript.past.back().marked = true;
            transcript.past.back().verbs.clear();
        }
        transcript.past.push_back(adviceEntry(
            Game::tr("You need grounds. Choose a witness, or press Cite beside a statement in your notebook.")));
    }
    return transcript;
}

} // namespace plotwright::studio
