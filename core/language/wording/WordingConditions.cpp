#include "core/language/wording/WordingConditions.h"

#include "core/language/check/Premises.h"
#include "core/language/syntax/Brackets.h"
#include "core/language/syntax/Expressions.h"

namespace plotwright::check {
namespace {

/// Parses the text apart from its file, and then puts the nodes in their true places.
class ConditionParser {
public:
    ConditionParser(WordingScope& scope, const Node& text)
        : m_scope(scope),
          m_checker(scope.scope().checker),
          m_text(text.text),
          m_range(text.range),
          m_use(text.use),
          m_plain(text.text) {}

    std::vector<Node> parse() {
        // Quoted words would add values to their type, and so could change the story.
        if (m_text.find('"') != std::string_view::npos)
            m_checker.report.abandon("bad-placeholder", m_range,
                                     message("Quoted words can't stand in a wording's conditions. Test them in a bwd "
                                             "predicate, and name that here."));
        disguiseSpeakers();
        try {
            std::vector<Node> factors;
            for (const Node& factor : parseFactors())
                factors.push_back(placed(factor));
            return factors;
        } catch (const syntax::SyntaxError& error) {
            m_checker.report.abandon("bad-placeholder", m_range, error.diagnostic.message);
        }
    }

private:
    /// Turns `{0}` into a variable of the same length.
    void disguiseSpeakers() {
        for (std::size_t at = m_plain.find('{'); at != std::string::npos; at = m_plain.find('{', at + 1)) {
            if (const std::size_t close = m_plain.find('}', at); close != std::string::npos)
                m_plain[at] = m_plain[close] = 'Z';
        }
    }

    /// A simple comparison, such as `N > 2`, needs no brackets here.
    std::vector<Node> parseFactors() {
        Reporter unheard;
        syntax::TokenCursor cursor(m_range.file, m_use, m_plain, m_checker.arena, m_checker.spellings, unheard);
        syntax::ExpressionParser parser(cursor);
        std::vector<Node> factors;
        do {
            const Node product = parser.product();
            for (const Node& factor : product.listed(Node::Kind::Product))
                factors.push_back(factor);
            if (const TokenKind sign = cursor.kind(); syntax::isRelation(sign)) {
                const std::size_t start = cursor.position() - 1;
                cursor.advance();
                factors.back() = cursor.branch(Node::Kind::Binary, start, {factors.back(), parser.word()}, sign);
            }
        } while (cursor.accept(TokenKind::Star));
        if (!cursor.at(syntax::TokenCursor::end))
            cursor.fail(message("Conditions are joined by “*”."));
        return factors;
    }

    Node placed(Node node) {
        const std::string_view written = m_text.substr(node.range.begin, node.range.end - node.range.begin);
        node.range = {m_range.file, m_range.begin + node.range.begin, m_range.begin + node.range.end};
        if (node.is(Node::Kind::Variable) && written.starts_with('{')) {
            node.text = written.substr(1, written.size() - 2);
            const VariableId speaker = m_scope.find(node);
            if (!speaker)
                m_checker.report.abandon("unknown-placeholder", node.range, m_scope.whyNobody(node));
            if (!m_scope.scope().slots[speaker].name.starts_with('{'))
                m_checker.report.abandon("bad-placeholder", node.range,
                                         message("In conditions, a variable is written with no curly brackets."));
            node.text = m_scope.scope().slots[speaker].name;
        } else {
            const std::span<const char> kept = syntax::keep(m_checker.arena, std::span<const char>(node.text));
            node.text = {kept.data(), kept.size()};
        }
        std::vector<Node> children;
        children.reserve(node.children.size());
        for (const Node& child : node.children)
            children.push_back(placed(child));
        node.children = syntax::keep<Node>(m_checker.arena, children);
        return node;
    }

    WordingScope& m_scope;
    Checker& m_checker;
    std::string_view m_text;
    SourceRange m_range;
    UseId m_use;
    std::string m_plain;
};

} // namespace

Conditions readWordingConditions(WordingScope& scope, const Node& text, VariableId& firstLocal) {
    const std::vector<Node> factors = ConditionParser(scope, text).parse();
    firstLocal = VariableId(scope.scope().slots.size());
    Conditions conditions;
    PremiseReader reader(scope.scope());
    for (const Node& factor : factors)
        reader.read(factor, conditions);
    return conditions;
}

} // namespace plotwright::check
