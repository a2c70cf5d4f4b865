#pragma once

#include <QStringList>

#include "core/deduction/Proof.h"
#include "core/mystery/Investigation.h"

/// What the notebook and the verdict say, in the window and in the terminal.
namespace plotwright::studio {

struct StatementFilter {
    enum class Order { BySpeaker, ByTime, NewestFirst };

    Order order = Order::BySpeaker;
    PersonId person; ///< Only what is said by or about them. Their own words come first.
    QString words;   ///< Only what has each of them.
};

/// Among those that have been heard.
std::vector<mystery::StatementId> findStatements(const mystery::Investigation& game, const StatementFilter& filter);

/// The items that the player has seen, by where they first saw them.
std::map<QString, std::vector<mystery::Token>> findsByPlace(const mystery::Investigation& game);
/// What an accusation can name, in order of their titles.
std::vector<mystery::ItemId> weaponsOf(const mystery::Setting& setting);

/// "Mallet (a heavy blow)"
QString itemText(const mystery::Item& item);
/// "anger ×2"
QString tokenText(const mystery::Token& token);
/// "Withdrawn" and the like. Empty for a statement that was simply told.
QString standingText(mystery::Heard::Standing standing);
/// Whether it is true, why not, and on a second line what a lie covers.
QString candourText(const mystery::Case& mystery, mystery::StatementId statement);

/// The event that a statement tells of. If it tells how things stood, the last event before that moment.
EventId eventBehind(const mystery::Case& mystery, mystery::StatementId statement);

/// Whom the proof leaves.
QString conclusionText(const mystery::Scene& scene, const deduction::Proof& proof);

/// Fixes the stumbles in a line of the newest reply.
Seed seedOfLine(const mystery::Investigation& game, std::size_t position);

// For a game that is over.
QString verdictHeadline(const mystery::Investigation& game);
/// A sentence each on the motive and the weapon, if the accusation named them.
QStringList verdictParticulars(const mystery::Investigation& game);

} // namespace plotwright::studio
