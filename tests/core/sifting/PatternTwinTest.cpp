#include "core/engine/Random.h"
#include "core/story/sifting/Sifter.h"
#include "tests/core/batch/Coins.h"

#include <QTest>

namespace plotwright::tests {
namespace {

constexpr std::size_t sceneRules = 3;
constexpr std::size_t scenePeople = 4;

std::string rulesWithPattern(const std::string& pattern) {
    std::string text = "person : type. #actors person. #cast 4. here person : pred.\nstage square = {\n";
    for (std::size_t rule = 0; rule < sceneRules; ++rule)
        text +=
            "r" + std::to_string(rule) + " @by A : $here A * $here B -o [0.5] () @name up | [else] () @name down.\n";
    return text + "}\ncontext start = { [each A] here A }. #trace 9 square start.\n#pattern tale = " + pattern + ".";
}

std::string randomEvents(Random& random) {
    std::string text;
    for (auto left = 1 + random.below(3) / 2; left > 0; --left) {
        text += (text.empty() ? "r" : " or r") + std::to_string(random.below(sceneRules));
        text += random.below(5) == 0 ? "[up]" : "";
        for (auto people = std::min<std::size_t>(random.below(7), 2); people > 0; --people)
            text += std::string(" ") + "AABBC_"[random.below(6)];
    }
    return text;
}

std::string randomPattern(Random& random) {
    std::string text;
    for (auto steps = 1 + random.below(4); steps > 0; --steps) {
        text += (text.empty() ? "" : " then ") + randomEvents(random);
        if (random.below(5) < 2)
            text += " without " + randomEvents(random);
    }
    return text;
}

std::vector<Happening> randomHappenings(const RuleSet& rules, Random& random) {
    std::vector<Happening> story(8 + random.below(20));
    for (Happening& happening : story) {
        const std::size_t actor = random.below(scenePeople);
        const std::size_t other = (actor + 1 + random.below(scenePeople - 1)) % scenePeople;
        happening = {RuleId(random.below(sceneRules)),
                     OutcomeId(random.below(2)),
                     {rules.valueOf(PersonId(actor)), rules.valueOf(PersonId(other))}};
    }
    return story;
}

/// Tries every choice of events for the steps, and then asks what the manual asks of each.
class PlainSifter {
public:
    using Chain = std::pair<Casting, std::vector<std::size_t>>;

    PlainSifter(const RuleSet& rules, const std::vector<Happening>& story)
        : m_rules(rules), m_pattern(rules.patterns.front()), m_story(story) {
        extend({Casting(m_pattern.variables.size()), {}});
        for (std::size_t end = 0; end < story.size(); ++end) {
            for (const Chain& chain : chains)
                if (chain.second.size() == m_pattern.steps.size() && chain.second.back() == end && isFresh(chain))
                    complete.emplace(chain.first, end);
            for (const auto& [casting, last] : complete)
                m_lastEnd[casting] = last;
        }
        for (const Chain& chain : chains)
            if (chain.second.size() < m_pattern.steps.size() && (isFresh(chain) || isOpen(chain)))
                underWay[chain.first] = std::max(underWay[chain.first], chain.second.size());
    }

    std::set<Chain> chains; ///< Those that nothing has spoilt.
    std::set<std::pair<Casting, std::size_t>> complete;
    std::map<Casting, std::size_t> underWay;

private:
    std::optional<Casting> fit(const EventPattern& event, std::size_t time, Casting casting) const {
        const Happening& happening = m_story[time];
        if (event.rules != std::vector{happening.rule} || (!event.outcome.empty() && happening.outcome.index() != 0))
            return {};
        for (std::size_t place = 0; place < event.people.size(); ++place) {
            if (!event.people[place])
                continue;
            Value& part = casting[event.people[place].index()];
            if (part && part != happening.people[place])
                return {};
            part = happening.people[place];
        }
        for (const PersonId person : m_rules.cast.ids())
            if (std::ranges::count(casting, m_rules.valueOf(person)) > 1)
                return {};
        return casting;
    }

