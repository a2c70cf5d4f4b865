#include "core/language/Vocabulary.h"
#include "core/story/Teller.h"
#include "tests/core/language/Texts.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

#include <set>

using namespace plotwright;
using namespace plotwright::tests::texts;

class LanguageReferenceTest : public QObject {
    Q_OBJECT

private slots:
    void wholeProgramsEndAsTheySay() {
        const std::vector<std::string> programs = codeBlocks("docs/language.md", "ceptre");
        QVERIFY(programs.size() >= 5);
        for (const std::string& program : programs) {
            const Compilation compilation = compileFiles({{"example.cep", program}});
            QVERIFY2(compilation.rules, qPrintable(report(compilation)));
            QCOMPARE(finalFacts(compilation.rules),
                     QString::fromStdString(program).section("% Ends with: ", 1).trimmed());
        }
    }

    void examplesMakeOneStoryInWhichTheRulesFire() {
        QCOMPARE(report(compileText(referenceStory(), {.values = {{"brawls", "off"}}})), "");
        const Compilation compilation = compileText(referenceStory());
        QCOMPARE(report(compilation), "");
        const auto simulation =
            std::make_shared<Simulation>(compilation.rules, SimulationOptions{.agent = AgentKind::Random});
        std::set<std::string> idle;
        for (const Rule& rule : compilation.rules->rules)
            idle.insert(rule.name);
        for (Seed seed = 1; seed <= 60; ++seed) {
            const Run run = tell(simulation, seed);
            QVERIFY(!run.fault);
            for (const auto& event : run.events) {
                QVERIFY(event->breaches.empty());
                idle.erase(run.rules().rules[event->move.rule].name);
            }
        }
        QCOMPARE(idle, std::set<std::string>{"shiver"});
    }

    void everyDirectiveAndAnnotationIsDescribed() {
        const std::string page = read("docs/language.md");
        QVERIFY(std::ranges::is_sorted(vocabularyWords()));
        for (const std::string_view word : vocabularyWords())
            QVERIFY2(page.find(word) != std::string::npos, word.data());
    }
};

PLOTWRIGHT_TEST(LanguageReferenceTest);
#include "LanguageReferenceTest.moc"
