#include "core/language/Formatter.h"
#include "core/language/Lexer.h"
#include "core/story/Inquiry.h"
#include "tests/core/modules/Feud.h"
#include "tests/support/TestRegistry.h"

#include <QTest>
#include <fmt/format.h>

namespace plotwright::tests {

class ModuleCheckTest : public QObject {
    Q_OBJECT

    /// Each as "NAME FILE: the marked text".
    static QStringList marksOf(const Compilation& compilation) {
        QStringList marks;
        for (const Diagnostic& diagnostic : compilation.diagnostics)
            marks << QString::fromStdString(diagnostic.name + ' ' + compilation.sources[diagnostic.range.file].path +
                                            ": " + std::string(textOf(compilation.sources, diagnostic.range)));
        return marks;
    }

private slots:
    void aModuleChecksAlone() { QCOMPARE(feud::described(feud::checked(Sources{{"feud.plot", feud::module()}})), ""); }

    void oneMistakeOfTheUserIsReportedThere_data() {
        QTest::addColumn<QString>("sound");
        QTest::addColumn<QString>("mark");
        const auto row = [](const char* sound, const char* broken, const QString& name, const char* marked) {
            QTest::newRow(broken) << sound << name + " main.plot: " + marked;
        };
        row("near = neighbours, ", " ", "missing-argument", "\"feud.plot\"");
        row("near = neighbours", "near = neigbours", "undeclared-name", "neigbours");
        row("near = neighbours", "naer = neighbours", "unknown-parameter", "naer");
        row("near = neighbours", "near = 3", "wrong-argument", "3");
        row("near = neighbours", "near = neighbours, near = neighbours", "duplicate-name", "near");
        row("near = neighbours", "near = neighbours, person = ada", "wrong-kind", "ada");
        row("#use \"feud.plot\" with near = neighbours", "rich person : pred. #use \"feud.plot\" with near = rich",
            "wrong-argument", "rich");
        row("story = day.", "story = night.", "undeclared-name", "night");
        row("temper = strife", "temper = 2", "option-value", "2");
        row("pride = honour", "pride = glory", "unknown-need", "glory");
        row("without make_up", "without kiss", "undeclared-name", "kiss");
        row(" as office", "", "duplicate-name", "\"feud.plot\"");
        row("#use \"feud.plot\" with near = neighbours, story = day", "#include \"feud.plot\"", "misplaced",
            "#include");
        row("office/cross ada cy", "forgave ada cy", "private-name", "forgave");
        row("office/cross ada cy", "office/forgave ada cy", "private-name", "office/forgave");
        row("#override office/cross", "#override office/forgave", "private-name", "office/forgave");
        row("#override office/cross", "#override office/crss", "undeclared-name", "office/crss");
        row("quarrel[bitter]", "quarrel[sour]", "undeclared-name", "sour");
        row("{A} sent {B}", "{A} sent {C}", "unknown-placeholder", "C");
        row("@weight 3", "@wieght 3", "unknown-word", "@wieght");
        row("#trace", "cross person person : pred. #trace", "duplicate-name", "cross");
        row("#trace", "stage day @continued = { quarrel : cross ada bo -o (). } #trace", "duplicate-name", "quarrel");
        row("stage day = { }", "stage day = { } cross person person : pred.", "duplicate-name", "\"feud.plot\"");
        row("#trace", "#offers cross. #trace", "misplaced", "#offers");
    }

    void oneMistakeOfTheUserIsReportedThere() {
        QFETCH(QString, sound);
        QFETCH(QString, mark);
        const Compilation compilation =
            feud::checked(feud::replaced(feud::story(), sound.toStdString(), QTest::currentDataTag()));
        QVERIFY2(marksOf(compilation) == QStringList(mark), qPrintable(feud::described(compilation)));
    }

    void anErrorThatOnlyOneUseHasIsReportedAtThatUse() {
        const std::string module = "#module m. #takes level : type [0 .. 9]. #takes stage s. mood level : pred.\n"
                                   "stage s @continued = { r : mood 7 -o (). }";
        const std::string main = "wide : type [0 .. 9]. narrow : type [0 .. 3]. stage s = { }\n"
                                 "#use \"feud.plot\" as one with level = wide.\n"
                                 "#use \"feud.plot\" as two with level = narrow.\n"
                                 "#use \"feud.plot\" as three with level = wide.";
        const Compilation compilation = feud::checked(main, module);
        QCOMPARE(marksOf(compilation), {"out-of-range main.plot: \"feud.plot\""});
        QCOMPARE(lineAndColumn(main, compilation.diagnostics[0].range.begin).line, 3);
        QCOMPARE(textOf(compilation.sources, compilation.diagnostics[0].notes.at(0).range), "7");
    }

