#include "core/deduction/Proof.h"
#include "core/evidence/Trust.h"
#include "core/mystery/Keys.h"
#include "core/mystery/Lists.h"
#include "core/mystery/fair/Laws.h"
#include "tests/core/fairness/Samples.h"

#include <tbb/parallel_for.h>

using namespace plotwright;
using namespace plotwright::tests::fairness;

/// Takes cases as they come, fair or not, so that the generator can't hide a fault by skipping it.
class SoundnessTest : public QObject {
    Q_OBJECT

    /// Empty if all is well.
    static std::string faultIn(const Case& mystery) {
        if (const Message law = brokenLaw(*mystery.scene); !law.empty())
            return law.text();
        const evidence::Evidence evidence = evidenceOf(mystery);
        const evidence::PersonKey culprit = keyOf(mystery.scene->crime.culprit);
        for (const evidence::Statement& told : evidence.statements)
            if (mystery.statements[idOf(told.key)].candour == Candour::Lie && !mayBeFalse(evidence, told, culprit))
                return "The code does not allow this lie: " + told.text;
        return has(deduction::possibleSuspects(evidence), culprit) ? "" : "The murderer is ruled out.";
    }

private slots:
    void neverRulesOutTheMurderer_data() { addSampleRows(); }

    void neverRulesOutTheMurderer() {
        constexpr int attempts = 50;
        const SharedSimulation simulation = sampleOfRow();
        std::vector<std::string> faults(static_cast<std::size_t>(casesOfRow(12, 10'000)));
        tbb::parallel_for(std::size_t{0}, faults.size(), [&](std::size_t number) {
            const CaseSearch search = findCase(simulation, number * attempts, {}, attempts);
            if (!search.found)
                faults[number] = search.failure.text();
            else if (const std::string fault = faultIn(*search.found); !fault.empty())
                faults[number] = "Seed " + std::to_string(search.found->seed) + ": " + fault;
        });
        std::erase(faults, "");
        QVERIFY2(faults.empty(), faults.empty() ? "" : faults.front().c_str());
    }
};

PLOTWRIGHT_TEST(SoundnessTest);
#include "SoundnessTest.moc"
