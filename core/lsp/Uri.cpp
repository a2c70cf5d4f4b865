#include "core/lsp/Uri.h"

#include "core/language/Utf8.h"

#include <fmt/format.h>

#include <charconv>

namespace plotwright::lsp {
namespace {

std::string percentDecoded(std::string_view text) {
    std::string bytes;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char* const digits = text.data() + at + 1;
        unsigned char byte = 0;
        const bool isEscape =
            text[at] == '%' && at + 2 < text.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        bytes += isEscape ? static_cast<char>(byte) : text[at];
        at += isEscape ? 2 : 0;
    }
    return bytes;
}

} // namespace

std::optional<std::string> pathOfUri(std::string_view uri) {
    for (const std::string_view start : {"file:///", "file://localhost/", "file:/"}) {
        if (!uri.starts_with(start) || uri.substr(start.size()).starts_with('/'))
            continue;
        std::string path = '/' + percentDecoded(uri.substr(start.size()));
        if (decodeUtf8(path))
            return path;
    }
    return std::nullopt;
}

std::string uriOfPath(std::string_view path) {
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~/";
    std::string uri = "file://";
    for (const char byte : path) {
        if (plain.find(byte) != std::string_view::npos)
            uri += byte;
        else
            uri += fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    }
    return uri;
}

} // namespace plotwright::lsp
