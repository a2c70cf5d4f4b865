#include "core/language/check/Names.h"

#include <algorithm>

namespace plotwright::check {

Message nounFor(SymbolKind kind) {
    switch (kind) {
    case SymbolKind::Type:
        return message("type");
    case SymbolKind::Constructor:
        return message("value");
    case SymbolKind::Predicate:
        return message("predicate");
    case SymbolKind::Context:
        return message("context");
    case SymbolKind::Macro:
        return message("macro");
    case SymbolKind::Stage:
        return message("stage");
    case SymbolKind::Rule:
        return message("rule");
    case SymbolKind::Outcome:
        return message("outcome");
    case SymbolKind::Need:
        return message("need");
    case SymbolKind::Option:
        return message("option");
    case SymbolKind::Law:
        return message("law");
    case SymbolKind::Clue:
        return message("clue");
    case SymbolKind::Question:
        return message("question");
    default:
        return message("pattern");
    }
}

namespace {

/// A missing declaration is one mistake, however often the name is used.
void addFurtherUse(Diagnostic& error, SourceRange range) {
    constexpr std::size_t mostPlaces = 50;
    const bool known = error.range == range || std::ranges::find(error.notes, range, &Note::range) != error.notes.end();
    if (known || error.notes.size() >= mostPlaces)
        return;
    error.notes.push_back({range, message("It is used here too.")});
    for (Fix& fix : error.fixes)
        fix.edits.push_back({range, fix.edits.front().replacement});
}

} // namespace

SymbolEntry* Names::declare(SymbolKind kind, const Node& name, SourceRange extent, std::size_t row) {
    if (const Parameter* const parameter = parameterCalled(kind, name)) {
        reportDuplicate(m_index.symbols[parameter->symbol], name);
        return nullptr;
    }
    const std::string_view full = name.use ? m_fullNames.emplace_back(fullName(kind, name)) : name.text;
    const auto [place, isNew] = space(kind).try_emplace(full, m_index.symbols.size());
    if (!isNew) {
        reportDuplicate(m_index.symbols[place->second], name);
        return nullptr;
    }
    m_index.symbols.add({.kind = kind,
                         .name = std::string(full),
                         .definition = name.range,
                         .extent = extent,
                         .row = row,
                         .use = isShared(kind) ? UseId() : name.use,
                         .prefixSize = full.size() - std::min(full.size(), name.text.size())});
    if (name.range.file) {
        mention(place->second, name.range);
        m_index.headings.push_back({place->second, name.range, extent});
    }
    return &m_index.symbols.back();
}

void Names::reportDuplicate(const SymbolEntry& first, const Node& name) {
    Message words = message("There is already a %1 called “%2”.", nounFor(first.kind), name.text);
    if (first.use != name.use)
        words = message("%1 To keep a module's names apart from others, use it with “as”.", words);
    m_reporter.error("duplicate-name", name.range, std::move(words))
        .notes.push_back({first.definition, message("It is declared here.")});
    excuse(name.text);
}

void Names::declareAgain(SymbolKind kind, const Node& name, SourceRange extent) {
    const SymbolEntry* const first = peek(kind, name);
    if (!first || (kind == SymbolKind::Rule && first->use != name.use)) {
        declare(kind, name, extent, 0);
        return;
    }
    const SymbolId symbol = parameterCalled(kind, name) ? symbolFor(kind, name) : idOf(*first);
    mention(symbol, name.range);
    m_index.headings.push_back({symbol, name.range, extent});
}

Parameter* Names::declareParameter(Parameter parameter) {
    const Node& name = *parameter.name;
    if (const Parameter* const first = parameterIn(name.use, parameter.kind, name.text)) {
        reportDuplicate(m_index.symbols[first->symbol], name);
        return nullptr;
    }
    parameter.symbol = addLocal({.kind = parameter.kind,
                                 .name = std::string(name.text),
                                 .definition = name.range,
                                 .extent = parameter.item->range,
                                 .use = name.use,
                                 .isParameter = true});
    mention(parameter.symbol, name.range);
    m_index.headings.push_back({parameter.symbol, name.range, parameter.item->range});
    Parameter& kept = m_parameters.emplace_back(parameter);
    m_parametersByName[{name.use, spaceOf(kept.kind), name.text}] = &kept;
    return &kept;
}

const Parameter* Names::parameterIn(UseId use, SymbolKind kind, std::string_view name) const {
    const auto found = m_parametersByName.find({use, spaceOf(kind), m_spellings.find(name)});
    return found == m_parametersByName.end() ? nullptr : found->second;
}

const Parameter* Names::parameterCalled(SymbolKind kind, const Node& name) const {
    for (UseId use = name.use; use; use = m_index.uses[use].user) {
        // A need that this use does not rename is its user's, whose own user may rename it.
        if (const Parameter* const parameter = parameterIn(use, kind, name.text); parameter || !isShared(kind))
            return parameter;
    }
    return nullptr;
}

const Node* Names::argumentFor(SymbolKind kind, const Node& name) const {
    const Parameter* const parameter = parameterCalled(kind, name);
    return !parameter ? &name : parameter->isFaulty ? nullptr : argumentFor(kind, parameter->argument);
}

bool Names::isOnlyTested(const Node& predicate) const {
    const Parameter* const parameter = parameterCalled(SymbolKind::Predicate, predicate);
    return parameter && (parameter->isOnlyTested() || isOnlyTested(parameter->argument));
}

std::string Names::fullName(SymbolKind kind, const Node& name) const {
    const Node* const meant = argumentFor(kind, name);
    if (!meant)
        return {};
    return outerName(m_index.uses, isShared(kind) ? UseId() : meant->use, m_spellings.find(meant->text))->text;
}

SymbolId Names::symbolFor(SymbolKind kind, const Node& name) const {
    const Parameter* const parameter = parameterCalled(kind, name);
    return parameter ? parameter->symbol : idOf(*peek(kind, fullName(kind, name)));
}

const SymbolEntry* Names::peek(SymbolKind kind, const Node& name) const {
    const Node* const meant = name.use ? argumentFor(kind, name) : &name;
    if (!meant)
        return nullptr;
    const SymbolEntry* const entry = meant->use ? peek(kind, fullName(kind, *meant)) : peek(kind, meant->text);
    if (!entry || entry->use == meant->use || m_index.nameIn(meant->use, *entry))
        return entry;
    const auto covers = [meant](SourceRange range) { return range.contains(meant->range); };
    return std::ranges::any_of(m_mayPry, covers) ? entry : nullptr;
}

SymbolId Names::addLocal(SymbolEntry entry) {
    return m_index.symbols.add(std::move(entry));
}

const SymbolEntry* Names::peek(SymbolKind kind, std::string_view name) const {
    const Space& names = m_spaces[static_cast<std::size_t>(spaceOf(kind))];
    const auto found = names.find(m_spellings.find(name));
    return found == names.end() ? nullptr : &m_index.symbols[found->second];
}

const SymbolEntry* Names::find(SymbolKind kind, const Node& name) {
    const SymbolEntry* const entry = peek(kind, name);
    if (!entry || entry->kind != kind)
        return nullptr;
    const Parameter* const parameter = name.use ? parameterCalled(kind, name) : nullptr;
    mention(parameter ? parameter->symbol : idOf(*entry), name.range);
    const bool isCeptres = kind <= SymbolKind::Context;
    if (isCeptres && breaksCeptreOrder(entry->definition, name.range)) {
        m_reporter
            .error("declared-later", name.range,
                   message("“%1” is declared further down. In a .cep file it must come first.", name.text))
            .notes.push_back({entry->definition, message("It is declared here.")});
    }
    return entry;
}

const SymbolEntry* Names::use(SymbolKind kind, const Node& name, TypeId type) {
    if (const SymbolEntry* const entry = find(kind, name))
        return entry;
    // What is wrong with an argument is reported where it is given.
    const Parameter* const parameter = parameterCalled(kind, name);
    if (isExcused(name.text) || m_reporter.isFull() || (parameter && parameter->kind == kind)) {
        m_reporter.followOn();
    } else if (const SymbolEntry* const other = peek(kind, name)) {
        mention(idOf(*other), name.range);
        m_reporter.error(
            "wrong-kind", name.range,
            message("“%1” is a %2, but a %3 should come here.", name.text, nounFor(other->kind), nounFor(kind)));
    } else {
        reportMissing(kind, name, type);
    }
    return nullptr;
}

void Names::reportMissing(SymbolKind kind, const Node& name, TypeId type) {
    // A mere warning must not stand in for the error that a later use deserves.
    Diagnostic* warning = nullptr;
    Diagnostic*& error = m_reporter.isLenient()
                             ? warning
                             : m_missing[{kind, name.use ? m_index.uses[name.use].file : FileId(), name.text}];
    if (error) {
        m_reporter.followOn();
        addFurtherUse(*error, name.range);
        return;
    }
    error = reportNameInModule(kind, name);
    if (error)
        return;
    error = &m_reporter.error(kind == SymbolKind::Need ? "unknown-need" : "undeclared-name", name.range,
                              message("There is no %1 called “%2”.", nounFor(kind), name.text));
    std::vector<std::string_view> candidates;
    for (const auto& [candidate, symbol] : space(kind)) {
        const SymbolEntry& entry = m_index.symbols[symbol];
        const bool fits = entry.kind == kind || (kind == SymbolKind::Predicate && entry.kind == SymbolKind::Macro);
        if (const auto written = m_index.nameIn(name.use, entry); written && fits && (!type || entry.type == type))
            candidates.push_back(*written);
    }
    for (const Parameter& parameter : m_parameters) {
        if (parameter.kind == kind && parameter.name->use == name.use)
            candidates.push_back(parameter.name->text);
    }
    if (kind == SymbolKind::Type)
        candidates.insert(candidates.end(), {"pred", "bwd", "type"});
    suggest(*error, name.text, candidates);
}

/// Null unless a module that is used here has such a thing, which is private or goes by a longer name.
Diagnostic* Names::reportNameInModule(SymbolKind kind, const Node& name) {
    for (const SymbolEntry& entry : m_index.symbols) {
        if (entry.use == name.use || entry.isParameter || spaceOf(entry.kind) != spaceOf(kind))
            continue;
        const std::optional<OuterName> outer = outerName(m_index.uses, entry.use, entry.ownName(), name.use);
        if (!outer || (entry.ownName() != name.text && outer->text != name.text))
            continue;
        if (outer->keeper && canBePrivate(entry.kind)) {
            Diagnostic& error =
                m_reporter.error("private-name", name.range,
                                 message("The module “%1” has a %2 called “%3”, but does not offer it.",
                                         m_index.uses[outer->keeper].module, nounFor(entry.kind), entry.ownName()));
            error.notes.push_back({entry.definition, message("It is declared here.")});
            return &error;
        }
        const Message missing = message("There is no %1 called “%2”.", nounFor(kind), name.text);
        Diagnostic& error =
            m_reporter.error("undeclared-name", name.range, message("%1 Did you mean “%2”?", missing, outer->text));
        addFix(error, message("Change to “%1”", outer->text), name.range, outer->text);
        return &error;
    }
    return nullptr;
}

bool Names::isExcused(std::string_view name) const {
    // A module's faulty `heard` is its user's `kitchen/heard`.
    return m_excusesAll || m_excused.contains(name) ||
           (!m_index.uses.empty() && m_excused.contains(name.substr(name.find('/') + 1)));
}

void Names::excuse(std::string_view name) {
    m_excused.insert(name);
    m_excused.insert(name.substr(0, name.find('/'))); // Patterns may name a rule by its family.
}

bool Names::breaksCeptreOrder(SourceRange first, SourceRange second) const {
    return first.begin > second.begin && first.file == second.file &&
           std::ranges::find(m_ceptreFiles, first.file) != m_ceptreFiles.end();
}

} // namespace plotwright::check
