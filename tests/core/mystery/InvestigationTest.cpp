#include "core/mystery/Lists.h"
#include "core/mystery/Reveal.h"
#include "tests/core/mystery/Mysteries.h"

using namespace plotwright;
using namespace plotwright::tests::mysteries;

/// The rules of the game, in the mansion and under the code `loyalty`.
class InvestigationTest : public QObject {
    Q_OBJECT

    SharedCase m_case;

    const Scene& scene() const { return *m_case->scene; }
    PersonId culprit() const { return scene().crime.culprit; }

    StatementId culpritsStatement(Candour candour) const {
        return statementWhere(*m_case, [&](const Statement& statement) {
            return statement.speaker == culprit() && statement.candour == candour &&
                   statement.question.topic == Topic::Movements;
        });
    }

    Investigation afterTheCulpritsMovements() const {
        Investigation game(m_case);
        meet(game, culprit());
        game.perform(Action::ask(culprit(), {Topic::Movements}));
        return game;
    }

    static bool tells(const Reply& reply, StatementId statement) {
        return std::ranges::count(reply.lines, statement, &Line::statement) > 0;
    }

private slots:
    void initTestCase() {
        m_case = caseWhere(mansion(), [](const Case& mystery) {
            const Scene& scene = *mystery.scene;
            const auto hides = [&](Candour candour) {
                return statementWhere(mystery, [&](const Statement& statement) {
                    return statement.speaker == scene.crime.culprit && statement.candour == candour &&
                           statement.question.topic == Topic::Movements;
                });
            };
            const ItemPlace weapon = scene.evening.back().items[scene.crime.weapon];
            return hides(Candour::Lie) && hides(Candour::Omission) && hides(Candour::Open) && !scene.family.empty() &&
                   weapon.container && weapon.container != scene.setting.items[scene.crime.weapon].home;
        });
    }

    void theDetectiveWalksOnlyThroughDoors() {
        Investigation game(m_case);
        const Room& hall = game.setting().rooms[game.room()];
        QCOMPARE(hall.title, "Hall");
        for (const RoomId room : game.setting().rooms.ids())
            QCOMPARE(game.whyNot(Action::walk(room)).empty(), has(hall.doors, room));
        QCOMPARE(game.perform(Action::walk(RoomId(99))).result, Reply::Result::Impossible);
        QVERIFY(game.log().empty());
        QVERIFY(!game.hasVisited(hall.doors[0]));
        game.perform(Action::walk(hall.doors[0]));
        QVERIFY(game.room() == hall.doors[0] && game.hasVisited(hall.doors[0]));
    }

    void anEleventhRoomNeedsOnlyRules() {
        const SharedCase found = findCase(mansion("attic : room @label \"the attic\".\n"
                                                  "stage households @continued = {\n"
                                                  "  build : ~door study attic -o door study attic. }"),
                                          1)
                                     .found;
        Investigation game(found);
        QCOMPARE(game.setting().rooms.size(), 11U);
        walkTo(game, RoomId(10));
        QCOMPARE(game.setting().rooms[game.room()].title, "Attic");
    }

    void theBodyShowsATimeAndAWound() {
        Investigation game(m_case);
        QCOMPARE(evidenceOf(game).body.place, evidence::PlaceKey::None);
        walkTo(game, scene().setting.rooms[scene().crime.room].doors[0]);
        QCOMPARE(game.perform(Action::examineBody()).result, Reply::Result::Impossible);
        walkTo(game, scene().crime.room);
        const Reply reply = game.perform(Action::examineBody());
        QVERIFY(reply.lines.at(0).text.ends_with(scene().timeOf(m_case->timeOfDeath.last) + "."));
        QCOMPARE(reply.lines.at(1).tokens.at(0).label, scene().setting.items[scene().crime.weapon].damage->label);
        QCOMPARE(evidenceOf(game).body, evidenceOf(*m_case).body);
    }

    void itemsAreFoundTakenAndStored() {
        Investigation game(m_case);
        const ItemId weapon = scene().crime.weapon;
        const ContainerId hidingPlace = scene().evening.back().items[weapon].container;
        const ContainerId home = game.setting().items[weapon].home;
        walkTo(game, game.setting().containers[hidingPlace].room);
        QVERIFY(game.contents(hidingPlace).empty() && !game.whyNot(Action::take(weapon)).empty());

        const Reply found = game.perform(Action::search(hidingPlace));
        QVERIFY(std::ranges::any_of(found.lines, [&](const Line& line) {
            return line.text.find(" is " + game.setting().containers[home].label) != std::string::npos;
        }));
        game.perform(Action::take(weapon));
        QVERIFY(game.carried() == std::vector{weapon} && !has(game.contents(hidingPlace), weapon));

        walkTo(game, game.setting().containers[home].room);
        game.perform(Action::store(weapon, home));
        game.perform(Action::search(home));
        QVERIFY(game.carried().empty() && has(game.contents(home), weapon));
        QCOMPARE(game.itemsFound().at(weapon).container, hidingPlace);
    }

    void peopleAreStrangersUntilAskedWhoTheyAre() {
        Investigation game(m_case);
        const FamilyTie tie = scene().family[0];
        const PersonId person = scene().people[tie.first].alive ? tie.first : tie.second;
        const Person& truth = scene().people[person];
        walkTo(game, truth.room);
        QVERIFY(game.nameOf(person).find(truth.name) == std::string::npos && game.knownFamily().empty());
        QCOMPARE(game.whyNot(Action::ask(person, {Topic::Movements})), "First ask who they are.");

        const Reply reply = game.perform(Action::ask(person, {Topic::Identity}));
        QVERIFY(reply.lines.back().text.find(truth.fullName) != std::string::npos);
        QCOMPARE(game.nameOf(person), truth.fullName);
        QVERIFY(has(game.knownFamily(), tie));
        QCOMPARE(game.whyNot(Action::ask(scene().crime.victim, {})), "The dead don't answer.");
    }

