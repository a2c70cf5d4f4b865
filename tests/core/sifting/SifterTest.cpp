#include "core/api/plotwright.h"
#include "core/story/Causality.h"
#include "core/story/Teller.h"
#include "core/story/sifting/ShortStory.h"
#include "tests/core/api/RulesInMemory.h"
#include "tests/core/batch/Coins.h"

#include <QTest>

namespace plotwright::tests {

class SifterTest : public QObject {
    Q_OBJECT

    static std::string market() { return sourceBytes("tests/fixtures/sifting/market.plot").toStdString(); }

    static Run longEvening(const std::string& patterns) {
        return tell(simulationOfText("person : type. #actors person. #cast 12. coin person : pred.\n"
                                     "anger person person : pred. here person : pred.\n"
                                     "stage inn = {\n"
                                     "  steal @by A : $here A * coin B -o [0.9] coin A @say \"{A} robbed {B}.\"\n"
                                     "    | [else] coin B * anger B A @name caught @say \"{B} caught {A}.\".\n"
                                     "  punch @by A @weight 0.02 : anger A B * $coin A -o () @say \"{A} hit {B}.\". }\n"
                                     "context start = { [each A] here A, [each A] coin A }. #trace 2000 inn start.\n" +
                                     patterns),
                    1);
    }

    static Sifter siftedWhole(const Run& run, const Sifter::Room& room = {}) {
        Sifter sifter(run.rules(), room);
        for (const EventId event : run.events.ids())
            sifter.take(event, run[event]);
        return sifter;
    }

    static QStringList linesOf(const api::PatternInstance& instance) {
        QStringList lines;
        for (const api::InstanceLine& line : instance.lines)
            lines << QString(line.isCause ? "(%1) %2" : "%1 %2").arg(line.event).arg(line.text.c_str());
        return lines;
    }

private slots:
    void aGameGetsEachAsItCompletes() {
        api::Story story(rulesInMemory(market()), 1);
        QStringList heard;
        while (story.status() == api::Status::Running) {
            const std::size_t since = story.eventCount();
            story.step();
            for (const api::PatternInstance& instance : story.sift({.since = since}))
                heard << QString("%1 %2").arg(since).arg(instance.title.c_str());
        }
        QCOMPARE(heard, QStringList({"1 Theft: Ada and Bo", "4 Sweet revenge: Ada and Bo", "5 Theft: Ada and Cy"}));

        const std::vector<api::PatternInstance> all = story.sift();
        QCOMPARE(all.size(), 3U);
        QCOMPARE(linesOf(all[0]),
                 QStringList({"(0) Ada had not eaten.", "1 Ada robbed Bo.", "(3) Cy had a drink.", "4 Bo hit Ada."}));
        QCOMPARE(all[0].people[1].value, "bo");
        QCOMPARE(all[1].completions, 2);
        QCOMPARE(story.sift({.pattern = "theft", .limit = 1}).size(), 1U);
        QVERIFY(errorOf([&] { story.sift({.pattern = "arson"}); }).contains("no #pattern “arson”"));
    }

    void copiesAndResumedStoriesSiftByThemselves() {
        const api::Rules rules = rulesInMemory(market());
        api::Story story(rules, 1);
        story.step();
        story.step();
        const std::vector<api::PatternInstance> begun = story.sift({.underWay = true});
        QCOMPARE(begun.size(), 1U);
        QCOMPARE(begun[0].stepsLeft, 1);
        QCOMPARE(begun[0].awaited, "punch Bo, Ada");
        api::Story copy = story;
        copy.change("", "hungry cy");
        while (copy.step() == api::Status::Running) {
        }
        QCOMPARE(copy.sift({.pattern = "sweet_revenge"}).size(), 1U);
        QCOMPARE(story.sift({.pattern = "sweet_revenge"}).size(), 0U);
        QCOMPARE(linesOf(api::Story::resume(rules, copy.save()).sift().at(0)), linesOf(copy.sift().at(0)));
    }

