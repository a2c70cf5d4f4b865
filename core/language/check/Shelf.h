#pragma once

#include "core/language/check/Checker.h"

namespace plotwright::check {

/// The files of one compilation. Each is loaded once, and parsed once for each use of a module that reads it.
class Shelf {
public:
    Shelf(Checker& checker, const SourceLoader& loader) : m_checker(checker), m_loader(loader) {}

    FileId add(SourceFile source);
    /// A path in quotes from the folder of the file where it stands, or the name of a standard module. Throws
    /// Abandoned.
    FileId fetch(const Node& written);
    /// Throws Abandoned once all the text that has been parsed is past the limit.
    syntax::Items parse(FileId file, UseId use, SourceRange cause);
    /// For editors, which show a file as the first use that read it sees it.
    void noteUse(FileId file, UseId use);

private:
    std::string load(const std::string& path, const Node& written);

    Checker& m_checker;
    const SourceLoader& m_loader;
    std::unordered_map<std::string, FileId> m_files;
    std::size_t m_parsedFiles = 0;
    std::size_t m_bytes = 0;
};

} // namespace plotwright::check
