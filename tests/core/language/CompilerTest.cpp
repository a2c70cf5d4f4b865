#include "core/language/Arithmetic.h"
#include "core/language/Spelling.h"
#include "tests/core/language/Texts.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

#include <fmt/format.h>

using namespace plotwright;
using namespace plotwright::tests::texts;

class CompilerTest : public QObject {
    Q_OBJECT

private slots:
    void moveVariablesComeBeforeLocalsAndDraws() {
        const Rule rule = ruleOf("r @by B : at A _ * ~(at C R * $at A R) * mood B N -o [M = 0 .. N] * mood B M");
        QCOMPARE(variableNames(rule), "A _ B N C R M");
        QCOMPARE(rule.moveVariables, 4U);
        QCOMPARE(rule.variables[rule.actor].name, "B");
        QCOMPARE(rule.outcomes[OutcomeId(0)].draws.at(0).high.variable, VariableId(3));
    }

    void peopleAreKeptApart_data() {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("apart");
        const auto row = [](const char* rule, const char* apart) { QTest::newRow(rule) << rule << apart; };
        row("r @by A : likes A B * likes C _ -o ()", "AB AC BC");
        row("r @by A @same A C : likes A B * likes C _ -o ()", "AB BC");
        row("r @by A @same : likes A B -o ()", "");
        row("r : at A R * ~at C R * ~at D R -o ()", "~(AC) ~(AD)");
        row("r @by A : likes A D * watched A -o ()", "AD AW");
        row("r @by A : watched A * likes A D -o ()", "WA AD");
        row("r @by A : likes A _ * [B = A] -o ()", "");
    }

    void peopleAreKeptApart() {
        QFETCH(QString, rule);
        const Rule checked = ruleOf(rule.toStdString());
        QTEST(impliedPairs(checked, checked.premises), "apart");
    }

    void outcomesInheritWhatTheyLeaveOut() {
        const Rule rule = ruleOf(
            R"(r @stop @witness 0.5 @tag deed @say "{0}" : at A _ -o [1/4] () @witness 1 @tag bad @say "a" "b" | [else] ())");
        const Outcome& first = rule.outcomes[OutcomeId(0)];
        const Outcome& second = rule.outcomes[OutcomeId(1)];
        QCOMPARE(second.chance, 0.75);
        QVERIFY(first.stops && second.stops && first.witnessChance == 1 && second.witnessChance == 0.5);
        QCOMPARE(first.presentation.tags, (std::vector<std::string>{"bad", "deed"}));
        QCOMPARE(first.presentation.wordings.at("say").size(), 2U);
        QCOMPARE(second.presentation.wordings.at("say").at(0).parts.at(0).variable, rule.actor);
    }

    void eachOutcomeHasItsOwnDraws() {
        const Rule rule = ruleOf("r : at A _ -o [0.3] [R : room] * at A R | [else] [R : room] * at A R");
        const auto drawnIn = [&](int outcome) { return rule.outcomes[OutcomeId(outcome)].draws.at(0).variable; };
        QVERIFY(drawnIn(0) != drawnIn(1));
    }

    void wordingsSplitAtPlaceholders() {
        const Rule rule = ruleOf("r : at A _ -o () @say \"\\{{A.mood}\\\" [A:he|s\\|he]\"");
        const std::vector<WordingPart>& parts = rule.outcomes[OutcomeId(0)].presentation.wordings.at("say").at(0).parts;
        QCOMPARE(parts.size(), 4U);
        QCOMPARE(parts[0].text + parts[2].text, "{\" ");
        QCOMPARE(parts[1].kind, WordingPart::Kind::Attribute);
        QCOMPARE(parts[3].branches.size(), 2U);
        QCOMPARE(parts[3].branches[1].parts.at(0).text, "s|he");
    }

    void arithmeticHasItsUsualMeaning_data() {
        QTest::addColumn<int>("thousandths");
        QTest::newRow("0.5") << 500;
        QTest::newRow("[N]") << 3000;
        QTest::newRow("[N/2]") << 1500;
        QTest::newRow("[N-1-1]") << 1000;
        QTest::newRow("[1 + N * 0.25]") << 1750;
        QTest::newRow("[-(1 - N) * size]") << 4000;
        QTest::newRow("[max(N mod 2, min(N, 0))]") << 1000;
        QTest::newRow("[7 / (N - 3)]") << 0;
    }

