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

} // namespace plotwright
