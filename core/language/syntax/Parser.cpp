#include "core/language/syntax/Parser.h"

#include "core/language/TextLimits.h"
#include "core/language/syntax/Brackets.h"
#include "core/language/syntax/DirectiveWords.h"
#include "core/language/syntax/Expressions.h"

#include <algorithm>
#include <optional>

namespace plotwright::syntax {
namespace {

class ItemParser {
public:
    ItemParser(FileId file, UseId use, std::string_view text, Arena& arena, Spellings& spellings, Reporter& reporter)
        : m_cursor(file, use, text, arena, spellings, reporter), m_arena(arena), m_reporter(reporter) {
        for (std::size_t at = 0; at < m_cursor.size(); ++at) {
            if (m_cursor.kindAt(at) == TokenKind::OpenBrace)
                m_unclosed.push_back(at);
            else if (m_cursor.kindAt(at) == TokenKind::CloseBrace && !m_unclosed.empty())
                m_unclosed.pop_back();
        }
    }

    Items file() {
        return itemsUntil([] { return false; });
    }

private:
    template <typename AtEnd>
    Items itemsUntil(AtEnd atEnd) {
        std::vector<Item> items;
        while (!m_cursor.at(TokenCursor::end) && !atEnd() && !m_reporter.isFull()) {
            const std::size_t start = m_cursor.position();
            Item next;
            try {
                next = item();
            } catch (SyntaxError& error) {
                next = recover(start, std::move(error.diagnostic));
            }
            next.range = m_cursor.rangeFrom(start);
            next.use = m_cursor.use();
            items.push_back(next);
        }
        return keep<Item>(m_arena, items);
    }

    bool atStageBlock() const {
        const TokenKind after = m_cursor.kind(2);
        return m_cursor.atWord("stage") &&
               (after == TokenKind::Equals || after == TokenKind::OpenBrace || after == TokenKind::Annotation);
    }

    bool atBlock() const { return atStageBlock() || m_cursor.atWord("context") || m_cursor.atWord("#if"); }

    Item item() {
        if (atStageBlock())
            return stage();
        if (m_cursor.atWord("context"))
            return context();
        if (m_cursor.atWord("#if"))
            return conditional();
        if (m_cursor.at(TokenKind::CloseBrace))
            m_cursor.fail(message("This “}” has no “{” before it."));
        const Item result = sentence();
        if (!m_cursor.accept(TokenKind::Period))
            failAfterSentence();
        return result;
    }

    /// A statement or a directive, up to its period.
    Item sentence() {
        if (!m_cursor.at(TokenKind::Directive))
            return {.kind = Item::Kind::Statement, .head = ExpressionParser(m_cursor).expression()};
        const Node head = m_cursor.leaf(Node::Kind::Name);
        return {.kind = Item::Kind::Directive, .head = head, .words = parseDirectiveWords(m_cursor, head.text)};
    }

    [[noreturn]] void failAfterSentence() const {
        if (m_cursor.at(TokenCursor::end))
            m_cursor.fail(message("The text ends in the middle of a sentence."));
        const std::string_view found = m_cursor.spelling(m_cursor.position());
        if (m_cursor.at(TokenKind::Lolli))
            m_cursor.fail(message("A rule has only one “-o”."));
        if (m_cursor.at(TokenKind::Comma))
            m_cursor.fail(message("Facts are joined by “*” here. Commas are for contexts."));
        if (isRelation(m_cursor.kind()) || m_cursor.at(TokenKind::Plus) || m_cursor.at(TokenKind::Range))
            m_cursor.fail(message("“%1” belongs between square brackets, as in [N %1 2].", found));
        m_cursor.fail(message("“%1” makes no sense here. Is a “*” or a period missing before it?", found));
    }

    Node blockName() {
        m_cursor.advance();
        if (!m_cursor.atName())
            m_cursor.fail(message("A name should follow “%1”.", m_cursor.spelling(m_cursor.position() - 1)));
        return m_cursor.leaf(Node::Kind::Name);
    }

