#include "core/language/Unicode.h"
#include "core/language/Vocabulary.h"
#include "core/language/laws/LawWords.h"
#include "core/language/modules/Library.h"
#include "core/language/symbols/Draft.h"
#include "core/language/symbols/Signatures.h"

#include <algorithm>

namespace plotwright {
namespace {

class Completer {
public:
    Completer(const Compilation& compilation, std::string_view text, std::uint32_t offset)
        : m_compilation(compilation),
          m_index(*compilation.symbols),
          m_text(text),
          m_offset(offset),
          m_draft(m_index, text, offset) {
        m_result.begin = m_draft.isWritingToken() ? m_draft[m_draft.cursor()].begin : offset;
    }

    Completions run() {
        const auto writing = [this](TokenKind kind) {
            return m_draft.isWritingToken() && m_draft.is(m_draft.cursor(), kind);
        };
        if (m_draft.isInComment())
            return m_result;
        if (writing(TokenKind::Directive) || writing(TokenKind::Annotation)) {
            for (const VocabularyEntry& entry : vocabulary())
                offer(SymbolKind::Keyword, entry.word, std::string(entry.example));
        } else if (writing(TokenKind::Text)) {
            completePlaceholder();
        } else {
            completeWord();
        }
        std::ranges::sort(m_result.items, {}, &Completion::text);
        const auto repeats = std::ranges::unique(m_result.items, {}, &Completion::text);
        m_result.items.erase(repeats.begin(), repeats.end());
        return std::move(m_result);
    }

private:
    std::string_view typed() const { return m_text.substr(m_result.begin, m_offset - m_result.begin); }

    void offer(SymbolKind kind, std::string_view text, std::string detail = {}) {
        if (canonical(text).starts_with(canonical(typed())))
            m_result.items.push_back({kind, std::string(text), std::move(detail)});
    }

    void offerWords(std::initializer_list<std::string_view> words) {
        for (const std::string_view word : words)
            offer(SymbolKind::Keyword, word);
    }

    template <typename Fits>
    void offerSymbols(SymbolKind kind, Fits fits) {
        for (const SymbolEntry& symbol : m_index.symbols) {
            const auto name = symbol.kind == kind ? m_index.nameIn(m_draft.use(), symbol) : std::nullopt;
            if (name && canonical(*name).starts_with(canonical(typed())) && fits(symbol))
                offer(kind, *name, signatureOf(m_compilation, symbol, symbol.extent));
        }
    }

    void offerAll(std::initializer_list<SymbolKind> kinds) {
        for (const SymbolKind kind : kinds)
            offerSymbols(kind, [](const SymbolEntry&) { return true; });
    }

    /// With no type, all of them.
    void offerVariables(TypeId wanted = {}) {
        for (const auto& [name, type] : m_draft.variables()) {
            if (!wanted || !type || type == wanted)
                offer(SymbolKind::Variable, name, type ? typeName(m_index, type) : "");
        }
    }

    void offerAttributes(TypeId owner) {
        offerSymbols(SymbolKind::Predicate, [&](const SymbolEntry& symbol) {
            return symbol.parameters.size() == 2 && (!owner || symbol.parameters[0] == owner);
        });
    }

    void completePlaceholder() {
        const std::string_view written = typed();
        const std::size_t bracket = written.find_last_of("{[]}:|");
        if (bracket == std::string_view::npos || (written[bracket] != '{' && written[bracket] != '['))
            return;
        // Forms may come before the variable.
        const std::size_t opener = written.find_last_of("{[ ");
        const std::size_t period = written.find('.', opener);
        m_result.begin += (period == std::string_view::npos ? opener : period) + 1;
        if (period == std::string_view::npos)
            offerVariables();
        else
            offerAttributes(m_draft.variables()[written.substr(opener + 1, period - opener - 1)]);
    }

    void completeWord() {
        const std::size_t cursor = m_draft.cursor();
        const Draft::Run run = m_draft.runBefore(cursor);
        const std::string_view opener = run.opener ? m_draft.word(*run.opener) : "";
        if (m_draft.word(0) == "#use") {
            completeUse(opener, run.words.empty() ? opener : m_draft.word(run.words.back()));
        } else if (opener == "stage") {
            offerAll({SymbolKind::Stage});
        } else if (opener == "#expect" && !run.words.empty()) {
            completeSubject(m_draft.word(run.words.front()), m_draft.word(run.words.back()));
        } else if (opener.starts_with('#')) {
            completeDirective(opener, run.words.size());
            if (opener == "#clue" && run.words.size() > 1)
                offerWords({"if", "for"});
        } else if (const std::optional<std::size_t> annotation = annotationOf(run)) {
            completeAnnotation(m_draft.word(*annotation));
            if (m_draft.word(0) == "#clue" && (!run.words.empty() || opener == "@lie"))
                offerWords({"if", "for"});
        } else if (isInBrackets()) {
            completeBracket();
        } else if (m_draft.word(0) == "#pattern") {
            offerAll({SymbolKind::Rule});
            offerWords({"then", "or", "without"});
            offerVariables();
        } else if (m_draft.hasFormula() && run.opener && !m_draft.placeOf(cursor).head) {
            completeFormula(run);
        } else if (m_draft.isDeclaration()) {
            offerAll({SymbolKind::Type});
        } else {
            completeFact(run);
        }
    }

