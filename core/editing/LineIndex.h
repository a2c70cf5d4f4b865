#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace plotwright {

/// A place as editors count it: both from 0, and the column in UTF-16 units.
struct EditorPosition {
    std::size_t line = 0;
    std::size_t column = 0;

    bool operator==(const EditorPosition&) const = default;
};

std::size_t utf16Length(std::string_view utf8);

/// Converts between byte offsets and positions, quickly even on a very long line. The text must outlive it.
class LineIndex {
public:
    explicit LineIndex(std::string_view text);

    EditorPosition positionOf(std::size_t offset) const;
    /// A position past the end of its line, or of the text, means that end. One within a character means its start.
    std::uint32_t offsetOf(EditorPosition position) const;

private:
    std::size_t unitsBefore(std::size_t offset) const;

    std::string_view m_text;
    std::vector<std::size_t> m_lineStarts{0};
    std::vector<std::size_t> m_unitsBeforeBlock{0};
};

} // namespace plotwright