    /// A later step may yet cast somebody.
    bool isOpen(const Chain& chain) const {
        bool open = false;
        for (std::size_t step = chain.second.size(); step < m_pattern.steps.size(); ++step)
            for (const EventPattern& event : m_pattern.steps[step].anyOf)
                for (const VariableId part : event.people)
                    open = open || (part && !chain.first[part.index()]);
        return open;
    }

    bool isSpoilt(const Chain& chain) const {
        const auto& [casting, times] = chain;
        for (std::size_t step = 0; step <= times.size() && step < m_pattern.steps.size(); ++step) {
            const std::size_t end = step < times.size() ? times[step] : m_story.size();
            for (std::size_t time = step == 0 ? 0 : times[step - 1] + 1; time < end; ++time)
                for (const EventPattern& event : m_pattern.steps[step].without)
                    if (const auto fitted = fit(event, time, casting); fitted == casting || (fitted && !isOpen(chain)))
                        return true;
        }
        return false;
    }

    bool isFresh(const Chain& chain) const {
        return !m_lastEnd.contains(chain.first) || m_lastEnd.at(chain.first) < chain.second.front();
    }

    void extend(const Chain& chain) {
        if (!chain.second.empty() && !isSpoilt(chain))
            chains.insert(chain);
        if (chain.second.size() == m_pattern.steps.size())
            return;
        for (std::size_t time = chain.second.empty() ? 0 : chain.second.back() + 1; time < m_story.size(); ++time) {
            for (const EventPattern& event : m_pattern.steps[chain.second.size()].anyOf) {
                if (const auto casting = fit(event, time, chain.first)) {
                    Chain longer{*casting, chain.second};
                    longer.second.push_back(time);
                    extend(longer);
                }
            }
        }
    }

    const RuleSet& m_rules;
    const StoryPattern& m_pattern;
    const std::vector<Happening>& m_story;
    std::map<Casting, std::size_t> m_lastEnd;
};

PlainSifter::Chain chainOf(const Instance& instance) {
    PlainSifter::Chain chain{instance.casting, {}};
    for (const SharedScene& scene : instance.scenes)
        chain.second.push_back(scene->mention->event.index());
    return chain;
}

} // namespace

class PatternTwinTest : public QObject {
    Q_OBJECT

private slots:
    void findsWhatTryingEveryChoiceOfEventsFinds() {
        std::size_t allComplete = 0;
        std::size_t allUnderWay = 0;
        for (Seed seed = 1; seed <= 600; ++seed) {
            Random random(seed, Stream::Agents, 0);
            const std::string pattern = randomPattern(random);
            const SharedSimulation simulation = simulationOfText(rulesWithPattern(pattern));
            const RuleSet& rules = simulation->rules();
            const std::vector<Happening> story = randomHappenings(rules, random);
            const PlainSifter plain(rules, story);

            PatternMatcher matcher(rules, rules.patterns.front());
            std::set<std::pair<Casting, std::size_t>> complete;
            for (std::size_t time = 0; time < story.size(); ++time) {
                if (!matcher.heeds(story[time].rule, story[time].outcome))
                    continue;
                const auto scene = std::make_shared<Scene>(Scene{std::make_shared<Mention>(Mention{EventId(time)})});
                for (const Instance& instance : matcher.take(story[time], scene)) {
                    QVERIFY2(plain.chains.contains(chainOf(instance)), pattern.c_str());
                    QVERIFY2(complete.emplace(instance.casting, time).second, pattern.c_str());
                }
            }
            std::map<Casting, std::size_t> underWay;
            for (const Instance* instance : matcher.underWay()) {
                QVERIFY2(plain.chains.contains(chainOf(*instance)), pattern.c_str());
                underWay[instance->casting] = instance->scenes.size();
            }
            QVERIFY2(complete == plain.complete, pattern.c_str());
            QVERIFY2(underWay == plain.underWay, pattern.c_str());
            allComplete += complete.size();
            allUnderWay += underWay.size();
        }
        QVERIFY(allComplete > 500 && allUnderWay > 500);
    }
};

PLOTWRIGHT_TEST(PatternTwinTest);

} // namespace plotwright::tests

#include "PatternTwinTest.moc"
