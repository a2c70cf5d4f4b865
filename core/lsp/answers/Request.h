#pragma once

#include "core/language/Symbols.h"
#include "core/lsp/Places.h"

namespace plotwright::lsp {

/// What the editor said it can do, where that changes an answer.
struct Client {
    bool readsMarkdown = false;
    bool nestsSymbols = false;
    bool checksVersions = false; ///< Of the files that an edit changes.
    bool watchesFiles = false;
};

/// A file as one project sees it.
struct ProjectFile {
    const CheckedProject& project;
    FileId file;

    const Compilation& compilation() const { return project.compilation; }
    const LineIndex& lines() const { return project.files[file].lines; }
    SourcePlace placeOf(const Parameter& position) const { return {file, offsetOf(lines(), position)}; }
};

/// A name as one project sees it.
struct ProjectName {
    const CheckedProject& project;
    Occurrence occurrence;
};

/// A request, over a workspace that is checked and up to date.
struct Request {
    const Workspace& workspace;
    const Client& client;
    Parameter params;

    /// The one that the request is about. Throws Refusal unless it is open.
    const OpenDocument& document() const;
    /// That document in each project that includes it.
    std::vector<ProjectFile> files() const;
    /// The name at the request's position, and after it the same name in other projects that share its declaration.
    std::vector<ProjectName> names() const;
};

} // namespace plotwright::lsp
