#include "core/language/check/Premises.h"
#include "core/language/check/Rules.h"
#include "core/language/check/Words.h"

namespace plotwright::check {
namespace {

/// Goals after `<-` run first, from the left. Those before `->` follow, starting from the head.
struct ClauseSyntax {
    const Node* head = nullptr;
    std::vector<const Node*> afterHead;
    std::vector<const Node*> beforeHead;

    void add(const Node& node) {
        if (node.is(Node::Kind::ImpliedBy)) {
            add(node[0]);
            for (const Node& goal : node.children.subspan(1))
                afterHead.push_back(&goal);
        } else if (node.is(Node::Kind::Implies)) {
            add(node.children.back());
            for (auto goal = node.children.rbegin() + 1; goal != node.children.rend(); ++goal)
                beforeHead.push_back(&*goal);
        } else {
            head = &node;
        }
    }
};

/// Arithmetic in a head reads what the body binds, so it becomes a last condition: `twice N [N * 2]`.
Atom readHead(Scope& scope, const Node& head, std::vector<std::pair<VariableId, const Node*>>& deferred) {
    std::vector<Node> parts;
    for (const Node& part : head.listed(Node::Kind::Apply)) {
        const bool computed = !parts.empty() && part.is(Node::Kind::Bracket) && !isConstant(part);
        parts.push_back(computed ? Node{.kind = Node::Kind::Wildcard, .range = part.range, .text = "_"} : part);
    }
    const Node plain =
        head.is(Node::Kind::Apply) ? Node{.kind = Node::Kind::Apply, .range = head.range, .children = parts} : head;
    Atom atom = TermReader(scope, TermReader::Mode::Match).atom(plain, scope.root);
    for (std::size_t index = 0; index < atom.arguments.size(); ++index) {
        if (plain.arguments()[index].kind != head.arguments()[index].kind)
            deferred.emplace_back(atom.arguments[index].variable, &head.arguments()[index]);
    }
    return atom;
}

} // namespace

void checkClause(Checker& checker, const Sentence& sentence) {
    const Item& item = *sentence.placed.item;
    if (sentence.placed.stage)
        checker.report.abandon("misplaced", item.range, message("A stage holds only rules, and this has no “-o”."));
    for (const Node& annotation : sentence.annotations)
        rejectWord(checker, annotation);
    ClauseSyntax written;
    written.add(sentence.body);
    if (written.head->is(Node::Kind::Product))
        checker.report.abandon("syntax", written.head->range, message("This looks like a rule, but it has no “-o”."));

    Scope scope(checker, item.range);
    scope.keepsPeopleApart = false;
    std::vector<std::pair<VariableId, const Node*>> deferred;
    Clause clause{.head = readHead(scope, *written.head, deferred), .range = item.range};
    PremiseReader reader(scope);
    for (const auto* const goals : {&written.afterHead, &written.beforeHead}) {
        for (const Node* const goal : *goals)
            reader.read(*goal, clause.body);
    }
    for (const auto& [variable, arithmetic] : deferred) {
        Term value =
            TermReader(scope, TermReader::Mode::Read).term(*arithmetic, scope.slots[variable].sort, scope.root);
        clause.body.push_back(
            {Comparison{Comparison::Relation::Equal, variableTerm(variable), std::move(value)}, arithmetic->range});
    }
    if (!clause.head.predicate)
        return;
    Predicate& predicate = checker.rules.predicates[clause.head.predicate];
    if (!predicate.derived) {
        checker.report.abandon(
            "not-derived", written.head->head().range,
            message("Only a bwd predicate has clauses, and “%1” is a pred. A starting fact goes in a context.",
                    predicate.name));
    }
    scope.warnOfSingleUses();
    clause.variables = scope.finish();
    predicate.clauses.push_back(std::move(clause));
}

} // namespace plotwright::check
