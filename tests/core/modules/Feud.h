#pragma once

#include "core/analysis/review/Review.h"
#include "tests/core/language/Texts.h"

/// The examples of docs/modules.md.
namespace plotwright::tests::feud {

inline std::string block(std::size_t number) {
    return texts::codeBlocks("docs/modules.md", "plot").at(number);
}

inline std::string module() {
    return block(0);
}

/// It uses the module twice, and overrides the second use.
inline std::string story() {
    return block(1) + block(2) + block(3);
}

inline Compilation checked(const Sources& files, const CompileOptions& options = {}) {
    return analysis::check(files[FileId(0)], loaderFor(files), options);
}

inline Compilation checked(const std::string& main, const std::string& used = module()) {
    return checked(Sources{{"main.plot", main}, {"feud.plot", used}});
}

inline QString described(const Compilation& compilation) {
    std::string text;
    for (const Diagnostic& diagnostic : compilation.diagnostics)
        text += describe(diagnostic, compilation.sources);
    return QString::fromStdString(text);
}

/// Throws if the text has no such part.
inline std::string replaced(std::string text, const std::string& part, const std::string& replacement) {
    return text.replace(text.find(part), part.size(), replacement);
}

} // namespace plotwright::tests::feud
