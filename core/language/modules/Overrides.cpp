#include "core/language/check/Words.h"
#include "core/language/modules/NamedItems.h"

#include <algorithm>

namespace plotwright::check {
namespace {

/// `#override [KIND] NAME[OUTCOME] TEXT... ANNOTATION...`
struct Override {
    std::optional<SymbolKind> kind;
    const Node* name = nullptr;
    const Node* outcome = nullptr;
    Nodes texts;
    Nodes annotations;
};

Nodes takeWordsOfKind(Words& words, Node::Kind kind) {
    const Nodes rest = words.rest();
    while (words.at(kind))
        words.next();
    return rest.first(rest.size() - words.rest().size());
}

Override readOverride(Checker& checker, const Item& item) {
    using enum SymbolKind;
    Words words(checker, item);
    Override change;
    if (item.words.size() > 1 && item.words[1].is(Node::Kind::Name))
        change.kind = std::array{Rule, Predicate, Constructor, Law, Clue, Question}[words.oneOf(
            {"rule", "pred", "value", "law", "clue", "question"})];
    change.name = &words.name();
    if (words.at(Node::Kind::Bracket))
        change.outcome = &words.next()[0];
    if (words.atEnd())
        words.fail();
    change.texts = takeWordsOfKind(words, Node::Kind::Text);
    change.annotations = takeWordsOfKind(words, Node::Kind::Annotation);
    words.finish();
    return change;
}

/// `@phrase was` does not replace `@phrase was_not`.
bool isSameAnnotation(const Node& one, const Node& other) {
    const auto key = [](const Node& annotation) {
        const bool hasKey = annotation.text == "@phrase" || annotation.text == "@form";
        const auto text = std::ranges::find(annotation.children, Node::Kind::Text, &Node::kind);
        return annotation.children.first(hasKey ? static_cast<std::size_t>(text - annotation.children.begin()) : 0);
    };
    return one.is(Node::Kind::Annotation) && one.text == other.text &&
           std::ranges::equal(key(one), key(other), {}, &Node::text, &Node::text);
}

/// Writes an override's words into a copy of an item. They keep their own places and their own module's names, so
/// errors, the tuner and the editor all find them in the override.
class Rewriter {
public:
    Rewriter(Checker& checker, const Override& change) : m_checker(checker), m_change(change) {}

    /// Null if the item has no such outcome.
    const Item* rewritten(Item item, SymbolKind kind) {
        if (m_change.outcome && kind != SymbolKind::Rule)
            return nullptr;
        if (item.kind == Item::Kind::Directive) {
            item.words = entryWords(item.words);
        } else if (!m_change.texts.empty()) {
            m_checker.report.abandon(
                "wrong-form", m_change.texts[0].range,
                message("Only a law, a clue or a question has bare words. Put “@say” before these."));
        } else if (kind != SymbolKind::Rule) {
            item.head.children = keep({item.head[0], annotated(item.head[1], m_change.annotations)});
        } else if (!rewriteRule(item.head)) {
            return nullptr;
        }
        return syntax::keep(m_checker.arena, syntax::Items(&item, 1)).data();
    }

private:
    Nodes keep(const std::vector<Node>& nodes) {
        m_checker.addTerms(nodes.size() * (1 + m_change.annotations.size()), m_change.name->range);
        return syntax::keep<Node>(m_checker.arena, nodes);
    }

    void addSurvivors(Nodes words, std::vector<Node>& into) const {
        std::ranges::copy_if(words, std::back_inserter(into), [this](const Node& word) {
            return std::ranges::none_of(m_change.annotations,
                                        [&](const Node& own) { return isSameAnnotation(word, own); });
        });
    }

    /// The node without the annotations that are overridden, and with those added.
    Node annotated(const Node& node, Nodes added) {
        std::vector<Node> children{node.subject()};
        addSurvivors(node.annotations(), children);
        children.insert(children.end(), added.begin(), added.end());
        return {.kind = Node::Kind::Annotated, .range = node.range, .children = keep(children)};
    }

    Nodes entryWords(Nodes words) {
        const auto afterTexts =
            std::find_if(words.begin() + 1, words.end(), [](const Node& word) { return !word.is(Node::Kind::Text); });
        std::vector<Node> result(words.begin(), m_change.texts.empty() ? afterTexts : words.begin() + 1);
        for (const Nodes own : {m_change.texts, m_change.annotations})
            result.insert(result.end(), own.begin(), own.end());
        addSurvivors(words.subspan(static_cast<std::size_t>(afterTexts - words.begin())), result);
        return keep(result);
    }

    bool isChosen(const Node& outcome) const {
        return !m_change.outcome || std::ranges::any_of(outcome.annotations(), [this](const Node& annotation) {
            return annotation.text == "@name" && !annotation.children.empty() &&
                   annotation[0].text == m_change.outcome->text;
        });
    }

