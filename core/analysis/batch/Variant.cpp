#include "core/analysis/batch/Variant.h"

#include "core/engine/Limits.h"
#include "core/language/Compiler.h"

#include <algorithm>

namespace plotwright::analysis {

Variant makeVariant(const Sources& sources, const CompileOptions& compileOptions, const SimulationOptions& options,
                    const std::stop_token& stop) {
    const Compilation compilation = compile(*sources.begin(), loaderFor(sources), compileOptions);
    if (!compilation.rules)
        return {{}, std::ranges::find(compilation.diagnostics, Severity::Error, &Diagnostic::severity)->message};
    try {
        return {std::make_shared<Simulation>(compilation.rules, options, stop), {}};
    } catch (const RunError& error) {
        return {{}, error.message};
    }
}

} // namespace plotwright::analysis
