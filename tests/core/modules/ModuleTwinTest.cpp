#include "core/language/Spelling.h"
#include "core/story/Teller.h"
#include "tests/core/modules/Feud.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace plotwright::tests {

/// A story made of modules tells the same stories as its twin, in which they are written out.
class ModuleTwinTest : public QObject {
    Q_OBJECT

    static QStringList storiesOf(const Compilation& compilation, AgentKind agent) {
        if (!compilation.rules)
            return {feud::described(compilation)};
        const RuleSet& rules = *compilation.rules;
        const auto simulation = std::make_shared<Simulation>(compilation.rules, SimulationOptions{.agent = agent});
        QStringList lines;
        for (Seed seed = 1; seed <= 25; ++seed) {
            const Run run = tell(simulation, seed);
            for (const auto& event : run.events) {
                std::string line = rules.rules[event->move.rule].name + ": " + event->text;
                for (const Payment& payment : event->payments)
                    line += ' ' + rules.needs[payment.need] + ' ' + std::to_string(payment.amount);
                for (const Copies& made : event->made)
                    line += ", " + spell(rules, made.fact);
                lines << QString::fromStdString(line);
            }
        }
        return lines;
    }

    static void compare(const Compilation& modular, const std::string& twin) {
        QCOMPARE(feud::described(modular), "");
        for (const AgentKind agent : {AgentKind::Random, AgentKind::Greedy}) {
            const QStringList expected = storiesOf(texts::compileText(twin), agent);
            QVERIFY2(expected.size() >= 50, qPrintable(expected.value(0)));
            QCOMPARE(storiesOf(modular, agent), expected);
        }
    }

private slots:
    void usedTwiceAndOverridden() {
        compare(feud::checked(feud::story()),
                "person : type. #actors person. #needs honour pride.\n"
                "ada : person @label \"Ada\". bo : person @label \"Bo\". cy : person @label \"Cy\".\n"
                "neighbours person person : pred. colleagues person person : pred.\n"
                "cross person person : pred. feud/forgave person person : pred.\n"
                "office/cross person person : pred. office/forgave person person : pred.\n"
                "stage day = {\n"
                "  quarrel @by A : $neighbours A B * ~cross A B * ~feud/forgave A B\n"
                "    -o [0.5] cross A B @reward pride 10 @say \"{A} fell out with {B}.\"\n"
                "     | [else] () @say \"{A} grumbled at {B}.\".\n"
                "  feud/make_up @by A : $neighbours A B * cross A B -o feud/forgave A B @say \"{A} forgave {B}.\".\n"
                "  office/quarrel @by A @weight 3 : $colleagues A B * ~office/cross A B * ~office/forgave A B\n"
                "    -o [0.9] office/cross A B @reward honour 25 @say \"{A} sent {B} a stiff memorandum.\"\n"
                "     | [else] () @say \"{A} grumbled at {B}.\".\n"
                "}\n"
                "#trace 20 day { [each A B] neighbours A B, colleagues ada bo, colleagues bo ada }.");
    }

    // The same few names mean something else at each level.
    void nestedWithClashingNames() {
        const Sources files{
            {"main.plot",
             "who : type. #actors who. #cast 3. #needs joy. spot : type. hall : spot. yard : spot.\n"
             "seen who spot : pred. tired who : pred. #define fit A = $tired A. stage day = { }\n"
             "#use \"parts/outer.plot\" with guest = who, place = spot, home = yard, act = day, rest = joy.\n"
             "#override outer/inner/go @say \"{A} ran to {P}.\".\n"
             "stage day @continued = { nod : fit A * seen A P -o () @say \"{A} nodded in {P}.\". }\n"
             "#trace 12 day { [each A] tired A, [each A] ready A, seen a0 hall }."},
            {"parts/outer.plot", "#module outer. #takes guest : type. #takes place : type. #takes home : place.\n"
                                 "#takes stage act. #offers ready. #needs rest. #include \"more.plot\".\n"
                                 "#use \"inner.plot\" with who = guest, day = act, seen = tired, joy = rest.\n"
                                 "#override inner/go @say \"Unheard.\" @weight 2."},
            {"parts/more.plot",
             "tired guest place : pred. #define fit A = tired A home.\n"
             "stage act @continued = { wake : fit A -o ready A @reward rest 1 @say \"{A} woke.\". }"},
            {"parts/inner.plot",
             "#module inner. #takes who : type. #takes place : type. #takes stage day.\n"
             "#takes seen who place : pred. #offers ready. #needs joy. ready who : pred.\n"
             "stage day @continued = {\n"
             "  go : ready A * [P : place] -o seen A P @reward joy 2 @say \"{A} went to {P}.\". }"}};
        compare(feud::checked(files),
                "who : type. #actors who. #cast 3. #needs joy. spot : type. hall : spot. yard : spot.\n"
                "seen who spot : pred. tired who : pred. outer/tired who spot : pred. ready who : pred.\n"
                "stage day = {\n"
                "  outer/wake : outer/tired A yard -o ready A @reward joy 1 @say \"{A} woke.\".\n"
                "  outer/inner/go @weight 2 : ready A * [P : spot] -o outer/tired A P @reward joy 2 @say \"{A} ran to "
                "{P}.\".\n"
                "  nod : $tired A * seen A P -o () @say \"{A} nodded in {P}.\". }\n"
                "#trace 12 day { [each A] tired A, [each A] ready A, seen a0 hall }.");
    }
};

PLOTWRIGHT_TEST(ModuleTwinTest);

} // namespace plotwright::tests

#include "ModuleTwinTest.moc"
