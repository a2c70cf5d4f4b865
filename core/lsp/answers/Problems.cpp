#include "core/lsp/answers/Answers.h"

#include <algorithm>

namespace plotwright::lsp {
namespace {

constexpr std::size_t mostProblemsInFile = 500;

void addProblems(const Workspace& workspace, const CheckedProject& project, Severity severity,
                 std::map<std::string, Json>& listsByPath) {
    for (const Diagnostic& diagnostic : project.compilation.diagnostics) {
        if (diagnostic.severity != severity)
            continue;
        Json& list = listsByPath[project.files[placed(diagnostic.range).file].path];
        if (list.size() == mostProblemsInFile)
            continue;
        // Projects that share a file find much the same in it.
        Json problem = diagnosticJson(workspace, project, diagnostic);
        if (std::ranges::find(list, problem) == list.end())
            list.push_back(std::move(problem));
    }
}

} // namespace

Json diagnosticJson(const Workspace& workspace, const CheckedProject& project, const Diagnostic& diagnostic) {
    Json json{{"range", rangeJson(project, placed(diagnostic.range))},
              {"severity", diagnostic.severity == Severity::Error ? 1 : 2},
              {"code", diagnostic.name},
              {"source", "plotwright"}};
    std::string words = diagnostic.message.text();
    for (const Note& note : diagnostic.notes) {
        if (note.range.file && note.range != diagnostic.range)
            json["relatedInformation"].push_back(
                {{"location", locationJson(workspace, project, note.range)}, {"message", note.message.text()}});
        else
            words += '\n' + note.message.text();
    }
    json["message"] = std::move(words);
    return json;
}

std::map<std::string, Json> diagnosticsByFile(const Workspace& workspace) {
    std::map<std::string, Json> listsByPath;
    for (const auto& [uri, document] : workspace.documents())
        listsByPath[document.path] = Json::array();
    for (const Severity severity : {Severity::Error, Severity::Warning}) {
        for (const SharedProject& project : workspace.projects())
            addProblems(workspace, *project, severity, listsByPath);
    }
    std::map<std::string, Json> reports;
    for (auto& [path, list] : listsByPath) {
        const std::string uri = workspace.uriOf(path);
        reports[uri] = {{"uri", uri}, {"diagnostics", std::move(list)}};
        if (const OpenDocument* const document = workspace.documentAt(path))
            reports[uri]["version"] = document->version;
    }
    return reports;
}

} // namespace plotwright::lsp
