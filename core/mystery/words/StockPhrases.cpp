#include "core/language/Lexer.h"
#include "core/mystery/words/Phrasebook.h"

namespace plotwright::mystery {
namespace {

constexpr std::string_view stockPhraseFile =
#include "StockPhrases.inc"
    ;

/// The file has only `#phrase` lines, so each name is a key.
Phrases readStockPhrases() {
    Phrases phrases;
    std::string key;
    for (const plotwright::Token& token : tokenize(stockPhraseFile))
        if (token.kind == TokenKind::Name)
            key = token.in(stockPhraseFile);
        else if (token.kind == TokenKind::Text)
            phrases[key].push_back(unquoted(token.in(stockPhraseFile)));
    return phrases;
}

} // namespace

const Phrases& stockPhrases() {
    static const Phrases phrases = readStockPhrases();
    return phrases;
}

} // namespace plotwright::mystery
