#include "core/api/plotwright.h"
#include "tests/core/api/Ferry.h"
#include "tests/core/history/Worlds.h"
#include "tests/support/JavaScriptJson.h"

#include <QRegularExpression>
#include <QTest>

#include <array>
#include <random>

namespace plotwright::tests {

class SavedStoryTest : public QObject {
    Q_OBJECT

    /// One thing that a game might do. It depends only on the story and the turn.
    static void act(api::Story& story, unsigned turn, const std::string& gift) {
        std::mt19937 random(turn);
        if (random() % 7 == 0)
            story.change(random() % 2 == 0 ? gift : "", random() % 2 == 0 ? gift : "");
        else if (story.status() != api::Status::Waiting)
            story.step();
        else
            story.apply(random() % story.moves().size(), random() % 2 == 0 ? "yes" : "no");
    }

    /// All that a game can see, with nothing taken from save().
    static QStringList viewOf(const api::Story& story) {
        const api::StageDetails stage = story.stage();
        QStringList view = factsOf(story) + textsOf(story);
        view << QString::number(static_cast<int>(story.status())) << stage.key.c_str() << QString::number(stage.round);
        for (const api::MoveDetails& move : story.moveDetails())
            view << move.id.c_str();
        if (story.eventCount() == 0)
            return view;
        const api::EventDetails last = story.eventDetails(story.eventCount() - 1);
        view << last.move.c_str() << QString::number(last.outcome);
        for (const std::size_t cause : last.causes)
            view << QString::number(cause);
        for (const std::string& witness : last.witnesses)
            view << witness.c_str();
        return view;
    }

    static void compareAtEveryStep(const api::Rules& rules, std::uint64_t seed, const std::string& gift,
                                   const api::HostConditions& conditions = {}) {
        api::Story unsaved(rules, seed, conditions);
        api::Story saved = unsaved;
        for (unsigned turn = 0; turn < 45; ++turn) {
            saved = api::Story::resume(rules, turn % 8 == 0 ? throughJavaScript(saved.save()) : saved.save());
            QVERIFY(saved.misfits().empty());
            QCOMPARE(viewOf(saved), viewOf(unsaved));
            for (api::Story* const story : {&unsaved, &saved}) {
                if (conditions.contains("raining"))
                    story->bind("raining", [turn](const auto&) { return turn % 10 < 6; });
                act(*story, turn + static_cast<unsigned>(seed), gift);
            }
        }
        QCOMPARE(saved.save(), unsaved.save());
    }

    static api::Story ferryStory() {
        api::Story story(ferry(), 3);
        playOn(story, 10);
        story.change("", "soaked bo\n2 anger cy bo");
        return story;
    }

    static QString misfitsOf(const api::Story& story) {
        QString text;
        for (const std::string& misfit : story.misfits())
            text += QString::fromStdString(misfit) + '\n';
        return text;
    }

private slots:
    void goesOnAsIfNeverSaved() {
        for (const std::uint64_t seed : {1ULL, 2ULL, 18446744073709551557ULL})
            compareAtEveryStep(ferry(), seed, "anger bo ada", {{"raining", [](const auto&) { return true; }}});
    }

    void soDoStoriesOfRandomRules() {
        for (Seed seed = 0; seed < 8; ++seed)
            compareAtEveryStep(rulesInMemory(randomWorld(seed)), seed, "r a0 a1");
    }

    void soDoesAStoryThatWaitsForALineOrHasEnded() {
        const std::string riddle =
            R"(word : type. yes : word. no : word. input word : pred. ask : pred. said word : pred.
            stage s = { hear : ask * input W -o said W. leave @stop : 3 said _ -o (). } #trace _ s {4 ask}.)";
        for (Seed seed = 0; seed < 3; ++seed)
            compareAtEveryStep(rulesInMemory(riddle, {.attended = true}), seed, "ask");
    }

    void aGameMayForgetThePast() {
        const api::Story whole = ferryStory();
        api::Story story = whole;
        story.forget();
        story = api::Story::resume(ferry(), story.save());
        QCOMPARE(story.eventCount(), whole.eventCount());
        QCOMPARE(factsOf(story), factsOf(whole));
        QCOMPARE(story.status(), whole.status());
        QVERIFY_THROWS_EXCEPTION(api::Error, story.event(0));
        QVERIFY_THROWS_EXCEPTION(api::Error, story.reach({api::Destination::Kind::Ending}));
        story.change("", "!raining");
        QCOMPARE(story.eventDetails(whole.eventCount()).made.at(0).spelling, "!raining");
    }

