#include "core/editing/Hover.h"
#include "core/lsp/answers/Answers.h"
#include "core/lsp/answers/Kinds.h"

namespace plotwright::lsp {
namespace {

/// The comment stays a comment within the block, so that none of the writer's words are read as Markdown.
std::string asCodeBlock(const Hover& hover) {
    std::string code = hover.code;
    for (std::size_t start = 0; start < hover.comment.size();) {
        const std::size_t end = lineEnd(hover.comment, start);
        code += "\n% " + hover.comment.substr(start, end - start);
        start = end + 1;
    }
    const std::string fence(std::max<std::size_t>(3, std::ranges::count(code, '`') + 1), '`');
    return fence + "plotwright\n" + code + '\n' + fence;
}

Json hoverContents(const Hover& hover, const Client& client) {
    if (client.readsMarkdown)
        return {{"kind", "markdown"}, {"value", asCodeBlock(hover)}};
    return {{"kind", "plaintext"}, {"value", hover.comment.empty() ? hover.code : hover.code + '\n' + hover.comment}};
}

} // namespace

// Editors add the problems at the place themselves.
Json answerHover(const Request& request) {
    for (const ProjectFile& file : request.files()) {
        const Hover hover = hoverAt(file.compilation(), file.placeOf(request.params["position"]));
        if (hover.word.file)
            return {{"contents", hoverContents(hover, request.client)}, {"range", rangeJson(file.project, hover.word)}};
    }
    return nullptr;
}

Json answerCompletion(const Request& request) {
    const OpenDocument& document = request.document();
    const LineIndex lines(document.text);
    const std::uint32_t caret = offsetOf(lines, request.params["position"]);
    const SharedProject project = request.workspace.projectOf(document.path);
    if (!project)
        return nullptr;
    const Completions completions = completionsAt(project->compilation, document.text, caret);
    const Json typed = rangeJson(lines, completions.begin, caret);
    Json items = Json::array();
    for (const Completion& item : completions.items)
        items.push_back({{"label", item.text},
                         {"kind", protocolKindOf(item.kind).completion},
                         {"detail", item.detail},
                         {"textEdit", {{"range", typed}, {"newText", item.text}}}});
    return items;
}

Json answerSignatureHelp(const Request& request) {
    const OpenDocument& document = request.document();
    const std::uint32_t caret = offsetOf(LineIndex(document.text), request.params["position"]);
    const SharedProject project = request.workspace.projectOf(document.path);
    const auto hint = project ? argumentHintAt(project->compilation, document.text, caret) : std::nullopt;
    if (!hint)
        return nullptr;
    // Parameters are marked by their places in the label, since several may have one type.
    std::string label = hint->name;
    Json parameters = Json::array();
    for (const std::string& type : hint->parameters) {
        const std::size_t begin = utf16Length(label) + 1;
        label += ' ' + type;
        parameters.push_back({{"label", {begin, begin + utf16Length(type)}}});
    }
    const Json signature{{"label", label}, {"parameters", parameters}};
    return {{"signatures", Json::array({signature})}, {"activeSignature", 0}, {"activeParameter", hint->current}};
}

} // namespace plotwright::lsp
