#include "core/analysis/why/Decision.h"
#include "core/analysis/why/Mismatch.h"
#include "core/analysis/why/Survey.h"
#include "core/analysis/why/WhyNot.h"
#include "core/engine/Query.h"
#include "tests/core/history/Worlds.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace plotwright::tests {

class WhyTest : public QObject {
    Q_OBJECT

    static analysis::WhyNot askAtEnd(const Run& run, const char* rule) {
        return analysis::whyNot(Timeline(run), run.events.size(), ruleOf(run.rules(), rule));
    }

    static std::optional<analysis::Mismatch> afterEdit(const Run& run, const std::string& old,
                                                       const std::string& replacement) {
        const History history(run);
        return analysis::explainMismatch(*history[History::trunk].timeline,
                                         replay(history, History::trunk, simulationOf(innText(old, replacement))));
    }

    static analysis::Survey surveyOf(const std::string& text, const char* rule, SimulationOptions options = {}) {
        const SharedSimulation simulation = simulationOf(text, std::move(options));
        return analysis::survey(simulation, ruleOf(simulation->rules(), rule), {1, 10});
    }

private slots:
    void aRuleIsBlockedExactlyWhenItHasNoMove() {
        using Verdict = analysis::WhyNot::Verdict;
        std::map<Verdict, int> seen;
        for (Seed seed = 0; seed < 30; ++seed) {
            const std::string text = randomWorld(seed);
            const Timeline timeline(tell(simulationOf(text), seed));
            Position position(timeline.run().simulation, seed);
            for (std::size_t events = 0; events <= timeline.size(); ++events) {
                if (events > 0)
                    position.apply(timeline.run()[EventId(events - 1)].move, timeline.run()[EventId(events - 1)].roll);
                if (events % 3 != 0 && events != timeline.size())
                    continue;
                for (const RuleId rule : timeline.rules().rules.ids()) {
                    const analysis::WhyNot answer = analysis::whyNot(timeline, events, rule);
                    const bool hasMove = std::ranges::count(position.moves(), rule, &Move::rule) > 0;
                    const bool matches = !movesOf(timeline.rules(), position.facts(), rule).empty();
                    QVERIFY2(answer.isBlocked() != hasMove, text.c_str());
                    QVERIFY2((answer.verdict != Verdict::Unmet) == matches, text.c_str());
                    for (const analysis::NearMiss& miss : answer.nearest)
                        QVERIFY2((miss.unmet == 0) == matches, text.c_str());
                    ++seen[answer.verdict];
                }
            }
        }
        QCOMPARE(seen.size(), 5U);
    }

    void theNearestBindingSaysWhatItLacks() {
        const Run run = innStory({"arm ada", "steal bo ada", "forgive ada bo", "arm cy"});
        const analysis::WhyNot answer = askAtEnd(run, "murder");
        const analysis::NearMiss& nearest = answer.nearest.front();
        QCOMPARE(nearest.move, "murder Ada Bo");
        QCOMPARE(nearest.unmet, 1U);
        QCOMPARE(nearest.premises.size(), 4U);
        const analysis::PremiseReport& anger = nearest.premises.back();
        QCOMPARE(anger.text.text(), "needs 3 anger Ada Bo, has 2");
        QCOMPARE(anger.blame.text(), "It was used up in step 3: Ada forgave Bo.");
        QCOMPARE(anger.remedies, std::vector{ruleOf(run.rules(), "steal")});
    }

    void theSetUpIsNoRemedyOnceItIsOver() {
        const Run run = innStory({"arm ada", "steal bo ada", "murder ada bo"});
        const analysis::WhyNot answer = analysis::whyNot(Timeline(run), run.events.size(), ruleOf(run.rules(), "arm"),
                                                         {run.rules().valueOf(PersonId(1))});
        QCOMPARE(answer.nearest.front().premises.front().remedy.text(), "Only the set-up could have changed that:");
    }

    void anAbsenceNamesWhatIsInTheWay() {
        const analysis::WhyNot answer = askAtEnd(innStory({"arm ada", "arm bo", "arm cy"}), "arm");
        const analysis::PremiseReport& absence = answer.nearest.front().premises.back();
        QCOMPARE(absence.text.text(), "needs ~weapon Ada, but there is weapon Ada");
        QCOMPARE(absence.blame.text(), "It came in step 1: Ada took a knife from the kitchen.");
        QCOMPARE(absence.remedy.text(), "No other rule takes it away.");
    }