    void theModulesOwnMistakesStayInIt_data() {
        QTest::addColumn<QString>("sound");
        QTest::addColumn<QString>("mark");
        QTest::newRow("neighbours A B * cross") << "near A B * cross" << "undeclared-name feud.plot: neighbours";
        QTest::newRow("#offers cross quarrel sulk") << "#offers cross quarrel" << "undeclared-name feud.plot: sulk";
        QTest::newRow("near person person : pred. #actors") << "#actors" << "duplicate-name feud.plot: near";
        QTest::newRow("#trace _ story {}. #actors") << "#actors" << "misplaced feud.plot: #trace";
        QTest::newRow("#use \"feud.plot\". #actors") << "#actors" << "include-cycle feud.plot: \"feud.plot\"";
    }

    void theModulesOwnMistakesStayInIt() {
        QFETCH(QString, sound);
        QFETCH(QString, mark);
        const std::string module = feud::replaced(feud::module(), sound.toStdString(), QTest::currentDataTag());
        QCOMPARE(marksOf(feud::checked(Sources{{"feud.plot", module}})), {mark});
        QCOMPARE(marksOf(feud::checked(feud::story(), module)), {mark});
    }

    void refusesAFileThatIsNoModule() {
        QCOMPARE(marksOf(feud::checked("#use \"feud.plot\".", "a : pred.")), {"not-a-module main.plot: \"feud.plot\""});
    }

    void refusesUsesThatMultiply() {
        Sources files{{"main.plot", "#use \"0.plot\"."}};
        constexpr int levels = 40;
        for (int level = 0; level < levels; ++level) {
            const std::string uses = fmt::format(R"( #use "{0}.plot" as a. #use "{0}.plot" as b.)", level + 1);
            files.add({std::to_string(level) + ".plot", "#module m." + (level + 1 < levels ? uses : "")});
        }
        const QStringList names = texts::namesOf(feud::checked(files).diagnostics);
        QVERIFY(!names.isEmpty() && names.count("limit") == names.size());
    }

    void theSameUseInTwoFilesCountsOnce() {
        const Compilation compilation =
            feud::checked(Sources{{"main.plot", "#use cast. #include \"more.plot\"."}, {"more.plot", "#use cast."}});
        QCOMPARE(feud::described(compilation), "");
        QCOMPARE(compilation.rules->options.size(), 1U);
    }

    void onlyOptionsThatAreNotGivenCanBeSet() {
        const auto withSetting = [](const char* name) {
            return feud::checked({{"main.plot", feud::story()}, {"feud.plot", feud::module()}},
                                 {.values = {{name, "0.25"}}});
        };
        const auto chanceOf = [](const Compilation& compilation, const char* rule) {
            return compilation.rules->rules[compilation.rules->findRules(rule).at(0)].outcomes[OutcomeId(0)].chance;
        };
        QCOMPARE(chanceOf(withSetting("feud/temper"), "quarrel"), 0.25);
        QCOMPARE(chanceOf(withSetting("strife"), "office/quarrel"), 0.25);
        QCOMPARE(marksOf(withSetting("office/temper")), {"option-value main.plot: strife"});
    }

    void theTunerGetsEachWrittenNumberOnce() {
        const Compilation compilation = feud::checked(feud::replaced(feud::story(), "[bitter]", ""));
        QCOMPARE(compilation.rules->tunables.size(), 1U);
        QCOMPARE(compilation.rules->tunables[0].range.file, FileId(0));
        QCOMPARE(textOf(compilation.sources, compilation.rules->tunables[0].range), "25");
    }

    void theProjectsPhraseHoldsWhereverItStands() {
        const Compilation compilation =
            feud::checked("#phrase hello \"Mine\". #use \"feud.plot\".", "#module m. #phrase hello \"Its\".");
        QCOMPARE(compilation.rules->phrases.at("hello").at(0), "Mine");
    }

    void theDebuggerMayNamePrivateFacts() {
        QVERIFY(Inquiry::read(*feud::checked(feud::story()).rules, "feud/forgave A B"));
    }

    void theWordsOfAUseAreStillFreeToBeNames() {
        const Compilation compilation = feud::checked(
            "module : type. as : module. with module : pred. without : pred. use : pred. offers : pred.\n"
            "stage takes = { override : with as * without -o use * offers. } #trace _ takes { with as, without }.");
        QCOMPARE(texts::finalFacts(compilation.rules), "offers, use");
    }

    void theExamplesAreFormatted() {
        for (const std::string& text : {feud::module(), feud::story()})
            QCOMPARE(formatRules(text), text);
        QCOMPARE(formatRules("#use  a as b with c=d,e=1 without f ."), "#use a as b with c = d, e = 1 without f.\n");
    }

    void anyWordMayBeMissing() {
        const Sources whole{{"main.plot", feud::story()}, {"feud.plot", feud::module()}};
        for (const FileId file : whole.ids()) {
            for (const Token& token : tokenize(whole[file].text)) {
                const Compilation compilation = feud::checked(edited(whole, {{{file, token.begin, token.end}, ""}}));
                QCOMPARE(hasErrors(compilation.diagnostics), !compilation.rules);
            }
        }
    }
};

PLOTWRIGHT_TEST(ModuleCheckTest);

} // namespace plotwright::tests

#include "ModuleCheckTest.moc"
