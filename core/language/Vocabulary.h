#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace plotwright {

/// A directive or an annotation, with its `#` or `@`.
struct VocabularyEntry {
    std::string_view word;
    std::string_view example;
};

std::span<const VocabularyEntry> vocabulary();

/// Empty if the language has no such word.
std::string_view exampleOf(std::string_view word);

std::vector<std::string_view> vocabularyWords();

} // namespace plotwright
