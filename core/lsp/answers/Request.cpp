#include "core/lsp/answers/Request.h"

namespace plotwright::lsp {
namespace {

void addNamesakes(const Workspace& workspace, std::vector<ProjectName>& names) {
    const CheckedProject& first = names.front().project;
    const Symbol symbol = symbolOf(first.compilation, names.front().occurrence.symbol);
    if (!symbol.definition.file || symbol.kind == SymbolKind::File)
        return;
    for (const SharedProject& other : workspace.projects()) {
        const FileId file = other->fileAt(first.files[symbol.definition.file].path);
        if (other.get() == &first || !file)
            continue;
        if (const auto occurrence = occurrenceAt(other->compilation, {file, symbol.definition.begin}))
            names.push_back({*other, *occurrence});
    }
}

} // namespace

const OpenDocument& Request::document() const {
    const Parameter uri = params["textDocument"]["uri"];
    const auto found = workspace.documents().find(uri.text());
    if (found == workspace.documents().end())
        uri.refuse("a document that is open");
    return found->second;
}

std::vector<ProjectFile> Request::files() const {
    const OpenDocument& open = document();
    std::vector<ProjectFile> all;
    for (const SharedProject& project : workspace.projects()) {
        // The texts differ if somebody types into the read-only copy of a source.
        if (const FileId file = project->fileAt(open.path);
            file && project->compilation.sources[file].text == open.text)
            all.push_back({*project, file});
    }
    return all;
}

std::vector<ProjectName> Request::names() const {
    for (const ProjectFile& file : files()) {
        if (const auto occurrence = occurrenceAt(file.compilation(), file.placeOf(params["position"]))) {
            std::vector<ProjectName> all{{file.project, *occurrence}};
            addNamesakes(workspace, all);
            return all;
        }
    }
    return {};
}

} // namespace plotwright::lsp
