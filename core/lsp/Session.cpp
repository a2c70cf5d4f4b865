#include "core/lsp/Session.h"

#include "core/lsp/answers/Answers.h"

#include <algorithm>
#include <array>

namespace plotwright::lsp {
namespace {

struct Method {
    std::string_view name;
    Json (*answer)(const Request&);
};

constexpr std::array methods = std::to_array<Method>({
    {"textDocument/codeAction", answerCodeActions},
    {"textDocument/completion", answerCompletion},
    {"textDocument/definition", answerDefinition},
    {"textDocument/documentHighlight", answerHighlights},
    {"textDocument/documentSymbol", answerDocumentSymbols},
    {"textDocument/formatting", answerFormatting},
    {"textDocument/hover", answerHover},
    {"textDocument/prepareRename", answerPrepareRename},
    {"textDocument/references", answerReferences},
    {"textDocument/rename", answerRename},
    {"textDocument/semanticTokens/full", answerSemanticTokens},
    {"textDocument/signatureHelp", answerSignatureHelp},
    {"workspace/symbol", answerWorkspaceSymbols},
});

Json serverCapabilities() {
    // With the whole text in each change, one lost message can't leave us editing a text that the editor never had.
    constexpr int wholeText = 1;
    return {{"positionEncoding", "utf-16"},
            {"textDocumentSync", {{"openClose", true}, {"change", wholeText}, {"save", true}}},
            {"codeActionProvider", {{"codeActionKinds", Json::array({"quickfix"})}}},
            {"completionProvider", {{"triggerCharacters", Json::array({"#", "@"})}}},
            {"definitionProvider", true},
            {"documentFormattingProvider", true},
            {"documentHighlightProvider", true},
            {"documentSymbolProvider", true},
            {"hoverProvider", true},
            {"referencesProvider", true},
            {"renameProvider", {{"prepareProvider", true}}},
            {"semanticTokensProvider", {{"legend", semanticTokensLegend()}, {"full", true}}},
            {"signatureHelpProvider", {{"triggerCharacters", Json::array({" "})}}},
            {"workspaceSymbolProvider", true}};
}

void refuseIfCancelled(const std::stop_token& stop) {
    if (stop.stop_requested())
        throw Refusal{ErrorCode::RequestCancelled, "The request was cancelled."};
}

} // namespace

bool Session::outdatesCheck(std::string_view method) {
    return method == "textDocument/didOpen" || method == "textDocument/didChange" ||
           method == "textDocument/didClose" || method == "textDocument/didSave" ||
           method == "workspace/didChangeWatchedFiles";
}

void Session::handle(const Call& call, const std::stop_token& stop) {
    try {
        if (call.fault)
            refuse(call, *call.fault);
        else if (!call.id.is_null())
            m_send({{"jsonrpc", "2.0"}, {"id", call.id}, {"result", answer(call, stop)}});
        else if (m_phase == Phase::Running)
            heed(call);
    } catch (const Refusal& refusal) {
        refuse(call, refusal);
    } catch (const std::exception& error) {
        refuse(call, {ErrorCode::InternalError, error.what()});
    }
}

Json Session::answer(const Call& call, const std::stop_token& stop) {
    if (m_phase == Phase::ShutDown)
        throw Refusal{ErrorCode::InvalidRequest, "The server has been shut down."};
    if (call.method == "initialize")
        return initialize(Parameter(call.params));
    if (m_phase == Phase::Starting)
        throw Refusal{ErrorCode::ServerNotInitialized, "The first request must be initialize."};
    if (call.method == "shutdown") {
        m_phase = Phase::ShutDown;
        m_needsCheck = false;
        return nullptr;
    }
    const auto* const method = std::ranges::find(methods, call.method, &Method::name);
    if (method == methods.end())
        throw Refusal{ErrorCode::MethodNotFound, "There is no method " + call.method + '.'};
    // Even with no edit, since not every editor tells us when a file that it hasn't open changes.
    refuseIfCancelled(stop);
    if (m_workspace.check(stop))
        publishDiagnostics();
    refuseIfCancelled(stop);
    return method->answer({m_workspace, m_client, Parameter(call.params)});
}

Json Session::initialize(const Parameter& params) {
    if (m_phase != Phase::Starting)
        throw Refusal{ErrorCode::InvalidRequest, "The server is initialized already."};
    m_phase = Phase::Running;
    const Parameter document = params["capabilities"]["textDocument"];
    const Parameter workspace = params["capabilities"]["workspace"];
    m_client = {.readsMarkdown = document["hover"]["contentFormat"].lists("markdown"),
                .nestsSymbols = document["documentSymbol"]["hierarchicalDocumentSymbolSupport"].isTrue(),
                .checksVersions = workspace["workspaceEdit"]["documentChanges"].isTrue(),
                .watchesFiles = workspace["didChangeWatchedFiles"]["dynamicRegistration"].isTrue()};
    return {{"capabilities", serverCapabilities()}, {"serverInfo", {{"name", "Plotwright"}, {"version", m_version}}}};
}

void Session::heed(const Call& notification) {
    const Parameter params(notification.params);
    const Parameter document = params["textDocument"];
    m_needsCheck |= outdatesCheck(notification.method);
    if (notification.method == "initialized" && m_client.watchesFiles)
        watchFiles();
    else if (notification.method == "textDocument/didOpen")
        m_workspace.open(document["uri"].text(), document["text"].text(), document["version"].integer());
    else if (notification.method == "textDocument/didChange")
        change(params);
    else if (notification.method == "textDocument/didClose")
        m_workspace.close(document["uri"].text());
}

void Session::change(const Parameter& params) {
    std::string text = Request{m_workspace, m_client, params}.document().text;
    for (const Parameter& change : params["contentChanges"].items()) {
        if (change["range"].isGiven()) {
            const SourceRange replaced = bytesOf(LineIndex(text), change["range"]);
            text.replace(replaced.begin, replaced.end - replaced.begin, change["text"].text());
        } else {
            text = change["text"].text();
        }
    }
    const Parameter document = params["textDocument"];
    m_workspace.open(document["uri"].text(), std::move(text), document["version"].integer());
}

void Session::watchFiles() {
    const Json watcher{{"globPattern", "**/*.{plot,cep}"}};
    const Json registration{{"id", "rule files"},
                            {"method", "workspace/didChangeWatchedFiles"},
                            {"registerOptions", {{"watchers", Json::array({watcher})}}}};
    m_send({{"jsonrpc", "2.0"},
            {"id", "watch"},
            {"method", "client/registerCapability"},
            {"params", {{"registrations", Json::array({registration})}}}});
}

void Session::check(const std::stop_token& stop) {
    try {
        if (m_workspace.check(stop))
            publishDiagnostics();
    } catch (const std::exception& error) {
        m_needsCheck = false;
        logError(std::string("The rules could not be checked: ") + error.what());
    }
}

void Session::publishDiagnostics() {
    m_needsCheck = false;
    const std::map<std::string, Json> before = std::exchange(m_published, diagnosticsByFile(m_workspace));
    for (const auto& [uri, report] : before) {
        if (!m_published.contains(uri))
            notify("textDocument/publishDiagnostics", {{"uri", uri}, {"diagnostics", Json::array()}});
    }
    for (const auto& [uri, report] : m_published) {
        if (const auto old = before.find(uri); old == before.end() || old->second != report)
            notify("textDocument/publishDiagnostics", report);
    }
}

// A notification may get no response, so its error goes to the editor's log.
void Session::refuse(const Call& call, const Refusal& refusal) {
    if (call.id.is_null() && !call.fault)
        return logError(call.method + ": " + refusal.cause);
    m_send({{"jsonrpc", "2.0"},
            {"id", call.id},
            {"error", {{"code", static_cast<int>(refusal.code)}, {"message", refusal.cause}}}});
}

void Session::notify(const char* method, Json params) {
    m_send({{"jsonrpc", "2.0"}, {"method", method}, {"params", std::move(params)}});
}

void Session::logError(const std::string& words) {
    constexpr int error = 1;
    notify("window/logMessage", {{"type", error}, {"message", words}});
}

} // namespace plotwright::lsp
