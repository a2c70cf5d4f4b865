#include "core/language/wording/WordingReader.h"

#include "core/language/Arithmetic.h"
#include "core/language/TextLimits.h"
#include "core/language/wording/Escapes.h"
#include "core/language/wording/Plurals.h"
#include "core/language/wording/WordingConditions.h"

namespace plotwright::check {
namespace {

std::uint64_t fingerprintOf(std::string_view text) {
    std::uint64_t hash = text.size();
    for (const char byte : text)
        hash = combineHashes(hash, static_cast<unsigned char>(byte));
    return hash;
}

void addWords(WordingParts& parts, std::string_view written) {
    if (parts.empty() || parts.back().kind != WordingPart::Kind::Text)
        parts.emplace_back();
    parts.back().text += unescaped(written);
}

class WordingReader {
    using Kind = WordingPart::Kind;

public:
    WordingReader(Checker& checker, const Node& text, const Speakers& speakers, WordingPlace place)
        : m_checker(checker),
          m_node(text),
          m_text(text.text.substr(0, text.text.size() - 1)),
          m_place(place),
          m_scope(checker, speakers, text.range) {}

    Wording read() {
        Wording wording{.range = m_node.range, .fingerprint = fingerprintOf(m_text)};
        while (m_at < m_text.size()) {
            const std::size_t begin = m_at;
            try {
                readPart(wording.parts, "{[", 0);
            } catch (const Misread&) {
                addWords(wording.parts, m_text.substr(begin, m_at - begin));
            }
        }
        m_scope.describe(wording);
        return wording;
    }

private:
    /// Thrown to keep a placeholder as plain text.
    struct Misread {};

    /// What stands between `{` and `}`, or between `[` and `:`.
    struct Heading {
        std::vector<Node> words;
        std::optional<std::string_view> conditions; ///< After the word `if`.
    };

    SourceRange rangeOf(std::string_view piece) const {
        const auto begin = static_cast<std::uint32_t>(m_node.range.begin + (piece.data() - m_text.data()));
        return {m_node.range.file, begin, static_cast<std::uint32_t>(begin + piece.size())};
    }
    SourceRange rangeFrom(std::size_t begin) const { return rangeOf(m_text.substr(begin, m_at - begin)); }
    Node wordNode(std::string_view word) const {
        return {.kind = Node::Kind::Variable, .range = rangeOf(word), .text = word, .use = m_node.use};
    }

    bool accept(char sign) {
        const bool found = m_at < m_text.size() && m_text[m_at] == sign;
        m_at += found ? 1 : 0;
        return found;
    }

    std::size_t find(std::string_view signs) const { return findUnnested(m_text, m_at, signs); }

    Diagnostic& report(std::string_view name, SourceRange range, Message words) {
        return m_place == WordingPlace::Sentence ? m_checker.report.error(name, range, std::move(words))
                                                 : m_checker.report.warning(name, range, std::move(words));
    }

    [[noreturn]] void giveUp() const {
        if (m_place == WordingPlace::Sentence)
            throw Abandoned();
        throw Misread();
    }

    [[noreturn]] void fail(std::size_t begin) {
        report("bad-placeholder", rangeFrom(begin),
               message("A placeholder is written {A}, {A.surname}, [A:his|her|their] or [said|muttered]. For a plain "
                       "bracket, write \\{ or \\[."));
        giveUp();
    }

    void readPart(WordingParts& parts, std::string_view stops, std::size_t depth) {
        const std::size_t begin = m_at;
        if (!accept('{') && !accept('[')) {
            m_at = find(stops);
            addWords(parts, m_text.substr(begin, m_at - begin));
            return;
        }
        if (depth >= TextLimits::wordingDepth) {
            m_at = m_text.size();
            report("limit", rangeFrom(begin),
                   message("Placeholders nest deeper here than the limit of %1.", TextLimits::wordingDepth));
            giveUp();
        }
        WordingPart part = m_text[begin] == '{' ? insertion(begin) : choice(begin, depth);
        if (part.firstLocal)
            m_scope.scope().hideFrom(part.firstLocal.index());
        part.range = rangeFrom(begin);
        m_checker.rules.grammar.varies |= part.kind == Kind::Alternatives || part.kind == Kind::Phrase;
        parts.push_back(std::move(part));
    }