    void formatOneResumes() {
        const api::Story story =
            api::Story::resume(ferry(), sourceBytes("tests/fixtures/story/story-1.json").toStdString());
        QCOMPARE(misfitsOf(story), "");
        QCOMPARE(story.status(), api::Status::Waiting);
        QCOMPARE(story.stage().minute, 23 * 60 + 40);
        QVERIFY(factsOf(story).contains("1 !raining"));
    }

    void wholeNumbersMayHaveGainedAPoint() {
        const std::string saved = ferryStory().save();
        const QRegularExpression number("([:,\\[] ?\\d+)(?=[,}\\]])");
        const QString pointed = QString::fromStdString(saved).replace(number, "\\1.0");
        QVERIFY(pointed.contains("\"outcome\":0.0"));
        QCOMPARE(api::Story::resume(ferry(), pointed.toStdString()).save(), saved);
    }

    void aPatchedRuleActsOnTheSavedFacts() {
        const api::Story story = ferryStory();
        api::Story patched = api::Story::resume(
            ferry(
                {{"  forgive", "  duel @by A @stop @priority 1 : 2 anger A B -o () @say \"{A} shot {B}.\".\n  forgive"},
                 {"[0.5] coin A", "[0] coin A"}}),
            story.save());
        QCOMPARE(misfitsOf(patched), "");
        QCOMPARE(factsOf(patched), factsOf(story));
        QCOMPARE(textsOf(patched), textsOf(story));
        playOn(patched, 6);
        QCOMPARE(patched.status(), api::Status::Stopped);
        QVERIFY(textsOf(patched).last().contains(" shot "));
    }

    void reportsWhatNoLongerFits() {
        const api::Story story = ferryStory();
        api::Story patched = api::Story::resume(
            ferry({{"soaked", "wet"}, {"steal", "filch"}, {"wealth", "gold"}, {"purse = 2", "purse = 3"}}),
            story.save());
        const QString misfits = misfitsOf(patched);
        for (const char* part : {"The fact “soaked bo” is left out. There is no predicate called “soaked”.",
                                 "The rule “steal” is gone", "The need “wealth”", "“purse” was 2, and is now 3"})
            QVERIFY2(misfits.contains(part), qPrintable(misfits));
        QCOMPARE(patched.misfits().size(), 4U);
        QStringList kept = factsOf(story);
        QVERIFY(kept.removeOne("1 soaked bo"));
        QCOMPARE(factsOf(patched), kept);
        QCOMPARE(textsOf(patched), textsOf(story));
        playOn(patched, 40);
        QCOMPARE(patched.status(), api::Status::Bound);
    }

    void anUnnamedTransitionIsKnownByItsStages() {
        const std::string saved = ferryStory().save();
        const api::Story patched = api::Story::resume(ferry({{"#define", "at_odds A A <- $hero A. #define"}}), saved);
        QCOMPARE(misfitsOf(patched), "");
        QVERIFY(!patched.event(3).rule.empty() && saved.find(patched.event(3).rule) == std::string::npos);
    }

    void aFactThatHadGoneIsNoMisfit() {
        api::Story story(ferry(), 1);
        story.change("", "2 soaked bo");
        story.change("2 soaked bo", "");
        QCOMPARE(misfitsOf(api::Story::resume(ferry({{"soaked", "wet"}}), story.save())), "");
    }

    void aRenamedStageIsKnownByItsRules() {
        const api::Story story = ferryStory();
        const api::Story patched = api::Story::resume(ferry({{"crossing", "voyage"}}), story.save());
        QCOMPARE(misfitsOf(patched), "The stage “crossing” is gone. The story goes on in “voyage”.\n");
        QCOMPARE(patched.stage().minute, story.stage().minute);
    }

    void theTurnStaysWithItsPersonWhenTheCastChanges() {
        api::Story story(ferry(), 1);
        playOn(story, 1);
        api::Story larger = api::Story::resume(
            ferry({{"ada : person", "abe : person. ada : person"}, {"hero ada", "hero ada, ticket abe"}}),
            story.save());
        QCOMPARE(misfitsOf(larger), "“abe” is new in the cast, and gets no starting facts.\n");
        larger.step();
        QCOMPARE(larger.event(story.eventCount()).actor, "bo");

        api::Story smaller =
            api::Story::resume(ferry({{"bo : person @label \"Bo\".", ""}, {"ticket bo, ", ""}}), story.save());
        QVERIFY(misfitsOf(smaller).contains("“bo” is no longer in the cast."));
        smaller.step();
        QCOMPARE(smaller.event(story.eventCount()).actor, "cy");
    }

