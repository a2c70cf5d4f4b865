#pragma once

#include "core/lsp/Server.h"
#include "core/lsp/Session.h"

#include <QString>

#include <sstream>

namespace plotwright::tests {

using lsp::Json;

/// For comparing, so that a failure shows both sides.
inline QString shown(const Json& value) {
    return QString::fromStdString(value.is_string() ? value.get<std::string>() : value.dump());
}

inline std::string notificationOf(const std::string& method, const Json& params = {}) {
    return lsp::framed(Json{{"jsonrpc", "2.0"}, {"method", method}, {"params", params}}.dump());
}

inline std::string requestOf(int id, const std::string& method, const Json& params = {}) {
    return lsp::framed(Json{{"jsonrpc", "2.0"}, {"id", id}, {"method", method}, {"params", params}}.dump());
}

inline Json documentOf(const std::string& path, const std::string& text, int version = 1) {
    return {{"textDocument", {{"uri", "file://" + path}, {"version", version}, {"text", text}}},
            {"contentChanges", Json::array({Json{{"text", text}}})}};
}

/// All that a server says to this input.
inline std::vector<Json> repliesTo(std::streambuf& input, const lsp::Disk& disk) {
    std::stringstream output;
    lsp::serve(input, output, disk, "1");
    std::vector<Json> replies;
    lsp::FrameReader reader(*output.rdbuf());
    while (const std::optional<lsp::Frame> frame = reader.next())
        replies.push_back(Json::parse(frame->body));
    return replies;
}

} // namespace plotwright::tests
