#include "core/engine/general/MoveList.h"

#include "core/engine/Chance.h"
#include "core/engine/Limits.h"

#include <algorithm>
#include <numeric>

namespace plotwright {
namespace {

/// A list of facts as one value, which sorts as the list does. It is unbound for none.
Value packedFacts(std::vector<Fact> facts) {
    std::vector<Value> packed;
    packed.reserve(facts.size());
    for (Fact& fact : facts)
        packed.push_back(Value::ofCompound(ConstructorId(fact.predicate.index()), std::move(fact.arguments)));
    return packed.empty() ? Value() : Value::ofCompound(ConstructorId(0), std::move(packed));
}

/// The bound columns, and then the others.
std::vector<std::size_t> columnsFor(Row pattern, std::size_t width) {
    std::vector<std::size_t> columns(width);
    std::iota(columns.begin(), columns.end(), 0);
    std::ranges::stable_partition(columns,
                                  [&](std::size_t column) { return column < pattern.size() && pattern[column]; });
    return columns;
}

/// Adds the rows to `turned` with their columns in this order.
void addTurned(const Rows& rows, std::span<const std::size_t> columns, std::vector<Value>& row, Rows& turned) {
    row.resize(columns.size());
    for (std::size_t index = 0; index < rows.size(); ++index) {
        for (std::size_t place = 0; place < columns.size(); ++place)
            row[place] = rows[index][columns[place]];
        turned.add(row, rows.share(index));
    }
}

[[noreturn]] void throwTooManyMatches(RuleId rule) {
    throw RunError(message("The matches of one rule passed the limit of %1.", limits::matchesOfRule), rule);
}

} // namespace

void MoveList::read(Row row, Move& move) const {
    move.rule = m_plan->id;
    move.awaitsInput = m_plan->awaitsInput;
    const Row bindings = row.first(m_plan->rule->moveVariables);
    move.bindings.assign(bindings.begin(), bindings.end());
    move.spentByProofs.clear();
    if (m_plan->proofsSpend)
        for (const Value& fact : row.back().arguments())
            move.spentByProofs.push_back(
                {PredicateId(fact.constructor().index()), {fact.arguments().begin(), fact.arguments().end()}});
}

Move MoveList::moveOf(Row row) const {
    Move move;
    read(row, move);
    return move;
}

void MoveList::findAll(Workshop& workshop, const Facts& facts, Bindings& known) {
    solve(workshop, facts, known);
    if (workshop.added.empty() && empty() && !m_rows.blocks().empty())
        return;
    m_rows.assign(workshop.added);
    m_indexes.clear();
    m_lookedAtInVain = 0;
}

void MoveList::findAgain(Workshop& workshop, const Facts& facts, Bindings& known) {
    findListed(workshop, Row(known).first(m_plan->rule->moveVariables));
    solve(workshop, facts, known);
    if (workshop.removed == workshop.added)
        return;
    if (size() - workshop.removed.size() + workshop.added.size() > limits::matchesOfRule)
        throwTooManyMatches(m_plan->id);
    m_rows.replace(workshop.removed, workshop.added, workshop.scratch);
    for (Index& index : m_indexes) {
        const auto turned = [&](const Rows& rows) {
            Rows sorted;
            workshop.found.clear(width());
            addTurned(rows, index.columns, workshop.row, workshop.found);
            workshop.found.sortInto(sorted, workshop.order);
            return sorted;
        };
        index.rows.replace(turned(workshop.removed), turned(workshop.added), workshop.scratch);
    }
}

/// Leaves the moves in the workshop's `added`.
void MoveList::solve(Workshop& workshop, const Facts& facts, Bindings& known) const {
    workshop.found.clear(width());
    const auto add = [&](double counted) {
        if (workshop.found.size() == limits::matchesOfRule)
            throwTooManyMatches(m_plan->id);
        Row row = known;
        if (m_plan->keepsOrder) {
            Move move = workshop.join.solver().moveOf(m_plan->id, known);
            workshop.row = std::move(move.bindings);
            workshop.row.push_back(packedFacts(std::move(move.spentByProofs)));
            row = workshop.row;
        }
        workshop.found.add(row, {counted, counted * weightOf(*m_plan->rule, row)});
        return true;
    };
    workshop.join.run(facts, *m_plan, known, std::cref(add));
    workshop.found.sortInto(workshop.added, workshop.order);
    // Several proofs of one move make it no likelier.
    if (m_plan->keepsOrder && !m_plan->countsWays) {
        std::swap(workshop.found, workshop.added);
        workshop.added.clear(width());
        for (std::size_t index = 0; index < workshop.found.size(); ++index)
            workshop.added.add(workshop.found[index], {1, weightOf(*m_plan->rule, workshop.found[index])});
    }
}

/// Leaves the moves that agree with the pattern in the workshop's `removed`.
void MoveList::findListed(Workshop& workshop, Row pattern) {
    workshop.removed.clear(width());
    const std::vector<std::size_t> columns =
        m_indexes.empty() ? std::vector<std::size_t>() : columnsFor(pattern, width());
    const auto index = std::ranges::find(m_indexes, columns, &Index::columns);
    if (index == m_indexes.end()) {
        // An index is made once the lack of one has cost about as much as making it does.
        constexpr std::size_t looksPerSortedRow = 32;
        const std::size_t lookedAt = m_rows.find(pattern, workshop.removed);
        const std::size_t inVain = lookedAt - workshop.removed.size();
        m_lookedAtInVain += inVain > looksPerSortedRow ? inVain : 0;
        if (inVain > looksPerSortedRow && m_lookedAtInVain > looksPerSortedRow * size())
            addIndex(workshop, columnsFor(pattern, width()));
        return;
    }
    std::vector<Value> turnedPattern;
    std::vector<std::size_t> back(width());
    for (const std::size_t column : columns) {
        back[column] = turnedPattern.size();
        turnedPattern.push_back(column < pattern.size() ? pattern[column] : Value());
    }
    workshop.found.clear(width());
    index->rows.find(turnedPattern, workshop.found);
    // The columns that vary are in their usual order, so these come sorted.
    addTurned(workshop.found, back, workshop.row, workshop.removed);
}

void MoveList::addIndex(Workshop& workshop, std::vector<std::size_t> columns) {
    workshop.found.clear(width());
    for (const Rows& block : m_rows.blocks())
        addTurned(block, columns, workshop.row, workshop.found);
    workshop.found.sortInto(workshop.scratch, workshop.order);
    m_indexes.emplace_back(std::move(columns)).rows.assign(workshop.scratch);
    m_lookedAtInVain = 0;
}

} // namespace plotwright