    void aPatchThatMendsAFaultRescuesTheStory() {
        const std::string hoard = "a : pred. stage s = { grow : $a -o 300000000 a. } #trace 3 s {a}.";
        api::Story story(rulesInMemory(hoard), 1);
        QVERIFY(errorOf([&] { playOn(story, 3); }).contains("limit"));
        api::Story mended = api::Story::resume(
            rulesInMemory(QString(hoard.c_str()).replace("300000000", "2").toStdString()), story.save());
        playOn(mended, 3);
        QCOMPARE(factsOf(mended), QStringList{"300000005 a"});
    }

    void namesTheDamagedField_data() {
        QTest::addColumn<QString>("old");
        QTest::addColumn<QString>("replacement");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* old, const char* replacement, const char* cause) {
            QTest::newRow(cause) << old << replacement << cause;
        };
        row("\"format\": 1", "\"format\": 3", "has format 3");
        row("plotwright-story", "plotwright-run", "not a saved story");
        row("\"seed\": ", "\"seed\": -", "wrong value for \"seed\"");
        row("\"cast\"", "\"caste\"", "lacks \"cast\"");
        row("\"waiting\": true", "\"waiting\": 1", "wrong value for \"waiting\"");
        row("\"chosen_by\":\"random\"", "\"chosen_by\":\"fate\"", "wrong value for \"events[0].chosen_by\"");
        row("\"events\":1,", "\"events\":7,", "wrong value for \"events[0].after.events\"");
        row("\"made\":[\"at ", "\"made\":[5,\"at ", "wrong value for \"events[0].made[0]\"");
        row("\"consumed\",\"ticket", "\"consumed\",\"9 ticket", "wrong value for \"events[0].uses\"");
        row("\"kind\"", "kind", "stops being JSON at line 3");
        row("\n ]\n}\n", "", "cut short");
    }

    void namesTheDamagedField() {
        QFETCH(QString, old);
        QFETCH(QString, replacement);
        QFETCH(QString, cause);
        QString text = sourceBytes("tests/fixtures/story/story-1.json");
        QVERIFY(text.contains(old));
        text.replace(text.indexOf(old), old.size(), replacement);
        const QString failure = errorOf([&] { api::Story::resume(ferry(), text.toStdString()); });
        QVERIFY2(failure.contains(cause), qPrintable(failure));
    }

    void theCInterfaceSavesAndResumes() {
        const QByteArray path = sourcePath("tests/fixtures/story/ferry.plot").toUtf8();
        PwRules* const rules = pw_rules_load(path, nullptr, nullptr);
        const PwSettings richer{.options = m_richer.data()};
        PwRules* const others = pw_rules_load(path, &richer, nullptr);
        PwStory* const story = pw_story_start(rules, 5, nullptr);
        pw_story_step(story, nullptr);
        const char* const saved = pw_story_save(story, nullptr);

        PwStory* const resumed = pw_story_resume(others, saved, nullptr);
        const char* const* misfits = nullptr;
        QCOMPARE(pw_story_misfits(resumed, &misfits, nullptr), 1);
        QCOMPARE(misfits[0], "The option “purse” was 2, and is now 4.");
        QCOMPARE(pw_story_event_count(resumed), pw_story_event_count(story));

        PwError error;
        QVERIFY(!pw_story_resume(rules, "[]", &error) && QString(error.text).contains("not a saved story"));
        QVERIFY(!pw_story_resume(rules, nullptr, &error) && QString(error.text).contains("“saved” is NULL"));
        QVERIFY(!pw_story_resume(nullptr, saved, &error) && QString(error.text).contains("rules are NULL"));
        for (PwStory* const each : {story, resumed})
            pw_story_free(each);
        for (PwRules* const each : {rules, others})
            pw_rules_free(each);
    }

private:
    std::array<const char*, 3> m_richer{"purse", "4", nullptr};
};

PLOTWRIGHT_TEST(SavedStoryTest);

} // namespace plotwright::tests

#include "SavedStoryTest.moc"
