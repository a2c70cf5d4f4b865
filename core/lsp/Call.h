#pragma once

#include "core/lsp/Framing.h"

#include <nlohmann/json.hpp>

namespace plotwright::lsp {

using Json = nlohmann::json;

enum class ErrorCode {
    ParseError = -32700,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InvalidParams = -32602,
    InternalError = -32603,
    ServerNotInitialized = -32002,
    RequestCancelled = -32800,
    RequestFailed = -32803,
};

/// Thrown to answer a call with an error.
struct Refusal {
    ErrorCode code = ErrorCode::InvalidRequest;
    std::string cause;
};

/// A request or a notification of JSON-RPC.
struct Call { // NOLINT(bugprone-exception-escape): a null Json throws nothing
    Json id;  ///< Null for a notification, and where it could not be read.
    std::string method;
    Json params;
    std::optional<Refusal> fault; ///< Why the message is not a call at all.
};

/// Nothing if the message is the client's response to us, which we have no use for.
std::optional<Call> readCall(const Frame& frame);

/// A part of a call's parameters. Asking it for what it is not throws a Refusal that names it.
class Parameter {
public:
    explicit Parameter(const Json& params) : m_value(&params), m_path("params") {}

    /// A member that is not there can still be asked for its own members, and whether it is given.
    Parameter operator[](const char* member) const;
    bool isGiven() const { return m_value && !m_value->is_null(); }
    bool isTrue() const { return m_value && *m_value == true; }
    /// Whether it is a list with this text in it.
    bool lists(const char* item) const;

    const std::string& text() const;
    std::int64_t integer() const;
    std::size_t count() const;
    std::vector<Parameter> items() const;
    [[noreturn]] void refuse(std::string_view wanted) const;

private:
    Parameter(const Json* value, std::string path) : m_value(value), m_path(std::move(path)) {}

    const Json* m_value;
    std::string m_path;
};

} // namespace plotwright::lsp
