#pragma once

#include "core/language/Message.h"
#include "core/language/Source.h"

namespace plotwright {

enum class Severity { Error, Warning };

struct Fix {
    Message title;
    std::vector<TextEdit> edits;
};

/// A reason behind a diagnostic, or another place that bears on it.
struct Note {
    SourceRange range;
    Message message;
};

struct Diagnostic {
    Severity severity = Severity::Error;
    std::string name; ///< Stable, such as "undeclared-name".
    SourceRange range;
    Message message;
    std::vector<Note> notes;
    std::vector<Fix> fixes;
};

using Diagnostics = std::vector<Diagnostic>;

bool hasErrors(const Diagnostics& diagnostics);

/// "FILE:LINE:COLUMN: error: ...", then the line with the place marked, then the notes. Ends in a line feed.
std::string describe(const Diagnostic& diagnostic, const Sources& sources);

} // namespace plotwright
