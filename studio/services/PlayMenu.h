#pragma once

#include <QString>

#include "core/mystery/Investigation.h"

/// The menus through which a detective acts. The window and the terminal show the same ones.
namespace plotwright::studio {

/// What the player is attending to.
struct Focus {
    enum class Page {
        Room,
        Container,
        Person,
        Personal,  ///< The questions that seldom bear on an evening in a house.
        Subjects,  ///< Whom to ask `person` about.
        Doubts,    ///< Which of their statements to call a lie.
        Witnesses, ///< Whose words to put to them.
        Citations, ///< Which of the words of `witness`.
    };

    Page page = Page::Room;
    PersonId person;
    mystery::ContainerId container;
    mystery::Topic topic = mystery::Topic::Identity;
    mystery::StatementId doubted; ///< While citing. With none, the charge is that they are hiding something.
    PersonId witness;

    static Focus on(PersonId person) { return {.page = Page::Person, .person = person}; }
    bool isCiting() const { return page == Page::Witnesses || page == Page::Citations; }
    Focus back() const;
};

struct Choice {
    QString icon;
    QString label;
    std::optional<mystery::Action> action;
    Focus next;
    bool done = false; ///< It would bring nothing new.
};

struct PlayMenu {
    QString title;
    std::vector<Choice> choices; ///< Away from the room's own menu, the last one leads back.
};

PlayMenu menuFor(const mystery::Investigation& game, const Focus& focus);

Choice talkChoice(const mystery::Investigation& game, PersonId person);
Choice searchChoice(const mystery::Investigation& game, mystery::ContainerId container);
Choice walkChoice(const mystery::Investigation& game, mystery::RoomId room);
Choice bodyChoice(const mystery::Investigation& game);
Choice doubtChoice(const mystery::Investigation& game, mystery::StatementId statement);
Choice citeChoice(const mystery::Investigation& game, const Focus& focus, mystery::StatementId cited);

/// Whether it is worth offering to call this statement a lie here and now.
bool canDoubt(const mystery::Investigation& game, mystery::StatementId statement);

/// Whom the action is put to. None for a deed.
PersonId addresseeOf(const mystery::Investigation& game, const mystery::Action& action);

} // namespace plotwright::studio
