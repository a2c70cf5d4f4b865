#include "studio/services/PlayMenu.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>

namespace plotwright::studio {
namespace {

using mystery::Action;
using mystery::Heard;
using mystery::Investigation;
using Page = Focus::Page;

QString iconOfTopic(mystery::Topic topic) {
    constexpr std::array icons{"👋", "👣", "👀", "🤔", "🤝", "💭", "👜", "🎭", "👪", "💞", "👂"};
    return icons[static_cast<std::size_t>(topic)];
}

bool isPersonal(mystery::Topic topic) {
    return topic >= mystery::Topic::Mood && topic <= mystery::Topic::Feelings;
}

class MenuWriter {
    Q_DECLARE_TR_FUNCTIONS(MenuWriter)

public:
    MenuWriter(const Investigation& game, const Focus& focus) : m_game(game), m_focus(focus) {}

    PlayMenu write() {
        switch (m_focus.page) {
        case Page::Room:
            writeRoom();
            return m_menu;
        case Page::Container:
            writeContainer();
            break;
        case Page::Person:
            writeQuestions();
            writeCharges();
            break;
        case Page::Personal:
            writeQuestions();
            break;
        case Page::Subjects:
            writeSubjects();
            break;
        case Page::Doubts:
            m_menu.title = tr("Which is the lie?");
            for (const mystery::StatementId statement : doubts())
                add(doubtChoice(m_game, statement));
            break;
        case Page::Witnesses:
            writeWitnesses();
            break;
        case Page::Citations:
            m_menu.title = tr("Which words do you put to them?");
            for (const Heard& heard : m_game.heard())
                if (isCitable(heard, m_focus.witness))
                    add(citeChoice(m_game, m_focus, heard.statement));
            break;
        }
        add({"↩️", m_focus.page == Page::Person ? tr("That will be all.") : tr("Back"), {}, m_focus.back()});
        return m_menu;
    }

private:
    void add(Choice choice) { m_menu.choices.push_back(std::move(choice)); }

    Focus turnedTo(Page page) const {
        Focus next = m_focus;
        next.page = page;
        return next;
    }

    Choice personChoice(PersonId person, std::optional<Action> action, const Focus& next) const {
        return {m_game.scene().people[person].portrait.c_str(), m_game.nameOf(person).c_str(), action, next};
    }

    void writeRoom() {
        m_menu.title = tr("What will you do?");
        if (m_game.whyNot(Action::examineBody()).empty())
            add(bodyChoice(m_game));
        for (const PersonId person : m_game.present())
            add(talkChoice(m_game, person));
        if (!m_game.features().map)
            return;
        const mystery::Room& room = m_game.setting().rooms[m_game.room()];
        for (const mystery::ContainerId container : room.containers)
            add(searchChoice(m_game, container));
        for (const mystery::RoomId door : room.doors)
            add(walkChoice(m_game, door));
    }

    void writeContainer() {
        const mystery::Setting& setting = m_game.setting();
        m_menu.title = setting.containers[m_focus.container].title.c_str();
        for (const mystery::ItemId id : m_game.contents(m_focus.container)) {
            const mystery::Item& item = setting.items[id];
            add({item.icon.c_str(), tr("Take %1").arg(item.label.c_str()), Action::take(id), m_focus});
        }
        for (const mystery::ItemId id : m_game.carried()) {
            const mystery::Item& item = setting.items[id];
            add({item.icon.c_str(), tr("Leave %1 here").arg(item.label.c_str()), Action::store(id, m_focus.container),
                 m_focus});
        }
    }

    void writeQuestions() {
        const PersonId person = m_focus.person;
        m_menu.title = m_game.isSilenced(person) ? tr("They will say no more") : tr("What will you ask?");
        std::map<mystery::Topic, std::size_t> headings;
        std::vector<mystery::Question> questions = m_game.questions(person);
        // With a house there is too much to ask for one page.
        const bool split =
            m_game.features().map && std::ranges::any_of(questions, isPersonal, &mystery::Question::topic);
        std::erase_if(questions, [&](const mystery::Question& question) {
            return split && isPersonal(question.topic) != (m_focus.page == Page::Personal);
        });
        for (const mystery::Question& question : questions) {
            const bool asked = m_game.hasAsked(person, question);
            const QString wording = m_game.wording({question.topic, {}}).c_str();
            if (!question.subject) {
                add({iconOfTopic(question.topic), wording, Action::ask(person, question), m_focus, asked});
                continue;
            }
            const auto [heading, isNew] = headings.emplace(question.topic, m_menu.choices.size());
            if (isNew)
                add({iconOfTopic(question.topic), wording, {}, {Page::Subjects, person, {}, question.topic}, true});
            m_menu.choices[heading->second].done &= asked;
        }
        if (split && m_focus.page == Page::Person)
            add({"💬", tr("Some personal questions…"), {}, turnedTo(Page::Personal)});
    }

