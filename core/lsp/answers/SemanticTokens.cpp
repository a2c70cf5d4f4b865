#include "core/editing/Styles.h"
#include "core/language/symbols/SymbolIndex.h"
#include "core/lsp/answers/Answers.h"
#include "core/lsp/answers/Kinds.h"

#include <algorithm>
#include <array>

namespace plotwright::lsp {
namespace {

constexpr std::array tokenTypes = std::to_array<std::string_view>(
    {"comment", "decorator", "enumMember", "event", "function", "keyword", "macro", "method", "namespace", "number",
     "operator", "parameter", "property", "string", "struct", "type", "variable"});

/// How the protocol shows one byte.
struct TokenLook {
    std::uint8_t type = tokenTypes.size(); ///< Past the last if the byte is in no token.
    bool declares = false;

    bool operator==(const TokenLook&) const = default;
};

TokenLook tokenLookOf(std::string_view type, bool declares = false) {
    return {static_cast<std::uint8_t>(std::ranges::find(tokenTypes, type) - tokenTypes.begin()), declares};
}

std::string_view tokenTypeOf(Style style) {
    switch (style) {
    case Style::Variable:
        return "variable";
    case Style::Keyword:
    case Style::Directive:
        return "keyword";
    case Style::Number:
        return "number";
    case Style::Text:
        return "string";
    case Style::Placeholder:
        return "parameter";
    case Style::Annotation:
        return "decorator";
    case Style::Comment:
        return "comment";
    case Style::Arrow:
        return "operator";
    case Style::Plain:
    case Style::Operator: // Editors colour pairs of brackets in their own way.
        break;
    }
    return {};
}

std::vector<TokenLook> looksOfText(std::string_view text) {
    LawKeywords keywords;
    const std::string styles = stylesOf(text, keywords);
    std::vector<TokenLook> looks;
    for (std::size_t at = 0; at < styles.size(); at = looks.size())
        looks.resize(std::min(styles.find_first_not_of(styles[at], at), styles.size()),
                     tokenLookOf(tokenTypeOf(static_cast<Style>(styles[at]))));
    return looks;
}

void markNames(const ProjectFile& file, std::vector<TokenLook>& looks) {
    const SymbolIndex& index = *file.compilation().symbols;
    for (const auto& [range, id] : index.occurrences) {
        const SymbolEntry& symbol = index.symbols[id];
        // A quoted constant is still a text.
        if (range.file == file.file && !textOf(file.compilation().sources, range).starts_with('"'))
            std::fill(looks.begin() + range.begin, looks.begin() + range.end,
                      tokenLookOf(protocolKindOf(symbol.kind).token, range == symbol.definition));
    }
}

} // namespace

Json semanticTokensLegend() {
    return {{"tokenTypes", tokenTypes}, {"tokenModifiers", Json::array({"declaration"})}};
}

Json answerSemanticTokens(const Request& request) {
    const std::string& text = request.document().text;
    std::vector<TokenLook> looks = looksOfText(text);
    if (const std::vector<ProjectFile> files = request.files(); !files.empty())
        markNames(files.front(), looks);

    const LineIndex lines(text);
    std::vector<std::size_t> data;
    EditorPosition previous;
    for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end) {
        const TokenLook look = looks[begin];
        while (end < text.size() && looks[end] == look)
            ++end;
        if (look == TokenLook())
            continue;
        const EditorPosition start = lines.positionOf(begin);
        data.insert(data.end(),
                    {start.line - previous.line, start.column - (start.line == previous.line ? previous.column : 0),
                     utf16Length(std::string_view(text).substr(begin, end - begin)), look.type, look.declares});
        previous = start;
    }
    return {{"data", data}};
}

} // namespace plotwright::lsp
