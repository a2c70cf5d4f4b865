#pragma once

#include "core/mystery/fair/Guidance.h"
#include "studio/cli/play/Readings.h"
#include "studio/services/Dealing.h"
#include "studio/services/PlayMenu.h"

namespace plotwright::cli {

struct PlayOptions {
    bool instant = false;
    bool noFillers = false;
    bool xray = false;
};

/// One game in a terminal, with the same menus as the Playtest pane.
class TerminalGame {
public:
    /// The deal must have a game.
    TerminalGame(studio::Deal deal, const PlayOptions& options);

    /// Returns when the player quits, or at the end of input.
    void play();

private:
    struct Command {
        const char* name; ///< Any start of it will do, and the first command that fits is taken.
        const char* arguments;
        const char* purpose;
        void (TerminalGame::*run)(const QString& words);
        enum class Offered { Always, WithMap, WhilePlaying, Afterwards } offered = Offered::Always;
    };
    std::vector<Command> commands() const;
    void obey(const QString& line);

    void showMenu();
    void choose(const studio::Choice& choice);
    void perform(const mystery::Action& action);
    void tell(const mystery::Line& line, std::size_t position);
    void showVerdict();
    PersonId findPerson(const QString& name) const;
    mystery::RoomId findRoom(const QString& name) const;

    void accuse(const QString& words);
    void goBack(const QString& words);
    void readCase(const QString& words);
    void readFamilies(const QString& words);
    void travel(const QString& room);
    void fillGrid(const QString& words);
    void giveHint(const QString& words);
    void lookAround(const QString& words);
    void readMap(const QString& words);
    void readNotebook(const QString& words);
    void readTimeline(const QString& words);
    void readProof(const QString& words);
    void replay(const QString& words);
    void readDeceits(const QString& words);
    void writeNote(const QString& note);
    void toggleXray(const QString& words);
    void save(const QString& path);
    void quit(const QString& words);
    void listCommands(const QString& words);

    studio::Deal m_deal;
    mystery::Investigation& m_game;
    PlayOptions m_options;
    Console m_console;
    Readings m_readings;
    mystery::Guide m_guide;
    studio::Focus m_focus;
    studio::PlayMenu m_menu;
    bool m_unsaved = false;
    bool m_leaving = false;
};

} // namespace plotwright::cli
