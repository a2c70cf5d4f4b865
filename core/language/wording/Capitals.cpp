#include "core/language/wording/Capitals.h"

#include <utf8proc.h>

#include <array>
#include <span>

namespace plotwright {
namespace {

constexpr std::array blankMarks = std::to_array<std::string_view>({" ", "\n", "\t", "\u00A0", "\u202F", "\u3000"});
// Which quotes open and which close depends on the language, so most are in both lists.
constexpr std::array openingMarks =
    std::to_array<std::string_view>({"\"", "'", "“", "‘", "„", "‚", "«", "»", "‹", "(", "¿", "¡", "「", "『", "（"});
constexpr std::array closingMarks =
    std::to_array<std::string_view>({"\"", "'", "”", "’", "“", "»", "«", "›", ")", "」", "』", "）"});
constexpr std::array exclaimingMarks = std::to_array<std::string_view>({"!", "?", "؟", "।", "։"});
constexpr std::array fullWidthEndings = std::to_array<std::string_view>({"。", "！", "？"});

/// No mark starts or ends with one, and most text does.
bool isPlainLetter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

/// Each takes the marks off one end, and says whether there were any.
bool dropLeading(std::string_view& text, std::span<const std::string_view> marks) {
    if (text.empty() || isPlainLetter(text.front()))
        return false;
    for (const std::string_view mark : marks) {
        if (text.front() == mark.front() && text.starts_with(mark)) {
            text.remove_prefix(mark.size());
            return true;
        }
    }
    return false;
}

bool dropTrailing(std::string_view& text, std::span<const std::string_view> marks) {
    const std::size_t before = text.size();
    for (std::size_t last = 0; last != text.size() && !text.empty() && !isPlainLetter(text.back());) {
        last = text.size();
        for (const std::string_view mark : marks)
            text.remove_suffix(text.ends_with(mark.back()) && text.ends_with(mark) ? mark.size() : 0);
    }
    return text.size() != before;
}

/// "...", "e.g." and "p.m." have another period just before the last.
bool endsInFullStop(std::string_view text) {
    return text.ends_with('.') && !text.ends_with("..") && (text.size() < 3 || text[text.size() - 3] != '.');
}

} // namespace

std::string_view leadingMarks(std::string_view text) {
    std::string_view rest = text;
    while (dropLeading(rest, blankMarks) || dropLeading(rest, openingMarks)) {
    }
    return text.substr(0, text.size() - rest.size());
}

std::string withCapital(std::string_view text) {
    const std::size_t start = leadingMarks(text).size();
    std::string result(text);
    utf8proc_int32_t letter = 0;
    const utf8proc_ssize_t size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data() + start),
                                                   static_cast<utf8proc_ssize_t>(text.size() - start), &letter);
    if (size <= 0)
        return result;
    std::array<utf8proc_uint8_t, 4> capital{};
    const utf8proc_ssize_t capitalSize = utf8proc_encode_char(utf8proc_totitle(letter), capital.data());
    return result.replace(start, static_cast<std::size_t>(size), reinterpret_cast<const char*>(capital.data()),
                          static_cast<std::size_t>(capitalSize));
}

bool endsSentence(std::string_view text) {
    const bool opensQuotation = dropTrailing(text, openingMarks);
    const bool isSpaced = dropTrailing(text, blankMarks);
    const bool closesQuotation = dropTrailing(text, closingMarks);
    if (dropTrailing(text, fullWidthEndings))
        return true;
    if (!isSpaced)
        return false;
    // A sentence goes on after a quoted cry: "Run!" the fox said.
    if (dropTrailing(text, exclaimingMarks))
        return !closesQuotation || opensQuotation;
    return endsInFullStop(text) || (opensQuotation && text.ends_with(':'));
}

} // namespace plotwright
