#include "core/deduction/Prose.h"

#include <algorithm>
#include <fmt/core.h>

namespace plotwright::deduction {

std::string listed(const std::vector<std::string>& words, std::string_view conjunction) {
    const std::string beforeLast = fmt::format(" {} ", conjunction);
    std::string text;
    for (std::size_t at = 0; at < words.size(); ++at)
        text += (at == 0 ? "" : at + 1 == words.size() ? beforeLast : ", ") + words[at];
    return text;
}

std::string listed(const Evidence& evidence, const std::vector<PersonKey>& people, std::string_view conjunction) {
    std::vector<std::string> names(people.size());
    std::ranges::transform(people, names.begin(), [&](PersonKey person) { return evidence[person].name; });
    return listed(names, conjunction);
}

std::string during(const Evidence& evidence, int first, int last) {
    if (first != last)
        return fmt::format("from {} to {}", evidence.timeOf(first), evidence.timeOf(last));
    return (evidence.clock.minutesPerRound == 0 ? "in " : "at ") + evidence.timeOf(first);
}

std::string describe(const Evidence& evidence, const Amount& amount) {
    const evidence::Fact& fact = evidence[amount.fact];
    const std::string& label = fact.label.empty() ? fact.name : fact.label;
    if (amount.most == 0)
        return "no " + label;
    if (amount.least == amount.most)
        return fmt::format("{} ×{}", label, amount.least);
    if (amount.most == evidence::unlimited)
        return fmt::format("{} ×{} or more", label, amount.least);
    return fmt::format("{} ×{} to ×{}", label, amount.least, amount.most);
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
