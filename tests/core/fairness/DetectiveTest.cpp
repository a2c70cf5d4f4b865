#include "core/mystery/fair/Detective.h"
#include "core/mystery/Keys.h"
#include "core/mystery/Lists.h"
#include "core/mystery/fair/Guidance.h"
#include "tests/core/fairness/Samples.h"

using namespace plotwright;
using namespace plotwright::tests::fairness;

class DetectiveTest : public QObject {
    Q_OBJECT

    /// Whom the hints rule out, if the player goes on asking for them.
    static std::set<PersonId> clearedByHints(const Investigation& game, std::string& lastHint) {
        Guide guide;
        std::set<PersonId> cleared;
        for (std::size_t count = 0; count < 3 * game.scene().suspects().size(); ++count) {
            const Hint hint = guide.nextHint(game);
            for (const evidence::PersonKey person : hint.clears)
                cleared.insert(idOf(person));
            lastHint = hint.text;
        }
        return cleared;
    }

    FairCase m_mansion;

private slots:
    void initTestCase() {
        m_mansion = generateCase(sample("cluegen"), 1);
        QVERIFY(m_mansion.mystery);
    }

    void solvesEveryFairCase_data() { addSampleRows(); }

    void solvesEveryFairCase() {
        const SharedSimulation simulation = sampleOfRow();
        for (int seed = 1; seed <= casesOfRow(2, 200); ++seed) {
            const FairCase fair = generateCase(simulation, static_cast<Seed>(seed));
            QVERIFY2(fair.mystery, fair.failure.text().c_str());
            const std::string code = fair.code.text();
            Investigation game(fair.mystery);
            QVERIFY2(deduction::possibleSuspects(evidenceOf(game)).size() > 1, code.c_str());
            QVERIFY2(Detective(game).solve(), code.c_str());
            QVERIFY2(game.verdict() && game.verdict()->rightPerson, code.c_str());
        }
    }

    void hintsBeginWithTheBody() {
        QVERIFY(Guide().nextHint(Investigation(m_mansion.mystery)).text.starts_with("Find the body"));
    }

    void hintsComeInSteps() {
        Investigation game(m_mansion.mystery);
        Detective(game).inquire();
        Guide guide;
        for (const Hint::Step step :
             {Hint::Step::WhomToAsk, Hint::Step::WhatToCompare, Hint::Step::WhatFollows, Hint::Step::WhomToAsk})
            QCOMPARE(guide.nextHint(game).step, step);
        QCOMPARE(guide.hintsGiven(), 4);
    }

    void hintsRuleOutEveryInnocent() {
        Investigation game(m_mansion.mystery);
        Detective(game).inquire();
        std::string lastHint;
        const std::set<PersonId> cleared = clearedByHints(game, lastHint);
        QCOMPARE(cleared.size(), game.scene().suspects().size() - 1);
        QVERIFY(!cleared.contains(game.scene().crime.culprit));
        QCOMPARE(lastHint, "Only one person is left. It is time to accuse.");
    }

    void warnsOfSilencedWitnesses() {
        const auto silenceEverybody = [](Investigation& game) {
            for (const PersonId person : game.scene().suspects()) {
                tests::mysteries::meet(game, person);
                while (!game.isSilenced(person))
                    QVERIFY(game.perform(Action::press(person)).result != Reply::Result::Impossible);
            }
        };
        Investigation hasty(m_mansion.mystery);
        QCOMPARE(lostWitnessWarning(hasty), "");
        silenceEverybody(hasty);
        QVERIFY(lostWitnessWarning(hasty).find("knew something that you need") != std::string::npos);

        Investigation thorough(m_mansion.mystery);
        Detective(thorough).inquire();
        silenceEverybody(thorough);
        QCOMPARE(lostWitnessWarning(thorough), "");
    }
};

PLOTWRIGHT_TEST(DetectiveTest);
#include "DetectiveTest.moc"
