#include "core/language/check/Presentations.h"

#include "core/language/check/HostPredicates.h"
#include "core/language/check/Words.h"
#include "core/language/wording/WordingReader.h"

#include <algorithm>

namespace plotwright::check {
namespace {

/// A key such as `tell_B` is about the variable B, and must follow it through a rename.
std::string_view phraseKey(Checker& checker, const Node& key, const Speakers& speakers) {
    const std::size_t suffix = key.text.find('_') + 1;
    if (suffix > 0 && suffix < key.text.size() && key.text[suffix] >= 'A' && key.text[suffix] <= 'Z') {
        const SourceRange range{key.range.file, static_cast<std::uint32_t>(key.range.begin + suffix), key.range.end};
        const Node name{.kind = Node::Kind::Variable, .range = range, .text = key.text.substr(suffix)};
        if (WordingScope scope(checker, speakers, key.range); !scope.find(name))
            suggest(checker.report.error("unknown-placeholder", range, scope.whyNobody(name)), name.text,
                    scope.scope().visibleNames());
    }
    return key.text;
}

void setLabel(Wording wording, Presentation& into) {
    const auto isText = [](const WordingPart& part) { return part.kind == WordingPart::Kind::Text; };
    into.label.clear();
    for (const WordingPart& part : wording.parts)
        into.label += isText(part) ? part.text : into.label.ends_with("…") ? "" : "…";
    into.labelWording = std::ranges::all_of(wording.parts, isText) ? std::nullopt : std::optional(std::move(wording));
}

std::string formName(Words& words) {
    std::string name(words.name().text);
    while (!words.at(Node::Kind::Text))
        name += ' ' + std::string(words.name().text);
    return name;
}

/// Reads `@form` or `@gender`, which only a value can have. False if the annotation is neither.
bool readGrammar(Checker& checker, const Node& annotation, const Speakers& speakers, Presentation& into) {
    if (annotation.text != "@form" && annotation.text != "@gender")
        return false;
    attempt([&] {
        Words words(checker, annotation);
        if (annotation.text == "@gender") {
            into.gender = words.oneOf({"masculine", "feminine", "neuter", "plural"});
        } else {
            const std::string name = formName(words);
            into.forms[name] = {readWording(checker, words.next(Node::Kind::Text), speakers, WordingPlace::Sentence)};
        }
        words.finish();
    });
    return true;
}

void markAsEvent(Checker& checker, const Node& annotation, PredicateId predicate) {
    checker.rules.predicates[predicate].isEvent = true;
    Words(checker, annotation).finish();
}

void readPhrase(Checker& checker, const Item& item) {
    Words words(checker, item);
    const std::string key(words.name().text);
    std::vector<std::string> texts;
    std::vector<Wording> wordings;
    do {
        const Node& text = words.next(Node::Kind::Text);
        texts.push_back(unquoted(text.text));
        wordings.push_back(readWording(checker, text, {}, WordingPlace::Phrase));
    } while (!words.atEnd());
    checker.rules.phrases[key] = std::move(texts);
    checker.rules.grammar.phrases[key] = std::move(wordings);
}

void readSharedForm(Checker& checker, const Item& item) {
    Words words(checker, item);
    SharedForm& form = checker.rules.grammar.forms[formName(words)];
    do {
        const Node& text = words.next(Node::Kind::Text);
        if (words.accept(TokenKind::Equals))
            form.words[unquoted(text.text)] = words.text();
        else
            form.pattern = readWording(checker, text, Speakers(std::vector<TypeId>(1)), WordingPlace::Sentence);
    } while (words.accept(TokenKind::Comma));
    words.finish();
}

} // namespace

bool readPresentation(Checker& checker, const Node& annotation, const Speakers& speakers, Presentation& into) {
    const std::string_view kind = annotation.text.substr(1);
    const bool isWording = kind == "say" || kind == "tell" || kind == "saw" || kind == "phrase";
    if (!isWording && kind != "icon" && kind != "label" && kind != "tag")
        return false;
    attempt([&] {
        Words words(checker, annotation);
        if (isWording) {
            std::vector<Wording>& wordings =
                into.wordings[std::string(kind == "phrase" ? phraseKey(checker, words.name(), speakers) : kind)];
            do
                wordings.push_back(
                    readWording(checker, words.next(Node::Kind::Text), speakers, WordingPlace::Sentence));
            while (!words.atEnd());
        } else if (kind == "tag") {
            do {
                into.tags.emplace_back(words.name().text);
                words.accept(TokenKind::Comma);
            } while (!words.atEnd());
        } else if (kind == "label") {
            setLabel(readWording(checker, words.next(Node::Kind::Text), speakers, WordingPlace::Label), into);
        } else {
            into.icon = words.text();
        }
        words.finish();
    });
    return true;
}

void inherit(Presentation& inner, const Presentation& outer) {
    if (inner.icon.empty())
        inner.icon = outer.icon;
    if (inner.label.empty()) {
        inner.label = outer.label;
        inner.labelWording = outer.labelWording;
    }
    inner.tags.insert(inner.tags.end(), outer.tags.begin(), outer.tags.end());
    inner.wordings.insert(outer.wordings.begin(), outer.wordings.end());
}

void checkPresentations(Checker& checker) {
    RuleSet& rules = checker.rules;
    for (const auto& [kind, row, annotations, use] : checker.annotated) {
        checker.report.enter(use);
        const bool isValue = kind == SymbolKind::Constructor;
        const Speakers speakers(isValue ? rules.constructors[ConstructorId(row)].parameters
                                        : rules.predicates[PredicateId(row)].parameters);
        const auto stored = [&, row = row]() -> Presentation& {
            return isValue ? rules.constructors[ConstructorId(row)].presentation
                           : rules.predicates[PredicateId(row)].presentation;
        };
        // A macro in a wording's conditions may add quoted constants, and so move this constructor.
        Presentation shown = std::move(stored());
        for (const Node& annotation : annotations) {
            if (annotation.text == "@host" && !isValue && !rules.predicates[PredicateId(row)].derived)
                attempt([&] { markAsHosted(checker, annotation, PredicateId(row)); });
            else if (annotation.text == "@event" && !isValue && !rules.predicates[PredicateId(row)].derived)
                attempt([&] { markAsEvent(checker, annotation, PredicateId(row)); });
            else if (!readPresentation(checker, annotation, speakers, shown) &&
                     !(isValue && readGrammar(checker, annotation, speakers, shown)))
                rejectWord(checker, annotation);
        }
        const auto said = shown.wordings.find("say");
        rules.grammar.varies |= isValue && said != shown.wordings.end() && said->second.size() > 1;
        stored() = std::move(shown);
    }
    forEachSetting(checker, {"#phrase"}, [&](const Item& item) { readPhrase(checker, item); });
    forEachSetting(checker, {"#form"}, [&](const Item& item) { readSharedForm(checker, item); });
}

} // namespace plotwright::check
