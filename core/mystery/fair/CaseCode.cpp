#include "core/mystery/fair/CaseCode.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace plotwright::mystery {
namespace {

constexpr std::array<std::string_view, 3> difficultyNames{"easy", "medium", "hard"};
/// One for each difficulty, and the last for any.
constexpr std::string_view difficultyLetters = "EMHA";
/// Crockford's base 32, which leaves out the letters that are taken for others.
constexpr std::string_view seedDigits = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

std::string tidyCode(std::string_view text) {
    std::string tidy;
    for (char letter : text) {
        if (letter >= 'a' && letter <= 'z')
            letter = static_cast<char>(letter - 'a' + 'A');
        if (letter != ' ' && letter != '\t' && letter != '\n' && letter != '\r')
            tidy += letter == 'O' ? '0' : letter == 'I' || letter == 'L' ? '1' : letter;
    }
    return tidy;
}

} // namespace

std::string_view nameOf(Difficulty difficulty) {
    return difficultyNames[evidence::indexOf(difficulty)];
}

std::optional<Difficulty> findDifficulty(std::string_view name) {
    const auto* found = std::ranges::find(difficultyNames, name);
    return found == difficultyNames.end() ? std::nullopt : std::optional(Difficulty(found - difficultyNames.begin()));
}

std::string CaseCode::text() const {
    std::string digits;
    for (Seed rest = seed; rest != 0 || digits.empty(); rest /= seedDigits.size())
        digits.insert(digits.begin(), seedDigits[rest % seedDigits.size()]);
    const char letter = difficulty ? difficultyLetters[evidence::indexOf(*difficulty)] : difficultyLetters.back();
    return letter + (castSize ? std::to_string(*castSize) : "") + "-" + digits;
}

std::optional<CaseCode> CaseCode::parse(std::string_view text) {
    const std::string tidy = tidyCode(text);
    const std::size_t dash = tidy.find('-');
    if (dash == std::string::npos || dash + 1 == tidy.size())
        return std::nullopt;
    const std::size_t letter = difficultyLetters.find(tidy.front());
    if (letter == std::string_view::npos)
        return std::nullopt;

    CaseCode code;
    if (letter < difficultyNames.size())
        code.difficulty = Difficulty(letter);
    if (dash > 1) {
        const auto [end, error] = std::from_chars(&tidy[1], &tidy[dash], code.castSize.emplace());
        if (error != std::errc() || end != &tidy[dash])
            return std::nullopt;
    }
    for (const char digit : tidy.substr(dash + 1)) {
        const std::size_t value = seedDigits.find(digit);
        if (value == std::string_view::npos || code.seed > std::numeric_limits<Seed>::max() / seedDigits.size())
            return std::nullopt;
        code.seed = code.seed * seedDigits.size() + value;
    }
    return code;
}

} // namespace plotwright::mystery
