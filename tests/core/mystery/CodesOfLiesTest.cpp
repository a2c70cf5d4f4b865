#include "core/deduction/Contradictions.h"
#include "core/evidence/Trust.h"
#include "core/mystery/Keys.h"
#include "core/mystery/Lists.h"
#include "tests/core/mystery/Mysteries.h"
#include "tests/core/mystery/TestimonyChecks.h"

using namespace plotwright;
using namespace plotwright::tests::mysteries;

class CodesOfLiesTest : public QObject {
    Q_OBJECT

    static SharedSimulation withSecrets() {
        return mansion(R"(#role code secrets.
            stage evening @continued = {
              tipple @by A @weight 10 @tag secret @admit 0 : $alive A * ~keeps_watch A * $at A _ -o ()
                @say "{A} drank." @tell "I had a drink." @phrase reason "{A} had sworn off drink.". })");
    }

    static std::optional<deduction::Contradiction> lieAgainstTruth(const Case& mystery) {
        for (deduction::Contradiction pair : deduction::contradictions(evidenceOf(mystery))) {
            if (mystery.statements[idOf(pair.second)].candour == Candour::Lie)
                std::swap(pair.first, pair.second);
            if (mystery.statements[idOf(pair.first)].candour == Candour::Lie &&
                mystery.statements[idOf(pair.second)].candour == Candour::Open)
                return pair;
        }
        return std::nullopt;
    }

