#pragma once

#include "core/language/Diagnostic.h"
#include "core/language/modules/UseId.h"

#include <deque>
#include <functional>
#include <span>

namespace plotwright {

/// Thrown to give up on a piece of text, once its fault has been reported.
struct Abandoned {};

/// Runs the work, and says whether it got to the end.
template <typename Work>
bool attempt(Work&& work) {
    try {
        std::forward<Work>(work)();
        return true;
    } catch (const Abandoned&) {
        return false;
    }
}

/// Collects the diagnostics of one compilation. The references that it gives stay valid.
class Reporter {
public:
    Diagnostic& error(std::string_view name, SourceRange range, Message message);
    Diagnostic& warning(std::string_view name, SourceRange range, Message message);
    [[noreturn]] void abandon(std::string_view name, SourceRange range, Message message);

    /// Runs the work with its errors turned into warnings, for text that may stay as it is. True if it had no fault.
    bool attemptLeniently(const std::function<void()>& work);
    bool isLenient() const { return m_isLenient; }

    /// Counts a fault that only follows from one already reported.
    void followOn() { ++m_faults; }
    /// Compare two readings to learn whether the text between them was sound.
    std::size_t faults() const { return m_faults; }
    /// No more errors will be shown, so there is no point in polishing them.
    bool isFull() const;

    /// Says whose text is being checked from now on, since the uses of one module share their places.
    void enter(UseId use) { m_use = use; }
    /// Each error so far, with the use that was being checked.
    const std::vector<std::pair<Diagnostic*, UseId>>& errorsInUses() const { return m_errorsInUses; }

    /// In the order of the text, with no repeats.
    Diagnostics take();

private:
    std::deque<Diagnostic> m_diagnostics;
    std::vector<std::pair<Diagnostic*, UseId>> m_errorsInUses;
    UseId m_use;
    Diagnostic m_unshown;
    std::size_t m_errors = 0;
    std::size_t m_faults = 0;
    bool m_isLenient = false;
};

void addFix(Diagnostic& diagnostic, Message title, SourceRange range, std::string replacement);

/// The candidate that a misspelt word most likely stands for, or nothing.
std::string_view nearestWord(std::string_view word, std::span<const std::string_view> candidates);

/// Adds "Did you mean ...?" and a fix for the diagnostic's range, if a candidate is near enough to the word.
void suggest(Diagnostic& diagnostic, std::string_view word, std::span<const std::string_view> candidates);

inline SourceRange startOf(SourceRange range) {
    return {range.file, range.begin, range.begin};
}

inline SourceRange endOf(SourceRange range) {
    return {range.file, range.end, range.end};
}

} // namespace plotwright
