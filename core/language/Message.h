#pragma once

#include <functional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace plotwright {

/// Words for a user. The pattern stays apart from what fills its %1, %2, ..., so that the studio can translate it.
struct Message {
    using Translator = std::function<std::string(const std::string& pattern)>;

    std::string pattern;
    std::vector<std::string> arguments;
    std::vector<Message> inner; ///< By argument: the message whose English text it is, or an empty one.

    /// The English text.
    std::string text() const;
    std::string text(const Translator& translate) const;
    bool empty() const { return pattern.empty(); }
    bool operator==(const Message&) const = default;

    void addArgument(std::string text);
    void addArgument(const Message& words);
};

/// Takes strings, whole numbers and other messages: message("%1 needs %2 arguments.", name, 3).
template <typename... Arguments>
Message message(const char* pattern, const Arguments&... arguments) {
    Message result{pattern};
    [[maybe_unused]] const auto add = [&]<typename Argument>(const Argument& argument) {
        if constexpr (std::is_integral_v<Argument>)
            result.addArgument(std::to_string(argument));
        else if constexpr (std::is_same_v<Argument, Message>)
            result.addArgument(argument);
        else
            result.addArgument(std::string(argument));
    };
    (add(arguments), ...);
    return result;
}

} // namespace plotwright
