#include "plugins/twee_exporter/TweeCase.h"

#include "plugins/twee_exporter/Twee.h"

#include <QJsonArray>

namespace plotwright::plugins {
namespace {

constexpr const char* tweeStyle =
    R"(tw-story { background: #15121a; color: #f1e9dc; font-size: 1.15em; line-height: 1.45; }
tw-sidebar { display: none; }
tw-link, .enchantment-link { color: #e2b866; font-weight: normal; }
tw-link.visited { color: #b39a69; }
p { margin: 0.5em 0; }
.prompt { color: #b3a8b8; font-style: italic; }
.doubt { color: #e2b866; }
.doubt tw-link { color: #f08c84; font-size: 0.75em; }
)";

QString keyFor(const char* kind, qsizetype number) {
    return kind + QString::number(number);
}

/// The story keeps `$met`, `$heard` and `$withdrawn` as sets of numbers, and a count of `$strikes` for each person.
class CaseStory {
public:
    explicit CaseStory(const QJsonObject& mystery)
        : m_case(mystery),
          m_people(mystery["people"].toArray()),
          m_rooms(m_case["house"]["rooms"].toArray()),
          m_challenges(m_case["rules"]["challenges"].toBool()),
          m_citations(m_case["rules"]["citations"].toBool()) {
        for (int person = 0; person < m_people.size(); ++person)
            if (m_people.at(person)["alive"].toBool())
                m_suspects << person;
    }

    QString write() {
        namePassages();
        writeOpening();
        writeEnding();
        for (int room = 0; room < m_rooms.size(); ++room)
            writeRoom(room);
        for (const int person : std::as_const(m_suspects))
            writePerson(person);
        return m_twee.file(m_case["caseTitle"].toString(), "briefing", tweeStyle);
    }

private:
    QString word(const char* key) const { return Twee::plain(m_case["words"][key]); }
    QString reply(const char* key) const { return Twee::plain(m_case["replies"][key][0]); }
    QString linkLine(const QString& markup, const QString& key) const {
        return Twee::paragraph(m_twee.link(markup, key));
    }
    QString placeOf(int person) const {
        return m_rooms.isEmpty() ? "suspects" : keyFor("room", m_people[person]["room"].toInt());
    }
    static QString titleOf(const QJsonValue& thing) {
        return (Twee::plain(thing["icon"]) + ' ' + Twee::plain(thing["title"])).trimmed();
    }
    static QString heading(const QString& markup) { return "<h2>" + markup + "</h2>"; }
    static QString addTo(const char* set, int number) {
        return QString("(set: $%1 to it + (ds: %2))").arg(set).arg(number);
    }
    static QString holds(const char* set, int number) { return QString("$%1 contains %2").arg(set).arg(number); }

    static QStringList paragraphs(const QJsonValue& list) {
        QStringList lines;
        for (const QJsonValue entry : list.toArray())
            lines << Twee::paragraph(Twee::plain(entry.isString() ? entry : entry["text"]));
        return lines;
    }

    static QString anyIsHeard(const QJsonValue& statements) {
        QStringList numbers;
        for (const QJsonValue statement : statements.toArray())
            numbers << QString::number(statement.toInt());
        return "some of (a: " + numbers.join(", ") + ") is in $heard";
    }

    /// What they are called so far.
    QString nameOf(int person) const {
        const QJsonValue entry = m_people[person];
        return Twee::plain(entry["portrait"]) + " (print: (cond: " + holds("met", person) + ", \"" +
               Twee::plain(entry["fullName"]) + "\", \"" + Twee::plain(entry["stranger"]) + "\"))";
    }

    QString personLink(int person, const QString& key) const {
        const QJsonValue entry = m_people[person];
        const QString known = m_twee.link(Twee::plain(entry["fullName"]), key);
        const QString stranger = Twee::plain(entry["stranger"]);
        return Twee::paragraph(Twee::plain(entry["portrait"]) + ' ' +
                               (stranger.isEmpty() ? known
                                                   : Twee::hook("if", holds("met", person), known) +
                                                         Twee::hook("else", "", m_twee.link(stranger, key))));
    }

    void namePassages() {
        m_twee.name("setup", "Setup");
        for (const char* key : {"briefing", "suspects", "body", "notebook", "accuse", "solution"})
            m_twee.name(key, m_case["words"][key].toString());
        for (const char* kind : {"room", "container"})
            for (int number = 0; const QJsonValue thing : m_case["house"][kind + QString("s")].toArray())
                m_twee.name(keyFor(kind, number++), thing["title"].toString());
        for (const int person : std::as_const(m_suspects)) {
            const QString name = m_people.at(person)["name"].toString();
            m_twee.name(keyFor("person", person), name);
            m_twee.name(keyFor("accuse", person), name + ", accused");
            for (const char* aspect : {"pressed", "offended", "pockets"})
                m_twee.name(keyFor(aspect, person), name + ", " + aspect);
        }
    }

    QString footer() const {
        return "<hr>" + Twee::paragraph(m_twee.link(word("notebook"), "notebook") + " · " +
                                        m_twee.link(word("briefing"), "briefing") + " · " +
                                        m_twee.link(word("accuse"), "accuse"));
    }

    QString wayBack() const { return Twee::paragraph("(link-goto: \"" + word("back") + "\", $place)"); }

    void writeOpening() {
        const QString start = m_rooms.isEmpty() ? "suspects" : keyFor("room", m_case["house"]["entrance"].toInt());
        QStringList setup{"(set: $met to (ds:), $heard to (ds:), $withdrawn to (ds:), $place to \"\")"};
        for (int person = 0; person < m_people.size(); ++person)
            if (m_people.at(person)["stranger"].toString().isEmpty())
                setup << addTo("met", person);
        m_twee.add("setup", setup, "startup");
        m_twee.add("briefing", QStringList{heading(Twee::plain(m_case["caseTitle"]))}
                                   << paragraphs(m_case["briefing"])
                                   << Twee::hook("if", "$place is \"\"", linkLine(word("begin"), start)) +
                                          Twee::hook("else", "", wayBack()));

        QStringList notebook{heading(word("notebook"))}, lineUp{heading(word("suspects"))};
        for (const int person : std::as_const(m_suspects)) {
            lineUp << personLink(person, keyFor("person", person));
            notebook << Twee::hook("if", holds("met", person), "<h3>" + nameOf(person) + "</h3>");
            for (int id = 0; const QJsonValue statement : m_case["statements"].toArray()) {
                if (statement["speaker"] == person)
                    notebook << Twee::hook("if", holds("heard", id), Twee::paragraph(wordsOf(id)));
                ++id;
            }
        }
        m_twee.add("notebook", notebook << wayBack());
        if (m_rooms.isEmpty())
            m_twee.add("suspects", lineUp << "(set: $place to " + m_twee.quotedName("suspects") + ')' << footer());
        else
            m_twee.add("body", QStringList{heading(word("body"))} << paragraphs(m_case["house"]["body"]) << wayBack());
    }

    void writeEnding() {
        const QJsonValue solution = m_case["solution"];
        QStringList choices{heading(word("murderer"))};
        for (const int person : std::as_const(m_suspects))
            choices << personLink(person, keyFor("accuse", person));
        m_twee.startRow();
        m_twee.add("accuse", choices << wayBack());
        for (const int person : std::as_const(m_suspects)) {
            const QJsonValue accusation = m_people.at(person)["accusation"];
            m_twee.add(keyFor("accuse", person), {Twee::paragraph(Twee::plain(accusation["prompt"]), "prompt"),
                                                  Twee::paragraph(Twee::plain(accusation["reply"])),
                                                  heading(word(solution["culprit"] == person ? "right" : "wrong")),
                                                  linkLine(word("solution"), "solution")});
        }
        QStringList truth = QStringList{heading(word("solution"))} << paragraphs(solution["summary"]);
        if (!solution["proof"].toArray().isEmpty())
            truth << heading(word("proof")) << paragraphs(solution["proof"]);
        m_twee.add("solution", truth << Twee::paragraph(Twee::hook("link", '"' + word("restart") + '"', "(restart:)")));
    }

    void writeRoom(int number) {
        const QJsonValue room = m_rooms.at(number);
        const QString key = keyFor("room", number);
        QStringList lines{"(set: $place to " + m_twee.quotedName(key) + ')', heading(titleOf(room))}, searches, doors;
        if (placeOf(m_case["victim"].toInt()) == key)
            lines << Twee::paragraph("💀 " + m_twee.link(word("examine"), "body"));
        for (const int person : std::as_const(m_suspects))
            if (placeOf(person) == key)
                lines << personLink(person, keyFor("person", person));

        m_twee.startRow();
        for (const QJsonValue id : room["containers"].toArray()) {
            const QJsonValue container = m_case["house"]["containers"][id.toInt()];
            searches << m_twee.link(Twee::plain(container["title"]), keyFor("container", id.toInt()));
            m_twee.add(keyFor("container", id.toInt()),
                       QStringList{heading(titleOf(container))} << paragraphs(container["contents"]) << wayBack());
        }
        for (const QJsonValue id : room["doors"].toArray())
            doors << m_twee.link(Twee::plain(m_rooms.at(id.toInt())["title"]), keyFor("room", id.toInt()));
        if (!searches.isEmpty())
            lines << Twee::paragraph(word("search") + ": " + searches.join(" · "));
        if (!doors.isEmpty())
            lines << Twee::paragraph(word("doors") + ": " + doors.join(" · "));
        m_twee.add(key, lines << footer());
    }

    /// With the day or the counts, where the sentence does not give them.
    QString wordsOf(int id) const {
        const QJsonValue statement = m_case["statements"][id];
        const QString note = Twee::plain(statement["note"]);
        return Twee::plain(statement["text"]) + (note.isEmpty() ? "" : " <small>" + note + "</small>");
    }

    QString reveal(const QJsonValue& statements) const {
        QString lines;
        for (const QJsonValue id : statements.toArray())
            lines += "<br>" + addTo("heard", id.toInt()) + wordsOf(id.toInt());
        return lines;
    }

    QString unlessSilenced(int person, const QString& markup) const {
        return Twee::hook("if", QString("$strikes%1 >= %2").arg(person).arg(m_case["rules"]["patience"].toInt()),
                          reply("silent")) +
               Twee::hook("else", "", markup);
    }

    QString offence(int person, const char* denial) const {
        return reply(denial) + " (display: " + m_twee.quotedName(keyFor("offended", person)) + ')';
    }

    /// Where it needs evidence, it is offered once a conflicting statement has been heard.
    QString challenge(int id) const {
        const QJsonValue statement = m_case["statements"][id];
        if (!m_challenges || (m_citations && statement["conflicts"].toArray().isEmpty()))
            return {};
        const int person = statement["speaker"].toInt();
        QString outcome = m_citations ? reply("stand_firm") : offence(person, "deny_lie");
        if (statement["candour"] == "lie")
            outcome = addTo("withdrawn", id) + QString("(set: $heard to it - (ds: %1))").arg(id) +
                      (m_citations ? reply("withdraw") : reply("confess_lie") + reveal(statement["truth"]));
        const QString offer = " <span class=\"doubt\">" +
                              Twee::hook("link", '"' + word("doubt") + '"', "<br>" + unlessSilenced(person, outcome)) +
                              "</span>";
        return m_citations ? Twee::hook("if", anyIsHeard(statement["conflicts"]), offer) : offer;
    }

    QString answer(const QJsonValue& question) const {
        QStringList lines;
        bool tellsAny = false;
        for (const QJsonValue number : question["statements"].toArray()) {
            const int id = number.toInt();
            const QJsonValue candour = m_case["statements"][id]["candour"];
            const QString told = Twee::paragraph(addTo("heard", id) + wordsOf(id) + challenge(id));
            tellsAny = tellsAny || candour == "open" || candour == "lie";
            lines << (candour == "open"  ? told
                      : candour == "lie" ? Twee::hook("unless", holds("withdrawn", id), told)
                                         : Twee::hook("if", holds("heard", id), Twee::paragraph(wordsOf(id))));
        }
        if (!tellsAny)
            lines.prepend(Twee::paragraph(Twee::plain(question["otherwise"])));
        return lines.join('\n');
    }

    QString pressure(int person) const {
        QString branches;
        for (const QJsonValue id : m_people[person]["omissions"].toArray()) {
            const QString hasLead = " and (" + anyIsHeard(m_case["statements"][id.toInt()]["leads"]) + ')';
            branches += Twee::hook(branches.isEmpty() ? "if" : "else-if",
                                   "(not (" + holds("heard", id.toInt()) + "))" + (m_citations ? hasLead : ""),
                                   reply("confess_omission") + reveal(QJsonArray{id})) +
                        '\n';
        }
        const QString refusal = m_citations ? reply("nothing_to_add") : offence(person, "deny_omission");
        return branches.isEmpty() ? refusal : branches + Twee::hook("else", "", refusal);
    }

    /// Adds a passage for one thing to say to a person, and gives the link to it.
    QString addExchange(int person, const QString& key, const QString& prompt, const QString& markup) {
        m_twee.add(key, {heading(nameOf(person)), Twee::paragraph(prompt, "prompt"), markup,
                         linkLine(word("back"), keyFor("person", person))});
        return linkLine(prompt, key);
    }

    void writePerson(int person) {
        const QJsonValue entry = m_people.at(person);
        QList<QJsonValue> topics;
        QHash<QString, QStringList> answers;
        for (const QJsonValue question : entry["questions"].toArray()) {
            QStringList& lines = answers[question["topic"].toString()];
            if (lines.isEmpty())
                topics << question;
            if (question["subject"].isNull())
                lines << answer(question);
            else
                lines << Twee::hook("if", holds("met", question["subject"].toInt()),
                                    "<div>" +
                                        Twee::hook("link-reveal", '"' + Twee::plain(question["prompt"]) + '"',
                                                   unlessSilenced(person, answer(question))) +
                                        "</div>");
        }

        m_twee.startRow();
        QStringList offers;
        for (const QJsonValue& question : std::as_const(topics)) {
            const QString topic = question["topic"].toString(), key = topic + QString::number(person);
            m_twee.name(key, entry["name"].toString() + ", " + topic);
            offers << addExchange(person, key, Twee::plain(question["heading"]),
                                  (topic == "identity" ? addTo("met", person) : "") +
                                      unlessSilenced(person, answers[topic].join('\n')));
        }
        if (!entry["pockets"].toArray().isEmpty())
            offers << addExchange(person, keyFor("pockets", person), reply("say_frisk"),
                                  paragraphs(entry["pockets"]).join('\n'));
        if (m_challenges) {
            offers << addExchange(person, keyFor("pressed", person), reply("say_press"),
                                  unlessSilenced(person, pressure(person)));
            const QString strikes = keyFor("$strikes", person);
            const int patience = m_case["rules"]["patience"].toInt();
            m_twee.add(keyFor("offended", person),
                       {"(set: " + strikes + " to it + 1)",
                        Twee::hook("if", strikes + " is " + QString::number(patience - 1), reply("last_warning")),
                        Twee::hook("if", strikes + " is " + QString::number(patience), reply("fall_silent"))});
        }
        const QString introduction = offers.takeFirst();
        m_twee.add(keyFor("person", person), {heading(nameOf(person)), introduction,
                                              Twee::hook("if", holds("met", person), offers.join('\n')), wayBack()});
    }

    const QJsonValue m_case;
    const QJsonArray m_people;
    const QJsonArray m_rooms;
    bool m_challenges;
    bool m_citations;
    QList<int> m_suspects;
    Twee m_twee;
};

} // namespace

QString tweeOfCase(const QJsonObject& mystery) {
    return CaseStory(mystery).write();
}

} // namespace plotwright::plugins
