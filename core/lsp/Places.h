#pragma once

#include "core/lsp/Call.h"
#include "core/lsp/Workspace.h"

/// Places in the text, as the protocol writes them.
namespace plotwright::lsp {

std::uint32_t offsetOf(const LineIndex& lines, const Parameter& position);
/// It has no file.
SourceRange bytesOf(const LineIndex& lines, const Parameter& range);

Json rangeJson(const LineIndex& lines, std::size_t begin, std::size_t end);
Json rangeJson(const CheckedProject& project, SourceRange range);
/// What belongs to no file is put at the start of the main file.
SourceRange placed(SourceRange range);
Json locationJson(const Workspace& workspace, const CheckedProject& project, SourceRange range);

} // namespace plotwright::lsp