    Item stage() {
        Item result{.kind = Item::Kind::Stage, .head = blockName()};
        const std::size_t height = m_cursor.height();
        while (m_cursor.at(TokenKind::Annotation))
            m_cursor.push(ExpressionParser(m_cursor).annotation());
        result.words = m_cursor.collect(height);
        m_cursor.accept(TokenKind::Equals);
        result.items = block(true);
        return result;
    }

    Item context() {
        Item result{.kind = Item::Kind::Context, .head = blockName()};
        m_cursor.accept(TokenKind::Equals);
        result.words = ExpressionParser(m_cursor).braces().children;
        m_cursor.accept(TokenKind::Period);
        return result;
    }

    Item conditional() {
        const std::size_t start = m_cursor.position();
        Item result{.kind = Item::Kind::Conditional, .head = m_cursor.leaf(Node::Kind::Name)};
        result.words = parseDirectiveWords(m_cursor, result.head.text);
        result.items = block(false);
        if (m_cursor.acceptWord("#else")) {
            if (m_cursor.atWord("#if")) {
                const Item chained = nested([this] { return conditional(); });
                result.otherwise = keep(m_arena, Items(&chained, 1));
            } else {
                result.otherwise = block(false);
            }
        }
        result.range = m_cursor.rangeFrom(start);
        return result;
    }

    template <typename Parse>
    std::invoke_result_t<Parse> nested(Parse parse) {
        if (m_depth >= TextLimits::blockDepth) {
            throw SyntaxError{{Severity::Error, "limit", m_cursor.rangeAt(m_cursor.position() - 1),
                               message("This is nested deeper than the limit of %1 levels.", TextLimits::blockDepth)}};
        }
        struct Level {
            std::size_t& depth;
            ~Level() { --depth; }
        } const level{++m_depth};
        return parse();
    }

    /// A stage that is never closed is taken to end before the first thing that no stage can hold.
    Items block(bool isStage) {
        const std::size_t opener = m_cursor.position();
        if (!m_cursor.accept(TokenKind::OpenBrace))
            m_cursor.fail(message("A “{” should come here."));
        const bool unclosed = std::ranges::binary_search(m_unclosed, opener);
        const auto atEnd = [&] {
            return m_cursor.at(TokenKind::CloseBrace) ||
                   (isStage ? unclosed && atTopLevelItem() : m_cursor.atWord("#else"));
        };
        const Items items = nested([&] { return itemsUntil(atEnd); });
        if (m_cursor.accept(TokenKind::CloseBrace)) {
            m_cursor.accept(TokenKind::Period);
        } else {
            Diagnostic& error =
                m_reporter.error("unclosed-bracket", m_cursor.rangeAt(opener), message("This “{” is never closed."));
            addFix(error, message("Add “%1”", "}"), endOf(m_cursor.rangeFrom(opener)), "\n}");
        }
        return items;
    }

    bool atTopLevelItem() const {
        if (m_cursor.at(TokenKind::Directive))
            return !m_cursor.atWord("#if") && !m_cursor.atWord("#allow");
        for (std::size_t ahead = 0;
             m_cursor.kind(ahead) != TokenKind::Period && m_cursor.kind(ahead) != TokenCursor::end; ++ahead) {
            if (m_cursor.kind(ahead) == TokenKind::OpenBracket)
                break;
            if (m_cursor.kind(ahead) == TokenKind::Keyword)
                return true;
        }
        return false;
    }

    /// The sentence that the tokens from `start` up to `stop` make, if they make exactly one.
    std::optional<Item> trySentence(std::size_t start, std::size_t stop) {
        std::optional<Item> result;
        m_cursor.seek(start, stop);
        try {
            result = sentence();
        } catch (const SyntaxError&) {
            return std::nullopt;
        }
        return m_cursor.at(TokenCursor::end) || m_cursor.at(TokenKind::Period) ? result : std::nullopt;
    }

    bool startsItem(std::size_t position) {
        m_cursor.seek(position, m_cursor.size());
        if (m_cursor.at(TokenCursor::end) || m_cursor.at(TokenKind::CloseBrace) || m_cursor.at(TokenKind::Directive) ||
            atBlock())
            return true;
        const bool likely = m_cursor.startsLine(position) || m_cursor.kindAt(position - 1) == TokenKind::Keyword;
        return likely && !m_cursor.at(TokenKind::Annotation) && !m_cursor.at(TokenKind::Lolli) &&
               trySentence(position, m_cursor.size()) && m_cursor.at(TokenKind::Period);
    }

