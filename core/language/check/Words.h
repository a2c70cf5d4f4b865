#pragma once

#include "core/language/check/Checker.h"

namespace plotwright::check {

/// Reads the words of a directive or an annotation from left to right. A word that doesn't fit is reported with an
/// example of the right form, and Abandoned is thrown.
class Words {
public:
    Words(Checker& checker, const Item& directive) : Words(checker, directive.head, directive.words) {}
    Words(Checker& checker, const Node& annotation) : Words(checker, annotation, annotation.children) {}

    bool atEnd() const { return m_rest.empty(); }
    bool at(Node::Kind kind) const { return !atEnd() && m_rest[0].is(kind); }
    bool at(std::string_view word) const { return !atEnd() && m_rest[0].isWord(word); }
    Nodes rest() const { return m_rest; }
    std::string_view owner() const { return m_owner.text; }

    bool accept(std::string_view word);
    bool accept(TokenKind sign);
    void expect(std::string_view word);
    void expect(TokenKind sign);
    void finish() const;

    const Node& next();
    const Node& next(Node::Kind kind);
    const Node& name() { return next(at(Node::Kind::Variable) ? Node::Kind::Variable : Node::Kind::Name); }
    std::string text() { return unquoted(next(Node::Kind::Text).text); }
    double number();
    double number(double least, double most);
    int whole(int least, int most);
    /// The position of the word among the choices.
    std::size_t oneOf(std::initializer_list<std::string_view> choices);

    template <typename Key>
    Key declared(SymbolKind kind) {
        return m_checker.names.require<Key>(kind, name());
    }

    [[noreturn]] void fail() const;

private:
    Words(Checker& checker, const Node& owner, Nodes words) : m_checker(checker), m_owner(owner), m_rest(words) {}

    Checker& m_checker;
    const Node& m_owner;
    Nodes m_rest;
};

/// A number that is known before the story starts: digits, an option, or arithmetic on them. Throws Abandoned.
double constantNumber(Checker& checker, const Node& node);
std::int64_t constantWhole(Checker& checker, const Node& node, std::int64_t least, std::int64_t most);
/// False if the arithmetic reads a variable.
bool isConstant(const Node& node);

/// Reports an annotation or directive that is misspelt, or that can't stand where it does.
void rejectWord(Checker& checker, const Node& word);

/// For arithmetic whose right side is zero. Warns if it is a division.
void warnOfZeroDivisor(Checker& checker, const Node& operation, SourceRange place);

} // namespace plotwright::check
