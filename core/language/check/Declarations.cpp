#include "core/language/check/Cast.h"
#include "core/language/check/Words.h"
#include "core/language/syntax/Parser.h"

#include <algorithm>

namespace plotwright::check {
namespace {

/// `name parameter... : category annotation...`
struct Declaration {
    const Item& item;
    const Node& name;
    Nodes parameters;
    const Node& category;
    Nodes annotations;
};

class DeclarationChecker {
public:
    explicit DeclarationChecker(Checker& checker)
        : m_checker(checker), m_rules(checker.rules), m_names(checker.names) {}

    void run() {
        for (const PlacedItem& placed : m_checker.items) {
            const std::optional<Declaration> declaration = asDeclaration(*placed.item);
            if (declaration && declaration->category.head().isWord("type"))
                declare(placed, *declaration, &DeclarationChecker::declareType);
        }
        std::erase_if(m_checker.items, [this](const PlacedItem& placed) { return lacksColon(placed); });
        for (const PlacedItem& placed : m_checker.items)
            declareOther(placed);
        forEachDirective(m_checker, {"#builtin"}, [this](const Item& item) { tieBuiltin(item); });
        checkCast(m_checker);
    }

private:
    static std::optional<Declaration> asDeclaration(const Item& item) {
        if (item.kind != Item::Kind::Statement || !item.head.is(Node::Kind::Labelled))
            return std::nullopt;
        const Node& left = item.head[0];
        return Declaration{item, left.head(), left.arguments(), item.head[1].subject(), item.head[1].annotations()};
    }

    /// `a : b.` names a clause if `b` is a predicate, and else declares `a`.
    bool declaresValue(const Declaration& declaration) const {
        const Node& category = declaration.category;
        if (!declaration.parameters.empty())
            return !category.is(Node::Kind::Rule);
        if (!category.is(Node::Kind::Name) && !category.is(Node::Kind::Variable))
            return false;
        return m_names.peek(SymbolKind::Type, category) || !isDerived(category);
    }

    bool isDerived(const Node& name) const {
        return !m_derived.empty() && m_derived.contains(m_names.fullName(SymbolKind::Predicate, name));
    }

    /// `ada person.` has the form of a clause, but no clause can end in a type. Reports it if so.
    bool lacksColon(const PlacedItem& placed) {
        const Node& sentence = placed.item->head.subject();
        if (placed.stage || placed.item->kind != Item::Kind::Statement || !sentence.is(Node::Kind::Apply))
            return false;
        std::size_t last = sentence.children.size() - 1;
        if (last > 1 && sentence[last].is(Node::Kind::Bracket) && sentence[last - 1].isWord("type"))
            --last;
        const bool isKeyword =
            sentence[last].isWord("pred") || sentence[last].isWord("bwd") || sentence[last].isWord("type");
        if (isDerived(sentence[0]) || !(isKeyword || m_names.peek(SymbolKind::Type, sentence[last])))
            return false;
        syntax::reportMissingColon(m_checker.report, sentence[last - 1].range);
        m_names.excuse(sentence[0].text);
        return true;
    }

    void declareOther(const PlacedItem& placed) {
        const Item& item = *placed.item;
        m_checker.report.enter(item.use);
        if (item.kind == Item::Kind::Stage) {
            attempt([&] { declareStage(item); });
        } else if (item.kind == Item::Kind::Context) {
            if (m_names.declare(SymbolKind::Context, item.head, item.range, m_checker.contexts.size()))
                m_checker.contexts.push_back(&item);
        } else if (item.kind == Item::Kind::Statement) {
            declareStatement(placed);
        }
    }

    void declareStatement(const PlacedItem& placed) {
        const std::optional<Declaration> declaration = asDeclaration(*placed.item);
        if (declaration && declaration->category.head().isWord("type"))
            return;
        if (declaration && (declaration->category.head().isWord("pred") || declaration->category.head().isWord("bwd")))
            declare(placed, *declaration, &DeclarationChecker::declarePredicate);
        else if (declaration && !placed.stage && declaresValue(*declaration))
            declare(placed, *declaration, &DeclarationChecker::declareConstructor);
        else
            m_checker.rulesAndClauses.push_back(placed);
    }

    void declare(const PlacedItem& placed, const Declaration& declaration,
                 void (DeclarationChecker::*how)(const Declaration&)) {
        m_checker.report.enter(placed.item->use);
        const bool declared = attempt([&] {
            if (placed.stage)
                m_checker.report.error(
                    "misplaced", declaration.name.range,
                    message("A stage holds only rules. Move this out of the stage “%1”.", placed.stage->head.text));
            checkName(declaration);
            (this->*how)(declaration);
        });
        if (!declared)
            m_names.excuse(declaration.name.subject().head().text);
    }

