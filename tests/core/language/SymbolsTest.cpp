#include "core/language/Symbols.h"
#include "core/language/symbols/SymbolIndex.h"
#include "core/story/Teller.h"
#include "tests/core/language/Texts.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

using namespace plotwright;
using namespace plotwright::tests::texts;

class SymbolsTest : public QObject {
    Q_OBJECT

private slots:
    void findsDefinitionsAndUsesAcrossFilesDespiteErrors() {
        const Compilation compilation = compileWith(R"(stage s = { r : at Who R * oops -o () @say "{Who.at} {R}". })");
        QVERIFY(!compilation.rules);
        const SymbolId at = symbolAt(compilation, "at}");
        const Symbol symbol = symbolOf(compilation, at);
        QCOMPARE(symbol.signature, "at person room : pred");
        QCOMPARE(symbol.comment, "Where somebody is.\nOne each.");
        QCOMPARE(symbol.definition.file, FileId(1));
        QCOMPARE(usesOf(compilation, at).size(), 4U);
        QCOMPARE(symbolOf(compilation, symbolAt(compilation, "Who.")).signature, "Who : person");
        QCOMPARE(symbolOf(compilation, symbolAt(compilation, "world")).definition.file, FileId(1));
        QVERIFY(!occurrenceAt(compilation, placeOf(compilation, "oops")));
    }

    void outlinesRulesUnderTheirStageBlocks() {
        const std::vector<OutlineEntry> entries =
            outline(compileWith("stage s = { a : -o (). b : -o (). } stage s @continued = { a : -o (). }"));
        QCOMPARE(entries.at(0).children.size(), 2U);
        QCOMPARE(entries.at(1).children.at(0).signature, "a : -o ()");
        QCOMPARE(entries.at(2).name, "person");
    }

    void completesByType_data() {
        QTest::addColumn<QString>("offered");
        const auto row = [](const char* text, const char* offered) { QTest::newRow(text) << offered; };
        row("stage s = { r : a^", "alive at");
        row("stage s = { r : $at ^", "ada");
        row("stage s = { r : at A R * [2] at A ^", "R hall in");
        row("stage s = { r : at A R -o at ^ R. q : alive Z -o (). }", "A ada");
        row("stage s = { r : ~(at _ (in ^", "hall in");
        row("stage s = { r : alive A ^", "");
        row("stage s = { r @by ^ : at A R * [B : person] -o (). }", "A B");
        row("stage s = { r : alive A -o () @reward calm 1, c^", "calm");
        row("stage s = { r : alive A -o () @sa^", "@same @saw @say");
        row("stage s = { r : at A R -o () @say \"😀 {^\". }", "A R");
        row("stage s = { r : at A R -o () @say \"{A.^", "at");
        row("stage s = { r : at A R -o () @say \"a^", "");
        row("stage s = { r : [X : ^", "person room");
        row("owns p^", "person");
        row("owns person : p^", "person pred");
        row("#turns s r^", "rounds");
        row("#weigh calm 2 if al^", "alive");
        row("context c = { alive ada, ne^", "near");
        row("% a^", "");
    }

    void completesByType() {
        const auto [text, offset] = withoutCaret(QTest::currentDataTag());
        QStringList offered;
        for (const Completion& item : completionsAt(compileWith(""), text, offset).items)
            offered << item.text.c_str();
        QTEST(offered.join(' '), "offered");
    }

    void hintsAtTheArgumentBeingWritten() {
        const auto hintFor = [](const char* marked) {
            const auto [text, offset] = withoutCaret(marked);
            const std::optional<ArgumentHint> hint = argumentHintAt(compileWith(""), text, offset);
            return hint ? hint->name + " " + hint->parameters[hint->current] : "";
        };
        QCOMPARE(hintFor("r : 2 at ^"), "at person");
        QCOMPARE(hintFor("r : at A ha^"), "at room");
        QCOMPARE(hintFor("r : at A (in ^"), "in room");
        QCOMPARE(hintFor("r : near A ^"), "near person");
        QCOMPARE(hintFor("r : at A R * ^"), "");
    }

