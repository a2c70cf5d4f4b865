#include "core/language/Lexer.h"
#include "tests/core/language/Texts.h"
#include "tests/support/TestRegistry.h"

#include <QRegularExpression>
#include <QTest>

using namespace plotwright;
using namespace plotwright::tests::texts;

class DiagnosticsTest : public QObject {
    Q_OBJECT

private slots:
    void documentedExampleGivesItsDiagnostic_data() {
        QTest::addColumn<QString>("example");
        const QRegularExpression row(R"(^\| `([a-z-]+)` \|.*\| `(.*)` \|$)", QRegularExpression::MultilineOption);
        for (const QRegularExpressionMatch& match :
             row.globalMatch(QString::fromStdString(read("docs/diagnostics.md"))))
            QTest::newRow(qPrintable(match.captured(1))) << match.captured(2).replace("\\|", "|");
    }

    void documentedExampleGivesItsDiagnostic() {
        QFETCH(QString, example);
        const Compilation compilation = compileText(withPrelude(example));
        QVERIFY2(namesOf(allDiagnostics(compilation)) == QStringList(QTest::currentDataTag()),
                 qPrintable(report(compilation)));
    }

    void thePreludeAndTheSamplesHaveNone() {
        QCOMPARE(report(compileText(withPrelude(""))), "");
        for (const QString& sample : sampleFiles()) {
            const QString found = report(compileFile(sample));
            QVERIFY2(found.isEmpty(), qPrintable(found));
        }
    }

    void ceptreFilesKeepTheirOrder() {
        const std::string early = "stage s = { a -o a. } a : pred.";
        QCOMPARE(namesOf(compileFiles({{"A.CEP", early}}).diagnostics).value(0), "declared-later");
        QVERIFY(compileText(early).diagnostics.empty());
        const std::string late = "stage s = { } #trace _ s {}. qui * stage s -o stage s. #interactive s.";
        const Compilation ceptre = compileFiles({{"a.cep", late}});
        QCOMPARE(namesOf(ceptre.diagnostics), QStringList({"after-trace", "after-trace"}));
        QVERIFY(ceptre.rules->rules.empty() && ceptre.rules->stages[StageId(0)].agents.empty());
        QCOMPARE(compileText(late).rules->rules.size(), 1U);
    }

    void settingsThatDoNotFitAreRefused() {
        QCOMPARE(namesOf(compileText("#cast 3.").diagnostics), {"no-actors"});
        QCOMPARE(namesOf(compileText(withPrelude(""), {.castSize = 5}).diagnostics), {"cast-size"});
        QCOMPARE(namesOf(compileText(withPrelude("#cast 1."), {.castSize = 1}).diagnostics), {"cast-size"});
        QCOMPARE(namesOf(compileText("#option lying = off.", {.values = {{"lying", "yes"}}}).diagnostics),
                 {"option-value"});
        QVERIFY(report(compileText("#option lying = off.", {.values = {{"lyin", "on"}}}))
                    .contains("Did you mean “lying”?"));
    }

    void marksTheTextAndMendsIt_data() {
        QTest::addColumn<QString>("broken");
        QTest::addColumn<QString>("marked");
        QTest::addColumn<QString>("mended");
        const auto row = [](const char* broken, const char* marked, const char* mended) {
            QTest::newRow(broken) << broken << marked << mended;
        };
        row("a : alvie A -o alvie A.", "alvie", "a : alive A -o alive A.");
        row("a : at A Room -o at A Rom.", "Rom", "a : at A Room -o at A Room.");
        row("a : alive A rich A -o ().", "alive A rich A", "a : alive A * rich A -o ().");
        row("a : alive A –o rich A.", "–o", "a : alive A -o rich A.");
        row("a : alive A -o () @say “{A} — gone”.", "“{A} — gone”", "a : alive A -o () @say \"{A} — gone\".");
        row("a : alive A -o () @reward calm −5.", "−5", "a : alive A -o () @reward calm -5.");
        row("a : alive A -o mood A [0 … 2].", "…", "a : alive A -o mood A [0 .. 2].");
        row("a : at Who _ -o () @say \"😀 {Woh}\".", "Woh", "a : at Who _ -o () @say \"😀 {Who}\".");
        row("a : alive A -o () @sya \"Gone.\".", "@sya", "a : alive A -o () @say \"Gone.\".");
        row("a : alive A -o [0.7] rich A.", "[0.7]", "a : alive A -o [0.7] rich A | [else] ().");
        row("a : alive A -o [0.7] rich A | [0.7] ().", "[0.7]", "a : alive A -o [0.7] rich A | [else] ().");
        row("a : rich A * rich B -o at B hall.", "a", "a @by A : rich A * rich B -o at B hall.");
        row("a : $less z z -o ().", "$less z z", "a : less z z -o ().");
        row("a : mood A [1 + 1 -o ().", "[", "a : mood A [1 + 1] -o ().");
        row("poor person pred.", "person", "poor person : pred.");
        row("cy person.", "cy", "cy : person.");
        row("a @by A\n rich A * rich B -o ().", "A", "a @by A :\n rich A * rich B -o ().");
        row("poor person : perd.", "perd", "poor person : pred.");
        row("poor person : pred\nhome : room.", "pred", "poor person : pred.\nhome : room.");
        row("#needs joy\npoor : pred.", "joy", "#needs joy.\npoor : pred.");
        row("context c = { alive ada\n rich ada }.", "alive ada\n rich ada", "context c = { alive ada,\n rich ada }.");
        row("context c = { alive ada, }.", ",", "context c = { alive ada }.");
    }

