#pragma once

#include "core/language/check/Terms.h"

namespace plotwright::check {

/// Turns the left of a rule, the body of a clause or a query into conditions. It expands macros, and adds the
/// comparisons that keep people apart.
class PremiseReader {
public:
    /// Within each group of names, people may be the same.
    explicit PremiseReader(Scope& scope, std::vector<Nodes> same = {})
        : m_scope(scope), m_checker(scope.checker), m_terms(scope, TermReader::Mode::Match), m_same(std::move(same)) {}

    void read(const Node& node, Conditions& into) { read(node, m_scope.root, into); }

private:
    void read(const Node& node, Frame& frame, Conditions& into);
    void readFact(const Node& node, Frame& frame, Conditions& into);
    void readAbsence(const Node& node, Frame& frame, Conditions& into);
    Comparison comparison(const Node& node, Frame& frame);
    std::int64_t constantCount(const Node& count, Frame& frame);
    void add(Condition condition, const Frame& frame, std::size_t firstNew, Conditions& into);
    void keepApart(VariableId newcomer, const Frame& frame, SourceRange range, Conditions& into);
    bool mayBeSame(VariableId one, VariableId other) const;

    Scope& m_scope;
    Checker& m_checker;
    TermReader m_terms;
    std::vector<Nodes> m_same;
};

/// Conditions whose first person is bound from outside, as in `#draw ... if`. Throws Abandoned after a fault.
Query readQuery(Checker& checker, const Node& conditions);

/// The variable of `[A : type]`, which must be new and of a type with finitely many values.
VariableId addTypedVariable(Scope& scope, const Node& typed, Frame& frame);

} // namespace plotwright::check
