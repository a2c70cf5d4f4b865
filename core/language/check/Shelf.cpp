#include "core/language/check/Shelf.h"

#include "core/language/Paths.h"
#include "core/language/TextLimits.h"
#include "core/language/modules/Library.h"
#include "core/language/syntax/Parser.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace plotwright::check {
namespace {

bool isCeptrePath(const std::string& path) {
    std::string extension = normalPath(pathOfUtf8(path).extension());
    std::ranges::transform(extension, extension.begin(),
                           [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; });
    return extension == ".cep";
}

} // namespace

FileId Shelf::add(SourceFile source) {
    const FileId file = m_checker.index.firstUses.add({});
    m_files.emplace(normalPath(pathOfUtf8(source.path)), file);
    if (isCeptrePath(source.path))
        m_checker.names.markAsCeptre(file);
    m_checker.files.push_back(std::move(source));
    return file;
}

FileId Shelf::fetch(const Node& written) {
    const std::filesystem::path folder = pathOfUtf8(m_checker.files[written.range.file.index()].path).parent_path();
    std::string path = written.is(Node::Kind::Text) ? normalPath(folder / pathOfUtf8(unquoted(written.text)))
                                                    : libraryPath(written.text);
    if (m_bytes > TextLimits::bytes)
        throw Abandoned();
    if (const auto known = m_files.find(path); known != m_files.end())
        return known->second;
    if (m_files.size() >= TextLimits::files)
        m_checker.report.abandon("limit", written.range,
                                 message("There are more files than the limit of %1.", TextLimits::files));
    std::string text = load(path, written);
    return add({std::move(path), std::move(text)});
}

std::string Shelf::load(const std::string& path, const Node& written) {
    LoadedText loaded = m_loader(path);
    if (loaded.failure.empty())
        return std::move(loaded.text);
    if (const std::optional<std::string_view> text = libraryText(path))
        return std::string(*text);
    if (written.is(Node::Kind::Text))
        m_checker.report.abandon("unreadable-file", written.range,
                                 message("%1 can't be included. %2", written.text, loaded.failure));
    const std::vector<std::string_view> modules = libraryModules();
    suggest(
        m_checker.report.error("unknown-module", written.range,
                               message("“%1” is not one of the standard modules: %2. For one of your own, write its "
                                       "path in quotes.",
                                       written.text, fmt::to_string(fmt::join(modules, ", ")))),
        written.text, modules);
    throw Abandoned();
}

syntax::Items Shelf::parse(FileId file, UseId use, SourceRange cause) {
    std::string& text = m_checker.files[file.index()].text;
    const bool isFirst = file.index() >= m_parsedFiles;
    m_parsedFiles = std::max(m_parsedFiles, file.index() + 1);
    m_bytes += text.size();
    if (m_bytes > TextLimits::bytes) {
        if (isFirst)
            text.clear();
        m_checker.report.abandon("limit", cause,
                                 message("The rules are larger than the limit of %1 MiB.", TextLimits::bytes >> 20));
    }
    return syntax::parse(file, use, text, m_checker.arena, m_checker.spellings, m_checker.report);
}

void Shelf::noteUse(FileId file, UseId use) {
    if (UseId& first = m_checker.index.firstUses[file]; !first && file != FileId(0))
        first = use;
}

} // namespace plotwright::check
