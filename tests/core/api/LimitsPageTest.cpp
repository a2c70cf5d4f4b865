#include "core/analysis/batch/Batch.h"
#include "core/deduction/Contradictions.h"
#include "core/deduction/Solver.h"
#include "core/deduction/chain/Chain.h"
#include "core/deduction/laws/Grounding.h"
#include "core/evidence/TheoryReader.h"
#include "core/language/TextLimits.h"
#include "core/language/check/HostPredicates.h"
#include "core/mystery/SavedGame.h"
#include "core/mystery/fair/Generator.h"
#include "core/reach/search/Walk.h"
#include "core/story/history/RunFile.h"
#include "core/story/sifting/Sifter.h"
#include "core/story/wording/Composer.h"
#include "tests/core/language/Texts.h"
#include "tests/support/TestRegistry.h"

#include <QRegularExpression>
#include <QTest>

using namespace plotwright;

class LimitsPageTest : public QObject {
    Q_OBJECT

private slots:
    void statesTheLimitsThatTheCodeHas_data() {
        QTest::addColumn<qint64>("limit");
        const auto row = [](const char* what, auto limit) { QTest::newRow(what) << static_cast<qint64>(limit); };
        row("Size of all", TextLimits::bytes >> 20);
        row("Files", TextLimits::files);
        row("Includes", TextLimits::includeDepth);
        row("Nesting", TextLimits::nesting);
        row("`#if`", TextLimits::blockDepth);
        row("Placeholders", TextLimits::wordingDepth);
        row("Macros", TextLimits::macroDepth);
        row("Terms (", TextLimits::macroTermsInItem);
        row("Terms added", TextLimits::addedTerms);
        row("Variables", TextLimits::variables);
        row("Conditions", TextLimits::conditions);
        row("People in the cast", TextLimits::cast);
        row("Needs", RuleSet::mostNeeds);
        row("Starting facts", TextLimits::startingFacts);
        row("Facts that one `@host`", check::mostHostFacts);
        row("A written count", TextLimits::count);
        row("A whole number", Value::largestNumber);
        row("Any other number", TextLimits::setting);
        row("Levels of nesting", TextLimits::nestingInFacts);
        row("Lines of", limits::copiesListed);
        row("Clauses looked at", deduction::mostChainWork);
        row("Contradictions", deduction::mostContradictions);
        row("Errors", TextLimits::errors);
        row("Steps", limits::steps);
        row("Events of one story", limits::events);
        row("The events of a saved", limits::unpackedBytes >> 20);
        row("Different facts", limits::distinctFacts);
        row("Copies", limits::copiesOfFact);
        row("Moves of one rule", limits::matchesOfRule);
        row("Facts and clauses", limits::searchEffort);
        row("Depth of a proof", limits::proofDepth);
        row("Depth of a value", limits::termDepth);
        row("Symbols", limits::termSize);
        row("Moves that", limits::groundMoves);
        row("Reactions", limits::reactionsInPlayout);
        row("Levels of phrases", Composer::deepest);
        row("Pieces", Composer::mostPieces);
        row("People in a case", evidence::mostPeople);
        row("Rooms", evidence::mostPlaces);
        row("Rounds", evidence::mostRounds);
        row("Stories passed over", mystery::Effort().patience);
        row("Literals", deduction::SolverLimits().literals);
        row("Times that the solver", deduction::SolverLimits().checks);
        row("Terms that laws", deduction::mostGroundLiterals);
        row("Work in spelling", deduction::mostGroundSteps);
        row("Unknown facts", deduction::mostGroundAtoms);
        row("Questions, in evidence", evidence::TheoryReader::mostQuestions);
        row("Arguments of a relation", evidence::TheoryReader::mostArguments);
        row("Declared variables", evidence::TheoryReader::mostVariables);
        row("Formulas within", evidence::TheoryReader::mostDepth);
        row("Formulas in all", evidence::TheoryReader::mostFormulas);
        row("Hints kept", mystery::mostSavedHints);
        row("Memory for the states", reach::Budget().bytes >> 20);
        row("Effort of one search", reach::Budget().effort);
        row("States of one search", reach::Budget::mostStates);
        row("Outcomes and draws", reach::NextSteps::mostRolls);
        row("Ways to go on", reach::NextSteps::mostSteps);
        row("Ways to cast", reach::PatternWatch::mostCastings);
        row("Complete instances", Sifter::Room().complete);
        row("Instances under way", Sifter::Room().underWay);
        row("Events that are kept", Sifter::Room().makers);
        row("Stories in a batch", analysis::mostStories);
        row("Shards", analysis::mostShards);
        row("A saved run", largestRunFile >> 20);
    }

    void statesTheLimitsThatTheCodeHas() {
        const QString page = QString::fromStdString(tests::texts::read("docs/limits.md"));
        const QRegularExpression row(R"(\| )" + QRegularExpression::escape(QTest::currentDataTag()) +
                                     R"([^|]*\| ([\d,]+))");
        QTEST(row.match(page).captured(1).remove(',').toLongLong(), "limit");
    }
};

PLOTWRIGHT_TEST(LimitsPageTest);
#include "LimitsPageTest.moc"
