#include "core/editing/NameMatch.h"
#include "core/lsp/answers/Answers.h"
#include "core/lsp/answers/Kinds.h"

#include <set>

namespace plotwright::lsp {
namespace {

/// A list of places in which a file that several projects share shows only once.
class DistinctPlaces {
public:
    bool isNew(const CheckedProject& project, SourceRange range) {
        return m_seen.emplace(project.files[range.file].path, range.begin).second;
    }

private:
    std::set<std::pair<std::string_view, std::uint32_t>> m_seen;
};

/// Editors refuse a symbol with no name, and one whose name lies outside it.
bool canBeListed(const OutlineEntry& entry) {
    return !entry.name.empty() && entry.extent.file;
}

SourceRange nameRangeOf(const OutlineEntry& entry) {
    return entry.extent.contains(entry.definition) ? entry.definition : entry.extent;
}

Json nestedSymbols(const ProjectFile& file, const std::vector<OutlineEntry>& entries) {
    Json symbols = Json::array();
    for (const OutlineEntry& entry : entries) {
        if (canBeListed(entry) && entry.extent.file == file.file)
            symbols.push_back({{"name", entry.name},
                               {"detail", entry.signature},
                               {"kind", protocolKindOf(entry.kind).symbol},
                               {"range", rangeJson(file.project, entry.extent)},
                               {"selectionRange", rangeJson(file.project, nameRangeOf(entry))},
                               {"children", nestedSymbols(file, entry.children)}});
    }
    return symbols;
}

template <typename Wanted>
void addFlatSymbols(const Workspace& workspace, const CheckedProject& project, const std::vector<OutlineEntry>& entries,
                    const std::string& container, const Wanted& isWanted, Json& symbols) {
    for (const OutlineEntry& entry : entries) {
        if (canBeListed(entry) && isWanted(entry))
            symbols.push_back({{"name", entry.name},
                               {"kind", protocolKindOf(entry.kind).symbol},
                               {"location", locationJson(workspace, project, nameRangeOf(entry))},
                               {"containerName", container}});
        addFlatSymbols(workspace, project, entry.children, entry.name, isWanted, symbols);
    }
}

} // namespace

Json answerDefinition(const Request& request) {
    const std::vector<ProjectName> names = request.names();
    if (names.empty())
        return nullptr;
    const auto& [project, occurrence] = names.front();
    const SourceRange definition = symbolOf(project.compilation, occurrence.symbol).definition;
    return definition.file ? locationJson(request.workspace, project, definition) : Json();
}

Json answerReferences(const Request& request) {
    const bool withDeclaration = request.params["context"]["includeDeclaration"].isTrue();
    DistinctPlaces places;
    Json locations = Json::array();
    for (const auto& [project, occurrence] : request.names()) {
        const SourceRange definition = symbolOf(project.compilation, occurrence.symbol).definition;
        for (const SourceRange use : usesOf(project.compilation, occurrence.symbol)) {
            if ((withDeclaration || use != definition) && places.isNew(project, use))
                locations.push_back(locationJson(request.workspace, project, use));
        }
    }
    return locations;
}

Json answerHighlights(const Request& request) {
    const std::vector<ProjectName> names = request.names();
    Json highlights = Json::array();
    if (names.empty())
        return highlights;
    const auto& [project, occurrence] = names.front();
    for (const SourceRange use : usesOf(project.compilation, occurrence.symbol)) {
        if (use.file == occurrence.range.file)
            highlights.push_back({{"range", rangeJson(project, use)}});
    }
    return highlights;
}

Json answerDocumentSymbols(const Request& request) {
    const std::vector<ProjectFile> files = request.files();
    Json symbols = Json::array();
    if (files.empty())
        return symbols;
    const ProjectFile& file = files.front();
    const std::vector<OutlineEntry> entries = outline(file.compilation());
    if (request.client.nestsSymbols)
        return nestedSymbols(file, entries);
    const auto isInFile = [&](const OutlineEntry& entry) { return entry.extent.file == file.file; };
    addFlatSymbols(request.workspace, file.project, entries, "", isInFile, symbols);
    return symbols;
}

Json answerWorkspaceSymbols(const Request& request) {
    const std::string typed = request.params["query"].text();
    DistinctPlaces places;
    Json symbols = Json::array();
    for (const SharedProject& project : request.workspace.projects()) {
        const auto fits = [&](const OutlineEntry& entry) {
            return distanceOfMatch(typed, entry.name) && places.isNew(*project, nameRangeOf(entry));
        };
        addFlatSymbols(request.workspace, *project, outline(project->compilation), "", fits, symbols);
    }
    return symbols;
}

} // namespace plotwright::lsp
