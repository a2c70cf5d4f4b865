#include "tests/core/batch/Coins.h"

#include "core/analysis/batch/Finder.h"
#include "core/story/Teller.h"
#include "core/story/sifting/PatternMatcher.h"

#include <QTest>

using namespace plotwright;
using namespace plotwright::analysis;
using namespace plotwright::tests;

class PatternTest : public QObject {
    Q_OBJECT

    /// The rules steal, kill and forgive are 0, 1 and 2.
    static SharedSimulation feud(const std::string& pattern) {
        return simulationOfText("person : type. #actors person. #cast 3. here person : pred.\n"
                                "stage feud = {\n"
                                "  steal @by A : $here A * $here B -o [0.5] () @name unseen | [else] () @name caught.\n"
                                "  kill @by A : $here A * $here B -o ().\n"
                                "  forgive @by A : $here A * $here B -o (). }\n"
                                "context start = { [each A] here A }. #trace 9 feud start.\n"
                                "#pattern sought = " +
                                pattern + ".");
    }

    struct Deed {
        std::size_t rule = 0;
        std::size_t outcome = 0;
        PersonId by;
        PersonId to;
    };

    /// Revenge, spelt out with plain loops.
    static bool hasRevenge(const std::vector<Deed>& story) {
        for (std::size_t first = 0; first < story.size(); ++first) {
            const Deed& theft = story[first];
            for (std::size_t next = first + 1; theft.rule == 0 && theft.outcome == 1 && next < story.size(); ++next) {
                const Deed& deed = story[next];
                if (deed.rule == 1 && deed.by == theft.to && deed.to == theft.by)
                    return true;
                if (deed.rule == 2 && deed.by == theft.to)
                    break;
            }
        }
        return false;
    }

    /// "s01 k10": person 0 steals from 1, who then kills 0.
    static std::vector<Happening> storyOf(const RuleSet& rules, const QString& deeds) {
        std::vector<Happening> story;
        for (const QString& deed : deeds.split(' ')) {
            story.push_back(
                {RuleId(QString("skf").indexOf(deed[0])),
                 OutcomeId(0),
                 {rules.valueOf(PersonId(deed[1].digitValue())), rules.valueOf(PersonId(deed[2].digitValue()))}});
        }
        return story;
    }

private slots:
    void matchesByHand_data() {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("story");
        QTest::addColumn<bool>("isMatch");
        const QString revenge = "steal A B then kill B A without forgive B A";
        QTest::newRow("with deeds between") << revenge << "s01 f21 k10" << true;
        QTest::newRow("wrong order") << revenge << "k10 s01" << false;
        QTest::newRow("wrong people") << revenge << "s01 k12" << false;
        QTest::newRow("forgiven") << revenge << "s01 f10 k10" << false;
        QTest::newRow("robbed again") << revenge << "s01 f10 s01 k10" << true;
        QTest::newRow("forgiven before") << revenge << "f10 s01 k10" << true;
        QTest::newRow("one event is not two") << "steal A then steal A" << "s01" << false;
        QTest::newRow("variables differ") << "steal A then kill B" << "s01 k02" << false;
        QTest::newRow("anyone") << "steal A then kill _" << "s01 k02" << true;
        QTest::newRow("either") << "steal A B then kill A B or kill B A" << "s01 k10" << true;
        QTest::newRow("not since the start") << "kill A B without steal B A" << "s10 k01" << false;
        QTest::newRow("other outcome") << "steal[caught] A B" << "s01" << false;
    }

    void matchesByHand() {
        QFETCH(QString, pattern);
        QFETCH(QString, story);
        QFETCH(bool, isMatch);
        const SharedSimulation simulation = feud(pattern.toStdString());
        const RuleSet& rules = simulation->rules();
        PatternMatcher matcher(rules, rules.patterns.front());
        const auto completes = [&](const Happening& happening) { return !matcher.take(happening).empty(); };
        QCOMPARE(std::ranges::any_of(storyOf(rules, story), completes), isMatch);
    }

    void findsTheSeedsThatPlainLoopsFind() {
        const SharedSimulation simulation = feud("kill A");
        const RuleSet& rules = simulation->rules();
        std::vector<Seed> expected, found;
        for (Seed seed = 1; seed <= 300; ++seed) {
            std::vector<Deed> story;
            for (const Run run = tell(simulation, seed); const auto& event : run.events)
                story.push_back({event->move.rule.index(), event->roll.outcome.index(), event->actor,
                                 rules.personOf(event->move[VariableId(1)])});
            if (hasRevenge(story))
                expected.push_back(seed);
        }
        const StorySearch search = searchFor(simulation, "steal[caught] A B then kill B A without forgive B _");
        findStories(search, {1, 300}, {}, [&](Seed seed, bool isMatch) {
            if (isMatch)
                found.push_back(seed);
            return true;
        });
        QVERIFY(expected.size() > 20);
        QVERIFY(found == expected);
    }

    void aPatternOfUnknownRulesIsRefused() {
        QVERIFY(searchFor(feud("kill A"), "poison A B").failure.text().starts_with("“poison A B” is not a pattern"));
    }
};

PLOTWRIGHT_TEST(PatternTest);
#include "PatternTest.moc"
