#include "core/lsp/Workspace.h"

#include "core/analysis/review/Review.h"
#include "core/lsp/Uri.h"

#include <algorithm>

namespace plotwright::lsp {
namespace {

const std::string& mainOf(const SharedProject& project) {
    return project->compilation.sources[FileId(0)].path;
}

SharedProject projectIncluding(const std::vector<SharedProject>& projects, const std::string& path) {
    const auto found = std::ranges::find_if(
        projects, [&](const SharedProject& project) { return static_cast<bool>(project->fileAt(path)); });
    return found == projects.end() ? nullptr : *found;
}

} // namespace

FileId CheckedProject::fileAt(const std::string& path) const {
    const auto found = std::ranges::find(files, path, &File::path);
    return found == files.end() ? FileId() : FileId(found - files.begin());
}

void Workspace::open(const std::string& uri, std::string text, std::int64_t version) {
    m_documents[uri] = {pathOf(uri), std::move(text), version};
}

bool Workspace::check(const std::stop_token& stop) {
    std::vector<SharedProject> projects;
    for (const auto& [uri, document] : m_documents) {
        if (projectIncluding(projects, document.path))
            continue;
        const std::string main = mainFileFor(document.path);
        if (projectIncluding(projects, main))
            continue;
        const SharedProject project = checked(main, stop);
        if (!project)
            return false;
        // What seemed to stand alone may turn out to be a part of this one.
        std::erase_if(projects, [&](const SharedProject& earlier) {
            return static_cast<bool>(project->fileAt(mainOf(earlier)));
        });
        projects.push_back(project);
    }
    m_projects = std::move(projects);
    return true;
}

SharedProject Workspace::checked(const std::string& main, const std::stop_token& stop) const {
    if (const auto known = std::ranges::find(m_projects, main, mainOf);
        known != m_projects.end() && stillHolds(**known))
        return *known;

    const auto project = std::make_shared<CheckedProject>();
    const SourceLoader noting = [&](const std::string& path) { return project->inputs[path] = load(path); };
    project->compilation = analysis::check({main, noting(main).text}, noting, {}, stop);
    if (stop.stop_requested())
        return nullptr;
    for (const SourceFile& source : project->compilation.sources) {
        const OpenDocument* const document = documentFor(source.path);
        project->files.add({document ? document->path : m_disk.pathToShow(source), LineIndex(source.text)});
    }
    return project;
}

bool Workspace::stillHolds(const CheckedProject& project) const {
    return std::ranges::all_of(project.inputs, [&](const auto& input) {
        const LoadedText now = load(input.first);
        return now.text == input.second.text && now.failure == input.second.failure;
    });
}

SharedProject Workspace::projectOf(const std::string& path) const {
    const SharedProject including = projectIncluding(m_projects, path);
    return including ? including : projectIncluding(m_projects, mainFileFor(path));
}

std::string Workspace::mainFileFor(const std::string& path) const {
    if (!path.starts_with('/'))
        return path;
    return m_disk.mainFileFor(path, [this](const std::string& included) { return load(included); });
}

LoadedText Workspace::load(const std::string& path) const {
    const OpenDocument* const document = documentFor(path);
    return document ? LoadedText{document->text} : m_disk.read(path);
}

const OpenDocument* Workspace::documentFor(const std::string& pathAsIncluded) const {
    const OpenDocument* const document = documentAt(pathAsIncluded);
    return document ? document : documentAt(m_disk.canonical(pathAsIncluded));
}

const OpenDocument* Workspace::documentAt(const std::string& path) const {
    for (const auto& [uri, document] : m_documents) {
        if (document.path == path)
            return &document;
    }
    return nullptr;
}

std::string Workspace::pathOf(const std::string& uri) const {
    if (const auto open = m_documents.find(uri); open != m_documents.end())
        return open->second.path;
    const std::optional<std::string> path = pathOfUri(uri);
    return path ? m_disk.canonical(*path) : uri;
}

std::string Workspace::uriOf(const std::string& path) const {
    for (const auto& [uri, document] : m_documents) {
        if (document.path == path)
            return uri;
    }
    return uriOfPath(path);
}

} // namespace plotwright::lsp
