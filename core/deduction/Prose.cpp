#include "core/deduction/Prose.h"

#include <algorithm>
#include <fmt/core.h>

namespace plotwright::deduction {

std::string listed(const std::vector<std::string>& words) {
    std::string text;
    for (std::size_t at = 0; at < words.size(); ++at)
        text += (at == 0 ? "" : at + 1 == words.size() ? " and " : ", ") + words[at];
    return text;
}

std::string listed(const Evidence& evidence, const std::vector<PersonKey>& people) {
    std::vector<std::string> names(people.size());
    std::ranges::transform(people, names.begin(), [&](PersonKey person) { return evidence[person].name; });
    return listed(names);
}

std::string during(const Evidence& evidence, int first, int last) {
    if (first != last)
        return fmt::format("from {} to {}", evidence.timeOf(first), evidence.timeOf(last));
    return (evidence.clock.minutesPerRound == 0 ? "in " : "at ") + evidence.timeOf(first);
}

std::vector<PersonKey> speakersOf(const Statements& statements) {
    std::vector<PersonKey> speakers;
    for (const Statement* statement : statements)
        if (statement->speaker != PersonKey::None && std::ranges::count(speakers, statement->speaker) == 0)
            speakers.push_back(statement->speaker);
    return speakers;
}

Statements lookUp(const Evidence& evidence, const std::vector<StatementKey>& keys) {
    Statements statements;
    for (const StatementKey key : keys)
        if (const Statement* statement = evidence.find(key))
            statements.push_back(statement);
    return statements;
}

} // namespace plotwright::deduction
