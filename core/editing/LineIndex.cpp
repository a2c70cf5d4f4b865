#include "core/editing/LineIndex.h"

#include "core/language/Source.h"

#include <algorithm>

namespace plotwright {
namespace {

constexpr std::size_t bytesInBlock = 64;

/// A character's units are counted at its first byte. One of four bytes is a surrogate pair.
std::size_t unitsStartingAt(char byte) {
    return static_cast<unsigned char>(byte) >= 0xF0 ? 2 : startsCodePoint(byte) ? 1 : 0;
}

} // namespace

std::size_t utf16Length(std::string_view utf8) {
    std::size_t units = 0;
    for (const char byte : utf8)
        units += unitsStartingAt(byte);
    return units;
}

LineIndex::LineIndex(std::string_view text) : m_text(text) {
    for (std::size_t end = lineEnd(text, 0); end < text.size(); end = lineEnd(text, m_lineStarts.back()))
        m_lineStarts.push_back(end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
    for (std::size_t block = 0; block < text.size(); block += bytesInBlock)
        m_unitsBeforeBlock.push_back(m_unitsBeforeBlock.back() + utf16Length(text.substr(block, bytesInBlock)));
}

std::size_t LineIndex::unitsBefore(std::size_t offset) const {
    const std::size_t block = offset / bytesInBlock;
    return m_unitsBeforeBlock[block] + utf16Length(m_text.substr(block * bytesInBlock, offset % bytesInBlock));
}

EditorPosition LineIndex::positionOf(std::size_t offset) const {
    offset = std::min(offset, m_text.size());
    const auto start = std::ranges::upper_bound(m_lineStarts, offset) - 1;
    return {static_cast<std::size_t>(start - m_lineStarts.begin()), unitsBefore(offset) - unitsBefore(*start)};
}

std::uint32_t LineIndex::offsetOf(EditorPosition position) const {
    std::size_t offset = position.line < m_lineStarts.size() ? m_lineStarts[position.line] : m_text.size();
    const std::size_t end = lineEnd(m_text, offset);
    for (std::size_t left = position.column; offset < end && unitsStartingAt(m_text[offset]) <= left; ++offset)
        left -= unitsStartingAt(m_text[offset]);
    return static_cast<std::uint32_t>(offset);
}

} // namespace plotwright
