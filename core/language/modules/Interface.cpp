#include "core/language/modules/Interface.h"

#include "core/language/check/Words.h"

#include <algorithm>

namespace plotwright::check {
namespace {

/// `stage NAME`, or a declaration.
SymbolKind kindTaken(Checker& checker, const Item& takes) {
    Words words(checker, takes);
    if (words.at(Node::Kind::Stage))
        return SymbolKind::Stage;
    if (!words.at(Node::Kind::Labelled))
        words.fail();
    const Node& left = takes.words[0][0];
    const Node& category = takes.words[0][1].subject().head();
    const auto isName = [](const Node& word) { return word.is(Node::Kind::Name) || word.is(Node::Kind::Variable); };
    if (!std::ranges::all_of(left.listed(Node::Kind::Apply), isName) || !isName(category))
        words.fail();
    if (category.isWord("type"))
        return SymbolKind::Type;
    return category.isWord("pred") || category.isWord("bwd") ? SymbolKind::Predicate : SymbolKind::Constructor;
}

void declareStandIn(Checker& checker, const Item& takes, SymbolKind kind) {
    const bool isStage = kind == SymbolKind::Stage;
    const Item standIn{.kind = isStage ? Item::Kind::Stage : Item::Kind::Statement,
                       .range = takes.range,
                       .head = isStage ? takes.words[0][0] : takes.words[0]};
    checker.items.push_back({syntax::keep(checker.arena, syntax::Items(&standIn, 1)).data()});
}

void tieParameter(Checker& checker, SymbolKind kind, const Node& name, const Item& item,
                  const UseLine::Argument* given) {
    const ModuleUse& use = checker.index.uses[item.use];
    const Node namesake{.kind = Node::Kind::Name, .range = use.site, .text = name.text, .use = use.user};
    Parameter* const parameter = checker.names.declareParameter({.kind = kind,
                                                                 .name = &name,
                                                                 .item = &item,
                                                                 .argument = given ? *given->value : namesake,
                                                                 .isImplied = !given});
    if (parameter && given)
        checker.names.mention(parameter->symbol, given->parameter->range);
}

class ArgumentChecker {
public:
    ArgumentChecker(Checker& checker, Parameter& parameter)
        : m_checker(checker), m_names(checker.names), m_parameter(parameter), m_argument(parameter.argument) {}

    /// Throws Abandoned.
    void run() {
        const SymbolEntry& given = find();
        SymbolEntry& own = m_names[m_parameter.symbol];
        own.row = given.row;
        own.type = given.type;
        own.parameters = given.parameters;
        if (m_parameter.isImplied)
            m_checker.index.implied.push_back({m_parameter.symbol, m_names.symbolFor(m_parameter.kind, m_argument)});
        if (m_parameter.kind == SymbolKind::Predicate || m_parameter.kind == SymbolKind::Constructor)
            checkTypes(given);
        if (m_parameter.kind == SymbolKind::Predicate)
            checkPredicate(given);
    }

private:
    const Node& declaration() const { return m_parameter.item->words[0]; }
    const std::string& module() const { return m_checker.index.uses[m_parameter.item->use].module; }

    [[noreturn]] void refuse(std::string_view name, Message words) const {
        m_checker.report.error(name, m_argument.range, std::move(words))
            .notes.push_back({m_parameter.name->range, message("The module takes it here.")});
        throw Abandoned();
    }

    const SymbolEntry& find() {
        const SymbolKind kind = m_parameter.kind;
        if (!m_argument.is(Node::Kind::Name) && !m_argument.is(Node::Kind::Variable))
            refuse("wrong-argument", message("The name of a %1 should come here.", nounFor(kind)));
        const SymbolEntry* const entry =
            m_parameter.isImplied ? m_names.peek(kind, m_argument) : m_names.use(kind, m_argument);
        if (entry && entry->kind == kind)
            return *entry;
        if (m_parameter.isImplied && !m_names.isExcused(m_argument.text))
            refuse("missing-argument",
                   message(
                       "The module “%1” takes a %2 called “%3”. Declare one, or give it one of yours, as in “with %3 = "
                       "NAME”.",
                       module(), nounFor(kind), m_argument.text));
        m_checker.report.followOn();
        throw Abandoned();
    }

    std::string spelled(std::string_view name, std::span<const TypeId> types) const {
        std::string text(name);
        for (const TypeId type : types.first(types.size() - (isValue() ? 1 : 0)))
            text += ' ' + m_checker.rules.types[type].name;
        return isValue() ? text + " : " + m_checker.rules.types[types.back()].name : text;
    }

    bool isValue() const { return m_parameter.kind == SymbolKind::Constructor; }

    void checkTypes(const SymbolEntry& given) {
        std::vector<TypeId> wanted;
        for (const Node& type : declaration()[0].arguments())
            wanted.push_back(m_names.require<TypeId>(SymbolKind::Type, type));
        std::vector<TypeId> found = given.parameters;
        if (isValue()) {
            wanted.push_back(m_names.require<TypeId>(SymbolKind::Type, declaration()[1].subject().head()));
            found.push_back(given.type);
        }
        if (found != wanted && std::ranges::find(found, TypeId()) == found.end())
            refuse("wrong-argument", message("The module “%1” takes “%2”, but this is “%3”.", module(),
                                             spelled(m_parameter.name->text, wanted), spelled(m_argument.text, found)));
    }

