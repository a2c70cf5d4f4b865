#include "core/evidence/EvidenceJson.h"
#include "core/mystery/Investigation.h"
#include "core/mystery/Reveal.h"
#include "studio/cli/FairFlags.h"
#include "studio/cli/ProofOutput.h"
#include "studio/cli/StoryFlags.h"

#include <fmt/core.h>
#include <iostream>
#include <nlohmann/json.hpp>

namespace plotwright::cli {
namespace {

struct CaseSettings {
    StoryFlags story;
    FairFlags fair;
    bool json = false;

    void addTo(CLI::App& verb) {
        story.addTo(verb);
        fair.addTo(verb);
        fair.addChoiceTo(verb);
        verb.add_flag("--json", json, "Print the evidence and the solution as JSON");
    }
};

void printCaseAsJson(const mystery::FairCase& fair, const evidence::Evidence& evidence) {
    nlohmann::ordered_json solution{{"culprit", evidence[fair.proof.possible.front()].name},
                                    {"skipped", fair.skipped.total()},
                                    {"story_seed", fair.mystery->scene->run.seed}};
    solution.update(proofAsJson(evidence, fair.proof));
    const nlohmann::ordered_json document{
        {"format", 1}, {"code", fair.code.text()}, {"evidence", toJson(evidence)}, {"solution", solution}};
    std::cout << document.dump(2) << '\n';
}

void printTruth(const mystery::Case& mystery) {
    const mystery::Reveal truth = reveal(mystery);
    std::cout << "\nThe truth\n";
    for (const std::string& paragraph : truth.summary)
        std::cout << "  " << paragraph << '\n';
    for (const mystery::Reveal::Deceit& deceit : truth.deceits)
        if (const mystery::Statement& told = mystery.statements[deceit.statement];
            told.candour == mystery::Candour::Lie)
            std::cout << fmt::format("  Statement {} is a lie. {}\n", deceit.statement.index(), told.reason);
}

void printCase(const mystery::FairCase& fair, const evidence::Evidence& evidence) {
    std::cout << fmt::format("Case {}, from the story with the seed {}. Stories skipped: {}.\n", fair.code.text(),
                             fair.mystery->scene->run.seed, fair.skipped.total());
    for (const mystery::Skips::Entry& skip : fair.skipped.entries())
        std::cout << fmt::format("{:5}  {}\n", skip.stories, skip.reason.text());
    std::cout << '\n';
    for (const std::string& paragraph : mystery::Investigation(fair.mystery).briefing())
        std::cout << paragraph << "\n\n";
    printEvidence(evidence);
    std::cout << '\n';
    printProof(evidence, fair.proof);
    printTruth(*fair.mystery);
}

void makeFairCase(const CaseSettings& settings) {
    const mystery::FairCase fair = settings.fair.generate(settings.story);
    (settings.json ? printCaseAsJson : printCase)(fair, evidenceOf(*fair.mystery));
}

} // namespace

void addCaseVerb(CLI::App& program) {
    addVerb<CaseSettings>(program, "case", "Make a mystery that is proved fair, with its solution", makeFairCase);
}

} // namespace plotwright::cli
