#pragma once

#include "core/language/Id.h"

#include <string>
#include <string_view>

namespace plotwright {

/// The bytes from `begin` up to `end` of a file's UTF-8 text.
struct SourceRange {
    FileId file;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    bool contains(SourceRange other) const { return file == other.file && begin <= other.begin && other.end <= end; }
    auto operator<=>(const SourceRange&) const = default;
};

struct SourceFile {
    std::string path;
    std::string text; ///< UTF-8 with no byte order mark. Lines may end in LF, CRLF or CR.

    bool operator==(const SourceFile&) const = default;
};

/// The main file comes first.
using Sources = Table<FileId, SourceFile>;

/// Both count from 1, and columns count code points.
struct LineAndColumn {
    int line = 1;
    int column = 1;
};

LineAndColumn lineAndColumn(std::string_view text, std::uint32_t offset);
/// Where the line that holds an offset starts, and where it ends, before its line end.
std::size_t lineStart(std::string_view text, std::size_t offset);
std::size_t lineEnd(std::string_view text, std::size_t offset);

constexpr bool startsCodePoint(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0) != 0x80;
}

std::string_view textOf(const Sources& sources, SourceRange range);

struct TextEdit {
    SourceRange range;
    std::string replacement;
};

/// The edits must not overlap.
Sources edited(Sources sources, std::vector<TextEdit> edits);

} // namespace plotwright