    void checkPredicate(const SymbolEntry& given) const {
        if (!m_parameter.isOnlyTested() && m_checker.rules.predicates[PredicateId(given.row)].derived)
            refuse("wrong-argument", message("The module “%1” takes a pred for “%2”, but “%3” is a bwd.", module(),
                                             m_parameter.name->text, m_argument.text));
        const auto marksEvent = [](Nodes annotations) {
            return std::ranges::find(annotations, "@event", &Node::text) != annotations.end();
        };
        const auto marksGiven = [&](const Annotated& line) {
            return line.kind == SymbolKind::Predicate && line.row == given.row && marksEvent(line.annotations);
        };
        if (marksEvent(declaration()[1].annotations()) && std::ranges::none_of(m_checker.annotated, marksGiven))
            refuse("wrong-argument", message("The module “%1” takes an event for “%2”, so “%3” needs “@event”.",
                                             module(), m_parameter.name->text, m_argument.text));
    }

    Checker& m_checker;
    Names& m_names;
    Parameter& m_parameter;
    const Node& m_argument;
};

/// All that each use declares or gets from the modules that it uses, by the names that its own text has for them.
using NamesOfUses = std::map<UseId, std::multimap<std::string, SymbolId, std::less<>>>;

NamesOfUses namesOfUses(const Checker& checker) {
    const SymbolIndex& index = checker.index;
    NamesOfUses names;
    for (const SymbolId id : index.symbols.ids()) {
        const SymbolEntry& symbol = index.symbols[id];
        if (symbol.isParameter || isShared(symbol.kind) || spaceOf(symbol.kind) == NameSpace::Local)
            continue;
        for (UseId viewer = symbol.use; viewer || checker.isModuleAlone; viewer = index.uses[viewer].user) {
            if (const std::optional<std::string_view> name = index.nameIn(viewer, symbol))
                names[viewer].emplace(*name, id);
            if (!viewer)
                break;
        }
    }
    return names;
}

void checkOffer(Checker& checker, const NamesOfUses::mapped_type& declared, const Node& offer) {
    if (const auto exact = declared.lower_bound(offer.text); exact != declared.end() && exact->first == offer.text)
        return checker.names.mention(exact->second, offer.range);
    const auto member = declared.lower_bound(std::string(offer.text) + '/');
    if ((member != declared.end() && isInFamily(member->first, offer.text)) || checker.names.isExcused(offer.text) ||
        checker.report.isFull() || checker.isSwitchedOff(offer.use, offer.text))
        return;
    std::vector<std::string_view> candidates;
    for (const auto& [name, symbol] : declared)
        candidates.emplace_back(name);
    suggest(checker.report.error("undeclared-name", offer.range,
                                 message("This module offers “%1”, but declares no such thing.", offer.text)),
            offer.text, candidates);
}

} // namespace

const Item* moduleLineOf(syntax::Items items) {
    return !items.empty() && items[0].head.text == "#module" ? items.data() : nullptr;
}

std::string_view moduleName(Checker& checker, const Item& moduleLine) {
    if (moduleLine.kind == Item::Kind::Broken)
        throw Abandoned();
    Words words(checker, moduleLine);
    const std::string_view name = words.next(Node::Kind::Name).text;
    words.finish();
    return name;
}

std::vector<std::string_view> offeredNames(Checker& checker, const Item& offers) {
    Words words(checker, offers);
    std::vector<std::string_view> names;
    do {
        names.push_back(words.name().text);
        words.accept(TokenKind::Comma);
    } while (!words.atEnd());
    return names;
}

void takeParameter(Checker& checker, const Item& takes) {
    const SymbolKind kind = kindTaken(checker, takes);
    const Node& name = takes.words[0][0].head();
    if (takes.use)
        tieParameter(checker, kind, name, takes, checker.useLines[takes.use].take(name.text));
    else
        declareStandIn(checker, takes, kind);
}

void takeNeeds(Checker& checker, const Item& needs) {
    for (const Node& need : needs.words) {
        if (!needs.use || !need.is(Node::Kind::Name) ||
            checker.names.parameterIn(needs.use, SymbolKind::Need, need.text))
            continue;
        if (const UseLine::Argument* const given = checker.useLines[needs.use].take(need.text))
            tieParameter(checker, SymbolKind::Need, need, needs, given);
    }
}

void checkArguments(Checker& checker) {
    for (Parameter& parameter : checker.names.parameters()) {
        checker.report.enter(parameter.item->use);
        parameter.isFaulty = !attempt([&] { ArgumentChecker(checker, parameter).run(); });
        if (parameter.isFaulty)
            checker.names.excuse(parameter.name->text);
    }
}

void checkOffers(Checker& checker) {
    if (checker.index.uses.empty() && !checker.isModuleAlone)
        return;
    NamesOfUses names = namesOfUses(checker);
    forEachDirective(checker, {"#offers"}, [&](const Item& item) {
        for (const Node& offer : item.words) {
            if (!offer.is(Node::Kind::Sign))
                checkOffer(checker, names[item.use], offer);
        }
    });
}

} // namespace plotwright::check