    void checkName(const Declaration& declaration) {
        const Node& name = declaration.name;
        if (name.is(Node::Kind::Annotated))
            m_checker.report.abandon("misplaced", name[1].range,
                                     message("The annotations of a declaration come last, before its period."));
        if (!name.is(Node::Kind::Name) && !name.is(Node::Kind::Variable))
            m_checker.report.abandon("syntax", name.range, message("One name should come here, to be declared."));
    }

    /// Topic files that are used together may each declare what they share, if they agree.
    template <typename Agrees>
    const SymbolEntry* sharedWithAnotherFile(SymbolKind kind, const Declaration& declaration, Agrees agrees) {
        const SymbolEntry* const first = m_names.peek(kind, declaration.name);
        if (!first || first->kind != kind || first->use != declaration.name.use ||
            first->definition.file == declaration.name.range.file || !agrees(*first))
            return nullptr;
        m_names.declareAgain(kind, declaration.name, declaration.item.range);
        return first;
    }

    SymbolEntry& declareNew(SymbolKind kind, const Declaration& declaration, std::size_t row) {
        SymbolEntry* const entry = m_names.declare(kind, declaration.name, declaration.item.range, row);
        if (!entry)
            throw Abandoned();
        return *entry;
    }

    void declareType(const Declaration& declaration) {
        if (!declaration.parameters.empty())
            m_checker.report.abandon("argument-count", declaration.parameters[0].range,
                                     message("A type takes no arguments."));
        Type type{.name = m_names.fullName(SymbolKind::Type, declaration.name), .range = declaration.item.range};
        if (declaration.category.is(Node::Kind::Apply))
            readBounds(declaration.category, type);
        bool isText = false;
        for (const Node& annotation : declaration.annotations) {
            if (annotation.text != "@text" || type.kind == Type::Kind::Bounded) {
                rejectWord(m_checker, annotation);
                throw Abandoned();
            }
            Words(m_checker, annotation).finish();
            isText = true;
        }
        const auto agrees = [&](const SymbolEntry& first) {
            const Type& known = m_rules.types[TypeId(first.row)];
            return known.kind == type.kind && known.low == type.low && known.high == type.high &&
                   m_checker.quotedConstants.contains(TypeId(first.row)) == isText;
        };
        if (sharedWithAnotherFile(SymbolKind::Type, declaration, agrees))
            return;
        declareNew(SymbolKind::Type, declaration, m_rules.types.size());
        const TypeId id = m_rules.types.add(std::move(type));
        if (isText)
            m_checker.quotedConstants[id];
    }

    void readBounds(const Node& category, Type& type) {
        const Node& range = category[1].unbracketed();
        if (category.children.size() > 2 || !range.is(Node::Kind::Binary, TokenKind::Range))
            m_checker.report.abandon("wrong-form", category[1].range,
                                     message("A type of numbers is written like this: level : type [-3 .. 3]."));
        type.kind = Type::Kind::Bounded;
        type.low = constantWhole(m_checker, range[0], -Value::largestNumber, Value::largestNumber);
        type.high = constantWhole(m_checker, range[1], -Value::largestNumber, Value::largestNumber);
        if (type.low > type.high)
            m_checker.report.abandon("out-of-range", range.range,
                                     message("This range is empty. Write the lower number first."));
    }

    TypeId typeNamed(const Node& name) {
        if (!name.is(Node::Kind::Name) && !name.is(Node::Kind::Variable))
            m_checker.report.abandon("syntax", name.range, message("The name of a type should come here."));
        const SymbolEntry* const entry = m_names.use(SymbolKind::Type, name);
        return entry ? TypeId(entry->row) : TypeId();
    }

    std::vector<TypeId> parameterTypes(const Declaration& declaration) {
        std::vector<TypeId> types;
        for (const Node& parameter : declaration.parameters)
            types.push_back(typeNamed(parameter));
        return types;
    }

