#pragma once

#include "core/language/symbols/SymbolIndex.h"

/// A fault shows inside a module, but often only its user can mend it. These move such diagnostics to the `#use`.
namespace plotwright {

/// The diagnostics of one file, compiled as the main one, with the sources that they point into.
using CheckAlone = std::function<Compilation(FileId)>;

/// Errors in the text of modules, each with the use in which it was found.
using ErrorsInUses = std::vector<std::pair<Diagnostic*, UseId>>;

/// Each error moves outwards until it is in a module that has it when checked alone, or in the project's own text.
void blameUses(const ErrorsInUses& errors, const SymbolIndex& index, const CheckAlone& checkAlone);

/// Nobody can edit a standard module. Of the warnings of one name that move to one `#use`, the first is kept.
void moveOutOfLibrary(Diagnostics& warnings, const SymbolIndex& index);

} // namespace plotwright
