#include "core/api/detail/Errors.h"

#include "core/api/Rules.h"

namespace plotwright::api {

void fail(const Message& cause) {
    throw Error(cause.text());
}

void failOnErrors(const Diagnostics& diagnostics, const Sources& sources) {
    std::string errors;
    for (const Diagnostic& diagnostic : diagnostics)
        if (diagnostic.severity == Severity::Error)
            errors += describe(diagnostic, sources);
    if (!errors.empty())
        throw Error(errors);
}

} // namespace plotwright::api