    void writeCharges() {
        const PersonId person = m_focus.person;
        const mystery::Features features = m_game.features();
        if (const Action frisk = Action::frisk(person); features.items && m_game.whyNot(frisk).empty())
            add({"🧥", tr("Turn out your pockets, please."), frisk, m_focus,
                 std::ranges::count(m_game.log(), frisk, &mystery::Exchange::action) > 0});
        if (!features.challenges || !m_game.knows(person) || m_game.isSilenced(person))
            return;
        if (!doubts().empty())
            add({"❗", tr("One thing you said is a lie…"), {}, turnedTo(Page::Doubts)});
        if (features.citations)
            add({"🤐", tr("You are hiding something…"), {}, turnedTo(Page::Witnesses)});
        else
            add({"🤐", tr("You are hiding something."), Action::press(person), m_focus});
    }

    void writeSubjects() {
        m_menu.title = m_game.wording({m_focus.topic, {}}).c_str();
        for (const mystery::Question& question : m_game.questions(m_focus.person)) {
            if (question.topic != m_focus.topic || !question.subject)
                continue;
            add(personChoice(question.subject, Action::ask(m_focus.person, question), m_focus));
            m_menu.choices.back().done = m_game.hasAsked(m_focus.person, question);
            if (question.subject == m_game.scene().crime.victim)
                m_menu.choices.back().label = tr("%1 (the victim)").arg(m_menu.choices.back().label);
        }
    }

    void writeWitnesses() {
        m_menu.title = m_focus.doubted ? tr("Whose words conflict with it?") : tr("Whose words give them away?");
        for (const PersonId witness : m_game.scene().suspects()) {
            Focus next = turnedTo(Page::Citations);
            next.witness = witness;
            if (std::ranges::any_of(m_game.heard(), [&](const Heard& heard) { return isCitable(heard, witness); }))
                add(personChoice(witness, {}, next));
        }
    }

    bool isCitable(const Heard& heard, PersonId witness) const {
        return m_game.account(heard.statement).speaker == witness &&
               m_game.whyNot(*citeChoice(m_game, m_focus, heard.statement).action).empty();
    }

    std::vector<mystery::StatementId> doubts() const {
        std::vector<mystery::StatementId> statements;
        for (const Heard& heard : m_game.heard())
            if (m_game.account(heard.statement).speaker == m_focus.person && canDoubt(m_game, heard.statement))
                statements.push_back(heard.statement);
        return statements;
    }

    const Investigation& m_game;
    Focus m_focus;
    PlayMenu m_menu;
};

} // namespace

Focus Focus::back() const {
    if (page == Page::Citations)
        return {.page = Page::Witnesses, .person = person, .doubted = doubted};
    return page > Page::Person ? on(person) : Focus();
}

PlayMenu menuFor(const Investigation& game, const Focus& focus) {
    return MenuWriter(game, focus).write();
}

Choice talkChoice(const Investigation& game, PersonId id) {
    const mystery::Person& person = game.scene().people[id];
    const std::string& name = game.knows(id) ? person.fullName : person.appearance;
    const auto asked = [&](const mystery::Question& question) { return game.hasAsked(id, question); };
    return {person.portrait.c_str(),
            MenuWriter::tr("Talk to %1").arg(name.c_str()),
            {},
            Focus::on(id),
            std::ranges::all_of(game.questions(id), asked)};
}

Choice searchChoice(const Investigation& game, mystery::ContainerId id) {
    const mystery::Container& container = game.setting().containers[id];
    return {"🔍",
            MenuWriter::tr("Search %1").arg(container.label.c_str()),
            Action::search(id),
            {.page = Page::Container, .container = id},
            game.hasSearched(id)};
}

Choice walkChoice(const Investigation& game, mystery::RoomId id) {
    return {"🚪",
            MenuWriter::tr("Go to %1").arg(game.setting().rooms[id].label.c_str()),
            Action::walk(id),
            {},
            game.hasVisited(id)};
}

Choice bodyChoice(const Investigation& game) {
    return {"💀", MenuWriter::tr("Examine the body"), Action::examineBody(), {}, !game.findings().empty()};
}

Choice doubtChoice(const Investigation& game, mystery::StatementId statement) {
    const mystery::Account& account = game.account(statement);
    if (game.features().citations)
        return {
            {}, account.text.c_str(), {}, {.page = Page::Witnesses, .person = account.speaker, .doubted = statement}};
    return {{}, account.text.c_str(), Action::challenge(statement), Focus::on(account.speaker)};
}

Choice citeChoice(const Investigation& game, const Focus& focus, mystery::StatementId cited) {
    return {{},
            game.account(cited).text.c_str(),
            focus.doubted ? Action::challenge(focus.doubted, cited) : Action::press(focus.person, cited),
            Focus::on(focus.person)};
}

bool canDoubt(const Investigation& game, mystery::StatementId statement) {
    const mystery::Account& account = game.account(statement);
    // Where grounds are needed, the statement stands in for those that the player has yet to choose.
    const Action challenge =
        Action::challenge(statement, game.features().citations ? statement : mystery::StatementId());
    return account.question.topic != mystery::Topic::Identity && !game.isSilenced(account.speaker) &&
           game.whyNot(challenge).empty();
}

PersonId addresseeOf(const Investigation& game, const Action& action) {
    return action.statement ? game.account(action.statement).speaker : action.person;
}

} // namespace plotwright::studio
