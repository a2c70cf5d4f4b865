#include "core/editing/Hover.h"
#include "core/language/Formatter.h"
#include "core/language/Utf8.h"
#include "core/lsp/answers/Answers.h"

namespace plotwright::lsp {
namespace {

/// Edits in any files. Those that several projects make in a shared file count once.
class WorkspaceEdit {
public:
    explicit WorkspaceEdit(const Request& request) : m_request(request) {}

    void add(const CheckedProject& project, const std::vector<TextEdit>& edits) {
        for (const auto& [range, replacement] : edits) {
            Json& here = m_editsByPath[project.files[range.file].path][range.begin];
            Json edit{{"range", rangeJson(project, range)}, {"newText", replacement}};
            if (std::ranges::find(here, edit) == here.end())
                here.push_back(std::move(edit));
        }
    }

    /// One that it would have to change, if there is any.
    std::optional<std::string> readOnlyFile() const {
        for (const auto& [path, edits] : m_editsByPath) {
            if (m_request.workspace.disk().isReadOnly(path))
                return path;
        }
        return std::nullopt;
    }

    Json json() const {
        Json json = Json::object();
        for (const auto& [path, editsByOffset] : m_editsByPath) {
            Json edits = Json::array();
            for (const auto& [offset, here] : editsByOffset)
                edits.insert(edits.end(), here.begin(), here.end());
            const std::string uri = m_request.workspace.uriOf(path);
            const OpenDocument* const open = m_request.workspace.documentAt(path);
            if (m_request.client.checksVersions)
                json["documentChanges"].push_back(
                    {{"textDocument", {{"uri", uri}, {"version", open ? Json(open->version) : Json()}}},
                     {"edits", std::move(edits)}});
            else
                json["changes"][uri] = std::move(edits);
        }
        return json;
    }

private:
    const Request& m_request;
    std::map<std::string, std::map<std::uint32_t, Json>> m_editsByPath;
};

void addQuickFixes(const Request& request, const CheckedProject& project, const Diagnostic& problem, Json& actions) {
    for (const Fix& fix : problem.fixes) {
        WorkspaceEdit edit(request);
        edit.add(project, fix.edits);
        Json action{{"title", fix.title.text()},
                    {"kind", "quickfix"},
                    {"isPreferred", problem.fixes.size() == 1},
                    {"diagnostics", Json::array({diagnosticJson(request.workspace, project, problem)})},
                    {"edit", edit.json()}};
        if (!edit.readOnlyFile() && std::ranges::find(actions, action) == actions.end())
            actions.push_back(std::move(action));
    }
}

std::vector<ProjectName> namesToRename(const Request& request) {
    std::vector<ProjectName> names = request.names();
    if (names.empty())
        throw Refusal{ErrorCode::RequestFailed, "Put the cursor on a declared name first."};
    return names;
}

} // namespace

Json answerCodeActions(const Request& request) {
    constexpr std::size_t mostActions = 100;
    Json actions = Json::array();
    if (const Parameter kinds = request.params["context"]["only"]; kinds.isGiven() && !kinds.lists("quickfix"))
        return actions;
    for (const ProjectFile& file : request.files()) {
        SourceRange selection = bytesOf(file.lines(), request.params["range"]);
        selection.file = file.file;
        for (const Diagnostic& problem : problemsOnLines(file.compilation(), selection)) {
            if (actions.size() < mostActions)
                addQuickFixes(request, file.project, problem, actions);
        }
    }
    return actions;
}

Json answerPrepareRename(const Request& request) {
    const ProjectName name = namesToRename(request).front();
    return {{"range", rangeJson(name.project, name.occurrence.range)},
            {"placeholder", textOf(name.project.compilation.sources, name.occurrence.range)}};
}

Json answerRename(const Request& request) {
    const std::string newName = request.params["newName"].text();
    WorkspaceEdit edit(request);
    for (const auto& [project, occurrence] : namesToRename(request)) {
        const Renaming renaming = rename(project.compilation, occurrence.symbol, newName);
        if (!renaming.refusal.empty())
            throw Refusal{ErrorCode::RequestFailed, renaming.refusal.text()};
        edit.add(project, renaming.edits);
    }
    if (const std::optional<std::string> path = edit.readOnlyFile())
        throw Refusal{ErrorCode::RequestFailed, "The name also stands in " + *path + ", which is read-only."};
    return edit.json();
}

Json answerFormatting(const Request& request) {
    const std::string_view text = request.document().text;
    // Few editors pass the mark on, but those expect to keep it.
    const std::size_t start = text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
    const std::string formatted = formatRules(text.substr(start));
    Json edits = Json::array();
    if (formatted != text.substr(start))
        edits.push_back({{"range", rangeJson(LineIndex(text), start, text.size())}, {"newText", formatted}});
    return edits;
}

} // namespace plotwright::lsp
