#pragma once

#include <QObject>

class QsciScintillaBase;

namespace plotwright::studio {

class Document;

/// The Scintilla style of each byte of rule text.
enum class Style : char {
    Plain,
    Variable,
    Keyword,
    Number,
    Text,
    Placeholder,
    Directive,
    Annotation,
    Comment,
    Operator,
    Arrow
};

/// One style for each byte, from the core's own tokens.
std::string stylesOf(std::string_view lines);

/// Colours and folds a view's text as the view asks for it.
class Highlighter : public QObject {
public:
    Highlighter(QsciScintillaBase& view, const Document& document);

    void applyTheme();

private:
    void styleUpTo(int position);
    void foldLine(long line, std::string_view text);

    QsciScintillaBase& m_view;
    const Document& m_document;
};

} // namespace plotwright::studio