    /// What the module of this `#use` declares or takes, by its own names. It is known once the line has been checked.
    template <typename Fits>
    void offerOfModule(Fits fits) {
        for (const SymbolEntry& symbol : m_index.symbols) {
            if (symbol.use && textOf(m_compilation.sources, m_index.uses[symbol.use].site) == m_draft.word(1) &&
                fits(symbol))
                offer(symbol.kind, symbol.ownName(), signatureOf(m_compilation, symbol, symbol.extent));
        }
    }

    void completeUse(std::string_view opener, std::string_view previous) {
        using enum SymbolKind;
        bool isOmitting = false;
        for (std::size_t at = 2; at < m_draft.cursor(); ++at)
            isOmitting |= m_draft.word(at) == "without";
        if (m_draft.cursor() == 1) {
            for (const std::string_view module : libraryModules())
                offer(File, module, libraryPath(module));
        } else if (isOmitting) {
            offerOfModule([](const SymbolEntry& symbol) {
                return symbol.kind == Rule || symbol.kind == Law || symbol.kind == Clue;
            });
        } else if (previous == "with" || previous == ",") {
            offerOfModule([](const SymbolEntry& symbol) { return symbol.isParameter || symbol.kind == Option; });
        } else if (previous == "=") {
            offerAll({Type, Constructor, Predicate, Stage, Need, Option});
        } else if (opener != "#use") {
            offerWords({"without"});
        } else if (previous != "as") {
            offerWords({"as", "with", "without"});
        }
    }

    std::optional<std::size_t> annotationOf(Draft::Run run) const {
        while (m_draft.is(run.opener, TokenKind::Comma))
            run = m_draft.runBefore(*run.opener);
        return m_draft.is(run.opener, TokenKind::Annotation) ? run.opener : std::nullopt;
    }

    bool isInBrackets() const {
        for (std::size_t at = m_draft.cursor(); at-- > 0 && !m_draft.is(at, TokenKind::CloseBracket);) {
            if (m_draft.is(at, TokenKind::OpenBracket))
                return true;
        }
        return false;
    }

    void completeBracket() {
        if (m_draft.is(m_draft.cursor() - 1, TokenKind::Colon)) {
            offerAll({SymbolKind::Type});
        } else if (m_draft.word(0) == "#pattern" || (m_draft.word(0) == "#override" && m_draft.cursor() <= 4)) {
            offerAll({SymbolKind::Outcome});
        } else {
            offerAll({SymbolKind::Option});
            offerVariables();
            if (m_draft.hasFormula())
                offerLawWords(true);
            else if (m_draft.is(m_draft.cursor() - 1, TokenKind::OpenBracket))
                offerWords({"else", "each"});
        }
    }

    void offerLawWords(bool forRound) {
        for (const LawWord& word : lawWords()) {
            if (word.namesRound() == forRound)
                offer(SymbolKind::Keyword, word.word, std::string(word.example));
        }
    }

    void offerValues(TypeId type) {
        offerVariables(type);
        offerSymbols(SymbolKind::Constructor, [&](const SymbolEntry& symbol) { return !type || symbol.type == type; });
    }

    /// Where no fact has begun.
    void completeFormula(const Draft::Run& run) {
        const std::size_t before = m_draft.cursor() - 1;
        const LawWord* const word = findLawWord(m_draft.word(before));
        if (m_draft.is(before, TokenKind::Same) || m_draft.is(before, TokenKind::Different)) {
            offerValues(m_draft.variables()[m_draft.word(*run.opener - 1)]);
        } else if (m_draft.is(before, TokenKind::Range) || (word && word->takesRound())) {
            offerLawWords(true);
            for (const auto& [name, type] : m_draft.variables()) {
                if (!type)
                    offer(SymbolKind::Variable, name);
            }
        } else if (!word || (!word->binds() && word->kind != LawWord::Kind::Ago)) {
            offerAll({SymbolKind::Predicate, SymbolKind::Macro});
            offerLawWords(false);
        }
    }

    void completeFact(const Draft::Run& run) {
        const Draft::Place place = m_draft.placeOf(m_draft.cursor());
        if (place.head) {
            if (place.argument < place.head->parameters.size())
                offerValues(place.type());
            return;
        }
        // After the colon of a bare name comes either what it is declared as, or the first premise of a rule.
        if (m_draft.is(run.opener, TokenKind::Colon) && run.words.empty() && !m_draft.runBefore(*run.opener).opener) {
            offerWords({"pred", "bwd", "type"});
            offerAll({SymbolKind::Type});
            if (*run.opener > 1)
                return;
        }
        offerAll({SymbolKind::Predicate, SymbolKind::Macro});
        if (!run.opener || m_draft.is(run.opener, TokenKind::Comma))
            offerAll({SymbolKind::Context});
    }