    void itWorksFromC() {
        PwError error;
        PwRules* const rules = pw_rules_load(qPrintable(sourcePath("tests/fixtures/sifting/market.plot")), {}, &error);
        PwStory* const story = pw_story_start(rules, 1, &error);
        while (pw_story_step(story, &error) == PW_RUNNING) {
        }
        const PwPatternInstance* instances = nullptr;
        QCOMPARE(pw_story_sift(story, nullptr, false, 0, 0, &instances, &error), 3);
        QCOMPARE(instances[0].line_count, 4);
        QCOMPARE(QString(instances[0].lines[3].text), "Bo hit Ada.");
        QCOMPARE(pw_story_sift(story, "sweet_revenge", true, 0, 0, &instances, &error), 1);
        QCOMPARE(QString(instances[0].people[1].name), "Cy");
        QCOMPARE(pw_story_sift(story, nullptr, false, -1, 0, &instances, &error), -1);
        QCOMPARE(pw_story_sift(nullptr, nullptr, false, 0, 0, &instances, &error), -1);
        pw_story_free(story);
        pw_rules_free(rules);
    }

    void whatIsNotToldPassesOnItsCause() {
        api::Story story(rulesInMemory(market() + "#pattern blow = punch A."), 1);
        while (story.step() == api::Status::Running) {
        }
        QCOMPARE(linesOf(story.sift({.pattern = "blow"}).at(0)),
                 QStringList({"(1) Ada robbed Bo.", "(3) Cy had a drink.", "4 Bo hit Ada."}));
    }

    void causesAreRealOnesAndNoRoutine() {
        const Run run = longEvening("#pattern blow = punch A B.");
        const std::vector<Instance> blows = siftedWhole(run).list({});
        QVERIFY(blows.size() > 10);
        for (const Instance& blow : blows) {
            const Scene& scene = *blow.scenes.front();
            const std::vector<EventId> causes = directCauses(run[scene.mention->event]);
            for (const SharedMention& cause : scene.causes) {
                QVERIFY(std::ranges::count(causes, cause->event) == 1);
                QCOMPARE(cause->text, run[cause->event].text);
                QVERIFY(cause->step < 100 || cause->text.find("caught") != std::string::npos);
            }
        }
    }

    void theRarestComeFirst() {
        const Run run = longEvening("#pattern deed = steal A B or punch A B. #pattern blow = punch A B.");
        QStringList order;
        for (const Instance& instance : siftedWhole(run).list({})) {
            const QString kind = QString::fromStdString(instance.pattern->name + ' ') +
                                 QString::fromStdString(instance.scenes.front()->mention->text).section(' ', 1, 1);
            if (order.isEmpty() || order.last() != kind)
                order << kind;
        }
        QCOMPARE(order, QStringList({"blow hit", "deed hit", "deed caught", "deed robbed"}));
    }

    void itKeepsNoMoreThanItHasRoomFor() {
        const Run run = longEvening("#pattern back = steal A B then steal B A. #pattern theft = steal A B.");
        const Sifter roomy = siftedWhole(run);
        const Sifter cramped = siftedWhole(run, {.complete = 5, .underWay = 7, .makers = 0});
        const Sifter::Choice thefts{.pattern = &run.rules().patterns.back()};
        QCOMPARE(cramped.completions(*thefts.pattern), roomy.completions(*thefts.pattern));
        QCOMPARE(cramped.tallies().back().forgottenComplete, roomy.completions(*thefts.pattern) - 5);
        QCOMPARE(cramped.list(thefts).size(), 5U);
        for (const Instance& theft : cramped.list(thefts))
            QVERIFY(theft.scenes.front()->mention->step > 1990 && theft.scenes.front()->causes.empty());
        QVERIFY(roomy.list({.underWay = true}).size() > 7 && roomy.tallies().front().forgottenUnderWay == 0);
        QVERIFY(cramped.list({.underWay = true}).size() <= 7 && cramped.tallies().front().forgottenUnderWay > 0);
    }
};

PLOTWRIGHT_TEST(SifterTest);

} // namespace plotwright::tests

#include "SifterTest.moc"
