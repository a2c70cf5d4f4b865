#pragma once

#include <string>
#include <string_view>

namespace plotwright::analysis {

/// Quoted, and guarded so that no spreadsheet takes it for a formula.
inline std::string csvText(std::string_view text) {
    if (text.empty())
        return {};
    const bool isNumber = text.find_first_not_of("0123456789.", text.front() == '-' ? 1 : 0) == std::string_view::npos;
    std::string cell =
        !isNumber && std::string_view("=+-@\t\r").find(text.front()) != std::string_view::npos ? "\"'" : "\"";
    for (const char letter : text)
        cell.append(letter == '"' ? 2 : 1, letter);
    return cell + '"';
}

} // namespace plotwright::analysis
