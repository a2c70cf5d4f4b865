#include "core/language/laws/Prompts.h"

#include <algorithm>

namespace plotwright::check {
namespace {

using Links = Table<ClueRuleId, ClueLinks>;
using CluesByName = std::map<std::string_view, ClueRuleId>;

CluePrompt promptOf(Checker& checker, const Links& links, ClueRuleId drawn, ClueRuleId presented, const Node& name) {
    const Table<ClueRuleId, ClueRule>& clues = checker.rules.casebook.clues;
    CluePrompt prompt{.rule = presented};
    for (const auto& [own, ownSymbol] : links[drawn].free) {
        for (const auto& [other, otherSymbol] : links[presented].free) {
            const logic::Variable& variable = clues[drawn].claim.variables[logic::indexOf(own)];
            const logic::Variable& namesake = clues[presented].claim.variables[logic::indexOf(other)];
            if (variable.name != namesake.name)
                continue;
            prompt.shared.emplace_back(own, other);
            checker.index.twins.emplace_back(ownSymbol, otherSymbol);
            if (variable.sort != namesake.sort)
                checker.report
                    .error("wrong-type", name.range,
                           message("“%1” must have the same value here and in “%2”, but it has another type there.",
                                   variable.name, clues[presented].name))
                    .notes.push_back({checker.names[otherSymbol].definition, message("The other one is here.")});
        }
    }
    return prompt;
}

/// The clues of that name or family, in the order written.
std::vector<ClueRuleId> cluesCalled(const CluesByName& byName, std::string_view name) {
    std::vector<ClueRuleId> found;
    if (const auto exact = byName.find(name); exact != byName.end())
        found.push_back(exact->second);
    const std::string family = std::string(name) + '/';
    for (auto member = byName.lower_bound(family); member != byName.end() && member->first.starts_with(family);
         ++member)
        found.push_back(member->second);
    std::ranges::sort(found);
    return found;
}

void addPrompts(Checker& checker, const Links& links, const CluesByName& byName, ClueRuleId drawn, const Node& name) {
    const std::vector<ClueRuleId> found = cluesCalled(byName, checker.names.fullName(SymbolKind::Clue, name));
    for (const ClueRuleId presented : found) {
        checker.addTerms(1 + (links[drawn].free.size() * links[presented].free.size()), name.range);
        checker.rules.casebook.clues[drawn].prompts.push_back(promptOf(checker, links, drawn, presented, name));
    }
    // The name of a family is no symbol, and yet no mistake.
    if (found.empty())
        checker.names.use(SymbolKind::Clue, name);
    else
        checker.names.find(SymbolKind::Clue, name);
}

/// A circle is sound as long as a clue from outside it leads in.
void rejectCircles(Checker& checker, const Links& links) {
    const Table<ClueRuleId, ClueRule>& clues = checker.rules.casebook.clues;
    std::multimap<ClueRuleId, ClueRuleId> drawsOut;
    std::vector<ClueRuleId> open;
    for (const ClueRuleId clue : clues.ids()) {
        if (clues[clue].prompts.empty())
            open.push_back(clue);
        for (const CluePrompt& prompt : clues[clue].prompts)
            drawsOut.emplace(prompt.rule, clue);
    }
    std::vector<bool> isSettled(clues.size());
    const auto settleOpen = [&] {
        while (!open.empty()) {
            const ClueRuleId clue = open.back();
            open.pop_back();
            if (isSettled[clue.index()])
                continue;
            isSettled[clue.index()] = true;
            for (auto [drawn, end] = drawsOut.equal_range(clue); drawn != end; ++drawn)
                open.push_back(drawn->second);
        }
    };
    settleOpen();
    for (ClueRuleId clue : clues.ids()) {
        if (isSettled[clue.index()])
            continue;
        // All its prompts are as stuck as it is, so going back far enough ends within the circle.
        for (std::size_t step = 0; step < clues.size(); ++step)
            clue = clues[clue].prompts.front().rule;
        checker.report.error(
            "circular-definition", links[clue].after.front()->range,
            message("“%1” can never be drawn out, because it ends up being @after itself.", clues[clue].name));
        open.push_back(clue);
        settleOpen();
        if (checker.report.isFull())
            return;
    }
}

} // namespace

void linkPrompts(Checker& checker, const Links& links) {
    CluesByName byName;
    for (const ClueRuleId clue : links.ids())
        byName.emplace(checker.rules.casebook.clues[clue].name, clue);
    attempt([&] {
        for (const ClueRuleId clue : links.ids()) {
            for (const Node* const name : links[clue].after)
                addPrompts(checker, links, byName, clue, *name);
        }
        rejectCircles(checker, links);
    });
}

} // namespace plotwright::check
