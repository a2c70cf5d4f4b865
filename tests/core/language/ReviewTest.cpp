#include "core/analysis/review/Reachability.h"
#include "core/story/Teller.h"
#include "tests/core/language/Texts.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

#include <fmt/format.h>

#include <random>

using namespace plotwright;
using namespace plotwright::tests::texts;

class ReviewTest : public QObject {
    Q_OBJECT

private slots:
    void followsTheChainToItsFirstCause() {
        QCOMPARE(reasonsFor("marry : $lovers -o (). court : $attraction -o lovers.", ""),
                 QStringList({"“lovers” is needed, but only “court” makes it, which can never fire.",
                              "“attraction” is needed, but no rule makes it and the story doesn't start with it."}));
    }

    void givesEachKindOfReason_data() {
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("lastReason");
        const auto row = [](const char* rules, const char* start, const char* reason) {
            QTest::newRow(rules) << start << reason;
        };
        row("lovers -o attraction. attraction -o lovers.", "", "That goes round in a circle, and nothing sets it off.");
        row("at b -o (). at a -o at c.", "at a",
            "“at b” is needed, but no rule makes it and the story doesn't start with it.");
        row("3 lovers -o ().", "lovers, lovers",
            "This needs 3 copies of “lovers”, but the story starts with 2 and no rule makes more.");
        row("at X * ~at X -o ().", "at a", "“at” would have to be both there and absent.");
        row("near c -o ().", "at a", "“near c” is needed, but it has no clause that fits.");
        row("near a -o ().", "", "“at” is needed, but no rule makes it and the story doesn't start with it.");
        row("at X * ~2 at X * near a -o ().", "at a", "");
    }

    void givesEachKindOfReason() {
        QFETCH(QString, start);
        const QStringList reasons = reasonsFor(QTest::currentDataTag(), start.toStdString());
        QTEST(reasons.isEmpty() ? QString() : reasons.last(), "lastReason");
    }

    void noticesThatNoEndingCanBeReached() {
        QCOMPARE(namesOf(allDiagnostics(compileWith("wed @stop : lovers -o ().", ""))),
                 QStringList({"never-fires", "no-ending"}));
        QCOMPARE(report(compileWith("wed @stop : lovers -o ().", "lovers")), "");
    }

    void warnsOfOneRuleNameInTwoFiles() {
        const auto warningsWith = [](const std::string& rules) {
            return namesOf(allDiagnostics(compileFiles(
                {{"main.plot", "#include \"more.plot\". stage day @continued = {" + rules + "} #trace 1 day {coin}."},
                 {"more.plot", "coin : pred. stage day = { pay : coin -o (). }"}})));
        };
        QCOMPARE(warningsWith("pay : coin -o ()."), {"same-name"});
        QCOMPARE(warningsWith("pay/late : coin -o (). lose : coin -o (). lose : coin -o ()."), {});
    }

    void neverRulesOutARuleThatFires() {
        const std::array facts{"lovers", "attraction", "at a", "at b", "at c"};
        const std::array marks{"", "", "$", "~", "2 "};
        std::mt19937 random(3);
        const auto pick = [&](const auto& choices) { return choices[random() % choices.size()]; };
        int fired = 0;
        int ruledOut = 0;
        for (int round = 0; round < 300; ++round) {
            std::string rules = round % 2 == 0 ? "near X -o at X." : "";
            for (int rule = 0; rule < 4; ++rule) {
                const std::array parts{pick(marks), pick(facts), pick(marks), pick(facts), pick(facts)};
                rules += fmt::format("{}{} * {}{} -o {}. ", parts[0], parts[1], parts[2], parts[3], parts[4]);
            }
            const std::array start{pick(facts), pick(facts)};
            const SharedRuleSet compiled =
                compileWith(rules, fmt::format("{}, {}{}", start[0], round % 3 == 0 ? "!" : "", start[1])).rules;
            const analysis::Reachability reachability(*compiled);
            for (const auto& event : tell(std::make_shared<Simulation>(compiled), round).events) {
                QVERIFY2(reachability.mayFire(event->move.rule), compiled->sources.back().text.c_str());
                ++fired;
            }
            for (const RuleId rule : compiled->rules.ids())
                ruledOut += reachability.whyNot(rule).empty() ? 0 : 1;
        }
        QVERIFY(fired > 300 && ruledOut > 300);
    }

private:
    static Compilation compileWith(const std::string& rules, const std::string& start) {
        return compileText("t : type. a : t. b : t. c : t. lovers : pred. attraction : pred. at t : pred. near t : "
                           "bwd. near a <- $at _.\n"
                           "stage s = {" +
                           rules + "} #trace 20 s {" + start + "}.");
    }

    static QStringList reasonsFor(const std::string& rules, const std::string& start) {
        QStringList reasons;
        for (const Note& note : analysis::whyUnreachable(*compileWith(rules, start).rules, RuleId(0)))
            reasons << note.message.text().c_str();
        return reasons;
    }
};

PLOTWRIGHT_TEST(ReviewTest);
#include "ReviewTest.moc"
