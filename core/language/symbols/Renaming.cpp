#include "core/language/Lexer.h"
#include "core/language/Unicode.h"
#include "core/language/laws/LawWords.h"
#include "core/language/symbols/SymbolIndex.h"
#include "core/language/wording/Escapes.h"

#include <algorithm>
#include <set>

namespace plotwright {
namespace {

Message refuseSpelling(const SymbolEntry& symbol, std::string_view name) {
    if (symbol.kind == SymbolKind::File)
        return message("A file can't be renamed from here.");
    if (!symbol.definition.file)
        return message("“%1” comes from the #cast line, so it can't be renamed.", symbol.name);
    const std::vector<Token> tokens = tokenize(name);
    const bool isOneWord = tokens.size() == 1 && tokens[0].in(name) == name && !tokens[0].typographic;
    if (symbol.kind == SymbolKind::Variable)
        return isOneWord && tokens[0].kind == TokenKind::Variable
                   ? Message()
                   : message("A variable is one word that starts with a capital from A to Z.");
    return isOneWord && tokens[0].kind == TokenKind::Name
               ? Message()
               : message("A name is one word that starts with a small letter, and is not a keyword.");
}

Message refuseClash(const SymbolIndex& index, const SymbolEntry& symbol, std::string_view name) {
    const bool clashes = std::ranges::any_of(index.symbols, [&](const SymbolEntry& other) {
        return spaceOf(other.kind) == spaceOf(symbol.kind) &&
               isSameName(index.nameIn(symbol.use, other).value_or(""), name) &&
               (symbol.kind != SymbolKind::Variable || other.extent == symbol.extent);
    });
    const auto isInput = [](std::string_view word) {
        return word == "input" || word == "inputTerm" || word == "inputCmd";
    };
    if (symbol.kind == SymbolKind::Predicate && (isInput(symbol.name) || isInput(name)))
        return message("“%1” reads what the player types, because of its name.", isInput(name) ? name : symbol.name);
    return clashes ? message("The name “%1” is already taken.", name) : Message();
}

/// `#expect share murder` takes in every `murder/...`, so a rule must not leave or join a family that is named.
Message refuseChangeOfFamily(const Compilation& compilation, const SymbolEntry& rule, std::string_view name,
                             const std::vector<SourceRange>& uses) {
    const SymbolIndex& index = *compilation.symbols;
    const auto renamed = [&](const std::string& fullName, SourceRange place) {
        if (!std::ranges::binary_search(uses, place))
            return fullName;
        return fullName.substr(0, rule.use ? fullName.size() - rule.ownName().size() : 0).append(name);
    };
    for (const SourceRange mention : index.families) {
        const std::string before =
            outerName(index.uses, index.useOf(mention.file), textOf(compilation.sources, mention))->text;
        const std::string after = renamed(before, mention);
        for (const Rule& other : index.draft->rules) {
            if (isInFamily(other.name, before) != isInFamily(renamed(other.name, other.nameRange), after))
                return message("That would change which rules “%1” stands for in a pattern, a role or an expectation.",
                               before);
        }
    }
    return {};
}

using NameViews = std::vector<std::string_view>;

/// The attributes in a text's placeholders, and the names in their conditions.
NameViews namesInWording(std::string_view text) {
    NameViews names;
    for (std::size_t at = 0; at < text.size(); at += text[at] == '\\' ? 2 : 1) {
        if (text[at] != '{' && text[at] != '[')
            continue;
        const std::size_t end = findUnnested(text, at + 1, ":|]}");
        if (text[at] == '[' && !text.substr(end).starts_with(':'))
            continue;
        const std::string_view heading = text.substr(at + 1, end - at - 1);
        bool inConditions = false;
        bool afterPeriod = false;
        for (const Token& token : tokenize(heading)) {
            if (token.kind == TokenKind::Name && (inConditions || afterPeriod))
                names.push_back(token.in(heading));
            inConditions = inConditions || token.in(heading) == "if";
            afterPeriod = token.kind == TokenKind::Period;
        }
        at = inConditions ? end - 1 : at;
    }
    return names;
}

/// Laws, clues and questions are often called after a thing, but their own names stand only after certain words.
bool mayFollow(SymbolKind kind, std::string_view previous) {
    if (kind == SymbolKind::Law)
        return previous == "#law" || previous == "law";
    if (kind == SymbolKind::Clue)
        return previous == "#clue" || previous == "@after" || previous == ",";
    return kind == SymbolKind::Question ? previous == "#question" : !hasFormula(previous) && previous != "@after";
}

/// The branches of `#if` that are not in force were never checked, so their names can only be matched by spelling.
std::vector<SourceRange> skippedMentions(const Compilation& compilation, const SymbolEntry& symbol) {
    std::vector<SourceRange> mentions;
    for (const SourceRange branch : compilation.symbols->skipped) {
        const SymbolIndex& index = *compilation.symbols;
        const UseId viewer = index.useOf(branch.file);
        const bool isOwnModule = symbol.use && viewer && index.uses[symbol.use].file == index.uses[viewer].file;
        const std::string_view written = isOwnModule ? symbol.ownName() : index.nameIn(viewer, symbol).value_or("");
        const std::string_view text = textOf(compilation.sources, branch);
        const auto add = [&](std::size_t at, std::size_t size) {
            const auto begin = static_cast<std::uint32_t>(branch.begin + at);
            mentions.push_back({branch.file, begin, static_cast<std::uint32_t>(begin + size)});
        };
        std::string_view previous;
        for (const Token& token : tokenize(text)) {
            const std::string_view word = token.in(text);
            const bool isKey = previous == "#role" || previous == "#phrase" || previous == "#expect" ||
                               previous == "@phrase" || previous == "@kind" || previous == "@tag";
            if (token.kind == TokenKind::Name && isSameName(word, written) && !isKey &&
                mayFollow(symbol.kind, previous))
                add(token.begin, word.size());
            for (const std::string_view name : token.kind == TokenKind::Text ? namesInWording(word) : NameViews()) {
                if (isSameName(name, written))
                    add(static_cast<std::size_t>(name.data() - text.data()), name.size());
            }
            previous = word;
        }
    }
    return mentions;
}

bool sharesItsName(const SymbolIndex& index, const SymbolEntry& symbol) {
    return std::ranges::count_if(index.symbols, [&](const SymbolEntry& other) {
               return index.nameIn(symbol.use, other) == symbol.ownName();
           }) > 1;
}

/// A variable, and those of other clues that `@after` ties to it.
std::set<SymbolId> withTwins(const SymbolIndex& index, SymbolId symbol) {
    std::set<SymbolId> all{symbol};
    for (std::size_t before = 0; std::exchange(before, all.size()) != all.size();) {
        for (const auto& [one, other] : index.twins) {
            if (all.contains(one) || all.contains(other))
                all.insert({one, other});
        }
    }
    return all;
}

/// Clues are tied together, and sorted into kinds, by their names and those of their variables.
Message refuseChangeOfClues(const RuleSet& before, const RuleSet& after) {
    const auto isNamed = [&](const std::string& kind) {
        const auto names = [&](const auto& line) {
            return std::ranges::count(line.arguments, kind, &Argument::text) > 0;
        };
        return std::ranges::any_of(before.roles,
                                   [&](const Role& role) { return role.name == "shape" && names(role); }) ||
               std::ranges::any_of(before.expectations,
                                   [&](const Expectation& line) { return line.measure == "clue" && names(line); });
    };
    const auto isSame = [](const CluePrompt& one, const CluePrompt& other) {
        return one.rule == other.rule && one.shared == other.shared;
    };
    for (const ClueRuleId id :
         IdRange<ClueRuleId>{std::min(before.casebook.clues.size(), after.casebook.clues.size())}) {
        const ClueRule& was = before.casebook.clues[id];
        const ClueRule& is = after.casebook.clues[id];
        if (!std::ranges::equal(was.prompts, is.prompts, isSame))
            return message("That would change which clues draw out “%1”.", was.name);
        if (was.kind != is.kind && (isNamed(was.kind) || isNamed(is.kind)))
            return message(
                "That would change the kind of this clue, which a role or an expectation names. Give it “@kind "
                "%1” first.",
                was.kind);
    }
    return {};
}

/// The last word: the renamed text is compiled, and must have no more errors than before.
Message refuseNewErrors(const Compilation& compilation, const SymbolEntry& symbol, const std::string& fullName,
                        const std::vector<TextEdit>& edits) {
    const Sources sources = edited(compilation.sources, edits);
    CompileOptions options = compilation.symbols->draft->compileOptions;
    if (symbol.kind == SymbolKind::Option && options.values.contains(symbol.name))
        options.values[fullName] = options.values.extract(symbol.name).mapped();
    const Compilation renamed = compile(sources[FileId(0)], loaderFor(sources), options);
    const Diagnostics& after = renamed.diagnostics;
    const auto errors = [](const Diagnostics& all) {
        return std::ranges::count(all, Severity::Error, &Diagnostic::severity);
    };
    if (errors(after) <= errors(compilation.diagnostics))
        return refuseChangeOfClues(*compilation.symbols->draft, *renamed.symbols->draft);
    return message("That name would break the rules. %1",
                   std::ranges::find(after, Severity::Error, &Diagnostic::severity)->message);
}

/// The end of a mention such as `kitchen/heard` that is the symbol's own name.
SourceRange ownPart(const Sources& sources, SourceRange mention, const SymbolEntry& symbol) {
    std::string_view text = textOf(sources, mention);
    while (symbol.use && std::ranges::count(text, '/') > std::ranges::count(symbol.ownName(), '/'))
        text.remove_prefix(text.find('/') + 1);
    return {mention.file, static_cast<std::uint32_t>(mention.end - text.size()), mention.end};
}

/// A parameter and an argument that were tied by their name need a `with` once one of them has another.
void spellOutArguments(const SymbolIndex& index, const SymbolEntry& symbol, std::string_view newName,
                       std::vector<TextEdit>& edits) {
    std::set<SourceRange> done;
    for (const auto& [parameterId, argumentId] : index.implied) {
        const SymbolEntry& parameter = index.symbols[parameterId];
        const ModuleUse& use = index.uses[parameter.use];
        const bool isParameter = parameter.definition == symbol.definition;
        if ((!isParameter && index.symbols[argumentId].definition != symbol.definition) ||
            !done.insert(use.site).second)
            continue;
        const std::string renamed =
            parameter.name.substr(0, parameter.name.size() - symbol.ownName().size()).append(newName);
        const std::string argument = isParameter ? renamed + " = " + parameter.name : parameter.name + " = " + renamed;
        edits.push_back({use.newArgument, use.hasArguments ? ' ' + argument + ',' : " with " + argument});
    }
}

} // namespace

Renaming rename(const Compilation& compilation, SymbolId id, std::string_view newName) {
    const SymbolIndex& index = *compilation.symbols;
    const SymbolEntry& symbol = index.symbols[id];
    const std::string prefix = symbol.name.substr(0, symbol.prefixSize);
    if (newName.starts_with(prefix))
        newName.remove_prefix(prefix.size());
    const std::string fullName = prefix + std::string(newName);
    if (isSameName(newName, symbol.ownName()))
        return {.refusal = message("That is its name already.")};
    std::vector<SourceRange> uses;
    const std::vector<SourceRange> skipped = skippedMentions(compilation, symbol);
    Message refusal = refuseSpelling(symbol, newName);
    for (const SymbolId twin : withTwins(index, id)) {
        std::ranges::copy(usesOf(compilation, twin), std::back_inserter(uses));
        if (refusal.empty())
            refusal = refuseClash(index, index.symbols[twin], newName);
    }
    if (refusal.empty() && symbol.kind == SymbolKind::Rule)
        refusal = refuseChangeOfFamily(compilation, symbol, newName, uses);
    if (refusal.empty() && !skipped.empty() && sharesItsName(index, symbol))
        refusal = message(
            "Several things are called “%1”, and an #if that is switched off mentions one of them. Switch it on first.",
            symbol.name);
    if (!refusal.empty())
        return {.refusal = refusal};

    // What one use of a module skips, another may have in force.
    std::set<SourceRange> places(uses.begin(), uses.end());
    places.insert(skipped.begin(), skipped.end());
    Renaming renaming;
    for (const SourceRange use : places)
        renaming.edits.push_back({ownPart(compilation.sources, use, symbol), std::string(newName)});
    spellOutArguments(index, symbol, newName, renaming.edits);
    const bool editsLibrary =
        std::ranges::any_of(renaming.edits, [&](const TextEdit& edit) { return index.isInLibrary(edit.range); });
    renaming.refusal = editsLibrary
                           ? message("“%1” is a name in the standard library, which can't be changed.", symbol.name)
                           : refuseNewErrors(compilation, symbol, fullName, renaming.edits);
    if (!renaming.refusal.empty())
        renaming.edits.clear();
    return renaming;
}

} // namespace plotwright
