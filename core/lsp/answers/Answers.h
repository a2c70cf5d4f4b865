#pragma once

#include "core/lsp/answers/Request.h"

/// Each puts what the core knows into the protocol's JSON, and may throw Refusal.
namespace plotwright::lsp {

Json diagnosticJson(const Workspace& workspace, const CheckedProject& project, const Diagnostic& diagnostic);
/// By URI, what to publish for each file that is open or has problems.
std::map<std::string, Json> diagnosticsByFile(const Workspace& workspace);

Json answerHover(const Request& request);
Json answerCompletion(const Request& request);
Json answerSignatureHelp(const Request& request);

Json answerDefinition(const Request& request);
Json answerReferences(const Request& request);
Json answerHighlights(const Request& request);
Json answerDocumentSymbols(const Request& request);
Json answerWorkspaceSymbols(const Request& request);

Json answerCodeActions(const Request& request);
Json answerPrepareRename(const Request& request);
Json answerRename(const Request& request);
Json answerFormatting(const Request& request);

Json semanticTokensLegend();
Json answerSemanticTokens(const Request& request);

} // namespace plotwright::lsp