    void aSurveyTellsTheFatesApart() {
        using Fate = analysis::Survey::Fate;
        QVERIFY(surveyOf(innText(), "elope").fate == Fate::Unreachable);
        const analysis::Survey neverValid =
            surveyOf(innText("3 anger A B", "900 anger A B"), "murder", {.stepBound = 30});
        QVERIFY(neverValid.fate == Fate::NeverValid);
        QCOMPARE(neverValid.blockers.front().premise, "900 anger A B");
        const analysis::Survey neverChosen = surveyOf(innText("  arm :", "  doze : $alive A -o ().\n  arm :"), "arm",
                                                      {.agent = AgentKind::Greedy, .stepBound = 30});
        QVERIFY(neverChosen.fate == Fate::NeverChosen);
        QCOMPARE(neverChosen.validIn, 10U);

        const analysis::Survey fires = surveyOf(innText(), "arm", {.agent = AgentKind::Designer, .attended = true});
        QVERIFY(fires.fate == Fate::Fires);
        const Run example = tell(simulationOf(innText()), fires.example->seed);
        QCOMPARE(example[EventId(fires.example->events - 1)].move.rule, ruleOf(example.rules(), "arm"));
    }

    void aSurveyLooksWhereTheRulesStageEnds() {
        const analysis::Survey survey = surveyOf("coin : pred. hat : pred. wage : pred.\n"
                                                 "stage fair = { earn : wage -o coin. buy : hat * 2 coin -o (). }\n"
                                                 "stage home = { find : wage -o 2 coin. }\n"
                                                 "qui * stage fair * hat -o stage home * wage.\n"
                                                 "#trace 9 fair {hat, wage}.",
                                                 "buy");
        QCOMPARE(survey.blockers.size(), 1U);
        QCOMPARE(survey.blockers.front().premise, "2 coin");
        QCOMPARE(survey.example->steps, 1);
    }

    void aDecisionIsMadeAgainFromTheSeed() {
        const Timeline timeline(
            tell(simulationOf(innText("  arm :", "  doze : $alive A -o ().\n  hum : $alive A -o ().\n  arm :"),
                              {.agent = AgentKind::Mcts, .stepBound = 12}),
                 3));
        for (std::size_t index = timeline.setupLength(); index < timeline.size(); ++index) {
            const analysis::Decision decision = analysis::explainDecision(timeline, EventId(index));
            QVERIFY(decision.dissent.empty());
            QVERIFY(decision.tree.children.front().move == timeline.run()[EventId(index)].move);
            int visits = 0;
            for (const SearchNode& candidate : decision.tree.children)
                visits += candidate.visits;
            QCOMPARE(visits, SearchSettings().expansions);
        }
    }

    void aGreedyDecisionShowsWhatEachMovePays() {
        const Timeline timeline(tell(simulationOf(innText("#trace", "#turns evening rounds. #trace"),
                                                  {.agent = AgentKind::Greedy, .stepBound = 1}),
                                     3));
        const analysis::Decision decision = analysis::explainDecision(timeline, EventId(timeline.size() - 1));
        std::vector<double> rewards;
        rewards.reserve(decision.tree.children.size());
        for (const SearchNode& candidate : decision.tree.children)
            rewards.push_back(candidate.meanReward);
        QCOMPARE(rewards, (std::vector<double>{1, 0, 0, -20}));
    }

    void unchangedRulesReplayEveryStory() {
        for (Seed seed = 0; seed < 25; ++seed) {
            const Run run = tell(simulationOf(randomWorld(seed)), seed);
            const Replay again = replay(History(run), History::trunk, simulationOf("% An edit.\n" + randomWorld(seed)));
            QVERIFY2(!again.divergence, randomWorld(seed).c_str());
            QCOMPARE(commonLength(run, again.history[again.branch].timeline->run()), run.events.size());
        }
    }

    void anEditEndsTheReplayWhereItNoLongerHolds() {
        const Run run = innStory({"arm ada", "steal bo ada", "murder ada bo"});
        QVERIFY(!afterEdit(run, "  arm :", "  hum : $alive A -o ().\n  take_knife :"));
        QVERIFY(!afterEdit(run, "ada : person", "zed : person. ada : person"));

        const auto harder = afterEdit(run, "3 anger A B", "4 anger A B");
        QVERIFY(harder);
        QCOMPARE(harder->step.text(), "step 3");
        QCOMPARE(harder->event, "Ada killed Bo.");
        QCOMPARE(harder->cause.text(), "needs 4 anger Ada Bo, has 3");

        const auto gone = afterEdit(run, "  arm :", "  % arm :");
        QVERIFY(gone);
        QCOMPARE(gone->cause.text(), "The rule arm is gone.");
        QCOMPARE(gone->dropped, 3U);
    }
};

PLOTWRIGHT_TEST(WhyTest);

} // namespace plotwright::tests

#include "WhyTest.moc"
