#include "core/mystery/Keys.h"
#include "studio/cli/play/TerminalGame.h"

#include <algorithm>

// What a player can type besides the number of a choice.
namespace plotwright::cli {

std::vector<TerminalGame::Command> TerminalGame::commands() const {
    using enum Command::Offered;
    std::vector<Command> all{
        {"back", "", "Leave this menu", &TerminalGame::goBack, WhilePlaying},
        {"look", "", "Show the menu again", &TerminalGame::lookAround, WhilePlaying},
        {"go", "ROOM", "Walk there by the shortest way", &TerminalGame::travel, WithMap},
        {"map", "", "List the rooms and their doors", &TerminalGame::readMap, WithMap},
        {"case", "", "Read the briefing, your finds and your notes", &TerminalGame::readCase},
        {"notebook", "[NAME|WORDS]", "Read what you have heard, by person", &TerminalGame::readNotebook},
        {"times", "[NAME|WORDS]", "The same, by time", &TerminalGame::readTimeline},
        {"families", "", "List the families", &TerminalGame::readFamilies},
        {"grid", "[NAME TIME [TIME] ROOM]", "Read or note who was where", &TerminalGame::fillGrid, WithMap},
        {"write", "TEXT", "Write a note", &TerminalGame::writeNote},
        {"hint", "", "Get a hint", &TerminalGame::giveHint, WhilePlaying},
        {"accuse", "", "Name the murderer", &TerminalGame::accuse, WhilePlaying},
        {"xray", "", "Show or hide the truth, for designers", &TerminalGame::toggleXray, WhilePlaying},
        {"proof", "", "Read why nobody else can have done it", &TerminalGame::readProof, Afterwards},
        {"replay", "", "Read what really happened", &TerminalGame::replay, Afterwards},
        {"lies", "", "List every lie and omission", &TerminalGame::readDeceits, Afterwards},
        {"save", "FILE", "Save the game", &TerminalGame::save},
        {"quit", "", "Stop playing", &TerminalGame::quit},
        {"?", "", "List these commands", &TerminalGame::listCommands},
        {"help", "", "The same", &TerminalGame::listCommands},
    };
    const bool over = m_game.verdict().has_value();
    std::erase_if(all, [&](const Command& command) {
        return command.offered != Always &&
               (over != (command.offered == Afterwards) || (command.offered == WithMap && !m_game.features().map));
    });
    return all;
}

void TerminalGame::listCommands(const QString&) {
    m_console.heading("Commands, which can be cut short");
    for (const Command& command : commands())
        m_console.write(QString("%1 %2").arg(command.name, command.arguments).leftJustified(30) + command.purpose,
                        Console::Style::Plain, 2);
}

PersonId TerminalGame::findPerson(const QString& name) const {
    const auto& people = m_game.scene().people;
    for (const PersonId person : people.ids())
        for (const std::string& known : {people[person].name, people[person].fullName})
            if (m_game.knows(person) && name.compare(known.c_str(), Qt::CaseInsensitive) == 0)
                return person;
    return {};
}

mystery::RoomId TerminalGame::findRoom(const QString& name) const {
    const auto& rooms = m_game.setting().rooms;
    std::vector<mystery::RoomId> fitting;
    for (const mystery::RoomId room : rooms.ids()) {
        const QStringList names{rooms[room].title.c_str(), rooms[room].label.c_str()};
        if (names.contains(name, Qt::CaseInsensitive))
            return room;
        if (!names.filter(name, Qt::CaseInsensitive).empty())
            fitting.push_back(room);
    }
    return fitting.size() == 1 ? fitting.front() : mystery::RoomId();
}

void TerminalGame::goBack(const QString&) {
    choose({.next = m_focus.back()});
}

void TerminalGame::lookAround(const QString&) {
    showMenu();
}

void TerminalGame::travel(const QString& room) {
    const mystery::RoomId goal = findRoom(room.startsWith("to ") ? room.mid(3) : room);
    if (!goal)
        return m_console.write("Name one room. Type m for the map.", Console::Style::Alarm);
    for (const mystery::RoomId step : m_game.setting().route(m_game.room(), goal))
        perform(mystery::Action::walk(step));
    choose({});
}

void TerminalGame::readMap(const QString&) {
    m_readings.printMap();
}

void TerminalGame::readCase(const QString&) {
    m_readings.printCase();
}

void TerminalGame::readNotebook(const QString& words) {
    const PersonId person = findPerson(words);
    m_readings.printStatements({studio::StatementFilter::Order::BySpeaker, person, person ? "" : words},
                               m_options.xray);
}

void TerminalGame::readTimeline(const QString& words) {
    const PersonId person = findPerson(words);
    m_readings.printStatements({studio::StatementFilter::Order::ByTime, person, person ? "" : words}, m_options.xray);
}

void TerminalGame::readFamilies(const QString&) {
    m_readings.printFamilies();
}

void TerminalGame::fillGrid(const QString& words) {
    if (words.isEmpty())
        return m_readings.printGrid();
    // The times part the name from the room, and any of them may have blanks in it.
    const QString padded = ' ' + words.simplified() + ' ';
    std::map<qsizetype, int> rounds;
    qsizetype roomStart = 0;
    for (int round = 0; round <= m_game.scene().lastRound(); ++round) {
        const QString time = QString(" %1 ").arg(m_game.scene().timeOf(round).c_str());
        if (const qsizetype place = padded.indexOf(time); place >= 0) {
            rounds[place] = round;
            roomStart = std::max(roomStart, place + time.size());
        }
    }
    const PersonId person = rounds.empty() ? PersonId() : findPerson(padded.left(rounds.begin()->first).trimmed());
    const mystery::RoomId room = findRoom(padded.mid(roomStart).trimmed());
    if (!person || !room)
        return m_console.write(QString("Give a name that you know, one or two times from %1 to %2, and a room.")
                                   .arg(m_game.scene().timeOf(0).c_str(), m_game.scene().evening.back().time.c_str()),
                               Console::Style::Alarm);
    const auto [first, last] = std::minmax(rounds.begin()->second, rounds.rbegin()->second);
    for (int round = first; round <= last; ++round)
        m_game.notes().whereabouts[{person, round}] = room;
    m_unsaved = true;
    m_readings.printGrid();
}

void TerminalGame::writeNote(const QString& note) {
    std::string& notes = m_game.notes().text;
    if (note.isEmpty())
        return m_console.write("Type the note after the w.", Console::Style::Alarm);
    notes += (notes.empty() || notes.ends_with('\n') ? "" : "\n") + note.toStdString();
    m_unsaved = true;
    m_console.write("Noted. Type c to read your notes.", Console::Style::Faint);
}

void TerminalGame::giveHint(const QString&) {
    const mystery::Hint hint = m_guide.nextHint(m_game);
    m_console.heading(QString("Hint %1").arg(m_guide.hintsGiven()));
    m_console.write(hint.text.c_str(), Console::Style::Plain, 2);
    for (const evidence::StatementKey statement : hint.statements)
        m_readings.printQuote(mystery::idOf(statement), m_options.xray);
}

void TerminalGame::toggleXray(const QString&) {
    m_options.xray = !m_options.xray;
    if (!m_options.xray)
        return m_console.write("The X-ray is off.", Console::Style::Faint);
    m_readings.printSummary();
    m_readings.printStress();
    m_readings.printDeceits();
}

void TerminalGame::readProof(const QString&) {
    m_readings.printDeduction(m_deal.proof);
}

void TerminalGame::replay(const QString&) {
    m_readings.printReplay();
}

void TerminalGame::readDeceits(const QString&) {
    m_readings.printDeceits();
}

void TerminalGame::save(const QString& path) {
    if (path.isEmpty())
        return m_console.write("Type the name of a file after the s.", Console::Style::Alarm);
    // With the suffix always there, a slip can't overwrite a rule file.
    const QString file = studio::withGameSuffix(path);
    if (const Message failure = studio::saveGameTo(file, m_game); !failure.empty())
        return m_console.write(failure.text().c_str(), Console::Style::Alarm);
    m_unsaved = false;
    m_console.write("Saved. To go on later: plotwright play " + file, Console::Style::Faint);
}

void TerminalGame::quit(const QString&) {
    const QString path = m_unsaved ? m_console.read("Save as (Enter: don't save) ").value_or("") : "";
    if (!path.isEmpty())
        save(path);
    m_leaving = path.isEmpty() || !m_unsaved;
}

} // namespace plotwright::cli
