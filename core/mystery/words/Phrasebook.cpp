#include "core/mystery/words/Phrasebook.h"

#include <algorithm>

namespace plotwright::mystery {
namespace {

struct Slot {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string_view name;
    std::optional<std::string_view> forms;
};

/// The first `{name}` or `[name:forms]`.
std::optional<Slot> firstSlot(std::string_view wording) {
    for (std::size_t open = wording.find_first_of("{["); open != std::string_view::npos;
         open = wording.find_first_of("{[", open + 1)) {
        const bool hasForms = wording[open] == '[';
        const std::size_t close = wording.find(hasForms ? ']' : '}', open);
        if (close == std::string_view::npos)
            continue;
        const std::string_view inside = wording.substr(open + 1, close - open - 1);
        if (!hasForms)
            return Slot{open, close + 1, inside};
        if (const std::size_t colon = inside.find(':'); colon != std::string_view::npos)
            return Slot{open, close + 1, inside.substr(0, colon), inside.substr(colon + 1)};
    }
    return std::nullopt;
}

/// Counts round and round.
std::string_view piece(std::string_view text, char separator, std::size_t number) {
    for (number %= static_cast<std::size_t>(std::ranges::count(text, separator)) + 1; number > 0; --number)
        text.remove_prefix(text.find(separator) + 1);
    return text.substr(0, text.find(separator));
}

} // namespace

std::string Phrasebook::fragment(std::string_view key, const Blanks& blanks, std::size_t wording) const {
    const auto written = m_rules.phrases.find(key);
    std::string_view rest = written == m_rules.phrases.end() || written->second.empty()
                                ? piece(stockPhrase(key), '\n', wording)
                                : written->second[wording % written->second.size()];
    std::string text;
    while (const auto slot = firstSlot(rest)) {
        text += rest.substr(0, slot->begin);
        if (const auto blank = std::ranges::find(blanks, slot->name, &Blank::name); blank != blanks.end()) {
            const std::string filling(slot->forms ? piece(*slot->forms, '|', blank->form) : blank->text);
            text += endsSentence(text) ? withCapital(filling) : filling;
        }
        rest.remove_prefix(slot->end);
    }
    return text += rest;
}

std::string Phrasebook::sentence(std::string_view key, const Blanks& blanks, std::size_t wording) const {
    return withCapital(fragment(key, blanks, wording));
}

std::string Phrasebook::list(const std::vector<std::string>& parts) const {
    std::string text;
    for (std::size_t index = 0; index < parts.size(); ++index)
        text = index == 0 ? parts[0]
                          : fragment(index + 1 == parts.size() ? "list_end" : "list_middle",
                                     {{"first", text}, {"second", parts[index]}});
    return text;
}

std::vector<std::string_view> blanksIn(std::string_view wording) {
    std::vector<std::string_view> names;
    while (const auto slot = firstSlot(wording)) {
        names.push_back(slot->name);
        wording.remove_prefix(slot->end);
    }
    return names;
}

std::string withCapital(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z')
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

bool endsSentence(std::string_view text) {
    return text.ends_with(". ") || text.ends_with("? ") || text.ends_with("! ");
}

std::string withFullStop(std::string sentence) {
    static constexpr std::string_view endings[] = {".", "!", "?", "\"", "”", "…", "。"};
    if (std::ranges::none_of(endings, [&](std::string_view ending) { return sentence.ends_with(ending); }))
        sentence += '.';
    return sentence;
}

void addSentence(std::string& text, std::string_view sentence) {
    if (!text.empty() && !sentence.empty())
        text += ' ';
    text += sentence;
}

} // namespace plotwright::mystery
