#include "core/language/modules/NamedItems.h"

#include "core/language/laws/LawWords.h"

namespace plotwright::check {

std::optional<NamedItem> asNamedItem(const syntax::Item& item) {
    using enum SymbolKind;
    using Form = syntax::Node::Kind;
    const syntax::Node& head = item.head;
    if (item.kind == syntax::Item::Kind::Directive && hasFormula(head.text) && item.words[0].is(Form::Name))
        return NamedItem{head.text == "#law" ? Law : head.text == "#clue" ? Clue : Question, item.words.data()};
    if (item.kind != syntax::Item::Kind::Statement || !head.is(Form::Labelled))
        return std::nullopt;
    const syntax::Node& category = head[1].subject();
    if (head[1].is(Form::Rule))
        return NamedItem{Rule, &head[0].subject()};
    if (!category.is(Form::Name) || category.isWord("type"))
        return std::nullopt;
    return NamedItem{category.isWord("pred") || category.isWord("bwd") ? Predicate : Constructor, &head[0].head()};
}

} // namespace plotwright::check
