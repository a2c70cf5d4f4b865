#pragma once

#include <optional>
#include <streambuf>
#include <string>

namespace plotwright::lsp {

/// Room for the largest rules that can be checked, with their escapes.
inline constexpr std::size_t largestMessage = std::size_t{64} << 20;

/// The body of one message, or what is wrong with the bytes that stood in its place.
struct Frame {
    std::string body;
    std::string fault;
};

/// Splits a stream into messages. After a fault it finds its way again at the next Content-Length.
class FrameReader {
public:
    explicit FrameReader(std::streambuf& input) : m_input(input) {}

    /// Waits for the next one. Nothing once the stream has ended.
    std::optional<Frame> next();

private:
    std::optional<std::string> readLine();
    /// Gives the fault of the line, or nothing.
    std::string readHeader(std::string line);
    Frame readBody(std::size_t length);
    /// Gives the fault, unless it only follows from one that has been reported.
    std::string loseTrack(std::string fault);

    std::streambuf& m_input;
    std::optional<std::size_t> m_length; ///< Of the body that comes after the next empty line.
    bool m_hasHeaders = false;
    bool m_isLost = false;
};

std::string framed(const std::string& body);

} // namespace plotwright::lsp