    void arithmeticHasItsUsualMeaning() {
        const Rule rule = ruleOf(fmt::format("r @weight {} : mood _ N -o ()", QTest::currentDataTag()));
        QTEST(static_cast<int>(valueOfTerm(*rule.weight, std::vector{Value(), Value::ofNumber(3)}).number()),
              "thousandths");
    }

    void contextsAreSpeltOutForTheCast() {
        const Compilation compilation = compileText(
            world + std::string(
                        "#cast 9. context c = { [size] mood ada -2, [each pair A B] likes A B, [each A] !at A hall }"
                        "stage s = {} #trace _ s { c, [each A B] [0] likes A B }."),
            {.castSize = 3, .values = {{"size", "4"}}});
        QVERIFY2(compilation.rules, qPrintable(report(compilation)));
        std::string listed;
        for (const Copies& copies : compilation.rules->start->facts)
            listed += fmt::format("{} {}\n", copies.count, spell(*compilation.rules, copies.fact, copies.persistent));
        QCOMPARE(listed, "4 mood ada -2\n1 likes ada a0\n1 likes ada a1\n1 likes a0 a1\n1 !at ada hall\n1 !at a0 "
                         "hall\n1 !at a1 hall\n");
        QCOMPARE(parseFacts(*compilation.rules, listed).facts, compilation.rules->start->facts);
    }

    void spelledValuesReadBack() {
        const SharedRuleSet rules =
            compileText(
                "w : type @text. t : type. two w t : t. nil : t. p t : pred. context c = {p (two \"a \\\"b\\\"\" nil)}")
                .rules;
        const TypeId tree(1);
        const std::string spelling = "(two \"a \\\"b\\\"\" nil)";
        QCOMPARE(spell(*rules, parseValue(*rules, tree, spelling)), spelling);
        QCOMPARE(parseValue(*rules, tree, "two \"a \\\"b\\\"\" nil"), parseValue(*rules, tree, spelling));
        QCOMPARE(parseValue(*rules, {}, "-12"), Value::ofNumber(-12));
        for (const char* const wrong : {"", "two", "nil nil", "3", "(nil", R"(two "c" nil)"})
            QVERIFY2(!parseValue(*rules, tree, wrong), wrong);
        QCOMPARE(namesOf(parseFacts(*rules, "q\rp nil % fine\r\np\np p").diagnostics),
                 QStringList({"undeclared-name", "argument-count", "wrong-type"}));
    }

    void filesWrittenApartFitTogether() {
        const Compilation compilation = compileFiles({
            {"story/main.plot",
             R"(#option size = 5. #include "../lib/a.plot". #include "../lib/./b.plot". #turns s ordered.)"},
            {"lib/a.plot",
             R"(#include "b.plot". t : type. p t : pred @label "P". #needs x y. stage s @continued = { one : p _ -o (). })"},
            {"lib/b.plot",
             R"(#option size = 1. t : type. p t : pred. #needs y z. stage s = { #if size > 4 { two : p _ -o (). } } #turns s rounds.)"},
        });
        QCOMPARE(report(compilation), "");
        const RuleSet& rules = *compilation.rules;
        QCOMPARE(rules.sources.size(), 3U);
        QCOMPARE(rules.needs.size(), 3U);
        QCOMPARE(rules.predicates.back().presentation.label, "P");
        QCOMPARE(rules.stages.back().rules.size(), 2U);
        QCOMPARE(rules.stages.back().turns, Turns::Ordered);
    }

    void clausesMayComputeTheirHead() {
        const Compilation compilation =
            compileText("n : type [0 .. 9]. twice n n : bwd. twice N [N * 2]. a n : pred. b n : pred."
                        "stage s = { a N * twice N M -o b M. } #trace _ s {a 3}.");
        QCOMPARE(finalFacts(compilation.rules), "b 6");
    }

    void readsTextAsPeopleSaveIt() {
        const QString text = "% crème 🍮\n卵 : pred.\ntarte_brûlée : pred.\nstage s = {\n  卵 * 卵 -o "
                             "tarte_brûlée.\n}\n#trace _ s {卵, 卵}.";
        for (const auto& [from, to] :
             {std::pair{"\n", "\r"}, {"\n", "\r\n"}, {" ", "\t"}, {" ", "\u00A0"}, {" ", "\u3000"}})
            QCOMPARE(finalFacts(compileText(QString(text).replace(from, to).toStdString()).rules), "tarte_brûlée");
    }

