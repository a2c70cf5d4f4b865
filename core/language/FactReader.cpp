#include "core/language/Arithmetic.h"
#include "core/language/Compiler.h"
#include "core/language/Lexer.h"
#include "core/language/Reporter.h"
#include "core/language/TextLimits.h"

#include <algorithm>
#include <set>

namespace plotwright {
namespace {

/// Reads ground facts and values against a finished rule set. Throws the first Diagnostic.
class FactReader {
public:
    FactReader(const RuleSet& rules, std::string_view text, std::span<const Token> tokens)
        : m_rules(rules), m_text(text), m_tokens(tokens) {}

    Copies copies() {
        Copies result;
        if (at(TokenKind::Number) && !word().starts_with('-')) {
            result.count = wholeNumber(word()).value_or(-1);
            if (result.count < 0 || result.count > TextLimits::count)
                fail("limit", message("A count must be a whole number within the limit of %1.", TextLimits::count));
            ++m_at;
        }
        result.persistent = accept(TokenKind::Bang);
        result.fact.predicate = m_rules.findPredicate(word());
        if (!result.fact.predicate)
            fail("undeclared-name", message("There is no predicate called “%1”.", word()));
        const Predicate& predicate = m_rules.predicates[result.fact.predicate];
        if (predicate.derived)
            fail("derived-fact", message("“%1” is worked out from its clauses, so it can't be made.", word()));
        ++m_at;
        result.fact.arguments = values(predicate.parameters, 0);
        finish();
        return result;
    }

    Value whole(TypeId type) {
        Value result = value(type, 0, true);
        finish();
        return result;
    }

private:
    /// Stories build deeper values than anyone writes, and saved runs hold them.
    static constexpr std::size_t deepest = 10 * TextLimits::nesting;

    bool at(TokenKind kind) const { return m_at < m_tokens.size() && m_tokens[m_at].kind == kind; }
    std::string_view word() const { return m_at < m_tokens.size() ? m_tokens[m_at].in(m_text) : ""; }

    bool accept(TokenKind kind) {
        const bool found = at(kind);
        m_at += found ? 1 : 0;
        return found;
    }

    [[noreturn]] void fail(const char* name, Message words) const {
        const Token& token = m_tokens[std::min(m_at, m_tokens.size() - 1)];
        throw Diagnostic{Severity::Error, name, {FileId(0), token.begin, token.end}, std::move(words)};
    }

    void finish() const {
        if (m_at < m_tokens.size())
            fail("argument-count", message("“%1” is more than this fact takes. Write one fact on each line.", word()));
    }

    std::vector<Value> values(const std::vector<TypeId>& types, std::size_t depth) {
        std::vector<Value> result;
        result.reserve(types.size());
        for (const TypeId type : types)
            result.push_back(value(type, depth, false));
        return result;
    }

    Value value(TypeId type, std::size_t depth, bool mayHaveArguments) {
        if (depth > deepest)
            fail("limit", message("This is nested deeper than the limit of %1 levels.", deepest));
        if (accept(TokenKind::OpenParenthesis)) {
            Value inner = value(type, depth + 1, true);
            if (!accept(TokenKind::CloseParenthesis))
                fail("unclosed-bracket", message("A “)” should come here."));
            return inner;
        }
        if (word().empty())
            fail("argument-count", message("An argument is missing after this."));
        if (!type || (at(TokenKind::Number) && m_rules.types[type].kind != Type::Kind::Constructed))
            return number(type);
        const ConstructorId constructor = constructorOf(type);
        const std::vector<TypeId>& parameters = m_rules.constructors[constructor].parameters;
        if (!parameters.empty() && !mayHaveArguments)
            fail("argument-count", message("“%1” takes arguments, so it needs parentheses round it and them.", word()));
        ++m_at;
        return parameters.empty() ? Value::ofConstant(constructor)
                                  : Value::ofCompound(constructor, values(parameters, depth));
    }

    Value number(TypeId type) {
        const std::optional<std::int64_t> result = wholeNumber(word());
        if (!result)
            fail("not-whole", message("A whole number should come here."));
        if (type && (*result < m_rules.types[type].low || *result > m_rules.types[type].high)) {
            const Type& range = m_rules.types[type];
            fail("out-of-range",
                 message("%1 is outside “%2”, which goes from %3 to %4.", *result, range.name, range.low, range.high));
        }
        ++m_at;
        return Value::ofNumber(*result);
    }

    ConstructorId constructorOf(TypeId type) const {
        const std::string name = at(TokenKind::Text) ? inQuotes(unquoted(word())) : std::string(word());
        for (const ConstructorId constructor : m_rules.types[type].constructors) {
            if (m_rules.constructors[constructor].name == name)
                return constructor;
        }
        fail("wrong-type", message("“%1” is not a value of the type “%2”.", word(), m_rules.types[type].name));
    }

    const RuleSet& m_rules;
    std::string_view m_text;
    std::span<const Token> m_tokens;
    std::size_t m_at = 0;
};

} // namespace

ParsedFacts parseFacts(const RuleSet& rules, std::string_view text) {
    ParsedFacts parsed;
    std::set<std::string> unknown;
    std::vector<Token> tokens = tokenize(text);
    std::erase_if(tokens, [](const Token& token) { return token.kind == TokenKind::Comment; });
    for (auto first = tokens.begin(); first != tokens.end() && parsed.diagnostics.size() < TextLimits::errors;) {
        const std::size_t end = lineEnd(text, first->begin);
        const auto last = std::find_if(first, tokens.end(), [end](const Token& token) { return token.begin > end; });
        try {
            if (Copies copies = FactReader(rules, text, {first, last}).copies(); copies.count > 0) {
                copies.count = copies.persistent ? 1 : copies.count;
                parsed.facts.push_back(std::move(copies));
            }
        } catch (Diagnostic& fault) {
            // An unknown predicate is one mistake, however many facts have it.
            if (fault.name != "undeclared-name" || unknown.insert(fault.message.text()).second)
                parsed.diagnostics.push_back(std::move(fault));
        }
        first = last;
    }
    return parsed;
}

Value parseValue(const RuleSet& rules, TypeId type, std::string_view text) {
    const std::vector<Token> tokens = tokenize(text);
    try {
        return tokens.empty() ? Value() : FactReader(rules, text, tokens).whole(type);
    } catch (const Diagnostic&) {
        return {};
    }
}

} // namespace plotwright