    Heading headingUpTo(std::size_t end) const {
        Heading heading;
        for (std::size_t at = m_text.find_first_not_of(' ', m_at); at < end && !heading.conditions;) {
            const std::size_t after = std::min(m_text.find(' ', at), end);
            if (const std::string_view word = m_text.substr(at, after - at); word == "if" && after < end)
                heading.conditions = m_text.substr(after, end - after);
            else
                heading.words.push_back(wordNode(word));
            at = m_text.find_first_not_of(' ', after);
        }
        return heading;
    }

    WordingPart insertion(std::size_t begin) {
        const std::size_t end = find("}");
        Heading heading = headingUpTo(end);
        m_at = end;
        if (!accept('}') || heading.words.empty())
            fail(begin);
        if (heading.words[0].text.starts_with('#'))
            return phrase(heading, begin);
        WordingPart part = subject(heading, begin);
        for (const Node& word : heading.words)
            part.formNames.emplace_back(m_checker.spellings.find(word.text));
        if (!heading.conditions || part.counts)
            return part;
        WordingPart list{.kind = Kind::List,
                         .variable = part.variable,
                         .type = m_scope.scope().slots[part.variable].sort.type,
                         .conditions = std::exchange(part.conditions, {}),
                         .firstLocal = std::exchange(part.firstLocal, {})};
        part.range = rangeFrom(begin);
        list.branches.emplace_back().parts.push_back(std::move(part));
        return list;
    }

    WordingPart phrase(const Heading& heading, std::size_t begin) {
        WordingPart part{.kind = Kind::Phrase,
                         .text = std::string(m_checker.spellings.find(heading.words[0].text.substr(1)))};
        if (part.text.empty() || heading.conditions)
            fail(begin);
        for (const Node& word : std::span(heading.words).subspan(1)) {
            Heading argument{{word}};
            part.arguments.push_back(subject(argument, begin));
            part.arguments.back().range = word.range;
        }
        return part;
    }

    /// Reads the conditions, and takes the subject and its `count` off the end of the words.
    WordingPart subject(Heading& heading, std::size_t begin) {
        const std::string_view written = heading.words.back().text;
        heading.words.pop_back();
        const std::size_t period = written.find('.');
        if (period == 0 || written.ends_with('.') || written.find_first_of(":{}[]|") != std::string_view::npos)
            fail(begin);
        WordingPart part{.kind = Kind::Name};
        readConditions(heading, part);
        const Node who = wordNode(written.substr(0, period));
        part.variable = m_scope.find(who);
        if (!part.variable) {
            suggest(report("unknown-placeholder", who.range, m_scope.whyNobody(who)), who.text,
                    m_scope.scope().visibleNames());
            giveUp();
        }
        Sort sort = m_scope.scope().slots[part.variable].sort;
        part.counts = heading.conditions && !heading.words.empty() && heading.words.back().text == "count";
        if (part.counts) {
            heading.words.pop_back();
            sort = {.number = true};
        } else if (period != std::string_view::npos) {
            part.kind = Kind::Attribute;
            part.attribute = attributeOf(who, sort.type, wordNode(written.substr(period + 1)));
            sort = m_scope.scope().sortOf(m_checker.rules.predicates[part.attribute].parameters[1]);
        }
        part.type = sort.type;
        part.isNumber = sort.number;
        return part;
    }

    void readConditions(const Heading& heading, WordingPart& part) {
        if (!heading.conditions)
            return;
        const auto read = [&] {
            part.conditions = readWordingConditions(m_scope, wordNode(*heading.conditions), part.firstLocal);
        };
        if (m_place == WordingPlace::Sentence)
            read();
        else if (!m_checker.report.attemptLeniently(read))
            giveUp();
    }

