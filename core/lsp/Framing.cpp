#include "core/lsp/Framing.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

namespace plotwright::lsp {
namespace {

constexpr std::string_view lengthHeader = "content-length:";

/// One that is too large for a number counts as the largest.
std::optional<std::size_t> lengthIn(std::string_view value) {
    value.remove_prefix(std::min(value.find_first_not_of(" \t"), value.size()));
    std::size_t length = SIZE_MAX;
    const char* const begin = value.data();
    const char* const end = begin + value.size();
    const bool isNumber = !value.empty() && std::from_chars(begin, end, length).ptr == end;
    return isNumber ? std::optional(length) : std::nullopt;
}

bool isHeader(std::string_view line) {
    const std::size_t afterName = line.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_");
    return afterName > 0 && afterName < line.size() && line[afterName] == ':';
}

} // namespace

std::optional<Frame> FrameReader::next() {
    while (std::optional<std::string> line = readLine()) {
        std::string fault;
        if (!line->empty()) {
            m_hasHeaders = true;
            fault = readHeader(std::move(*line));
        } else if (const std::optional<std::size_t> length = std::exchange(m_length, {})) {
            m_hasHeaders = m_isLost = false;
            return readBody(*length);
        } else if (std::exchange(m_hasHeaders, false)) {
            fault = loseTrack("A message has no Content-Length.");
        }
        if (!fault.empty())
            return Frame{.fault = std::move(fault)};
    }
    return std::nullopt;
}

// Of a long line only the end is kept, since that is where the next message's header would be.
std::optional<std::string> FrameReader::readLine() {
    constexpr std::size_t kept = 1024;
    std::string line;
    for (int byte = m_input.sbumpc(); byte != '\n'; byte = m_input.sbumpc()) {
        if (byte == std::streambuf::traits_type::eof())
            return std::nullopt;
        if (line.size() == 2 * kept)
            line.erase(0, kept);
        line += static_cast<char>(byte);
    }
    line.resize(line.find_last_not_of(" \t\r") + 1);
    return line;
}

std::string FrameReader::readHeader(std::string line) {
    constexpr const char* strayText = "There is text that is neither a header nor within a message's Content-Length.";
    std::ranges::transform(line, line.begin(), [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; });
    const std::size_t name = line.rfind(lengthHeader);
    if (name == std::string::npos)
        return isHeader(line) ? "" : loseTrack(strayText);

    m_length = lengthIn(std::string_view(line).substr(name + lengthHeader.size()));
    if (m_length && *m_length <= largestMessage)
        return name == 0 ? "" : loseTrack(strayText);
    m_isLost = true;
    return std::exchange(m_length, {})
               ? fmt::format("A message is larger than the limit of {} MiB.", largestMessage >> 20)
               : "A Content-Length is not a whole number.";
}

// It grows as the bytes come, so that a false length costs no memory.
Frame FrameReader::readBody(std::size_t length) {
    constexpr std::size_t block = 1 << 16;
    std::string body;
    while (body.size() < length) {
        const std::size_t had = body.size();
        body.resize(std::min(length, had + block));
        const auto wanted = static_cast<std::streamsize>(body.size() - had);
        if (m_input.sgetn(&body[had], wanted) != wanted)
            return {.fault = "The input ended in the middle of a message."};
    }
    return {std::move(body)};
}

std::string FrameReader::loseTrack(std::string fault) {
    return std::exchange(m_isLost, true) ? "" : std::move(fault);
}

std::string framed(const std::string& body) {
    return fmt::format("Content-Length: {}\r\n\r\n{}", body.size(), body);
}

} // namespace plotwright::lsp
