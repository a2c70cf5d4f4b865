#include "core/deduction/Proof.h"
#include "core/evidence/EvidenceJson.h"
#include "tests/fuzzers/Fuzzer.h"

#include <nlohmann/json.hpp>

void plotwright::tests::fuzz(std::string_view bytes) {
    evidence::Evidence read;
    try {
        read = evidence::readEvidence(bytes);
    } catch (const evidence::FormatError&) {
        return;
    }
    const nlohmann::ordered_json written = toJson(read);
    require(toJson(evidence::readEvidence(written.dump())) == written, "evidence reads back as it was written");
    require(deduction::prove(read).possible.size() <= read.suspects.size(), "only suspects are possible");
}
