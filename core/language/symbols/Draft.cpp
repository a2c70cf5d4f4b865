#include "core/language/symbols/Draft.h"

#include "core/language/laws/LawWords.h"

#include <algorithm>

namespace plotwright {
namespace {

bool isWordToken(TokenKind kind) {
    return kind <= TokenKind::Text;
}

bool endsItem(const Token& token) {
    return token.kind == TokenKind::Period || token.kind == TokenKind::OpenBrace || token.kind == TokenKind::CloseBrace;
}

UseId useOfText(const SymbolIndex& index, std::string_view text) {
    std::vector<Token> tokens = tokenize(text);
    std::erase_if(tokens, [](const Token& token) { return token.kind == TokenKind::Comment; });
    if (tokens.size() < 2 || tokens[0].in(text) != "#module")
        return {};
    const auto use = std::ranges::find(index.uses, tokens[1].in(text), &ModuleUse::module);
    return use == index.uses.end() ? UseId() : UseId(use - index.uses.begin());
}

} // namespace

Draft::Draft(const SymbolIndex& index, std::string_view text, std::uint32_t offset) : m_text(text), m_offset(offset) {
    // An item is short, and its file may not be.
    constexpr std::size_t reach = 8000;
    constexpr std::ptrdiff_t mostTokens = 400;
    const std::size_t begin = lineStart(text, offset - std::min<std::size_t>(offset, reach));
    std::vector<Token> nearby;
    for (Token token : tokenize(text.substr(begin, offset - begin + reach))) {
        token.begin += begin;
        token.end += begin;
        if (token.kind != TokenKind::Comment)
            nearby.push_back(token);
        else if (token.begin < offset && offset <= token.end)
            m_inComment = true;
    }
    const auto cursor = std::ranges::find_if(nearby, [&](const Token& token) {
        return token.end > offset || (token.end == offset && token.kind <= TokenKind::Annotation);
    });
    auto first = cursor;
    while (first != nearby.begin() && !endsItem(*(first - 1)) && cursor - first < mostTokens)
        --first;
    m_tokens.assign(first, std::find_if(cursor, cursor + std::min(nearby.end() - cursor, mostTokens), endsItem));
    m_cursor = cursor - first;
    m_use = index.uses.empty() ? UseId() : useOfText(index, text.substr(0, reach));
    for (const SymbolEntry& symbol : index.symbols) {
        if (spaceOf(symbol.kind) != NameSpace::Terms && spaceOf(symbol.kind) != NameSpace::Facts)
            continue;
        if (const std::optional<std::string_view> name = index.nameIn(m_use, symbol))
            m_declared.emplace(*name, &symbol);
    }
}

const SymbolEntry* Draft::find(NameSpace space, std::string_view name) const {
    for (auto [entry, end] = m_declared.equal_range(name); entry != end; ++entry) {
        if (spaceOf(entry->second->kind) == space)
            return entry->second;
    }
    return nullptr;
}

bool Draft::isDeclaration() const {
    const Run run = runBefore(m_cursor);
    if (run.opener || run.words.empty())
        return false;
    std::size_t next = m_cursor;
    while (is(next, TokenKind::Name) && lineEnd(m_text, m_offset) > m_tokens[next].begin)
        ++next;
    return !find(NameSpace::Facts, word(0)) ||
           (is(next, TokenKind::Colon) && lineEnd(m_text, m_offset) > m_tokens[next].begin);
}

bool Draft::hasFormula() const {
    if (word(0) != "#define")
        return plotwright::hasFormula(word(0));
    std::size_t afterParameters = 2;
    while (is(afterParameters, TokenKind::Variable))
        ++afterParameters;
    return is(afterParameters, TokenKind::Colon);
}

bool Draft::startsConditions(std::size_t at) const {
    return (word(at) == "if" && is(0, TokenKind::Directive)) || (word(at) == "for" && hasFormula());
}

Draft::Run Draft::runBefore(std::size_t at) const {
    Run run;
    int depth = 0;
    while (at-- > 0) {
        const TokenKind kind = m_tokens[at].kind;
        const bool opens = kind == TokenKind::OpenParenthesis || kind == TokenKind::OpenBracket;
        if (kind == TokenKind::CloseParenthesis || kind == TokenKind::CloseBracket) {
            ++depth;
        } else if (depth > 0) {
            if (opens && --depth == 0)
                run.words.push_back(at);
        } else if (isWordToken(kind) && word(at) != "stage" && !startsConditions(at)) {
            run.words.push_back(at);
        } else {
            run.opener = at;
            break;
        }
    }
    std::ranges::reverse(run.words);
    return run;
}

Draft::Place Draft::placeOf(std::size_t at) const {
    const Run run = runBefore(at);
    if (is(run.opener, TokenKind::Annotation) || is(run.opener, TokenKind::Directive))
        return {};
    const bool inGroup = is(run.opener, TokenKind::OpenParenthesis) || is(run.opener, TokenKind::OpenBracket);
    const Place outer = inGroup ? placeOf(*run.opener) : Place();
    // Counts and chances stand before the head.
    auto head = std::ranges::find_if(run.words, [this](std::size_t first) {
        return is(first, TokenKind::Name) && !(hasFormula() && findLawWord(word(first)));
    });
    // So do words such as “once”, unless they are declared and no other fact follows them.
    if (hasFormula() && (head == run.words.end() || !find(NameSpace::Facts, word(*head))))
        head = std::min(head, std::ranges::find_if(run.words, [this](std::size_t first) {
                            return find(NameSpace::Facts, word(first)) != nullptr;
                        }));
    if (head == run.words.end() || is(run.opener, TokenKind::OpenBracket))
        return outer;
    return {find(outer.head ? NameSpace::Terms : NameSpace::Facts, word(*head)), *head,
            static_cast<std::size_t>(run.words.end() - head - 1)};
}

std::map<std::string_view, TypeId> Draft::variables() const {
    std::map<std::string_view, TypeId> found;
    for (std::size_t at = 0; at < size(); ++at) {
        if (!is(at, TokenKind::Variable) || (at == m_cursor && isWritingToken()))
            continue;
        TypeId& type = found[word(at)];
        const SymbolEntry* const stated = is(at + 1, TokenKind::Colon) && is(at - 1, TokenKind::OpenBracket)
                                              ? find(NameSpace::Terms, word(at + 2))
                                              : nullptr;
        if (!type)
            type = stated && stated->kind == SymbolKind::Type ? TypeId(stated->row) : placeOf(at).type();
    }
    return found;
}

} // namespace plotwright