    void marksTheTextAndMendsIt() {
        QFETCH(QString, broken);
        const Compilation compilation = compileText(withPrelude(broken));
        QVERIFY2(compilation.diagnostics.size() == 1 && !compilation.diagnostics[0].fixes.empty(),
                 qPrintable(report(compilation)));
        const Diagnostic& diagnostic = compilation.diagnostics[0];
        QTEST(QString::fromStdString(std::string(textOf(compilation.sources, diagnostic.range))), "marked");
        QFETCH(QString, mended);
        QCOMPARE(edited(compilation.sources, diagnostic.fixes[0].edits)[FileId(0)].text.c_str(),
                 withPrelude(mended).c_str());
        QVERIFY(compileText(withPrelude(mended)).rules);
    }

    /// In a replacement, & stands for the token itself.
    void oneMistakeGivesOneMessage_data() {
        QTest::addColumn<int>("kind");
        QTest::addColumn<QString>("replacement");
        const auto row = [](const char* name, TokenKind kind, const char* replacement) {
            QTest::newRow(name) << static_cast<int>(kind) << replacement;
        };
        row("period left out", TokenKind::Period, "");
        row("brace left out", TokenKind::CloseBrace, "");
        row("bracket left out", TokenKind::CloseBracket, "");
        row("parenthesis left out", TokenKind::CloseParenthesis, "");
        row("star left out", TokenKind::Star, " ");
        row("comma for star", TokenKind::Star, ",");
        row("arrow for lolli", TokenKind::Lolli, "->");
        row("colon left out", TokenKind::Colon, " ");
        row("stray character", TokenKind::Name, "? &");
        row("unknown annotation", TokenKind::Annotation, "@zzz");
        row("unknown directive", TokenKind::Directive, "#zzz");
    }

    void oneMistakeGivesOneMessage() {
        QFETCH(int, kind);
        QFETCH(QString, replacement);
        const std::string story = referenceStory();
        QString excess;
        for (const Token& token : tokenize(story)) {
            if (token.kind != static_cast<TokenKind>(kind))
                continue;
            const Compilation compilation = compileText(std::string(story).replace(
                token.begin, token.end - token.begin,
                QString(replacement).replace('&', std::string(token.in(story)).c_str()).toStdString()));
            if (compilation.diagnostics.size() > 1)
                excess += QString("At line %1:\n").arg(lineAndColumn(story, token.begin).line) +
                          report(compilation).left(600);
        }
        QVERIFY2(excess.isEmpty(), qPrintable(excess));
    }

    void oneMistakeDoesNotHideTheNext() {
        const Compilation compilation =
            compileText(withPrelude("x : pred\ny : rom.\nstage day @continued = { ( -o x. at A -o (). }"));
        QCOMPARE(namesOf(compilation.diagnostics),
                 QStringList({"missing-period", "undeclared-name", "unclosed-bracket", "argument-count"}));
    }

    void allowReachesOnlyTheNextItem() {
        const Compilation compilation =
            compileText(withPrelude("#allow used-once. a : at ada X -o (). b : at ada Y -o ()."));
        QCOMPARE(compilation.diagnostics.size(), 1U);
        QCOMPARE(textOf(compilation.sources, compilation.diagnostics[0].range), "Y");
    }

    void caretsStandUnderTheTextAfterWideCharacters() {
        const Compilation compilation = compileText("t : type.\r卵 : t. é : nope.");
        QCOMPARE(report(compilation), "main.plot:2:12: error: There is no type called “nope”. [undeclared-name]\n"
                                      "    卵 : t. é : nope.\n"
                                      "                ^^^^\n");
    }

private:
    static std::string withPrelude(const QString& example) {
        const bool isRule = example.contains(QRegularExpression("[-–]o ")) && !example.contains("stage");
        return codeBlocks("docs/diagnostics.md", "plot").at(0) +
               (isRule ? "stage day @continued = {\n" + example + "\n}\n" : example).toStdString();
    }
};

PLOTWRIGHT_TEST(DiagnosticsTest);
#include "DiagnosticsTest.moc"
