#include "studio/editor/Indentation.h"

#include <Qsci/qsciscintilla.h>

namespace plotwright::studio {

void indentBraces(QsciScintilla& view, int typed) {
    const long caret = view.SendScintilla(QsciScintilla::SCI_GETCURRENTPOS);
    const auto lineAt = [&view](long position) {
        return static_cast<int>(view.SendScintilla(QsciScintilla::SCI_LINEFROMPOSITION, position));
    };
    const int line = lineAt(caret);
    if ((typed == '\n' || typed == '\r') && view.text(line - 1).trimmed().endsWith('{')) {
        view.setIndentation(line, view.indentation(line - 1) + view.tabWidth());
        view.SendScintilla(QsciScintilla::SCI_GOTOPOS,
                           view.SendScintilla(QsciScintilla::SCI_GETLINEINDENTPOSITION, line));
    } else if (typed == '}' && view.text(line).trimmed() == "}") {
        // Only braces of one style match, and the new one has none yet.
        view.SendScintilla(QsciScintilla::SCI_COLOURISE, caret - 1, caret);
        if (const long opening = view.SendScintilla(QsciScintilla::SCI_BRACEMATCH, caret - 1, 0L); opening >= 0)
            view.setIndentation(line, view.indentation(lineAt(opening)));
    }
}

} // namespace plotwright::studio