    void declarePredicate(const Declaration& declaration) {
        if (declaration.category.is(Node::Kind::Apply))
            m_checker.report.abandon("syntax", declaration.category[1].range,
                                     message("The types of the arguments come before the colon."));
        if (declaration.name.text == "qui")
            m_checker.report.abandon("duplicate-name", declaration.name.range,
                                     message("“qui” is built in, and needs no declaration."));
        Predicate predicate{.name = m_names.fullName(SymbolKind::Predicate, declaration.name),
                            .parameters = parameterTypes(declaration),
                            .derived = declaration.category.text == "bwd",
                            .range = declaration.item.range};
        const auto agrees = [&](const SymbolEntry& first) {
            return first.parameters == predicate.parameters &&
                   m_rules.predicates[PredicateId(first.row)].derived == predicate.derived;
        };
        const SymbolEntry* const shared = sharedWithAnotherFile(SymbolKind::Predicate, declaration, agrees);
        const std::size_t row = shared ? shared->row : m_rules.predicates.size();
        if (!shared) {
            declareNew(SymbolKind::Predicate, declaration, row).parameters = predicate.parameters;
            m_rules.predicates.add(std::move(predicate));
        }
        m_checker.annotated.push_back({SymbolKind::Predicate, row, declaration.annotations, declaration.item.use});
    }

    void declareConstructor(const Declaration& declaration) {
        Constructor constructor{.name = m_names.fullName(SymbolKind::Constructor, declaration.name),
                                .type = typeNamed(declaration.category),
                                .parameters = parameterTypes(declaration),
                                .range = declaration.item.range};
        if (!constructor.type)
            throw Abandoned();
        if (declaration.name.is(Node::Kind::Variable))
            m_checker.report.abandon(
                "capital-name", declaration.name.range,
                message("“%1” starts with a capital, so rules would read it as a variable.", constructor.name));
        if (m_checker.isNumeric(constructor.type))
            m_checker.report.abandon(
                "wrong-type", declaration.category.range,
                message("The values of “%1” are numbers, so it can have no others.", declaration.category.text));
        const auto agrees = [&](const SymbolEntry& first) {
            return first.type == constructor.type && first.parameters == constructor.parameters;
        };
        const SymbolEntry* const shared = sharedWithAnotherFile(SymbolKind::Constructor, declaration, agrees);
        const std::size_t row = shared ? shared->row : m_rules.constructors.size();
        if (!shared) {
            SymbolEntry& entry = declareNew(SymbolKind::Constructor, declaration, row);
            entry.type = constructor.type;
            entry.parameters = constructor.parameters;
            m_rules.types[constructor.type].constructors.emplace_back(row);
            m_rules.constructors.add(std::move(constructor));
        }
        m_checker.annotated.push_back({SymbolKind::Constructor, row, declaration.annotations, declaration.item.use});
    }

    void declareStage(const Item& item) {
        if (std::ranges::find(item.words, "@continued", &Node::text) == item.words.end()) {
            if (!m_names.declare(SymbolKind::Stage, item.head, item.range, m_rules.stages.size()))
                return;
            m_rules.stages.add({.name = m_names.fullName(SymbolKind::Stage, item.head), .range = item.range});
        }
    }

    void tieBuiltin(const Item& item) {
        Words words(m_checker, item);
        const std::size_t which = words.oneOf({"NAT", "NAT_ZERO", "NAT_SUCC"});
        const Node& name = words.name();
        words.finish();
        if (which == 0) {
            const auto id = m_names.require<TypeId>(SymbolKind::Type, name);
            if ((m_natural && m_natural != id) || m_rules.types[id].kind == Type::Kind::Bounded)
                m_checker.report.abandon("wrong-type", name.range,
                                         message("Only one type can be NAT, and it can't have a range."));
            m_natural = id;
            m_rules.types[id].kind = Type::Kind::Natural;
            m_rules.types[id].high = Value::largestNumber;
            return;
        }
        const auto id = m_names.require<ConstructorId>(SymbolKind::Constructor, name);
        const Constructor& constructor = m_rules.constructors[id];
        (which == 1 ? m_checker.zero : m_checker.successor) =
            constructor.parameters.size() == which - 1 ? id : ConstructorId();
        if (constructor.type != m_natural || constructor.parameters != std::vector(which - 1, m_natural))
            m_checker.report.abandon("wrong-type", name.range,
                                     message("This must follow “#builtin NAT nat.”, with zero declared as “z : nat.” "
                                             "and the successor as “s nat : nat.”."));
    }

    std::unordered_set<std::string> derivedNames() const {
        std::unordered_set<std::string> names;
        for (const PlacedItem& placed : m_checker.items) {
            if (const auto declaration = asDeclaration(*placed.item);
                declaration && declaration->category.isWord("bwd"))
                names.insert(m_names.fullName(SymbolKind::Predicate, declaration->name));
        }
        return names;
    }

    Checker& m_checker;
    RuleSet& m_rules;
    Names& m_names;
    const std::unordered_set<std::string> m_derived = derivedNames();
    TypeId m_natural;
};

} // namespace

void checkDeclarations(Checker& checker) {
    DeclarationChecker(checker).run();
}

} // namespace plotwright::check
