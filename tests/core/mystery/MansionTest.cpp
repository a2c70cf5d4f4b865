#include "core/mystery/Lists.h"
#include "tests/core/mystery/Diary.h"
#include "tests/core/mystery/Mysteries.h"
#include "tests/core/mystery/TestimonyChecks.h"

#include <set>

using namespace plotwright;
using namespace plotwright::tests::mysteries;

/// The rules of the mansion sample and of its testimony, confirmed from a thousand recorded runs.
class MansionTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t seeds = 1000;
    std::vector<Diary> m_diaries;
    std::vector<SharedScene> m_scenes;
    std::vector<Case> m_cases;

    static bool areSiblings(const Diary& diary, const std::string& one, const std::string& other) {
        return std::ranges::any_of(diary.all("parent"), [&](const auto& tie) {
            return one != other && tie[1] == one && diary.holds("parent", {tie[0], other});
        });
    }

    static std::map<std::string, std::string> table(const Diary& diary, std::string_view predicate) {
        std::map<std::string, std::string> values;
        for (const auto& fact : diary.all(predicate))
            values[fact[0]] = fact[1];
        return values;
    }

private slots:
    void initTestCase() {
        const SharedSimulation simulation = mansion();
        for (Seed seed = 0; seed < seeds; ++seed) {
            const Observation observation = observe(tell(simulation, seed));
            QVERIFY(observation.scene || !observation.whyNot.empty());
            if (observation.scene) {
                m_scenes.push_back(observation.scene);
                m_cases.push_back(makeCase(observation.scene, seed));
                m_diaries.emplace_back(observation.scene->run);
            }
        }
    }

    void nearlyEverySeedReachesAnInvestigation() {
        qInfo("%zu of %zu seeds can be played", m_scenes.size(), seeds);
        QVERIFY(m_scenes.size() >= seeds * 95 / 100);
    }

    void familiesShareASurnameAndParentsAreOlder() {
        std::size_t ties = 0;
        for (const Diary& diary : m_diaries) {
            auto surnames = table(diary, "surname"), ages = table(diary, "age");
            for (const auto& tie : diary.all("married"))
                QCOMPARE(surnames[tie[0]], surnames[tie[1]]);
            for (const auto& tie : diary.all("parent")) {
                QCOMPARE(surnames[tie[0]], surnames[tie[1]]);
                QVERIFY(std::stoi(ages[tie[0]]) >= std::stoi(ages[tie[1]]) + 19);
                ++ties;
            }
        }
        QVERIFY(ties > seeds);
    }

    void everyPairHasOneRegardAndExtremesAreRarer() {
        std::map<int, int> levels, points;
        for (const Diary& diary : m_diaries) {
            QCOMPARE(diary.all("regard").size(), 8U * 7);
            for (const auto& regard : diary.all("regard"))
                ++levels[std::stoi(regard[2])];
            for (const auto& point : diary.all("loyalty_point"))
                ++points[std::stoi(point[1])];
        }
        QCOMPARE(levels.size(), 7U);
        for (const int sign : {-1, 1})
            QVERIFY(levels[0] > levels[sign] && levels[sign] > levels[2 * sign] && levels[sign] > levels[3 * sign]);
        QVERIFY(points.size() == 3 && points[3] > points[2] && points[2] > points[1]);
    }

    void motivesMatchTheirOdds() {
        std::map<std::string, int> motives[2];
        int stories[2] = {};
        for (const Diary& diary : m_diaries) {
            const auto killing = diary.all("killed").at(0);
            const auto children = diary.all("parent");
            const bool heirs = std::ranges::any_of(children, [&](const auto& one) {
                return std::ranges::any_of(children,
                                           [&](const auto& other) { return one[0] == other[0] && one != other; });
            });
            ++stories[heirs];
            QCOMPARE(diary.all("motive").size(), 3U);
            for (const auto& motive : diary.all("motive")) {
                QCOMPARE(motive[1], killing[1]);
                QVERIFY(motive[2] != "inheritance" || areSiblings(diary, motive[0], motive[1]));
                motives[heirs][motive[2]] += motive[0] == killing[0];
            }
        }
        for (const char* kind : {"revenge", "lover_revenge", "jealous_love"}) {
            QVERIFY2(matchesOdds(motives[0][kind], stories[0], 1.0 / 3), kind);
            QVERIFY2(matchesOdds(motives[1][kind], stories[1], 0.25), kind);
        }
        QVERIFY(stories[1] > 100 && matchesOdds(motives[1]["inheritance"], stories[1], 0.25));
    }

    void moreThanADozenHistoriesComeUp() {
        std::set<std::string> histories;
        for (const SharedScene& scene : m_scenes)
            for (const Motive& motive : scene->motives)
                histories.insert(scene->run.outcomeOf(motive.history)->name);
        QCOMPARE(histories.size(), 17U);
    }

    void theNumberOfRedHerringsIsChosen() {
        for (const int herrings : {0, 5}) {
            const Diary diary(tell(mansion("", {.values = {{"herrings", std::to_string(herrings)}}}), 1));
            QCOMPARE(std::ssize(diary.all("motive")), herrings + 1);
        }
    }

    void aLoyalAccompliceMovesTheWeaponIfThatIsChosen() {
        const SharedSimulation simulation = mansion("", {.values = {{"accomplices", "on"}}});
        int moved = 0;
        for (Seed seed = 0; seed < 20; ++seed) {
            const SharedScene scene = findCase(simulation, seed).found->scene;
            const Diary diary(scene->run);
            if (const EventId planting = diary.first("plant")) {
                const PersonId accomplice = diary.run[planting].actor;
                QVERIFY(scene->isLoyal(accomplice, scene->crime.culprit));
                QVERIFY(has(diary.run[planting].move.bindings, scene->setting.items[scene->crime.weapon].value));
                QVERIFY(diary.roomOf(accomplice, diary.roundOf(planting)) !=
                        diary.roomOf(accomplice, diary.roundOf(diary.first("cover_up"))));
                ++moved;
            }
        }
        QVERIFY(moved > 0);
        QVERIFY(std::ranges::none_of(m_diaries, [](const Diary& diary) { return bool(diary.first("plant")); }));
    }

    void oneInTwentyIsAKleptomaniacAndTakesMore() {
        double people[2] = {}, takings[2] = {};
        for (const Diary& diary : m_diaries) {
            people[1] += static_cast<double>(diary.all("kleptomaniac").size());
            for (const EventId event : diary.evening)
                if (diary.ruleOf(event) == "take")
                    ++takings[diary.holds("kleptomaniac", {diary.nameOf(diary.run[event].actor)})];
        }
        people[0] = 8.0 * static_cast<double>(m_diaries.size()) - people[1];
        QVERIFY(matchesOdds(people[1], people[0] + people[1], 0.05));
        QVERIFY(takings[1] / people[1] > 3 * takings[0] / people[0]);
    }

    void peopleWalkByTheirOwnOdds() {
        // In the first round nobody holds anything, and in the hall there is nothing to take.
        double walks = 0, expected = 0, variance = 0;
        for (const Diary& diary : m_diaries) {
            auto walking = table(diary, "walks"), waiting = table(diary, "waits");
            for (const auto& [person, room] : diary.rooms[0]) {
                if (room != "hall" || person == diary.all("killed")[0][0])
                    continue;
                const double chance =
                    std::stod(walking[person]) / (std::stod(walking[person]) + std::stod(waiting[person]));
                walks += diary.rooms[1].at(person) != room;
                expected += chance;
                variance += chance * (1 - chance);
            }
        }
        QVERIFY(expected > 100 && std::abs(walks - expected) < 4 * std::sqrt(variance));
    }

    void nobodyActsTwiceInARoundOrAfterDeath() {
        for (const Diary& diary : m_diaries) {
            std::set<std::pair<PersonId, int>> turns;
            const std::string victim = diary.all("dead").at(0)[0];
            for (const EventId id : diary.evening) {
                const Event& event = diary.run[id];
                if (diary.run.rules().rules[event.move.rule].timing != Timing::Turn)
                    continue;
                QVERIFY(turns.emplace(event.actor, event.before.round).second);
                QVERIFY(id < diary.strike || diary.nameOf(event.actor) != victim);
            }
        }
    }

    void nobodyWalksThroughAWall() {
        for (const Diary& diary : m_diaries) {
            const auto doors = diary.all("door");
            for (std::size_t round = 1; round < diary.rooms.size(); ++round)
                for (const auto& [person, room] : diary.rooms[round]) {
                    const std::string& before = diary.rooms[round - 1].at(person);
                    QVERIFY(before == room || has(doors, Diary::Words{before, room}));
                }
        }
    }

    void theKillingIsUnwitnessedAndTheWeaponIsHidden() {
        for (const Diary& diary : m_diaries) {
            const EventId strike = diary.strike;
            const auto killing = diary.all("killed").at(0);
            const auto& rooms = diary.rooms[diary.roundOf(strike)];
            QVERIFY(diary.run[strike].witnesses.empty());
            for (const auto& [person, room] : rooms)
                QCOMPARE(room == rooms.at(killing[1]), has(killing, person));
            QVERIFY(diary.first("choose_weapon") && diary.first("choose_weapon") < strike);
            QVERIFY(diary.first("hide_weapon") > strike);
            QCOMPARE(diary.run[diary.first("hide_weapon")].actor, diary.run[strike].actor);
        }
    }

    void anInnocentFindsTheBodyAndWaitsAnHour() {
        for (const Diary& diary : m_diaries) {
            const EventId finding = diary.first("find_body");
            const PersonId finder = diary.run[finding].actor;
            QVERIFY(finder != diary.run[diary.strike].actor);
            QCOMPARE(std::ssize(diary.rooms) - 1, diary.roundOf(finding) + 12);
            for (std::size_t round = diary.roundOf(finding); round < diary.rooms.size(); ++round)
                QCOMPARE(diary.rooms[round].at(diary.nameOf(finder)), diary.rooms[round].at(diary.all("dead")[0][0]));
        }
    }

    void testimonyAgreesWithTheRun() {
        TestimonyTally tally;
        for (std::size_t index = 0; index < m_scenes.size(); ++index) {
            const std::string fault = checkTestimony(m_cases[index], m_diaries[index], tally);
            QVERIFY2(fault.empty(), fault.c_str());
        }
        QVERIFY(tally.guiltyLies >= m_scenes.size() * 9 / 10);
        QVERIFY(tally.innocentLies > 100 && tally.omissions > 1000 && tally.unnamedItems > 1000);
    }

    void dislikeMakesANameLikelierAndLoyaltyHidesIt() {
        int disliked = 0, liked = 0;
        for (const Case& mystery : m_cases) {
            const Scene& scene = *mystery.scene;
            for (const PersonId speaker : scene.suspects()) {
                std::vector<int> named, known;
                for (const Statement& statement : mystery.statements) {
                    if (statement.speaker != speaker || !statement.motive || statement.about[0] == speaker)
                        continue;
                    QCOMPARE(statement.candour == Candour::Omission, scene.isLoyal(speaker, statement.about[0]));
                    (statement.question.topic == Topic::Suspicion ? named : known)
                        .push_back(scene.people[speaker].regard[statement.about[0]]);
                }
                QVERIFY(!scene.people[speaker].trusting || known.empty());
                for (const int other : known) {
                    disliked += named.at(0) < other;
                    liked += named.at(0) > other;
                }
            }
        }
        QVERIFY2(disliked > liked * 5 / 4, qPrintable(QString("%1 to %2").arg(disliked).arg(liked)));
    }
};

PLOTWRIGHT_TEST(MansionTest);
#include "MansionTest.moc"