    void stressRisesOnceForEachLieAndOmission() {
        Investigation game(m_case);
        for (const PersonId person : scene().suspects())
            QCOMPARE(game.stress(person), person == culprit() ? 0.25 : 0.0);
        double expected = 0.25;
        for (const Statement& statement : m_case->statements)
            if (statement.speaker == culprit() && statement.question.topic == Topic::Movements)
                expected += statement.candour == Candour::Lie ? 0.1 : statement.candour == Candour::Omission ? 0.04 : 0;

        game = afterTheCulpritsMovements();
        QCOMPARE(game.stress(culprit()), expected);
        const Reply first = game.log().back().reply;
        const Reply again = game.perform(Action::ask(culprit(), {Topic::Movements}));
        QCOMPARE(game.stress(culprit()), expected);
        for (const Line& line : first.lines)
            QVERIFY(!line.statement || tells(again, line.statement));
    }

    void aChallengedLiarTellsTheTruth() {
        Investigation game = afterTheCulpritsMovements();
        const StatementId lie = culpritsStatement(Candour::Lie);
        const double before = game.stress(culprit());
        const Reply reply = game.perform(Action::challenge(lie));
        QCOMPARE(reply.result, Reply::Result::Caught);
        QCOMPARE(game.stress(culprit()), before + 0.1);
        QCOMPARE(game.findHeard(lie)->standing, Heard::Standing::Withdrawn);
        QCOMPARE(game.perform(Action::challenge(lie)).result, Reply::Result::Impossible);

        const Reply retold = game.perform(Action::ask(culprit(), {Topic::Movements}));
        const StatementId truth = m_case->statements[lie].truth.at(0);
        QVERIFY(tells(reply, truth) && tells(retold, truth) && !tells(retold, lie));
    }

    void pressingDrawsOutOneOmissionAtATime() {
        Investigation game = afterTheCulpritsMovements();
        QVERIFY(!game.findHeard(culpritsStatement(Candour::Omission)));
        for (const Statement& statement : m_case->statements)
            if (statement.speaker == culprit() && statement.candour == Candour::Omission)
                QCOMPARE(game.perform(Action::press(culprit())).lines.size(), 2U);
        QCOMPARE(game.falseAccusations(culprit()), 0);
        QCOMPARE(game.findHeard(culpritsStatement(Candour::Omission))->standing, Heard::Standing::DrawnOut);
        QCOMPARE(game.perform(Action::press(culprit())).result, Reply::Result::Mistaken);
    }

    void threeFalseAccusationsSilenceAPerson() {
        Investigation game = afterTheCulpritsMovements();
        QCOMPARE(game.perform(Action::challenge(culpritsStatement(Candour::Open))).result, Reply::Result::Mistaken);
        while (game.falseAccusations(culprit()) < 2)
            game.perform(Action::press(culprit()));
        QCOMPARE(game.perform(Action::ask(culprit(), {Topic::Loyalty})).result, Reply::Result::Done);
        game.perform(Action::press(culprit()));
        const std::size_t heard = game.heard().size();
        QCOMPARE(game.perform(Action::ask(culprit(), {Topic::Sightings})).result, Reply::Result::Refused);
        QCOMPARE(game.perform(Action::challenge(culpritsStatement(Candour::Lie))).result, Reply::Result::Refused);
        QVERIFY(game.isSilenced(culprit()) && game.heard().size() == heard);
    }

    void aThoroughPlayerObtainsAllOfTheEvidence() {
        Investigation game(m_case);
        questionEverybody(game);
        for (const PersonId person : scene().suspects()) {
            walkTo(game, scene().people[person].room);
            game.perform(Action::frisk(person));
            while (game.perform(Action::press(person)).result == Reply::Result::Caught) {
            }
        }
        for (const ContainerId container : game.setting().containers.ids()) {
            walkTo(game, game.setting().containers[container].room);
            game.perform(Action::search(container));
        }
        walkTo(game, scene().crime.room);
        game.perform(Action::examineBody());

        evidence::Evidence obtained = evidenceOf(game);
        std::ranges::sort(obtained.statements, {}, &evidence::Statement::key);
        QVERIFY(obtained == evidenceOf(*m_case));
        QVERIFY(obtained.laws.weapon && obtained.laws.alone);
    }

    void anAccusationEndsTheGame() {
        const Crime& crime = scene().crime;
        for (const PersonId accused : scene().suspects()) {
            Investigation game(m_case);
            QCOMPARE(game.perform(Action::accuse(crime.victim)).result, Reply::Result::Impossible);
            game.perform(Action::accuse(accused, crime.motiveKinds.at(0), ItemId((crime.weapon.index() + 1) % 10)));
            QCOMPARE(game.verdict()->rightPerson, accused == culprit());
            QVERIFY(game.verdict()->rightMotive == true && game.verdict()->rightWeapon == false);
            QCOMPARE(game.whyNot(Action::accuse(culprit())), "The case is closed.");
        }
        const Reveal truth = reveal(*m_case);
        QVERIFY(truth.summary.at(0).starts_with(scene().people[culprit()].fullName + " murdered "));
        QCOMPARE(truth.causes.back(), crime.event);
        const auto lie = std::ranges::find(truth.deceits, culpritsStatement(Candour::Lie), &Reveal::Deceit::statement);
        QVERIFY(lie != truth.deceits.end() && !lie->truth.empty());
    }
};

PLOTWRIGHT_TEST(InvestigationTest);
#include "InvestigationTest.moc"
