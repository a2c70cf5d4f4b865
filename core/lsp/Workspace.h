#pragma once

#include "core/editing/LineIndex.h"
#include "core/lsp/Disk.h"

#include <map>
#include <stop_token>

namespace plotwright::lsp {

/// A file as the editor has it, saved or not.
struct OpenDocument {
    std::string path; ///< Canonical. For text that has no file, it is the URI.
    std::string text;
    std::int64_t version = 0;
};

/// A main file with all that it includes.
struct CheckedProject {
    struct File {
        std::string path; ///< As in OpenDocument.
        LineIndex lines;
    };

    Compilation compilation;
    Table<FileId, File> files;
    std::map<std::string, LoadedText> inputs; ///< What each path gave. While they give the same, the check holds.

    /// None if the project does not include it.
    FileId fileAt(const std::string& path) const;
};

using SharedProject = std::shared_ptr<const CheckedProject>;

/// The open documents, and the projects that they belong to.
class Workspace {
public:
    explicit Workspace(const Disk& disk) : m_disk(disk) {}

    void open(const std::string& uri, std::string text, std::int64_t version);
    void close(const std::string& uri) { m_documents.erase(uri); }
    /// By URI.
    const std::map<std::string, OpenDocument>& documents() const { return m_documents; }

    /// Brings the projects up to date with the documents and the disk. If it is stopped, it gives false and leaves
    /// them as they were.
    bool check(const std::stop_token& stop);
    const std::vector<SharedProject>& projects() const { return m_projects; }
    /// The project that an open document belongs to, even if an `#if` leaves it out for now.
    SharedProject projectOf(const std::string& path) const;

    std::string pathOf(const std::string& uri) const;
    /// As the editor spells it, if the file is open.
    std::string uriOf(const std::string& path) const;
    /// Null unless the file is open.
    const OpenDocument* documentAt(const std::string& path) const;
    const Disk& disk() const { return m_disk; }

private:
    const OpenDocument* documentFor(const std::string& pathAsIncluded) const;
    LoadedText load(const std::string& path) const;
    std::string mainFileFor(const std::string& path) const;
    bool stillHolds(const CheckedProject& project) const;
    /// Null if it is stopped.
    SharedProject checked(const std::string& main, const std::stop_token& stop) const;

    const Disk& m_disk;
    std::map<std::string, OpenDocument> m_documents;
    std::vector<SharedProject> m_projects;
};

} // namespace plotwright::lsp