    void renamesEveryKindOfMention() {
        const std::string before = R"(#option x = off. #if x { #never : at A _ * alive A. } #role at at.
            stage s = { r : at A _ -o () @phrase tell_A "{A.at} [A:a|at]". q : alive A -o (). } #pattern p = r A. #expect fired r > 0.)";
        const auto after = [&](const char* place, const char* name) {
            const Compilation compilation = compileWith(before);
            return QString::fromStdString(
                edited(compilation.sources, rename(compilation, symbolAt(compilation, place), name).edits)[FileId(0)]
                    .text);
        };
        QCOMPARE(after("at}", "zz").count("zz"), 4);
        QVERIFY(after("at}", "zz").contains("#role at zz."));
        QVERIFY(after("A.at", "Z").contains(R"(r : at Z _ -o () @phrase tell_Z "{Z.at} [Z:a|at]". q : alive A)"));
        QVERIFY(after("r A", "rob").endsWith("#pattern p = rob A. #expect fired rob > 0."));
    }

    void refusesARenameThatWouldChangeTheMeaning() {
        const Compilation compilation = compileWith("stage s = { k/a : at A R -o at A R. b : alive a0 -o (). } #cast "
                                                    "1. #expect share k > 0. #draw at from hall.");
        const std::vector<std::pair<const char*, const char*>> refused{
            {"at A", "alive"}, {"at A", "near"},     {"at A", "At"},    {"at A", "stage"}, {"at A", "a b"},
            {"at A", ""},      {"at A", "distinct"}, {"at A", "input"}, {"A R", "R"},      {"A R", "x"},
            {"k/a", "j/a"},    {"b :", "k/b"},       {"a0", "zed"},     {"hall", "room"}};
        for (const auto& [place, name] : refused) {
            const Renaming renaming = rename(compilation, symbolAt(compilation, place), name);
            QVERIFY2(renaming.edits.empty() && !renaming.refusal.empty(), name);
        }
        QVERIFY(rename(compilation, symbolAt(compilation, "k/a"), "k/c").refusal.empty());
        QVERIFY(rename(compilation, symbolAt(compilation, "at A"), "room").refusal.empty());
    }

    void aRenameLeavesASeededStoryTheSame_data() {
        QTest::addColumn<int>("stride");
        QTest::newRow("reference") << 1;
        QTest::newRow("samples/murder/main.plot") << 17;
    }

    void aRenameLeavesASeededStoryTheSame() {
        QFETCH(int, stride);
        const Compilation original = stride == 1 ? compileText(referenceStory()) : compileFile(QTest::currentDataTag());
        const std::vector<Event> story = storyOf(original);
        int renamed = 0;
        const SymbolIndex& index = *original.symbols;
        for (std::size_t row = 0; row < index.symbols.size(); row += stride) {
            const SymbolEntry& symbol = index.symbols[SymbolId(row)];
            const Renaming renaming = rename(original, SymbolId(row), symbol.name + "_2");
            if (renaming.edits.empty())
                continue;
            ++renamed;
            const Compilation changed = compileFiles(edited(original.sources, renaming.edits));
            QVERIFY2(report(changed) == report(original), symbol.name.c_str());
            QVERIFY2(storyOf(changed) == story, symbol.name.c_str());
        }
        QVERIFY(renamed * stride > 0.85 * index.symbols.size());
    }

private:
    static Compilation compileWith(const std::string& text) {
        return compileFiles(
            {{"main.plot", "#include \"world.plot\".\n" + text},
             {"world.plot",
              "person : type. room : type. ada : person. hall : room. in room : room. alive person : pred.\n"
              "% Where somebody is.\r\n% One each.\r\nat person room : pred @label \"place\".\n"
              "#actors person. #needs calm. #define near A B = $alive A * $at B _ * [A <> B]."}});
    }

    static SourcePlace placeOf(const Compilation& compilation, const char* text) {
        return {FileId(0), static_cast<std::uint32_t>(compilation.sources[FileId(0)].text.find(text))};
    }

    static SymbolId symbolAt(const Compilation& compilation, const char* text) {
        return occurrenceAt(compilation, placeOf(compilation, text)).value().symbol;
    }

    static std::pair<std::string, std::uint32_t> withoutCaret(std::string text) {
        const std::size_t caret = text.find('^');
        return {text.erase(caret, 1), caret};
    }

    /// A value with no label is told by its name, so the suffix that a rename adds is taken out of the sentences.
    static std::vector<Event> storyOf(const Compilation& compilation) {
        std::vector<Event> events;
        for (const auto& event :
             tell(std::make_shared<Simulation>(compilation.rules, SimulationOptions{.matcher = MatcherKind::General,
                                                                                    .agent = AgentKind::Random}),
                  7)
                 .events) {
            events.push_back(*event);
            events.back().text = QString::fromStdString(event->text).remove("_2").remove(" 2").toStdString();
        }
        return events;
    }
};

PLOTWRIGHT_TEST(SymbolsTest);
#include "SymbolsTest.moc"
