#include "core/lsp/Call.h"

#include <fmt/format.h>

#include <algorithm>

namespace plotwright::lsp {
namespace {

constexpr std::size_t deepestMessage = 100;

/// Copying and comparing JSON recurse. The parser's own way to watch the depth takes quadratic time on a long list.
bool nestsTooDeeply(std::string_view json) {
    std::size_t depth = 0;
    bool inString = false;
    for (std::size_t at = 0; at < json.size() && depth <= deepestMessage; ++at) {
        const char sign = json[at];
        if (sign == '\\')
            ++at;
        else if (sign == '"')
            inString = !inString;
        else if (!inString && (sign == '[' || sign == '{'))
            ++depth;
        else if (!inString && (sign == ']' || sign == '}') && depth > 0)
            --depth;
    }
    return depth > deepestMessage;
}

Call faultyCall(ErrorCode code, std::string cause, Json id = {}) {
    return {.id = std::move(id), .fault = Refusal{code, std::move(cause)}};
}

std::optional<Call> callIn(Json message) {
    if (!message.is_object())
        return faultyCall(ErrorCode::InvalidRequest, "A message must be a JSON object.");
    if (!message.contains("method") && (message.contains("result") || message.contains("error")))
        return std::nullopt;
    const Json id = message.value("id", Json());
    if (message.contains("id") && !id.is_string() && !id.is_number_integer())
        return faultyCall(ErrorCode::InvalidRequest, "An id must be a whole number or a string.");
    if (message["jsonrpc"] != "2.0")
        return faultyCall(ErrorCode::InvalidRequest, R"(A message must have "jsonrpc": "2.0".)", id);
    if (!message["method"].is_string())
        return faultyCall(ErrorCode::InvalidRequest, "A message must name its method.", id);
    return Call{id, message["method"].get<std::string>(), std::move(message["params"])};
}

} // namespace

std::optional<Call> readCall(const Frame& frame) {
    if (!frame.fault.empty())
        return faultyCall(ErrorCode::ParseError, frame.fault);
    if (nestsTooDeeply(frame.body))
        return faultyCall(ErrorCode::ParseError,
                          fmt::format("A message nests deeper than the limit of {}.", deepestMessage));
    try {
        return callIn(Json::parse(frame.body));
    } catch (const Json::exception& error) {
        // The parser quotes the token that it stopped at, which may be a whole file.
        return faultyCall(ErrorCode::ParseError, fmt::format("A message is not JSON: {:.200}", error.what()));
    }
}

Parameter Parameter::operator[](const char* member) const {
    return {m_value && m_value->contains(member) ? &m_value->at(member) : nullptr, m_path + '.' + member};
}

bool Parameter::lists(const char* item) const {
    return m_value && m_value->is_array() && std::ranges::find(*m_value, Json(item)) != m_value->end();
}

const std::string& Parameter::text() const {
    if (!m_value || !m_value->is_string())
        refuse("a string");
    return m_value->get_ref<const std::string&>();
}

std::int64_t Parameter::integer() const {
    if (!m_value || !m_value->is_number_integer())
        refuse("a whole number");
    return m_value->get<std::int64_t>();
}

std::size_t Parameter::count() const {
    if (integer() < 0)
        refuse("0 or more");
    return static_cast<std::size_t>(integer());
}

std::vector<Parameter> Parameter::items() const {
    if (!m_value || !m_value->is_array())
        refuse("a list");
    std::vector<Parameter> all;
    for (const Json& item : *m_value)
        all.push_back({&item, fmt::format("{}[{}]", m_path, all.size())});
    return all;
}

void Parameter::refuse(std::string_view wanted) const {
    throw Refusal{ErrorCode::InvalidParams, fmt::format("{} must be {}.", m_path, wanted)};
}

} // namespace plotwright::lsp
