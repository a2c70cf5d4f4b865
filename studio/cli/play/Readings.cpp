#include "studio/cli/play/Readings.h"

#include "core/mystery/Keys.h"
#include "core/mystery/Reveal.h"

#include <array>

namespace plotwright::cli {

using Style = Console::Style;

void Readings::printCase() const {
    m_console.heading("The case");
    for (const std::string& paragraph : m_game.briefing())
        m_console.write(paragraph.c_str(), Style::Plain, 2);
    if (!m_game.findings().empty())
        m_console.heading("The body");
    for (const mystery::Line& line : m_game.findings())
        m_console.write(line.text.c_str(), Style::Plain, 2);
    if (!m_game.itemsFound().empty())
        m_console.heading("Things found");
    for (const auto& [place, tokens] : studio::findsByPlace(m_game)) {
        m_console.write(place, Style::Faint, 2);
        printTokens(tokens, 4);
    }
    if (const std::string& notes = m_game.notes().text; !notes.empty()) {
        m_console.heading("Your notes");
        m_console.write(QString::fromStdString(notes).trimmed(), Style::Plain, 2);
    }
}

void Readings::printStatements(const studio::StatementFilter& filter, bool xray) const {
    m_console.heading("What you have heard");
    const std::vector<mystery::StatementId> statements = findStatements(m_game, filter);
    for (const mystery::StatementId statement : statements)
        printQuote(statement, xray);
    if (statements.empty())
        m_console.write(m_game.heard().empty() ? "Nothing yet." : "Nothing that fits.", Style::Faint, 2);
}

void Readings::printQuote(mystery::StatementId statement, bool xray) const {
    const mystery::Account& account = m_game.account(statement);
    m_console.write(QString("%1: “%2”").arg(nameOf(account.speaker), account.text.c_str()), Style::Plain, 2);
    if (const mystery::Heard* heard = m_game.findHeard(statement);
        heard && heard->standing != mystery::Heard::Standing::Told)
        m_console.write(studio::standingText(heard->standing), Style::Alarm, 6);
    if (xray)
        m_console.write(studio::candourText(m_game.mystery(), statement), Style::Faint, 6);
}

void Readings::printTokens(const std::vector<mystery::Token>& tokens, int indent) const {
    QStringList words;
    for (const mystery::Token& token : tokens)
        words << QString("%1 %2").arg(token.icon.c_str(), studio::tokenText(token)).trimmed();
    if (!words.empty())
        m_console.write(words.join(" · "), Style::Plain, indent);
}

void Readings::printFamilies() const {
    constexpr std::array sentences{"%1 and %2 are married.", "%1 is a parent of %2.", "%1 and %2 are siblings."};
    m_console.heading("Families");
    const std::vector<mystery::FamilyTie> ties = m_game.knownFamily();
    for (const mystery::FamilyTie& tie : ties)
        m_console.write(
            QString(sentences[static_cast<std::size_t>(tie.kind)]).arg(nameOf(tie.first), nameOf(tie.second)),
            Style::Plain, 2);
    if (ties.empty())
        m_console.write("You have heard of none. Ask people who they are.", Style::Faint, 2);
}

void Readings::printMap() const {
    const auto& rooms = m_game.setting().rooms;
    m_console.heading("Rooms and their doors");
    for (const mystery::RoomId room : rooms.ids()) {
        QStringList doors;
        for (const mystery::RoomId door : rooms[room].doors)
            doors << rooms[door].title.c_str();
        const char* remark = room == m_game.room() ? " (you are here)" : m_game.hasVisited(room) ? "" : " (not seen)";
        m_console.write(QString("%1%2: %3").arg(rooms[room].title.c_str(), remark, doors.join(", ")), Style::Plain, 2);
    }
}

void Readings::printGrid() const {
    m_console.heading("Who was where, as you have noted it");
    std::map<int, QStringList> rounds;
    for (const auto& [cell, room] : m_game.notes().whereabouts)
        rounds[cell.second]
            << QString("%1 in %2").arg(m_game.nameOf(cell.first).c_str(), m_game.setting().rooms[room].label.c_str());
    for (const auto& [round, people] : rounds)
        m_console.write(QString("%1  %2").arg(m_game.scene().timeOf(round).c_str(), people.join(", ")), Style::Plain,
                        2);
    if (rounds.empty())
        m_console.write("Nothing yet.", Style::Faint, 2);
}

void Readings::printSummary() const {
    m_console.heading("The truth");
    for (const std::string& sentence : mystery::reveal(m_game.mystery()).summary)
        m_console.write(sentence.c_str(), Style::Plain, 2);
}

void Readings::printDeceits() const {
    const std::vector<mystery::Reveal::Deceit> deceits = mystery::reveal(m_game.mystery()).deceits;
    if (!deceits.empty())
        m_console.heading("Lies and omissions");
    for (const mystery::Reveal::Deceit& deceit : deceits)
        printQuote(deceit.statement, true);
}

void Readings::printStress() const {
    m_console.heading("Stress");
    for (const PersonId person : m_game.scene().suspects())
        m_console.write(QString::number(m_game.stress(person), 'f', 2) + ' ' + nameOf(person), Style::Plain, 2);
}

void Readings::printEvents(const std::vector<EventId>& events) const {
    const mystery::Scene& scene = m_game.scene();
    for (const EventId event : events)
        if (!scene.run[event].text.empty())
            m_console.write(scene.run[event].text.c_str(), event == scene.crime.event ? Style::Alarm : Style::Plain, 2);
}

void Readings::printReplay() const {
    m_console.heading("What led to it");
    printEvents(mystery::reveal(m_game.mystery()).causes);
    for (const mystery::Moment& moment : m_game.scene().evening) {
        if (moment.events.empty())
            continue;
        m_console.heading(moment.time.c_str());
        printEvents(moment.events);
    }
}

void Readings::printDeduction(const deduction::Proof& proof) const {
    for (const deduction::Clearance& clearance : proof.clearances) {
        m_console.heading("Not " + nameOf(mystery::idOf(clearance.person)));
        m_console.write(clearance.text.c_str(), Style::Plain, 2);
        for (const evidence::StatementKey statement : clearance.statements)
            printQuote(mystery::idOf(statement), false);
    }
    m_console.heading(studio::conclusionText(m_game.scene(), proof));
}

} // namespace plotwright::cli