    void offerKindsOfClue() {
        for (const ClueRule& clue : m_index.draft->casebook.clues)
            offer(SymbolKind::Keyword, clue.kind);
    }

    void completeAnnotation(std::string_view annotation) {
        if (annotation == "@examine" || annotation == "@crime")
            offerValues({});
        else if (annotation == "@by" && m_draft.hasFormula())
            offerValues(m_index.draft->personType);
        else if (annotation == "@after")
            offerAll({SymbolKind::Clue});
        else if (annotation == "@kind")
            offerKindsOfClue();
        else if (annotation == "@by" || annotation == "@same" || annotation == "@reward")
            offerVariables(m_index.draft->personType);
        if (annotation == "@reward")
            offerAll({SymbolKind::Need});
        else if (annotation == "@reveals" || annotation == "@weight")
            offerVariables();
        else if (annotation == "@witness" || annotation == "@admit" || annotation == "@priority")
            offerAll({SymbolKind::Option});
    }

    void completeSubject(std::string_view measure, std::string_view last) {
        const bool asksWhatCanHappen = measure == "possible" || measure == "impossible";
        if (asksWhatCanHappen && (last == "rule" || last == "pattern"))
            offerAll({last == "rule" ? SymbolKind::Rule : SymbolKind::Pattern});
        else if (asksWhatCanHappen)
            offerWords({"within", "rule", "pattern", "ending", "stuck", "breach"});
        else if (measure == "law")
            offerAll({SymbolKind::Law});
        else if (measure == "clue")
            for (const ClueRule& clue : m_index.draft->casebook.clues)
                offer(SymbolKind::Clue, clue.kind);
        else if (measure == "technique")
            offerWords({"direct", "suppose", "cases"});
        else
            offerAll({SymbolKind::Rule, SymbolKind::Pattern, SymbolKind::Need});
    }

    void completeDirective(std::string_view directive, std::size_t position) {
        using enum SymbolKind;
        const bool aboutStage =
            directive == "#turns" || directive == "#agents" || directive == "#clock" || directive == "#interactive";
        if (directive == "#setup" || (aboutStage && position == 0) || (directive == "#trace" && position == 1))
            offerAll({Stage});
        else if (directive == "#trace" && position == 2)
            offerAll({Context});
        else if (directive == "#turns")
            offerWords({"matches", "ordered", "actors", "rounds"});
        else if (directive == "#agents" && position == 1)
            offerWords({"random", "greedy", "mcts", "designer", "plugin"});
        else if (directive == "#agents")
            offerWords({"expansions", "playout", "exploration", "weigh_outcomes", "others_move", "if"});
        else if (directive == "#actors" || directive == "#if" || directive == "#weigh")
            offerAll({directive == "#actors" ? Type : directive == "#if" ? Option : Need});
        else if (directive == "#draw")
            offerAttributes(m_index.draft->personType);
        else if (directive == "#role" && position > 0)
            offerAll({Predicate, Constructor, Rule});
        else if (directive == "#known")
            offerAll({Predicate});
        else if (directive == "#never" || directive == "#always")
            offerAll({Predicate, Macro});
        else
            completeModuleDirective(directive);
    }

    void completeModuleDirective(std::string_view directive) {
        using enum SymbolKind;
        if (directive == "#takes")
            offerAll({Type});
        else if (directive == "#override")
            offerAll({Rule, Predicate, Constructor, Law, Clue, Question});
        else if (directive == "#offers")
            offerAll({Type, Constructor, Predicate, Context, Macro, Stage, Rule, Option, Pattern, Law, Clue, Question});
    }
    const Compilation& m_compilation;
    const SymbolIndex& m_index;
    std::string_view m_text;
    std::uint32_t m_offset;
    Draft m_draft;
    Completions m_result;
};

} // namespace

Completions completionsAt(const Compilation& compilation, std::string_view text, std::uint32_t offset) {
    return compilation.symbols && offset <= text.size() ? Completer(compilation, text, offset).run()
                                                        : Completions{offset};
}

std::optional<ArgumentHint> argumentHintAt(const Compilation& compilation, std::string_view text,
                                           std::uint32_t offset) {
    if (!compilation.symbols || offset > text.size())
        return std::nullopt;
    const Draft draft(*compilation.symbols, text, offset);
    const Draft::Place place = draft.placeOf(draft.cursor());
    if (draft.isInComment() || draft.isDeclaration() || !place.head || place.argument >= place.head->parameters.size())
        return std::nullopt;
    ArgumentHint hint{.name = std::string(draft.word(place.headToken)),
                      .current = place.argument,
                      .begin = draft[place.headToken].begin};
    for (const TypeId type : place.head->parameters)
        hint.parameters.push_back(typeName(*compilation.symbols, type));
    return hint;
}

} // namespace plotwright
