#include "studio/editor/Highlighter.h"

#include "studio/project/Document.h"
#include "studio/widgets/Theme.h"

#include <Qsci/qsciscintillabase.h>

namespace plotwright::studio {
namespace {

using Sci = QsciScintillaBase;

/// A line's state is its depth at its end, with this flag if a law, a clue or a question goes on past it.
constexpr long withinLaw = 1L << 16;

bool hasRightToLeft(std::string_view text) {
    return std::ranges::any_of(QString::fromUtf8(text.data(), std::ssize(text)), [](QChar letter) {
        return letter.direction() == QChar::DirR || letter.direction() == QChar::DirAL;
    });
}

/// Scintilla gives no width to a run of one style that reads from the right, and draws the next run over it. So the
/// rest of the line becomes one run, which starts at an annotation if it can, since that reads from the left.
void joinRightToLeft(std::string_view line, std::string& styles) {
    if (!hasRightToLeft(line))
        return;
    std::optional<std::size_t> annotation;
    for (const Token token : tokenize(line)) {
        if (token.kind == TokenKind::Annotation) {
            annotation = token.begin;
        } else if (token.kind != TokenKind::Comment && hasRightToLeft(token.in(line))) {
            const std::size_t begin = annotation.value_or(token.begin);
            styles.replace(begin, line.size() - begin, line.size() - begin, static_cast<char>(Style::Text));
            return;
        }
    }
}

} // namespace

Highlighter::Highlighter(QsciScintillaBase& view, const Document& document)
    : QObject(&view), m_view(view), m_document(document) {
    connect(&view, &Sci::SCN_STYLENEEDED, this, &Highlighter::styleUpTo);
}

void Highlighter::applyTheme() {
    constexpr std::pair<Style, Colour> colours[] = {
        {Style::Variable, Colour::Blue},   {Style::Keyword, Colour::Pink},      {Style::Number, Colour::Orange},
        {Style::Text, Colour::Positive},   {Style::Placeholder, Colour::Blue},  {Style::Directive, Colour::Pink},
        {Style::Annotation, Colour::Teal}, {Style::Comment, Colour::MutedText}, {Style::Operator, Colour::MutedText},
        {Style::Arrow, Colour::Pink}};
    for (const auto& [style, colour] : colours)
        m_view.SendScintilla(Sci::SCI_STYLESETFORE, static_cast<unsigned long>(style), theme().colour(colour));
    m_view.SendScintilla(Sci::SCI_STYLESETBOLD, static_cast<unsigned long>(Style::Arrow), 1L);
}

void Highlighter::styleUpTo(int position) {
    const std::string_view text = m_document.text();
    // The view asks in the middle of its own edits too, and again once the document has caught up.
    if (std::ssize(text) != m_view.SendScintilla(Sci::SCI_GETLENGTH))
        return;
    const long first = m_view.SendScintilla(Sci::SCI_LINEFROMPOSITION, m_view.SendScintilla(Sci::SCI_GETENDSTYLED));
    const long last = m_view.SendScintilla(Sci::SCI_LINEFROMPOSITION, position);
    const long start = m_view.SendScintilla(Sci::SCI_POSITIONFROMLINE, first);
    std::string styles;
    for (long line = first; line <= last; ++line) {
        const auto words = text.substr(start + styles.size(), m_view.SendScintilla(Sci::SCI_LINELENGTH, line));
        const long before = line > 0 ? m_view.SendScintilla(Sci::SCI_GETLINESTATE, line - 1) : 0;
        LawKeywords keywords((before & withinLaw) != 0);
        std::string ofLine = stylesOf(words, keywords);
        joinRightToLeft(words, ofLine);
        styles += ofLine;
        const long depth = foldLine(line, words, before & ~withinLaw);
        m_view.SendScintilla(Sci::SCI_SETLINESTATE, line, depth | (keywords.isWithin() ? withinLaw : 0));
    }
    m_view.SendScintilla(Sci::SCI_STARTSTYLING, start, 0xFFL);
    m_view.SendScintilla(Sci::SCI_SETSTYLINGEX, styles.size(), styles.c_str());
}

// The depth is two for each open brace, and one more within an unfinished item.
long Highlighter::foldLine(long line, std::string_view text, long before) {
    long braces = before / 2;
    bool inItem = before % 2 != 0;
    const std::vector<Token> tokens = tokenize(text);
    for (const Token token : tokens) {
        if (token.kind == TokenKind::Comment)
            continue;
        const int opens = (token.kind == TokenKind::OpenBrace) - (token.kind == TokenKind::CloseBrace);
        braces = std::clamp(braces + opens, 0L, 500L);
        inItem = opens == 0 && token.kind != TokenKind::Period && token.kind != TokenKind::Comma;
    }
    const long after = 2 * braces + inItem;

    const bool closes = !tokens.empty() && tokens.front().kind == TokenKind::CloseBrace;
    const long level = Sci::SC_FOLDLEVELBASE + (closes ? before / 2 * 2 : before);
    m_view.SendScintilla(Sci::SCI_SETFOLDLEVEL, line, level | (after > before ? Sci::SC_FOLDLEVELHEADERFLAG : 0));
    // The last entry of a context has no comma after it, and yet has nothing to fold.
    if (closes && line > 0 &&
        (m_view.SendScintilla(Sci::SCI_GETFOLDLEVEL, line - 1) & Sci::SC_FOLDLEVELNUMBERMASK) == level)
        m_view.SendScintilla(Sci::SCI_SETFOLDLEVEL, line - 1, level);
    return after;
}

} // namespace plotwright::studio