    /// A forgotten period shows only where the next item stops making sense, so look back from there for its start.
    std::optional<Item> withPeriodRestored(std::size_t start, std::size_t failure) {
        constexpr std::size_t farthest = 60;
        for (std::size_t next = failure; next > start && next + farthest > failure; --next) {
            if (!startsItem(next))
                continue;
            if (const std::optional<Item> result = trySentence(start, next); result && m_cursor.position() == next) {
                m_cursor.seek(next, m_cursor.size());
                const SourceRange last = m_cursor.rangeAt(next - 1);
                if (result->head.is(Node::Kind::Annotated) && result->head.subject().is(Node::Kind::Name)) {
                    reportMissingColon(m_reporter, last);
                    return skipBroken(start, next);
                }
                Diagnostic& error =
                    m_reporter.error("missing-period", last, message("A period is missing after this."));
                addFix(error, message("Add a period"), endOf(last), ".");
                return result;
            }
        }
        return std::nullopt;
    }

    Item recover(std::size_t start, Diagnostic error) {
        const std::size_t failure = m_cursor.position();
        if (error.name == "syntax") {
            if (const std::optional<Item> restored = withPeriodRestored(start, failure))
                return *restored;
        }
        m_reporter.error(error.name, error.range, {}) = error;
        return skipBroken(start, failure);
    }

    bool startsAfresh(bool inBraces) const {
        if (!m_cursor.startsLine(m_cursor.position()) || m_cursor.atWord("#else"))
            return false;
        if (m_cursor.atWord("#if") || m_cursor.atWord("#allow"))
            return !inBraces;
        return m_cursor.at(TokenKind::Directive) || atBlock();
    }

    /// Passes the rest of a faulty item: up to its period, or to the end of the braces that it opened.
    Item skipBroken(std::size_t start, std::size_t failure) {
        m_cursor.seek(start, m_cursor.size());
        int braces = 0;
        bool wantsName = true;
        for (bool done = false; !done && !m_cursor.at(TokenCursor::end);) {
            const std::size_t at = m_cursor.position();
            const bool pastFault = at >= failure && at > start;
            if (pastFault && ((braces == 0 && m_cursor.at(TokenKind::CloseBrace)) || startsAfresh(braces > 0)))
                break;
            wantsName |= m_cursor.startsLine(at) || m_cursor.kind(1) == TokenKind::Colon;
            if (wantsName && m_cursor.at(TokenKind::Name)) {
                m_cursor.push(m_cursor.leaf(Node::Kind::Name));
                wantsName = m_cursor.spelling(start) == "#needs";
                continue;
            }
            braces += m_cursor.at(TokenKind::OpenBrace) ? 1 : m_cursor.at(TokenKind::CloseBrace) ? -1 : 0;
            done =
                at >= failure && braces <= 0 && (m_cursor.at(TokenKind::Period) || m_cursor.at(TokenKind::CloseBrace));
            m_cursor.advance();
            done &= !m_cursor.atWord("#else");
        }
        m_cursor.accept(TokenKind::Period);
        return {.kind = Item::Kind::Broken, .head = {.text = m_cursor.spelling(start)}, .words = m_cursor.collect(0)};
    }

    TokenCursor m_cursor;
    Arena& m_arena;
    Reporter& m_reporter;
    std::vector<std::size_t> m_unclosed; ///< The opening braces that have no partner.
    std::size_t m_depth = 0;
};

} // namespace

void reportMissingColon(Reporter& reporter, SourceRange before) {
    Diagnostic& error = reporter.error("missing-colon", before, message("A colon is missing after this."));
    addFix(error, message("Add “%1”", ":"), endOf(before), " :");
}

Items parse(FileId file, UseId use, std::string_view text, Arena& arena, Spellings& spellings, Reporter& reporter) {
    return ItemParser(file, use, text, arena, spellings, reporter).file();
}

} // namespace plotwright::syntax
