#include "studio/services/Casebook.h"

#include "core/mystery/Keys.h"
#include "core/mystery/Reveal.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>

namespace plotwright::studio {
namespace {

using mystery::Heard;
using mystery::Investigation;

struct Casebook {
    Q_DECLARE_TR_FUNCTIONS(Casebook)
};

bool passes(const mystery::Account& account, const StatementFilter& filter) {
    if (filter.person && account.speaker != filter.person && std::ranges::count(account.about, filter.person) == 0)
        return false;
    const QString text = QString::fromStdString(account.text + ' ' + account.time);
    return std::ranges::all_of(filter.words.split(' ', Qt::SkipEmptyParts),
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace

std::vector<mystery::StatementId> findStatements(const Investigation& game, const StatementFilter& filter) {
    std::vector<mystery::StatementId> statements;
    for (const mystery::Heard& heard : game.heard())
        if (passes(game.account(heard.statement), filter))
            statements.push_back(heard.statement);

    if (filter.order == StatementFilter::Order::NewestFirst) {
        std::ranges::reverse(statements);
    } else {
        std::ranges::stable_sort(statements, {}, [&](mystery::StatementId statement) {
            const mystery::Account& account = game.account(statement);
            const bool bySpeaker = filter.order == StatementFilter::Order::BySpeaker;
            return std::tuple(bySpeaker && account.speaker != filter.person, bySpeaker ? account.speaker : PersonId(),
                              account.rounds ? account.rounds->first : evidence::unlimited);
        });
    }
    return statements;
}

std::map<QString, std::vector<mystery::Token>> findsByPlace(const Investigation& game) {
    const mystery::Setting& setting = game.setting();
    std::map<QString, std::vector<mystery::Token>> finds;
    for (const auto& [item, place] : game.itemsFound()) {
        const QString where =
            place.holder
                ? Casebook::tr("Carried by: %1").arg(game.nameOf(place.holder).c_str())
                : QStringLiteral("%1 · %2").arg(setting.rooms[setting.containers[place.container].room].title.c_str(),
                                                setting.containers[place.container].title.c_str());
        finds[where].push_back({setting.items[item].icon, itemText(setting.items[item]).toStdString()});
    }
    return finds;
}

std::vector<mystery::ItemId> weaponsOf(const mystery::Setting& setting) {
    std::vector<mystery::ItemId> weapons;
    for (const mystery::ItemId item : setting.items.ids())
        if (setting.items[item].damage)
            weapons.push_back(item);
    std::ranges::stable_sort(weapons, {}, [&](mystery::ItemId item) { return setting.items[item].title; });
    return weapons;
}

QString itemText(const mystery::Item& item) {
    return QString::fromStdString(item.damage ? item.title + " (" + item.damage->label + ')' : item.title);
}

QString tokenText(const mystery::Token& token) {
    const QString label = QString::fromStdString(token.label);
    return token.count > 1 ? QStringLiteral("%1 ×%2").arg(label, QString::number(token.count)) : label;
}

EventId eventBehind(const mystery::Case& mystery, mystery::StatementId id) {
    const mystery::Statement& statement = mystery.statements[id];
    if (statement.event)
        return statement.event;
    const mystery::Scene& scene = *mystery.scene;
    EventId next = scene.crime.event;
    if (statement.rounds) {
        next = EventId(scene.run.events.size());
        for (int round = scene.lastRound(); round > statement.rounds->first; --round)
            if (const std::vector<EventId>& events = scene.evening[round].events; !events.empty())
                next = events.front();
    }
    return EventId(std::max<std::size_t>(next.index(), 1) - 1);
}

QString conclusionText(const mystery::Scene& scene, const deduction::Proof& proof) {
    QStringList left;
    for (const evidence::PersonKey person : proof.possible)
        left << scene.people[mystery::idOf(person)].name.c_str();
    return (proof.isFair() ? Casebook::tr("That leaves %1.")
                           : Casebook::tr("That leaves %1, and no evidence can tell them apart."))
        .arg(QLocale().createSeparatedList(left));
}

Seed seedOfLine(const Investigation& game, std::size_t position) {
    constexpr std::size_t longestReply = 1000;
    return game.mystery().seed + game.log().size() * longestReply + position;
}

QString candourText(const mystery::Case& mystery, mystery::StatementId id) {
    const mystery::Statement& statement = mystery.statements[id];
    if (statement.candour == mystery::Candour::Open)
        return Casebook::tr("True");
    if (statement.candour != mystery::Candour::Lie)
        return Casebook::tr("Held back. %1").arg(statement.reason.c_str());
    const QString lie = Casebook::tr("A lie. %1").arg(statement.reason.c_str());
    const std::string truth = mystery::truthBehind(mystery, id);
    return truth.empty() ? lie : lie + '\n' + Casebook::tr("The truth: “%1”").arg(truth.c_str());
}

QString verdictHeadline(const Investigation& game) {
    const auto& people = game.scene().people;
    const QString culprit = people[game.scene().crime.culprit].fullName.c_str();
    if (game.verdict()->rightPerson)
        return Casebook::tr("Solved. It was %1.").arg(culprit);
    return Casebook::tr("%1 is innocent. It was %2.").arg(people[game.verdict()->accused].name.c_str(), culprit);
}

QStringList verdictParticulars(const Investigation& game) {
    QStringList sentences;
    if (const std::optional<bool> right = game.verdict()->rightMotive)
        sentences << (*right ? Casebook::tr("You named the right motive.") : Casebook::tr("You mistook the motive."));
    if (const std::optional<bool> right = game.verdict()->rightWeapon)
        sentences << (*right ? Casebook::tr("You named the right weapon.") : Casebook::tr("You mistook the weapon."));
    return sentences;
}

QString standingText(Heard::Standing standing) {
    switch (standing) {
    case Heard::Standing::Told:
        break;
    case Heard::Standing::DrawnOut:
        return Casebook::tr("Admitted under pressure");
    case Heard::Standing::Upheld:
        return Casebook::tr("Kept to when challenged");
    case Heard::Standing::Withdrawn:
        return Casebook::tr("Withdrawn as false");
    }
    return {};
}

} // namespace plotwright::studio
