#pragma once

#include "core/language/Condition.h"

#include <functional>
#include <optional>

namespace plotwright {

/// By VariableId. A variable with no value yet holds an unbound Value.
using Bindings = std::vector<Value>;

/// Unbound if the term reads an unbound variable. Throws RunError past the limits on terms.
Value evaluate(const Term& term, std::span<const Value> bindings);

/// Arguments that can't be evaluated yet are unbound.
Fact evaluate(const Atom& atom, std::span<const Value> bindings);

bool allBound(std::span<const Value> values);

/// Whether the values equal those of `known` that are bound.
inline bool agrees(std::span<const Value> values, std::span<const Value> known) {
    for (std::size_t place = 0; place < known.size() && place < values.size(); ++place)
        if (known[place] && known[place] != values[place])
            return false;
    return true;
}

bool compare(Comparison::Relation relation, const Value& left, const Value& right);

/// Remembers which variables a match has bound, so that a search can go back.
class Trail {
public:
    std::size_t mark() const { return m_bound.size(); }
    void bind(Value& variable, const Value& value) {
        variable = value;
        m_bound.push_back(&variable);
    }
    void undo(std::size_t mark) {
        for (; m_bound.size() > mark; m_bound.pop_back())
            *m_bound.back() = Value();
    }
    /// Forgets what was bound, and leaves it so.
    void drop() { m_bound.clear(); }

private:
    std::vector<Value*> m_bound;
};

/// Binds the pattern's unbound variables so that it equals the value. On failure some may stay bound, until an undo.
/// Arithmetic on unbound variables matches anything.
bool match(const Term& pattern, const Value& value, Bindings& bindings, Trail& trail);
bool match(const Atom& pattern, std::span<const Value> values, Bindings& bindings, Trail& trail);

/// Matches only those of the values that are bound.
bool matchKnown(const Atom& pattern, std::span<const Value> values, Bindings& bindings, Trail& trail);

/// Whether a comparison holds, or nothing if too little is known. Equal may bind variables on one side.
std::optional<bool> test(const Comparison& comparison, Bindings& bindings, Trail& trail);

/// Appends the variables of a term that have no value, each once.
void collectUnbound(const Term& term, std::span<const Value> bindings, std::vector<VariableId>& unbound);

/// Calls `visit` for each place where a variable stands, and says whether a match there could bind it.
void forEachMention(const Condition& condition, const std::function<void(VariableId, bool isPattern)>& visit);

bool readsInput(std::span<const Condition> conditions);

} // namespace plotwright
