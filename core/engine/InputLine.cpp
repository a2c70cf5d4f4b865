#include "core/engine/InputLine.h"

#include "core/engine/Query.h"
#include "core/language/Compiler.h"

#include <algorithm>

namespace plotwright {
namespace {

/// The customary short forms of text adventures.
constexpr std::array<std::pair<std::string_view, std::string_view>, 8> commandSynonyms{{
    {"n", "north"},
    {"s", "south"},
    {"e", "east"},
    {"w", "west"},
    {"q", "quit"},
    {"l", "look"},
    {"get", "take"},
    {"x", "examine"},
}};

Value readValue(const RuleSet& rules, const Input& input, std::string_view line) {
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    line = line.substr(0, line.find_last_not_of(" \t\r\n") + 1);
    const TypeId type = rules.predicates[input.atom.predicate].parameters.front();
    Value value = parseValue(rules, type, line);
    if (input.reading == Input::Reading::Constant)
        return value.isCompound() ? Value() : value;
    if (value || input.reading == Input::Reading::Term)
        return value;
    std::string verb(line.substr(0, line.find_first_of(" \t")));
    const std::string rest(line.substr(verb.size()));
    std::ranges::transform(verb, verb.begin(), [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    });
    const auto* synonym = std::ranges::find(commandSynonyms, verb, [](const auto& entry) { return entry.first; });
    return parseValue(rules, type, (synonym == commandSynonyms.end() ? verb : std::string(synonym->second)) + rest);
}

} // namespace

std::optional<Move> completeWithInput(const RuleSet& rules, const Facts& facts, const Move& move,
                                      std::string_view line) {
    const Rule& rule = rules.rules[move.rule];
    Bindings known = move.bindings;
    known.resize(rule.variables.size());
    Trail trail;
    for (const Condition& premise : rule.premises) {
        if (const auto* input = std::get_if<Input>(&premise.test)) {
            const Value value = readValue(rules, *input, line);
            if (!value || !match(input->atom.arguments.front(), value, known, trail))
                return std::nullopt;
        }
    }
    const std::vector<Move> moves = movesAgreeingWith(rules, facts, move.rule, std::move(known));
    if (moves.empty())
        return std::nullopt;
    Move completed = moves.front();
    completed.awaitsInput = false;
    return completed;
}

} // namespace plotwright
