#include "core/engine/Terms.h"
#include "core/mystery/Lists.h"
#include "core/mystery/Statement.h"
#include "core/mystery/scene/Observers.h"
#include "core/mystery/words/Phrasebook.h"

namespace plotwright::mystery {
namespace {

/// Fills in the people of a crime rule in every way. A condition that no question can bring up, or that reads any
/// other variable, is left out, which can only make a way easier to meet.
class WayFinder {
public:
    WayFinder(Scene& scene, const Rule& rule, const Outcome& outcome)
        : m_scene(scene), m_rules(scene.rules()), m_rule(rule), m_outcome(outcome), m_values(rule.variables.size()) {}

    void find(PersonId suspect) {
        m_suspect = suspect;
        m_values[m_rule.actor.index()] = m_rules.valueOf(suspect);
        m_values[m_outcome.victim.index()] = m_rules.valueOf(m_scene.crime.victim);
        fillFrom(0, mostBystanders);
    }

private:
    /// Each further person multiplies the ways by the size of the cast.
    static constexpr int mostBystanders = 2;

    void fillFrom(std::size_t index, int bystanders) {
        if (index == m_rule.moveVariables || bystanders == 0) {
            addWay();
        } else if (m_values[index] || m_rule.variables[VariableId(index)].type != m_rules.personType) {
            fillFrom(index + 1, bystanders);
        } else {
            for (const PersonId person : m_rules.cast.ids()) {
                m_values[index] = m_rules.valueOf(person);
                fillFrom(index + 1, bystanders - 1);
            }
            m_values[index] = {};
        }
    }

    /// Null if the atom is left out.
    evidence::Amount* needFor(const Atom& atom, evidence::Way& way) {
        const Fact fact = evaluate(atom, m_values);
        if (!topicOf(m_rules, fact.predicate) || has(fact.arguments, Value()))
            return nullptr;
        std::vector<Fact>& facts = m_scene.factsAtIssue;
        addOnce(facts, fact);
        const auto key = static_cast<evidence::FactKey>(std::ranges::find(facts, fact) - facts.begin());
        const auto found = std::ranges::find(way.needs, key, &evidence::Amount::fact);
        return found == way.needs.end() ? &way.needs.emplace_back(key) : &*found;
    }

    bool isRuledOut(const Condition& condition) const {
        const auto* comparison = std::get_if<Comparison>(&condition.test);
        if (!comparison)
            return false;
        const Value left = evaluate(comparison->left, m_values), right = evaluate(comparison->right, m_values);
        return left && right && !compare(comparison->relation, left, right);
    }

    void addNeed(const Condition& condition, evidence::Way& way) {
        if (const auto* fact = std::get_if<FactCondition>(&condition.test)) {
            // One persistent copy meets any count.
            const bool lasts = m_scene.factsBefore.holding(evaluate(fact->atom, m_values)).persistent;
            if (evidence::Amount* need = needFor(fact->atom, way))
                need->least = lasts ? 1 : need->least + static_cast<int>(fact->count);
        } else if (const auto* goal = std::get_if<Goal>(&condition.test)) {
            if (evidence::Amount* need = needFor(goal->atom, way))
                need->least = 1;
        } else if (const auto* absence = std::get_if<Absence>(&condition.test); absence && absence->group.size() == 1) {
            if (const auto* absent = std::get_if<FactCondition>(&absence->group[0].test))
                if (evidence::Amount* need = needFor(absent->atom, way))
                    need->most = static_cast<int>(absent->count) - 1;
        }
    }

    void addWay() {
        if (std::ranges::any_of(m_rule.premises, [&](const Condition& premise) { return isRuledOut(premise); }))
            return;
        evidence::Way way{static_cast<evidence::PersonKey>(m_suspect.index()), m_outcome.presentation.label};
        if (way.name.empty())
            way.name = Phrasebook(m_rules).fragment("murder");
        for (const Condition& premise : m_rule.premises)
            addNeed(premise, way);
        addOnce(m_scene.ways, way);
    }

    Scene& m_scene;
    const RuleSet& m_rules;
    const Rule& m_rule;
    const Outcome& m_outcome;
    Bindings m_values;
    PersonId m_suspect;
};

} // namespace

void observeWays(Scene& scene) {
    for (const PersonId suspect : scene.suspects())
        for (const Rule& rule : scene.rules().rules)
            for (const Outcome& outcome : rule.outcomes)
                if (outcome.victim && rule.actor)
                    WayFinder(scene, rule, outcome).find(suspect);
}

} // namespace plotwright::mystery
