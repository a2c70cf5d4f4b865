#pragma once

#include "core/lsp/answers/Request.h"

namespace plotwright::lsp {

/// One editor's conversation with the server, from `initialize` to `shutdown`. It works on its caller's thread.
class Session {
public:
    using Sender = std::function<void(const Json& message)>;

    Session(const Disk& disk, std::string version, Sender send)
        : m_workspace(disk), m_version(std::move(version)), m_send(std::move(send)) {}

    /// A request gets exactly one response, whatever is wrong with it. A stop makes that response “cancelled”.
    void handle(const Call& call, const std::stop_token& stop);

    /// Something has changed since the diagnostics were last published.
    bool needsCheck() const { return m_needsCheck; }
    /// Checks the workspace and publishes what is new. If it is stopped, the check is still needed.
    void check(const std::stop_token& stop);

    bool wasShutDown() const { return m_phase == Phase::ShutDown; }

    /// Whether the method makes a check that is under way out of date.
    static bool outdatesCheck(std::string_view method);

private:
    enum class Phase { Starting, Running, ShutDown };

    Json answer(const Call& call, const std::stop_token& stop);
    Json initialize(const Parameter& params);
    void heed(const Call& notification);
    void change(const Parameter& params);
    void watchFiles();
    void publishDiagnostics();
    void refuse(const Call& call, const Refusal& refusal);
    void notify(const char* method, Json params);
    void logError(const std::string& words);

    Workspace m_workspace;
    std::string m_version;
    Sender m_send;
    Client m_client;
    Phase m_phase = Phase::Starting;
    bool m_needsCheck = false;
    std::map<std::string, Json> m_published; ///< By URI.
};

} // namespace plotwright::lsp
