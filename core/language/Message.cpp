#include "core/language/Message.h"

namespace plotwright {

std::string Message::text() const {
    std::string result;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        // A std::string ends in a NUL, so the character after the last may be read.
        const auto slot = static_cast<std::size_t>(pattern[at + 1] - '1');
        if (pattern[at] == '%' && slot < arguments.size()) {
            result += arguments[slot];
            ++at;
        } else {
            result += pattern[at];
        }
    }
    return result;
}

std::string Message::text(const Translator& translate) const {
    Message translated{translate(pattern), arguments};
    for (std::size_t slot = 0; slot < inner.size(); ++slot)
        if (!inner[slot].empty())
            translated.arguments[slot] = inner[slot].text(translate);
    return translated.text();
}

void Message::addArgument(std::string text) {
    arguments.push_back(std::move(text));
}

void Message::addArgument(const Message& words) {
    inner.resize(arguments.size());
    inner.push_back(words);
    arguments.push_back(words.text());
}

} // namespace plotwright
