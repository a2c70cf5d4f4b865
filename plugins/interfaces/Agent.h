#pragma once

#include <QMap>
#include <QStringList>
#include <QtPlugin>

namespace plotwright::plugins {

/// A fact, with its predicate's `@tag`s.
struct KnownFact {
    QString predicate;
    QStringList arguments;
    QStringList tags;
    qint64 copies = 1;
};

struct PossibleOutcome {
    double chance = 1;
    QMap<QString, double> rewards; ///< What the person who chooses would get, by need.
};

struct OfferedMove {
    QString rule;
    QStringList arguments;
    QList<PossibleOutcome> outcomes;
};

/// All that an agent is told. Values are spelt as in rule files.
struct Decision {
    QString actor; ///< Empty where nobody in particular chooses.
    QList<KnownFact> facts;
    QList<OfferedMove> moves; ///< At least two.
    double luck = 0;          ///< From 0 up to 1. Draw on nothing else, or a seed no longer fixes the story.
};

/// Chooses people's moves, where the rules say `#agents STAGE plugin "name"`.
class Agent {
public:
    virtual ~Agent() = default;

    virtual QString name() const = 0;
    /// The index of a move. Batches call it from several threads at once.
    virtual qsizetype choose(const Decision& decision) const = 0;
};

} // namespace plotwright::plugins

Q_DECLARE_INTERFACE(plotwright::plugins::Agent, "org.plotwright.Agent/1")
