#pragma once

#include <QObject>

#include "core/editing/Styles.h"

class QsciScintillaBase;

namespace plotwright::studio {

class Document;

/// Colours and folds a view's text as the view asks for it.
class Highlighter : public QObject {
public:
    Highlighter(QsciScintillaBase& view, const Document& document);

    void applyTheme();

private:
    void styleUpTo(int position);
    /// Takes the depth at the start of the line, and gives that at its end.
    long foldLine(long line, std::string_view text, long before);

    QsciScintillaBase& m_view;
    const Document& m_document;
};

} // namespace plotwright::studio
