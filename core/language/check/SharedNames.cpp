#include "core/language/check/Checker.h"

#include <algorithm>

namespace plotwright::check {
namespace {

/// Two files that declare the same name share one thing. If each describes it in its own words, their writers probably
/// meant two things.
void warnOfTwoMeanings(Checker& checker, std::string_view name, Nodes earlier, Nodes later) {
    for (const std::string_view word : {"@say", "@label"}) {
        const auto one = std::ranges::find(earlier, word, &Node::text);
        const auto other = std::ranges::find(later, word, &Node::text);
        if (one == earlier.end() || other == later.end())
            continue;
        const bool shareWords = std::ranges::find_first_of(one->children, other->children, {}, &Node::text,
                                                           &Node::text) != one->children.end();
        if (shareWords)
            return;
        checker.report
            .warning("two-meanings", other->range,
                     message("Another file describes “%1” in other words, and the two files share it. If they mean "
                             "different things, give this one a name of its own.",
                             name))
            .notes.push_back({one->range, message("The other is here.")});
        return;
    }
}

} // namespace

void checkSharedNames(Checker& checker) {
    std::map<std::pair<SymbolKind, std::size_t>, std::vector<Nodes>> earlier;
    for (const auto& [kind, row, annotations, use] : checker.annotated) {
        if (annotations.empty())
            continue;
        const std::string& name = kind == SymbolKind::Predicate ? checker.rules.predicates[PredicateId(row)].name
                                                                : checker.rules.constructors[ConstructorId(row)].name;
        std::vector<Nodes>& others = earlier[{kind, row}];
        for (const Nodes other : others)
            warnOfTwoMeanings(checker, name, other, annotations);
        others.push_back(annotations);
    }
}

} // namespace plotwright::check
