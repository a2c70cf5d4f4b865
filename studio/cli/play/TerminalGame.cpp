#include "studio/cli/play/TerminalGame.h"

#include <QRegularExpression>

// The menus and the conversation. TerminalCommands.cpp has what can be typed besides a number.
namespace plotwright::cli {

TerminalGame::TerminalGame(studio::Deal deal, const PlayOptions& options)
    : m_deal(std::move(deal)),
      m_game(*m_deal.investigation),
      m_options(options),
      m_console(options.instant),
      m_readings(m_console, m_game) {}

void TerminalGame::play() {
    m_console.write(describeDeal(m_deal), Console::Style::Faint);
    m_readings.printCase();
    if (m_game.verdict()) {
        showVerdict();
    } else {
        if (std::exchange(m_options.xray, false))
            toggleXray({});
        m_console.write();
        m_console.write("Type a number to act, n for your notebook, h for a hint, a to accuse, and ? for the rest.",
                        Console::Style::Faint);
        showMenu();
    }
    for (std::optional<QString> line; !m_leaving && (line = m_console.read());)
        if (!line->isEmpty())
            obey(*line);
}

void TerminalGame::obey(const QString& line) {
    if (const std::size_t number = line.toUInt(); number >= 1 && number <= m_menu.choices.size())
        return choose(studio::Choice(m_menu.choices[number - 1]));
    static const QRegularExpression blanks("\\s+");
    const QString verb = line.section(blanks, 0, 0);
    for (const Command& command : commands())
        if (QString(command.name).startsWith(verb, Qt::CaseInsensitive))
            return (this->*command.run)(line.mid(verb.size()).trimmed());
    m_console.write(m_menu.choices.empty()
                        ? QString("Type ? for the commands.")
                        : QString("Type a number from 1 to %1, or ? for the commands.").arg(m_menu.choices.size()),
                    Console::Style::Alarm);
}

void TerminalGame::showMenu() {
    m_menu = menuFor(m_game, m_focus);
    QStringList title{m_menu.title};
    if (m_focus.person)
        title.prepend(m_game.nameOf(m_focus.person).c_str());
    else if (m_game.room())
        title.prepend(m_game.setting().rooms[m_game.room()].title.c_str());
    m_console.heading(title.join(" · "));
    for (int number = 0; const studio::Choice& choice : m_menu.choices)
        m_console.write(QString("%1 ").arg(++number, 3) + (choice.icon + ' ' + choice.label).trimmed(),
                        choice.done ? Console::Style::Faint : Console::Style::Plain);
}

void TerminalGame::choose(const studio::Choice& choice) {
    if (choice.action)
        perform(*choice.action);
    m_focus = choice.next;
    showMenu();
}

void TerminalGame::perform(const mystery::Action& action) {
    const mystery::Reply reply = m_game.perform(action);
    m_unsaved = true;
    if (!reply.prompt.empty())
        m_console.write(reply.prompt.c_str(), Console::Style::Question);
    for (std::size_t position = 0; position < reply.lines.size(); ++position)
        tell(reply.lines[position], position);
    if (reply.result == mystery::Reply::Result::Mistaken && m_game.isSilenced(studio::addresseeOf(m_game, action)))
        if (const std::string warning = lostWitnessWarning(m_game); !warning.empty())
            m_console.write(warning.c_str(), Console::Style::Alarm);
}

void TerminalGame::tell(const mystery::Line& line, std::size_t position) {
    if (!line.speaker)
        return m_console.write(line.text.c_str(), Console::Style::Plain, 2);
    const studio::Fillers fillers = m_options.noFillers ? studio::Fillers::Off : studio::Fillers::On;
    const Seed seed = studio::seedOfLine(m_game, position);
    m_console.speak(planSpeech(QString("“%1”").arg(line.text.c_str()), line.stress, seed, fillers),
                    line.tone == mystery::Line::Tone::Plain ? Console::Style::Plain : Console::Style::Alarm, 2);
    m_readings.printTokens(line.tokens, 6);
    if (m_options.xray && line.statement)
        m_console.write(studio::candourText(m_game.mystery(), line.statement) +
                            QString(" [stress %1]").arg(line.stress, 0, 'f', 2),
                        Console::Style::Faint, 6);
}

void TerminalGame::accuse(const QString&) {
    const mystery::Scene& scene = m_game.scene();
    const std::vector<PersonId> suspects = scene.suspects();
    QStringList names;
    for (const PersonId person : suspects)
        names << m_game.nameOf(person).c_str();
    const QString question = QString("Who killed %1? You may accuse only once.");
    const auto accused = m_console.pick(question.arg(m_game.nameOf(scene.crime.victim).c_str()), names, "not yet");
    if (!accused)
        return showMenu();

    mystery::Action accusation = mystery::Action::accuse(suspects[*accused]);
    QStringList motives;
    for (const mystery::Thing& motive : scene.motiveKinds)
        motives << motive.title.c_str();
    if (!motives.empty())
        accusation.motive = m_console.pick("Why?", motives, "I can't say");
    const std::vector<mystery::ItemId> weapons = studio::weaponsOf(scene.setting);
    QStringList titles;
    for (const mystery::ItemId weapon : weapons)
        titles << studio::itemText(scene.setting.items[weapon]);
    if (const auto weapon = titles.empty() ? std::nullopt : m_console.pick("With what?", titles, "I can't say"))
        accusation.item = weapons[*weapon];
    perform(accusation);
    showVerdict();
}

void TerminalGame::showVerdict() {
    m_menu = {};
    m_unsaved = false;
    m_console.heading(studio::verdictHeadline(m_game));
    for (const QString& sentence : studio::verdictParticulars(m_game))
        m_console.write(sentence, Console::Style::Plain, 2);
    m_readings.printSummary();
    m_console.write();
    m_console.write("Type p for the proof, r to replay the story, l for the lies, or q to quit.",
                    Console::Style::Faint);
}

} // namespace plotwright::cli
