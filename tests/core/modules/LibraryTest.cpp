#include "core/language/modules/Library.h"
#include "core/api/Rules.h"
#include "core/mystery/clues/Breach.h"
#include "core/story/Narrator.h"
#include "core/story/Teller.h"
#include "core/story/history/RunFile.h"
#include "core/story/saving/Pack.h"
#include "tests/core/modules/Feud.h"
#include "tests/support/TestRegistry.h"

#include <QRegularExpression>
#include <QTest>

#include <set>

namespace plotwright::tests {

class LibraryTest : public QObject {
    Q_OBJECT

    static std::string market() { return feud::block(4); }
    static Run storyOf(const SharedRuleSet& rules, Seed seed) {
        return tell(std::make_shared<Simulation>(rules), seed);
    }

    static QStringList wordsOfLines(const QString& module, const QString& pattern) {
        QStringList words;
        for (const auto& match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(module))
            words << match.captured(1).split(' ');
        return words;
    }

private slots:
    void eachModuleChecksAloneAndIsInTheManual() {
        const QString page = QString::fromStdString(texts::read("docs/modules.md"));
        QVERIFY(!libraryModules().empty());
        for (const std::string_view name : libraryModules()) {
            const QString module = sourceBytes("samples/library/" + QString::fromUtf8(name) + ".plot");
            QCOMPARE(libraryText(libraryPath(name)), module.toStdString());
            QCOMPARE(feud::described(feud::checked(Sources{{"alone.plot", module.toStdString()}})), "");
            QString row = page.section("| [`" + QString::fromUtf8(name) + "`]", 1).section('\n', 0, 0).remove('`');
            QCOMPARE(row.section('|', 1, 1).split(' ', Qt::SkipEmptyParts),
                     wordsOfLines(module, "^#takes (?:stage )?(\\w+)"));
            QCOMPARE(row.section('|', 2, 2).split(' ', Qt::SkipEmptyParts), wordsOfLines(module, "^#offers (.*)\\."));
        }
    }

    void theModulesWorkTogether() {
        const Compilation compilation = feud::checked(market());
        QCOMPARE(feud::described(compilation), "");
        std::set<std::string> fired;
        for (Seed seed = 1; seed <= 5; ++seed) {
            for (const Run run = storyOf(compilation.rules, seed); const auto& event : run.events)
                fired.insert(compilation.rules->rules[event->move.rule].name);
        }
        for (const char* rule :
             {"hang", "walk", "wait", "take", "put_away", "hand_over", "whisper/plain", "warn", "deny"})
            QVERIFY2(fired.contains(rule), rule);
    }

    void aCrowdHasFewNamesakes() {
        constexpr std::size_t people = 300;
        const Compilation compilation = texts::compileText(
            "#use cast with names = full. #cast 1. stage s = { } #trace 0 s {}.", {.castSize = people});
        const Facts facts = factsAfter(storyOf(compilation.rules, 1), 0);
        std::set<std::string> names;
        for (const PersonId person : compilation.rules->cast.ids())
            names.insert(Narrator(*compilation.rules, facts).name(compilation.rules->valueOf(person)));
        QVERIFY(names.size() >= people - 5);
        QVERIFY(
            QRegularExpression("^[A-Z][a-z]+ [A-Z][a-z]+$").match(QString::fromStdString(*names.begin())).hasMatch());
    }

    void aWarningInAStandardModuleShowsAtItsUse() {
        const std::string main = feud::replaced(market(), ", !heard a1 (miser a0)", "");
        const Compilation compilation = feud::checked(feud::replaced(main, ", stored lantern stall", ""));
        QVERIFY(!compilation.diagnostics.empty());
        std::set<std::string_view> marked;
        for (const Diagnostic& warning : compilation.diagnostics)
            marked.insert(textOf(compilation.sources, warning.range));
        QCOMPARE(marked, (std::set<std::string_view>{"carrying", "gossip"}));
        QCOMPARE(feud::described(feud::checked(feud::replaced(main, "#use gossip", "#allow never-fires. #use gossip"))),
                 "");
    }

    void lawsAndCluesTakeNewWords() {
        const Compilation compilation =
            feud::checked(texts::read("studio/app/mystery.plot") +
                          "#override one_door \"Nobody runs.\". #override clue stay \"{R}, {T} to {U}.\" @icon \"x\".");
        QCOMPARE(feud::described(compilation), "");
        QCOMPARE(compilation.rules->casebook.theory.laws.at(1).text, "Nobody runs.");
        const Presentation& stay = compilation.rules->casebook.clues[ClueRuleId(2)].presentation;
        QCOMPARE(stay.wordings.at("say").size(), 1U);
        QCOMPARE(stay.icon, "x");
    }

    void theMysteryTemplateIsShortAndKeepsItsLaws() {
        const std::string text = texts::read("studio/app/mystery.plot");
        QVERIFY(std::ranges::count(text, '\n') < 60);
        const Compilation compilation = feud::checked(text);
        QCOMPARE(feud::described(compilation), "");
        for (Seed seed = 1; seed <= 40; ++seed) {
            const Run run = storyOf(compilation.rules, seed);
            QVERIFY(!findCrime(run) || mystery::breachesOf(run).empty());
        }
    }

    void aGameIsNeverAskedForAStandardModule() {
        QStringList asked;
        api::Settings settings;
        settings.readFile = [&](const std::string& path) {
            asked << QString::fromStdString(path);
            return market();
        };
        QVERIFY(api::Rules("main.plot", settings).warnings().empty());
        QCOMPARE(asked, {"main.plot"});
    }

    void packsAndRunsKeepTheLibraryThatTheyWereMadeWith() {
        const std::string path = libraryPath("rooms");
        const SourceFile older{path, feud::replaced(std::string(*libraryText(path)), "[stayed|lingered]", "tarried")};
        const SharedRuleSet rules = feud::checked(Sources{{"games/market/main.plot", market()}, older}).rules;
        const auto tarries = [](const SharedRuleSet& reopened) {
            return std::ranges::any_of(storyOf(reopened, 1).events, [](const auto& event) {
                return event->text.find("tarried") != std::string::npos;
            });
        };
        const Result<Compilation> unpacked = compileRulesOrPack({"market.json", packRules(*rules)}, {}, {});
        QVERIFY(tarries(unpacked->rules));
        QCOMPARE(unpacked->sources[FileId(0)].path, "main.plot");
        const ReadRun read = readRunFile(writeRunFile(storyOf(rules, 2)));
        const Sources& kept = read.saved->history[History::trunk].timeline->rules().sources;
        QVERIFY(std::ranges::find(kept, older) != kept.end());
        QVERIFY(!tarries(feud::checked(market()).rules));
    }
};

PLOTWRIGHT_TEST(LibraryTest);

} // namespace plotwright::tests

#include "LibraryTest.moc"
