#include "core/lsp/Places.h"

namespace plotwright::lsp {
namespace {

Json positionJson(EditorPosition position) {
    return {{"line", position.line}, {"character", position.column}};
}

} // namespace

std::uint32_t offsetOf(const LineIndex& lines, const Parameter& position) {
    return lines.offsetOf({position["line"].count(), position["character"].count()});
}

SourceRange bytesOf(const LineIndex& lines, const Parameter& range) {
    const SourceRange bytes{{}, offsetOf(lines, range["start"]), offsetOf(lines, range["end"])};
    if (bytes.end < bytes.begin)
        range["end"].refuse("at or after the start");
    return bytes;
}

Json rangeJson(const LineIndex& lines, std::size_t begin, std::size_t end) {
    return {{"start", positionJson(lines.positionOf(begin))}, {"end", positionJson(lines.positionOf(end))}};
}

Json rangeJson(const CheckedProject& project, SourceRange range) {
    return rangeJson(project.files[range.file].lines, range.begin, range.end);
}

SourceRange placed(SourceRange range) {
    return range.file ? range : SourceRange{FileId(0)};
}

Json locationJson(const Workspace& workspace, const CheckedProject& project, SourceRange range) {
    return {{"uri", workspace.uriOf(project.files[range.file].path)}, {"range", rangeJson(project, range)}};
}

} // namespace plotwright::lsp
