#pragma once

#include "core/language/Diagnostic.h"
#include "core/language/RuleSet.h"

#include <functional>
#include <stop_token>

namespace plotwright {

/// A file's text, or why it can't be read.
struct LoadedText {
    std::string text;
    Message failure;
};

/// Reads an included file. The path is the include's, joined to the including file's folder and normalised.
using SourceLoader = std::function<LoadedText(const std::string& path)>;

/// Serves the given files and no others, for compiling a rule set again or opening a saved run.
SourceLoader loaderFor(const Sources& sources);

struct SymbolIndex;

struct Compilation {
    Sources sources;
    Diagnostics diagnostics;
    SharedRuleSet rules;                        ///< Null if there is an error.
    std::shared_ptr<const SymbolIndex> symbols; ///< What editors ask. It is there despite errors.
};

/// A stop ends the work before the next file or pass of the checker, and then the compilation is empty.
Compilation compile(SourceFile main, const SourceLoader& loader = {}, const CompileOptions& options = {},
                    const std::stop_token& stop = {});

/// Takes out the warnings that an `#allow` silences.
void dropAllowed(Diagnostics& diagnostics, const RuleSet& rules);

/// Facts as `spell` writes them, one a line, each with an optional count before it. The diagnostics are for file 0.
struct ParsedFacts {
    std::vector<Copies> facts;
    Diagnostics diagnostics;
};

ParsedFacts parseFacts(const RuleSet& rules, std::string_view text);

/// A value as `spell` writes it, with or without its outer parentheses. Unbound if the text isn't one of this type.
/// With no type, only numbers are read.
Value parseValue(const RuleSet& rules, TypeId type, std::string_view text);

} // namespace plotwright
