#include "core/analysis/review/Review.h"
#include "studio/cli/StoryFlags.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <iostream>

namespace plotwright::cli {
namespace {

struct CheckSettings {
    std::vector<std::string> files;
    CompileFlags compile;
    bool strict = false;
    bool json = false;

    void addTo(CLI::App& verb) {
        verb.add_option("FILE", files, "The rule files, each with all that it includes")->required();
        compile.addTo(verb);
        verb.add_flag("--strict", strict, "Fail on warnings too");
        verb.add_flag("--json", json, "Print the diagnostics as JSON, on standard output");
    }
};

nlohmann::ordered_json placedJson(SourceRange range, const Message& words, const Sources& sources) {
    nlohmann::ordered_json json{{"message", words.text()}};
    if (range.file) {
        const LineAndColumn begin = lineAndColumn(sources[range.file].text, range.begin);
        const LineAndColumn end = lineAndColumn(sources[range.file].text, range.end);
        json.update({{"file", sources[range.file].path},
                     {"line", begin.line},
                     {"column", begin.column},
                     {"end_line", end.line},
                     {"end_column", end.column}});
    }
    return json;
}

nlohmann::ordered_json diagnosticJson(const Diagnostic& diagnostic, const Sources& sources) {
    nlohmann::ordered_json json{{"severity", diagnostic.severity == Severity::Error ? "error" : "warning"},
                                {"name", diagnostic.name}};
    json.update(placedJson(diagnostic.range, diagnostic.message, sources));
    json["notes"] = nlohmann::ordered_json::array();
    for (const Note& note : diagnostic.notes)
        json["notes"].push_back(placedJson(note.range, note.message, sources));
    return json;
}

Compilation checkFile(const std::string& file, const CompileOptions& options) {
    try {
        Compilation compilation = compileFile(file, options);
        analysis::addReview(compilation);
        return compilation;
    } catch (const Failure& failure) {
        return {.diagnostics = {{Severity::Error, "unreadable-file", {}, failure.cause}}};
    }
}

void checkFiles(const CheckSettings& settings) {
    constexpr std::size_t mostShown = 500;
    auto listed = nlohmann::ordered_json::array();
    bool failed = false;
    for (const std::string& file : settings.files) {
        Compilation compilation = checkFile(file, settings.compile.options());
        Diagnostics& diagnostics = compilation.diagnostics;
        failed |= settings.strict ? !diagnostics.empty() : hasErrors(diagnostics);
        std::ranges::stable_sort(diagnostics, {}, &Diagnostic::severity);
        for (const Diagnostic& diagnostic : std::span(diagnostics).first(std::min(diagnostics.size(), mostShown))) {
            if (settings.json)
                listed.push_back(diagnosticJson(diagnostic, compilation.sources));
            else
                std::cerr << describe(diagnostic, compilation.sources);
        }
        if (diagnostics.size() > mostShown)
            std::cerr << message("%1: %2 more warnings are past the limit of %3.\n", file,
                                 diagnostics.size() - mostShown, mostShown)
                             .text();
    }
    if (settings.json)
        std::cout << nlohmann::ordered_json{{"format", 1}, {"diagnostics", listed}}.dump(2) << '\n';
    if (failed)
        throw Failure();
}

} // namespace

void addCheckVerb(CLI::App& program) {
    addVerb<CheckSettings>(program, "check", "Report the errors and warnings of rule files", checkFiles);
}

} // namespace plotwright::cli