    bool rewriteRule(Node& sentence) {
        std::vector<Node> forRule;
        std::vector<Node> forOutcomes;
        for (const Node& annotation : m_change.annotations)
            (m_change.outcome || annotation.text == "@reward" ? forOutcomes : forRule).push_back(annotation);

        Node body = sentence[1];
        std::vector<Node> outcomes;
        bool isChanged = false;
        for (const Node& outcome : body[1].listed(Node::Kind::Outcomes)) {
            isChanged |= isChosen(outcome);
            outcomes.push_back(isChosen(outcome) ? annotated(outcome, forOutcomes) : outcome);
        }
        const Node several{.kind = Node::Kind::Outcomes, .range = body[1].range, .children = keep(outcomes)};
        body.children = keep({body[0], outcomes.size() == 1 ? outcomes[0] : several});
        sentence.children = keep({m_change.outcome ? sentence[0] : annotated(sentence[0], forRule), body});
        return isChanged;
    }

    Checker& m_checker;
    const Override& m_change;
};

class Overrider {
public:
    explicit Overrider(Checker& checker) : m_checker(checker) {}

    void apply(const Item& item) {
        const Override change = readOverride(m_checker, item);
        const std::vector<Target> targets = targetsOf(change);
        bool isChanged = false;
        for (const Target& target : targets) {
            const Item* const result = Rewriter(m_checker, change).rewritten(*target.placed->item, target.kind);
            if (!result)
                continue;
            isChanged = true;
            target.placed->item = result;
            // The wording that was replaced may have been a variable's other use.
            m_checker.rules.allowances.push_back({"used-once", result->range});
        }
        if (!isChanged)
            m_checker.report.abandon(
                "undeclared-name", change.outcome->range,
                message("“%1” has no outcome called “%2”.", change.name->text, change.outcome->text));
        m_checker.overridden.emplace_back(targets[0].kind, change.name);
        if (change.outcome)
            m_checker.overridden.emplace_back(SymbolKind::Outcome, change.outcome);
    }

private:
    struct Target {
        SymbolKind kind;
        PlacedItem* placed;
    };

    void listItems() {
        for (PlacedItem& placed : m_checker.items) {
            if (const std::optional<NamedItem> named = asNamedItem(*placed.item))
                m_items[named->kind].emplace(m_checker.names.fullName(named->kind, *named->name), &placed);
        }
    }

    std::vector<Target> targetsOf(const Override& change) {
        if (m_items.empty())
            listItems();
        std::vector<Target> targets;
        for (const auto& [kind, items] : m_items) {
            if (change.kind.value_or(kind) != kind)
                continue;
            const std::string name = m_checker.names.fullName(kind, *change.name);
            for (auto [item, end] = items.equal_range(name); item != end; ++item)
                targets.push_back({kind, item->second});
            const bool hasFamilies = kind == SymbolKind::Rule || kind == SymbolKind::Clue;
            for (auto item = items.lower_bound(name + '/');
                 hasFamilies && item != items.end() && isInFamily(item->first, name); ++item)
                targets.push_back({kind, item->second});
        }
        if (targets.empty())
            reportNoTarget(*change.name);
        if (targets.front().kind != targets.back().kind)
            m_checker.report.abandon("wrong-form", change.name->range,
                                     message("“%1” is both a %2 and a %3. Say which, as in “#override rule %1”. The "
                                             "other words are pred, value, "
                                             "law, clue and question.",
                                             change.name->text, nounFor(targets.front().kind),
                                             nounFor(targets.back().kind)));
        return targets;
    }

    [[noreturn]] void reportNoTarget(const Node& name) {
        if (m_checker.names.isExcused(name.text) || m_checker.report.isFull()) {
            m_checker.report.followOn();
            throw Abandoned();
        }
        std::vector<std::string_view> candidates;
        for (const auto& [kind, items] : m_items) {
            for (const auto& [candidate, placed] : items)
                candidates.emplace_back(candidate);
        }
        suggest(m_checker.report.error("undeclared-name", name.range,
                                       message("There is nothing called “%1” to override.", name.text)),
                name.text, candidates);
        throw Abandoned();
    }

    Checker& m_checker;
    std::map<SymbolKind, std::multimap<std::string, PlacedItem*>> m_items; ///< By their full names.
};

} // namespace

void applyOverrides(Checker& checker) {
    Overrider overrider(checker);
    forEachSetting(checker, {"#override"}, [&](const Item& item) { overrider.apply(item); });
}

void linkOverrides(Checker& checker) {
    for (const auto& [kind, name] : checker.overridden) {
        if (kind == SymbolKind::Rule)
            checker.index.families.push_back(name->range);
        // These are the kinds that a module can keep to itself.
        if (kind == SymbolKind::Predicate || kind == SymbolKind::Constructor)
            checker.names.use(kind, *name);
        else
            checker.names.find(kind, *name);
    }
}

} // namespace plotwright::check