    PredicateId attributeOf(const Node& who, TypeId owner, const Node& name) {
        const SymbolEntry* const entry = m_place == WordingPlace::Sentence
                                             ? m_checker.names.use(SymbolKind::Predicate, name)
                                             : m_checker.names.find(SymbolKind::Predicate, name);
        if (!entry && m_place == WordingPlace::Sentence)
            giveUp();
        if (!entry || entry->parameters.size() != 2 ||
            (owner && entry->parameters[0] && entry->parameters[0] != owner)) {
            report("wrong-type", name.range,
                   message("“%1” is no attribute of “%2”. An attribute has two arguments: its owner and its value.",
                           name.text, who.text));
            giveUp();
        }
        return PredicateId(entry->row);
    }

    /// Any other words before a colon are the start of the first alternative.
    static Kind kindOf(const Heading& heading) {
        const std::string_view first = heading.words.empty() ? "" : heading.words[0].text;
        const std::size_t words = heading.words.size();
        if (!heading.conditions && words == 2 && (first == "verb" || first == "they"))
            return first == "verb" ? Kind::Verb : Kind::PronounVerb;
        if (!heading.conditions)
            return words == 1 && first.find_first_of("{[") == std::string_view::npos ? Kind::Forms : Kind::Alternatives;
        if (words == 2 && (first == "each" || first == "count"))
            return first == "each" ? Kind::List : Kind::Forms;
        return words == 0 ? Kind::Conditional : Kind::Alternatives;
    }

    WordingPart choice(std::size_t begin, std::size_t depth) {
        const std::size_t end = find(":|]");
        Heading heading = m_text.substr(end).starts_with(':') ? headingUpTo(end) : Heading();
        const Kind kind = kindOf(heading);
        WordingPart part;
        if (kind == Kind::Alternatives) {
            const bool isPlain = m_place == WordingPlace::Label ||
                                 (m_place == WordingPlace::Phrase && m_text.substr(end).starts_with(']'));
            if (isPlain && depth == 0) {
                m_at = end == m_text.size() ? end : m_at;
                throw Misread();
            }
        } else {
            m_at = end + 1;
            if (kind == Kind::Conditional)
                readConditions(heading, part);
            else
                part = subject(heading, begin);
        }
        part.kind = kind;
        readBranches(part, depth);
        if (!accept(']') || !hasFittingBranches(part))
            fail(begin);
        if (kind == Kind::Alternatives)
            part.fingerprint = fingerprintOf(m_text.substr(begin, m_at - begin));
        return part;
    }

    void readBranches(WordingPart& part, std::size_t depth) {
        do {
            // What the conditions bind has a value only in the first branch, and in no branch of a count.
            if (part.firstLocal && (part.counts || !part.branches.empty()))
                m_scope.scope().hideFrom(part.firstLocal.index());
            WordingBranch branch{part.kind == Kind::Forms && (part.isNumber || !part.type) ? key() : ""};
            while (m_at < m_text.size() && m_text[m_at] != '|' && m_text[m_at] != ']')
                readPart(branch.parts, "{[|]", depth + 1);
            part.branches.push_back(std::move(branch));
        } while (accept('|'));
    }

    std::string key() {
        const std::size_t end = find("={[|]");
        const std::string_view word = m_text.substr(m_at, end - m_at);
        const std::optional<std::int64_t> number = wholeNumber(word);
        if (!m_text.substr(end).starts_with('=') || !(number || isPluralKeyword(word)))
            return {};
        m_at = end + 1;
        return number ? std::to_string(*number) : std::string(word);
    }

    static bool hasFittingBranches(const WordingPart& part) {
        const std::size_t count = part.branches.size();
        if (part.kind == Kind::Conditional || part.kind == Kind::List)
            return count <= 2;
        if (part.kind == Kind::Verb || part.kind == Kind::PronounVerb)
            return count == 2;
        return count >= 2 || (part.kind == Kind::Forms && (part.isNumber || !part.type));
    }

    Checker& m_checker;
    const Node& m_node;
    std::string_view m_text;
    WordingPlace m_place;
    WordingScope m_scope;
    std::size_t m_at = 1;
};

} // namespace

Wording readWording(Checker& checker, const Node& text, const Speakers& speakers, WordingPlace place) {
    return WordingReader(checker, text, speakers, place).read();
}

} // namespace plotwright::check
