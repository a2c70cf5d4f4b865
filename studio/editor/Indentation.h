#pragma once

class QsciScintilla;

namespace plotwright::studio {

/// Call it with each typed character. It indents the line after an opening brace, and lines a closing one up with it.
void indentBraces(QsciScintilla& view, int typed);

} // namespace plotwright::studio
