#include "core/language/Arithmetic.h"
#include "core/language/check/Cast.h"
#include "core/language/check/Premises.h"
#include "core/language/check/TimeOfDay.h"
#include "core/language/check/Transitions.h"
#include "core/language/check/Words.h"

#include <algorithm>

namespace plotwright::check {
namespace {

void readStageBlock(Checker& checker, const Item& block) {
    checker.report.enter(block.use);
    const bool continued = std::ranges::find(block.words, "@continued", &Node::text) != block.words.end();
    const auto stage = checker.names.require<StageId>(SymbolKind::Stage, block.head);
    if (continued)
        checker.names.declareAgain(SymbolKind::Stage, block.head, block.range);
    for (const Node& annotation : block.words) {
        if (annotation.text == "@continued")
            Words(checker, annotation).finish();
        else if (!readPresentation(checker, annotation, Speakers(std::vector<TypeId>()),
                                   checker.rules.stages[stage].presentation))
            rejectWord(checker, annotation);
    }
}

void readSearchSetting(Words& words, SearchSettings& search) {
    constexpr int most = 10'000'000;
    switch (words.oneOf({"expansions", "playout", "exploration", "weigh_outcomes", "others_move"})) {
    case 0:
        search.expansions = words.whole(1, most);
        break;
    case 1:
        search.playoutSteps = words.whole(0, most);
        break;
    case 2:
        search.exploration = words.number(0, most);
        break;
    case 3:
        search.weighOutcomes = true;
        break;
    default:
        search.othersMove = true;
    }
}

AgentChoice readAgentChoice(Checker& checker, const Item& item, Words& words) {
    AgentChoice choice{static_cast<AgentKind>(words.oneOf({"random", "greedy", "mcts", "designer", "plugin"}))};
    if (choice.kind == AgentKind::Plugin)
        choice.plugin = words.text();
    while (!words.atEnd() && !words.at("if"))
        readSearchSetting(words, choice.search);
    if (words.accept("if")) {
        requireActors(checker, item.head);
        choice.only = readQuery(checker, words.next());
    }
    return choice;
}

void readStageDirective(Checker& checker, const Item& item) {
    Words words(checker, item);
    Stage& stage = checker.rules.stages[words.declared<StageId>(SymbolKind::Stage)];
    if (item.head.text == "#turns") {
        stage.turns = static_cast<Turns>(words.oneOf({"matches", "ordered", "actors", "rounds"}));
        if (stage.turns == Turns::Actors)
            requireActors(checker, item.words[1]);
    } else if (item.head.text == "#clock") {
        stage.startMinute = readTimeOfDay(checker, words.next(Node::Kind::Text));
        stage.minutesPerRound = words.whole(1, minutesInDay);
    } else if (item.head.text == "#agents") {
        stage.agents.push_back(readAgentChoice(checker, item, words));
    } else if (checker.trace && checker.names.breaksCeptreOrder(item.range, checker.trace->range)) {
        checker.report.warning("after-trace", item.range,
                               message("This has no effect, because in a .cep file it must come before the #trace."));
    } else {
        stage.agents.push_back({AgentKind::Designer});
    }
    words.finish();
}

void readTrace(Checker& checker, const Item& item) {
    Words words(checker, item);
    std::optional<std::int64_t> bound;
    if (const Node& written = words.next();
        written.is(Node::Kind::Number) && written.text.find('.') == std::string_view::npos)
        bound = wholeNumber(written.text).value_or(Value::largestNumber);
    else if (!written.is(Node::Kind::Wildcard))
        bound = constantWhole(checker, written, 0, Value::largestNumber);
    const Node& name = words.name();
    words.next();
    words.finish();
    const SymbolEntry* const stage = checker.names.find(SymbolKind::Stage, name);
    if (!stage) {
        if (!checker.names.isExcused(name.text))
            warnOfUnknownStage(checker, name,
                               message("There is no stage called “%1”, so this #trace has no effect.", name.text));
    } else if (checker.names.breaksCeptreOrder(stage->definition, name.range)) {
        checker.report.warning(
            "unknown-stage", name.range,
            message("This #trace has no effect, because in a .cep file it must come after its stage."));
    } else if (checker.trace) {
        checker.report
            .warning("second-trace", item.head.range,
                     message("This has no effect, because only the first #trace runs."))
            .notes.push_back({checker.trace->head.range, message("The first is here.")});
    } else {
        checker.trace = &item;
        checker.rules.start = Start{.stage = StageId(stage->row), .stepBound = bound, .range = item.range};
    }
}

} // namespace

void checkStageDirectives(Checker& checker) {
    for (const PlacedItem& placed : checker.items) {
        if (placed.item->kind == Item::Kind::Stage)
            attempt([&] { readStageBlock(checker, *placed.item); });
    }
    forEachDirective(checker, {"#trace"}, [&](const Item& item) { readTrace(checker, item); });
    forEachDirective(checker, {"#setup"}, [&](const Item& item) {
        Words words(checker, item);
        do
            checker.rules.stages[words.declared<StageId>(SymbolKind::Stage)].setup = true;
        while (!words.atEnd());
    });
    for (Stage& stage : checker.rules.stages)
        stage.turns = checker.rules.personType && !stage.setup ? Turns::Actors : Turns::Matches;
    forEachSetting(checker, {"#turns", "#clock", "#agents", "#interactive"},
                   [&](const Item& item) { readStageDirective(checker, item); });
}

} // namespace plotwright::check
