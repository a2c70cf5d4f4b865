#include "plugins/interfaces/Agent.h"

#include <algorithm>
#include <numeric>

namespace plotwright::personality {
namespace {

/// A trait is a fact about one person whose predicate is tagged with a need. Each copy adds this to the need's weight.
constexpr double weightOfTrait = 0.5;

QMap<QString, double> needWeights(const plugins::Decision& decision) {
    QMap<QString, double> weights;
    for (const plugins::KnownFact& fact : decision.facts)
        if (fact.arguments == QStringList{decision.actor})
            for (const QString& tag : fact.tags)
                weights[tag] = weights.value(tag, 1) + weightOfTrait * static_cast<double>(fact.copies);
    return weights;
}

double appealOf(const plugins::OfferedMove& move, const QMap<QString, double>& weights) {
    double appeal = 0;
    for (const plugins::PossibleOutcome& outcome : move.outcomes)
        for (const auto& [need, amount] : outcome.rewards.asKeyValueRange())
            appeal += outcome.chance * amount * weights.value(need, 1);
    return appeal;
}

} // namespace

/// Acts in character, and plans nothing: a move is as likely as it is appealing, beyond the least appealing one.
class PersonalityAgent : public QObject, public plugins::Agent {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "org.plotwright.Agent/1")
    Q_INTERFACES(plotwright::plugins::Agent)

public:
    QString name() const override { return QStringLiteral("personality"); }

    qsizetype choose(const plugins::Decision& decision) const override {
        const QMap<QString, double> weights = needWeights(decision);
        QList<double> odds;
        for (const plugins::OfferedMove& move : decision.moves)
            odds.append(appealOf(move, weights));
        // Even the worst move keeps one point, so that people sometimes surprise.
        const double floor = std::ranges::min(odds) - 1;
        for (double& appeal : odds)
            appeal -= floor;
        std::partial_sum(odds.begin(), odds.end(), odds.begin());
        return std::upper_bound(odds.begin(), odds.end() - 1, decision.luck * odds.back()) - odds.begin();
    }
};

} // namespace plotwright::personality

#include "PersonalityAgent.moc"
