#include "core/editing/NameMatch.h"

#include "core/language/Unicode.h"

#include <utf8proc.h>

namespace plotwright {
namespace {

std::u32string smallLettersOf(std::string_view text) {
    std::u32string letters;
    for (std::size_t at = 0; at < text.size(); at += codePointAt(text, at).size)
        letters += static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(codePointAt(text, at).code)));
    return letters;
}

} // namespace

std::optional<std::size_t> distanceOfMatch(std::string_view typed, std::string_view name) {
    if (typed.empty())
        return 0;
    const std::u32string sought = smallLettersOf(typed);
    const std::u32string letters = smallLettersOf(name);
    if (const std::size_t start = letters.find(sought); start != std::u32string::npos)
        return 10 * start + letters.size();
    std::size_t reached = 0;
    for (const char32_t letter : sought) {
        const std::size_t found = letters.find(letter, reached);
        if (found == std::u32string::npos)
            return std::nullopt;
        reached = found + 1;
    }
    return 10'000 + reached;
}

} // namespace plotwright
