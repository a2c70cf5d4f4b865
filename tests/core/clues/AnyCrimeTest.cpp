#include "core/mystery/fair/Survey.h"
#include "tests/core/clues/LawCases.h"

using namespace plotwright;
using namespace plotwright::tests::law_cases;

class AnyCrimeTest : public QObject {
    Q_OBJECT

    static void addCrimes() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"theft", "seal", "sabotage", "poisoning"})
            QTest::newRow(name) << name;
    }

    static SharedSimulation crimeOfRow() {
        QFETCH(QString, name);
        return lawFixture(name.toStdString());
    }

    static std::vector<Statement> cluesOfRule(const Case& mystery, std::string_view rule) {
        std::vector<Statement> clues;
        for (const Statement& statement : mystery.statements)
            if (statement.clue && ruleNameOf(mystery, statement) == rule)
                clues.push_back(statement);
        return clues;
    }

private slots:
    void isDealtWithItsTrueAnswers_data() { addCrimes(); }
    void isDealtWithItsTrueAnswers() {
        const SharedSimulation simulation = crimeOfRow();
        for (Seed seed = 1; seed <= 3; ++seed) {
            const game::Deal dealt = game::deal(simulation, {.seed = seed});
            QVERIFY(dealt && dealt->isFair() && !dealt->proof.chain.empty());
            const Scene& scene = *dealt->mystery->scene;
            QVERIFY(dealt->proof.possible == std::vector{keyOf(scene.run[findCrime(scene.run)].actor)});
            for (std::size_t question = 0; question < scene.puzzle->answers.size(); ++question)
                QCOMPARE(dealt->proof.answers[question], std::vector{scene.puzzle->answers[question]});
        }
    }

    void theTrueAnswersSurviveEveryClue_data() { addCrimes(); }
    void theTrueAnswersSurviveEveryClue() {
        for (const SharedScene& scene : firstScenes(crimeOfRow(), 25))
            QCOMPARE(whyUnsound(scene), "");
    }

    void theTrueAnswersSurviveOnTheTrain() {
        const SharedSimulation train = tests::fairness::sample("train");
        Seed seed = 0;
        for (int left = tests::fairness::isLongRun ? 10'000 : 40; left > 0; --left)
            QCOMPARE(whyUnsound(nextScene(train, seed)), "");
    }

    void theShortCutBotsCopeWithIt_data() { addCrimes(); }
    void theShortCutBotsCopeWithIt() {
        const SharedSimulation simulation = crimeOfRow();
        const Survey survey = surveyCases(simulation, 1, 3);
        QCOMPARE(survey.cases, 3);
        QVERIFY(survey.hitRate(deduction::ShortCut::MostStressed) < 1);
        for (std::size_t bot = 0; bot < deduction::shortCutNames.size(); ++bot)
            if (!canApply(deduction::ShortCut(bot), simulation->rules()))
                QVERIFY(std::abs(survey.hitRate(deduction::ShortCut(bot)) - survey.chance()) < 1e-9);
    }

    void anEventHoldsOnlyInItsRound() {
        for (const SharedScene& scene : firstScenes(lawFixture("seal"), 5)) {
            const logic::Theory& theory = scene->puzzle->theory;
            const auto forges = logic::RelationKey(std::ranges::find(theory.relations, "forges", &logic::Relation::id) -
                                                   theory.relations.begin());
            const Event& forgery = scene->run[firstEventOf(scene->run, "forge")];
            QCOMPARE(theory.lastRound, 5);
            QCOMPARE(theory[forges].denies, "{0} did not forge the line");
            for (int round = 0; round <= theory.lastRound; ++round)
                QCOMPARE(scene->puzzle->truth.tuplesOf(forges, round).size(),
                         round == forgery.before.round + 1 ? 1U : 0U);
            QVERIFY(!scene->hasPlaces() && !scene->crime.victim && !scene->crime.target);
            QCOMPARE(scene->setting.items.size(), 2U);
        }
    }

    void sabotageHasAThingAsItsTargetAndMayHaveATrick() {
        std::set<std::string> tricks;
        for (const SharedScene& scene : firstScenes(lawFixture("sabotage"), 20)) {
            QVERIFY(!scene->hasBody());
            QCOMPARE(scene->suspects().size(), 3U);
            QVERIFY(
                scene->run[scene->crime.event].text.ends_with(scene->setting.items[scene->crime.target].label + "."));
            QCOMPARE(scene->puzzle->trick, firstEventOf(scene->run, "wipe") ? "wipe" : "");
            tricks.insert(scene->puzzle->trick);
        }
        QCOMPARE(tricks.size(), 2U);
    }

    void thePoisonerNeedNotBeThereAndTheDeadTellNothing() {
        for (const SharedScene& scene : firstScenes(lawFixture("poisoning"), 5)) {
            QVERIFY(scene->hasBody());
            QVERIFY(scene->crime.room != scene->people[scene->crime.victim].room);
            const Case all = makeUnfilteredCase(scene, 1);
            QCOMPARE(std::ranges::count(all.statements, scene->crime.victim, &Statement::speaker), 0);
            QVERIFY(cluesOfRule(all, "watch").at(0).clue->exhibit == Exhibit{.person = scene->crime.victim});
        }
    }

    void aVictimWhoLivesIsAWitnessButNoSuspect() {
        const SharedScene scene =
            firstScenes(lawFixture("poisoning", "", "$clock T * alive V", "$clock T * $alive V"), 1)[0];
        QVERIFY(scene->crime.victim && !scene->hasBody());
        QCOMPARE(scene->suspects().size(), 3U);
        QVERIFY(std::ranges::count(makeUnfilteredCase(scene, 1).statements, scene->crime.victim, &Statement::speaker) >
                1);
    }

    void aClueIsWordedAndFiledByWhatItClaims() {
        // Nobody gets out to the garden.
        const SharedScene scene = firstScenes(lawFixture("theft", "", "door parlour garden, ", ""), 1).front();
        const Case all = makeUnfilteredCase(scene, 1);
        const Statement sighting = cluesOfRule(all, "sighting").at(0);
        const int round = sighting.rounds->first;
        QCOMPARE(sighting.text, "At " + scene->timeOf(round) + " I was in " +
                                    scene->setting.rooms[sighting.room].label + " with " +
                                    scene->people[sighting.about.at(0)].name + ".");
        QVERIFY(scene->roomOf(sighting.speaker, round) == sighting.room);
        QVERIFY(scene->roomOf(sighting.about.at(0), round) == sighting.room);
        QCOMPARE(sighting.clue->kind, "whereabouts");

        const Statement lie = cluesOfRule(all, "alibi").at(0);
        QVERIFY(lie.candour == Candour::Lie && lie.speaker == scene->crime.culprit && lie.event == scene->crime.event);
        const Statement shoes = cluesOfRule(all, "trace/dry").at(0);
        QCOMPARE(shoes.clue->kind, "trace");
        QVERIFY((shoes.tokens == std::vector<Token>{{"👞", "dry shoes"}}));
    }

    void aClaimAboutSomebodyIsNoWhereabouts() {
        const SharedSimulation simulation =
            lawFixture("theft", R"(#clue glimpse "{T} {R}" @kind whereabouts : in T some A (at A R).)");
        QCOMPARE(cluesOfRule(makeUnfilteredCase(firstScenes(simulation, 1)[0], 1), "glimpse").at(0).clue->kind,
                 "glimpse");
    }

    void whatCannotBeObtainedIsLeftOut() {
        const SharedScene scene = firstScenes(lawFixture("theft", R"(
            #clue scratch "The ring is scratched." @examine ring : ~stored ring desk.
            #clue gasp "So it is!" @by A @after scratch : at A _.
            #law engraved "Only one can be in the study." @examine ring : at_most 4 A (at A study).)"),
                                              1)[0];
        const Case all = makeUnfilteredCase(scene, 1);
        QVERIFY(cluesOfRule(all, "scratch").empty() && cluesOfRule(all, "gasp").empty());
        const logic::Law law = evidenceOf(all).theory->laws.back();
        QVERIFY(law.id == "engraved" && law.text.empty() && law.sentence.formula == logic::Formula());
    }

    void thePlayerHasOnlyWhatTheyHaveFound() {
        const SharedScene scene = firstScenes(lawFixture("seal"), 1).front();
        Investigation game(std::make_shared<Case>(makeUnfilteredCase(scene, 1)));
        const auto knownLaws = [&] {
            return std::ranges::count_if(evidenceOf(game).theory->laws,
                                         [](const auto& law) { return !law.text.empty(); });
        };
        QVERIFY(evidenceOf(game).statements.empty());
        QCOMPARE(knownLaws(), 3);
        game.perform(Action::examine(*scene, {.item = ItemId(0)}));
        QCOMPARE(evidenceOf(game).statements.at(0).kind, "ink");
        QCOMPARE(knownLaws(), 4);
    }

    void anUnfairCaseSaysWhichQuestionIsOpen() {
        const SharedSimulation simulation =
            lawFixture("seal", R"(#question shown "What does the clock show?" : clock N * [N > 2].)",
                       "close @each_round @stop : clock 4", "close @each_round @stop : $clock 4");
        const game::Deal unproved = game::deal(simulation, {.seed = 1, .proved = false});
        QVERIFY(unproved);
        QCOMPARE(unproved->verdict().text(),
                 "Unfair case. The evidence leaves 2 answers to “What does the clock show?”");
        QVERIFY(
            game::deal(simulation, {.seed = 1}, {.patience = 5}).failure().cause.text().find("question “shown” open") !=
            std::string::npos);
    }
};

PLOTWRIGHT_TEST(AnyCrimeTest);
#include "AnyCrimeTest.moc"
