#include "core/language/modules/Blame.h"

#include <algorithm>

namespace plotwright {
namespace {

void moveToUse(Diagnostic& diagnostic, const ModuleUse& use) {
    diagnostic.notes.insert(diagnostic.notes.begin(), {diagnostic.range, message("It shows here, in the module.")});
    diagnostic.message = message("In this use of “%1”: %2", use.module, diagnostic.message);
    diagnostic.range = use.site;
    diagnostic.fixes.clear();
}

bool hasSameError(const Compilation& alone, const Diagnostic& error, const Sources& sources) {
    return std::ranges::any_of(alone.diagnostics, [&](const Diagnostic& own) {
        return own.name == error.name && own.range.begin == error.range.begin && own.range.file &&
               alone.sources[own.range.file].path == sources[error.range.file].path;
    });
}

} // namespace

void blameUses(const ErrorsInUses& errors, const SymbolIndex& index, const CheckAlone& checkAlone) {
    std::map<FileId, Compilation> checked;
    const auto isOwnError = [&](FileId module, const Diagnostic& error) {
        if (!checked.contains(module))
            checked[module] = checkAlone(module);
        return hasSameError(checked[module], error, index.draft->sources);
    };
    for (const auto& [error, noted] : errors) {
        const UseId first = index.useOf(error->range.file);
        if (!first)
            continue;
        // Only a module that is used twice leaves room for doubt.
        const bool isNoted = noted && index.uses[noted].file == index.uses[first].file;
        UseId blamed;
        for (UseId use = isNoted ? noted : first; use && !isOwnError(index.uses[use].file, *error);
             use = index.uses[use].user)
            blamed = use;
        if (blamed)
            moveToUse(*error, index.uses[blamed]);
    }
}

void moveOutOfLibrary(Diagnostics& warnings, const SymbolIndex& index) {
    std::set<std::pair<UseId, std::string>> moved;
    Diagnostics kept;
    for (Diagnostic& warning : warnings) {
        if (const UseId use = index.isInLibrary(warning.range) ? index.useOf(warning.range.file) : UseId()) {
            if (!moved.emplace(use, warning.name).second)
                continue;
            moveToUse(warning, index.uses[use]);
        }
        kept.push_back(std::move(warning));
    }
    if (!moved.empty())
        std::ranges::stable_sort(kept, {}, &Diagnostic::range);
    warnings = std::move(kept);
}

} // namespace plotwright