    static Reply confront(Investigation& game, StatementId statement, StatementId cited) {
        walkTo(game, game.scene().people[game.account(statement).speaker].room);
        return game.perform(Action::challenge(statement, cited));
    }

private slots:
    void eachCodeAllowsItsOwnDeceits_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<bool>("deceit");
        QTest::addColumn<bool>("innocentLies");
        QTest::newRow("honest") << "honest" << false << false;
        QTest::newRow("culprit") << "culprit" << true << false;
        QTest::newRow("secrets") << "secrets" << true << true;
    }

    void eachCodeAllowsItsOwnDeceits() {
        QFETCH(QString, code);
        const SharedSimulation simulation =
            code == "secrets" ? withSecrets() : mansion("", {.values = {{"code", code.toStdString()}}});
        TestimonyTally tally;
        for (Seed seed = 0; seed < 60; ++seed) {
            const SharedCase found = findCase(simulation, seed).found;
            const std::string fault = checkTestimony(*found, Diary(found->scene->run), tally);
            QVERIFY2(fault.empty(), fault.c_str());
        }
        QTEST(tally.guiltyLies > 0, "deceit");
        QTEST(tally.omissions > 0, "deceit");
        QTEST(tally.innocentLies > 0, "innocentLies");
    }

    void anInnocentLiesToHideASecret() {
        const SharedCase found = findCase(withSecrets(), 1).found;
        const StatementId lie = statementWhere(*found, [&](const Statement& statement) {
            return statement.candour == Candour::Lie && statement.question.topic == Topic::Movements &&
                   statement.speaker != found->scene->crime.culprit;
        });
        QVERIFY(lie);
        QCOMPARE(found->statements[lie].reason,
                 found->scene->people[found->statements[lie].speaker].name + " had sworn off drink.");
    }

    void underSecretsAChallengeMustCiteAConflict() {
        const SharedCase found = caseWhere(withSecrets(), lieAgainstTruth);
        const StatementId lie = idOf(lieAgainstTruth(*found)->first), truth = idOf(lieAgainstTruth(*found)->second);
        Investigation game(found);
        questionEverybody(game);
        QCOMPARE(confront(game, lie, {}).result, Reply::Result::Impossible);
        QCOMPARE(confront(game, lie, game.heard()[0].statement).result, Reply::Result::Mistaken);
        QCOMPARE(confront(game, truth, lie).result, Reply::Result::StoodFirm);
        QCOMPARE(game.falseAccusations(game.account(truth).speaker), 0);

        const std::size_t heard = game.heard().size();
        QCOMPARE(confront(game, lie, truth).result, Reply::Result::Caught);
        QCOMPARE(game.heard().size(), heard);
        QVERIFY(!evidenceOf(game).find(keyOf(lie)));
    }

    void underSecretsAnOmissionNeedsALead() {
        const auto hasLead = [](const Statement& statement) { return !statement.leads.empty(); };
        const SharedCase found =
            caseWhere(withSecrets(), [&](const Case& mystery) { return statementWhere(mystery, hasLead); });
        const StatementId omission = statementWhere(*found, hasLead);
        const PersonId person = found->statements[omission].speaker;
        Investigation game(found);
        questionEverybody(game);
        walkTo(game, game.scene().people[person].room);
        QCOMPARE(game.perform(Action::press(person)).result, Reply::Result::Impossible);
        QCOMPARE(game.perform(Action::press(person, game.heard()[0].statement)).result, Reply::Result::Mistaken);
        QVERIFY(!game.findHeard(omission));
        QCOMPARE(game.perform(Action::press(person, found->statements[omission].leads[0])).result,
                 Reply::Result::Caught);
        QVERIFY(game.findHeard(omission));
    }

    void inTheVillageOnlyALyingMurdererMiscounts_data() {
        QTest::addColumn<bool>("lying");
        QTest::newRow("honest") << false;
        QTest::newRow("lying") << true;
    }

    void inTheVillageOnlyALyingMurdererMiscounts() {
        QFETCH(bool, lying);
        const SharedSimulation simulation = village(lying);
        int lies = 0, omissions = 0, witnessed = 0, counts = 0;
        for (Seed seed = 0; seed < 100; ++seed) {
            const SharedCase found = findCase(simulation, seed * 50).found;
            const Scene& scene = *found->scene;
            const Facts before = factsAfter(scene.run, findCrime(scene.run).index());
            for (const Statement& statement : found->statements) {
                QVERIFY2(statement.text.find_first_of("_{}") == std::string::npos, statement.text.c_str());
                QVERIFY(statement.candour != Candour::Lie || statement.speaker == scene.crime.culprit);
                lies += statement.candour == Candour::Lie;
                omissions += statement.candour == Candour::Omission;
                witnessed += statement.event && has(scene.run[statement.event].witnesses, statement.speaker);
                if (statement.claims.empty() || statement.claims[0].kind != evidence::Claim::Kind::Count)
                    continue;
                ++counts;
                const bool isTrue = std::ranges::all_of(statement.claims, [&](const evidence::Claim& claim) {
                    return before.count(scene.factsAtIssue[evidence::indexOf(claim.amount.fact)]) == claim.amount.least;
                });
                QCOMPARE(isTrue, statement.candour != Candour::Lie);
            }
        }
        QVERIFY(witnessed > 100 && counts > 1000);
        QVERIFY(lying ? lies >= 100 && omissions > 100 : lies + omissions == 0);
    }

    void theVillageIsPlayedWithNoMapAndNoChallenges() {
        Investigation game(findCase(village(true), 1).found);
        QVERIFY(!game.features().map && !game.features().items && !game.features().challenges);
        const PersonId person = game.present().at(0);
        QCOMPARE(game.present().size(), 4U);
        QVERIFY(game.briefing().at(0).find("one of the four people") != std::string::npos);
        for (const Question question : {Question{Topic::Mood},
                                        {Topic::Possessions},
                                        {Topic::Relationship, game.present()[1]},
                                        {Topic::Feelings, game.scene().crime.victim}}) {
            const Line answer = game.perform(Action::ask(person, question)).lines.back();
            QVERIFY(!answer.text.empty() && !answer.tokens.at(0).icon.empty() && !answer.tokens.at(0).label.empty());
        }
        QCOMPARE(game.perform(Action::press(person)).result, Reply::Result::Impossible);
        QCOMPARE(game.perform(Action::examineBody()).result, Reply::Result::Impossible);
    }
};

PLOTWRIGHT_TEST(CodesOfLiesTest);
#include "CodesOfLiesTest.moc"
