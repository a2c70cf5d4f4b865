#pragma once

#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace plotwright {

/// Words for a user. The pattern stays apart from what fills its %1, %2, ..., so that the studio can translate it.
struct Message {
    std::string pattern;
    std::vector<std::string> arguments;

    /// The English text.
    std::string text() const;
    bool empty() const { return pattern.empty(); }
    bool operator==(const Message&) const = default;
};

/// Takes strings and whole numbers: message("%1 needs %2 arguments.", name, 3).
template <typename... Arguments>
Message message(const char* pattern, const Arguments&... arguments) {
    [[maybe_unused]] const auto spell = []<typename Argument>(const Argument& argument) {
        if constexpr (std::is_integral_v<Argument>)
            return std::to_string(argument);
        else
            return std::string(argument);
    };
    return {pattern, {spell(arguments)...}};
}

} // namespace plotwright
