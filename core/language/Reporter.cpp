#include "core/language/Reporter.h"

#include "core/language/TextLimits.h"
#include "core/language/Unicode.h"

#include <algorithm>
#include <numeric>

namespace plotwright {
namespace {

bool sameLetter(char one, char other) {
    const auto small = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    return small(one) == small(other);
}

/// How many letters must be added, dropped, changed or swapped with their neighbour.
std::size_t typingDistance(std::string_view one, std::string_view other) {
    std::vector<std::size_t> older(other.size() + 1), previous(older), row(older);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= one.size(); ++i) {
        older.swap(previous);
        previous.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= other.size(); ++j) {
            const std::size_t change = sameLetter(one[i - 1], other[j - 1]) ? 0 : 1;
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + change});
            if (i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

} // namespace

Diagnostic& Reporter::error(std::string_view name, SourceRange range, Message words) {
    ++m_faults;
    if (m_isLenient)
        return warning(name, range, std::move(words));
    if (++m_errors <= TextLimits::errors) {
        m_diagnostics.push_back({Severity::Error, std::string(name), range, std::move(words)});
        return *m_errorsInUses.emplace_back(&m_diagnostics.back(), m_use).first;
    }
    if (m_errors == TextLimits::errors + 1) {
        m_diagnostics.push_back(
            {Severity::Error, "limit", range,
             message("There are more errors than the limit of %1. The rest are not shown.", TextLimits::errors)});
    }
    return m_unshown = {};
}

Diagnostic& Reporter::warning(std::string_view name, SourceRange range, Message words) {
    return m_diagnostics.emplace_back(Diagnostic{Severity::Warning, std::string(name), range, std::move(words)});
}

void Reporter::abandon(std::string_view name, SourceRange range, Message words) {
    error(name, range, std::move(words));
    throw Abandoned();
}

bool Reporter::attemptLeniently(const std::function<void()>& work) {
    const std::size_t before = m_faults;
    m_isLenient = true;
    const bool isSound = attempt(work) && m_faults == before;
    m_isLenient = false;
    m_faults = before;
    return isSound;
}

bool Reporter::isFull() const {
    return m_errors > TextLimits::errors;
}

Diagnostics Reporter::take() {
    Diagnostics all(std::make_move_iterator(m_diagnostics.begin()), std::make_move_iterator(m_diagnostics.end()));
    std::ranges::stable_sort(all, {}, &Diagnostic::range);
    const auto repeats = [](const Diagnostic& one, const Diagnostic& other) {
        return one.range == other.range && one.name == other.name;
    };
    all.erase(std::unique(all.begin(), all.end(), repeats), all.end());
    return all;
}

void addFix(Diagnostic& diagnostic, Message title, SourceRange range, std::string replacement) {
    diagnostic.fixes.push_back({std::move(title), {{range, std::move(replacement)}}});
}

std::string_view nearestWord(std::string_view word, std::span<const std::string_view> candidates) {
    constexpr std::size_t longestGuess = 64;
    if (word.size() > longestGuess)
        return {};
    std::string_view nearest;
    std::size_t least = std::min<std::size_t>((word.size() + 1) / 3, 3);
    for (const std::string_view candidate : candidates) {
        if (candidate == word || candidate.size() > word.size() + least || word.size() > candidate.size() + least)
            continue;
        const std::size_t distance = typingDistance(word, candidate);
        if (distance < least || (distance == least && (nearest.empty() || candidate < nearest))) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

void suggest(Diagnostic& diagnostic, std::string_view word, std::span<const std::string_view> candidates) {
    const std::string look = lookOf(word);
    const auto twin = std::ranges::find_if(candidates, [&](std::string_view candidate) {
        return !isSameName(candidate, word) && (isAscii(candidate) ? candidate == look : lookOf(candidate) == look);
    });
    const std::string_view nearest = twin != candidates.end() ? *twin : nearestWord(word, candidates);
    if (nearest.empty())
        return;
    diagnostic.message = twin != candidates.end()
                             ? message("%1 %2", diagnostic.message, hiddenDifference(word, nearest))
                             : message("%1 Did you mean “%2”?", diagnostic.message, nearest);
    addFix(diagnostic, message("Change to “%1”", nearest), diagnostic.range, std::string(nearest));
}

} // namespace plotwright
