#include "core/language/Source.h"

#include <algorithm>

namespace plotwright {

LineAndColumn lineAndColumn(std::string_view text, std::uint32_t offset) {
    LineAndColumn place;
    for (std::size_t at = 0; at < offset && at < text.size(); ++at) {
        if (text[at] == '\n' || (text[at] == '\r' && !text.substr(at).starts_with("\r\n")))
            place = {place.line + 1, 1};
        else if (startsCodePoint(text[at]))
            ++place.column;
    }
    return place;
}

std::size_t lineStart(std::string_view text, std::size_t offset) {
    return text.substr(0, offset).find_last_of("\r\n") + 1;
}

std::size_t lineEnd(std::string_view text, std::size_t offset) {
    while (offset < text.size() && text[offset] != '\n' && text[offset] != '\r')
        ++offset;
    return offset;
}

std::string_view textOf(const Sources& sources, SourceRange range) {
    if (!range.file)
        return {};
    return std::string_view(sources[range.file].text).substr(range.begin, range.end - range.begin);
}

Sources edited(Sources sources, std::vector<TextEdit> edits) {
    std::ranges::stable_sort(edits, {}, &TextEdit::range);
    for (auto edit = edits.begin(); edit != edits.end();) {
        const FileId file = edit->range.file;
        const std::string old = std::exchange(sources[file].text, {});
        std::size_t copied = 0;
        for (; edit != edits.end() && edit->range.file == file; ++edit) {
            sources[file].text.append(old, copied, edit->range.begin - copied).append(edit->replacement);
            copied = edit->range.end;
        }
        sources[file].text.append(old, copied);
    }
    return sources;
}

} // namespace plotwright