    void refusesWhatIsPastALimit_data() {
        QTest::addColumn<QString>("text");
        const auto series = [](const QString& pattern, int count) {
            QString text;
            for (int index = 0; index < count; ++index)
                text += QString(pattern)
                            .replace("<this>", QString::number(index))
                            .replace("<next>", QString::number(index + 1));
            return text;
        };
        const auto many = [](const char* text) { return QString(text).repeated(20000); };
        QTest::newRow("size") << QString(17 << 20, ' ');
        QTest::newRow("terms") << "context c = {p " + many("(s ") + "z" + many(")") + "}";
        QTest::newRow("marks") << "stage m = { " + many("~") + "q -o q. }";
        QTest::newRow("sums") << "context c = {[" + many("1 + ") + "1] q}";
        QTest::newRow("signs") << "context c = {[" + many("- ") + "1] q}";
        QTest::newRow("blocks") << many("#if size > 0 {") + many("}");
        QTest::newRow("else") << many("#if size < 0 { } #else ") + "{ }";
        QTest::newRow("macro depth") << series("#define m<this> = m<next>. ", 5000) + "#define m5000 = q.";
        QTest::newRow("macro terms") << "#define m0 X = p X." + series("#define m<next> X = m<this> (two X X). ", 40);
        QTest::newRow("macro conditions") << "#define m0 = q." + series("#define m<next> = m<this> * m<this>. ", 40);
        QTest::newRow("variables") << "stage m = { " + series("p X<this> * ", 300) + "q -o q. }";
        QTest::newRow("contexts") << "context c0 = {}" + series("context c<next> = {c<this>, c<this>}", 60) +
                                         "stage m = {} #trace _ m c60.";
        QTest::newRow("facts") << "#cast 999. stage m = {} #trace _ m {[each A B C] (likes A B * likes B C)}.";
        QTest::newRow("draw") << "big : type [0 .. 999999999]. size person big : pred. #draw size from 0 .. 999999999.";
        QTest::newRow("cast") << "#cast 10000.";
        QTest::newRow("count") << "context c = {9999999999 q}";
        QTest::newRow("number") << "context c = {mood ada 99999999999999999999}";
    }

    void refusesWhatIsPastALimit() {
        QFETCH(QString, text);
        const Compilation compilation = compileText(
            world + ("n : type. z : n. s n : n. two n n : n. p n : pred. q : pred.\n" + text).toStdString());
        QVERIFY2(namesOf(compilation.diagnostics).contains("limit"), qPrintable(report(compilation).left(500)));
        QVERIFY(report(compilation).contains("the limit of"));
    }

    void refusesEndlessIncludes() {
        const auto deeper = [](const std::string&) { return LoadedText{R"(#include "x/a.plot".)"}; };
        QCOMPARE(namesOf(compile({"a.plot", deeper("").text}, deeper).diagnostics), {"limit"});
    }

private:
    static constexpr const char* world = "person : type. ada : person. #actors person. room : type. hall : room. level "
                                         ": type [-3 .. 3]. #option size = 2."
                                         "at person room : pred. mood person level : pred. likes person person : pred. "
                                         "#define watched P = $likes W P.\n";

    static Rule ruleOf(const std::string& rule) {
        const Compilation compilation = compileText(world + ("stage s = {" + rule + ". }"));
        if (!compilation.rules)
            throw std::runtime_error(report(compilation).toStdString());
        return compilation.rules->rules.back();
    }

    static QString variableNames(const Rule& rule) {
        QStringList names;
        for (const Variable& variable : rule.variables)
            names << variable.name.c_str();
        return names.join(' ');
    }

    static QString impliedPairs(const Rule& rule, const Conditions& conditions) {
        QStringList pairs;
        for (const Condition& condition : conditions) {
            if (const auto* const absence = std::get_if<Absence>(&condition.test)) {
                pairs << "~(" + impliedPairs(rule, absence->group) + ")";
            } else if (condition.implied) {
                const auto& comparison = std::get<Comparison>(condition.test);
                pairs << QString::fromStdString(rule.variables[comparison.left.variable].name +
                                                rule.variables[comparison.right.variable].name);
            }
        }
        return pairs.join(' ');
    }
};

PLOTWRIGHT_TEST(CompilerTest);
#include "CompilerTest.moc"
