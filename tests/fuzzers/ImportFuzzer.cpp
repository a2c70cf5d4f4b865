#include "core/language/Compiler.h"
#include "plugins/interfaces/Importer.h"
#include "tests/fuzzers/Fuzzer.h"

#include <QPluginLoader>

Q_IMPORT_PLUGIN(PaperJsonImporter)

void plotwright::tests::fuzz(std::string_view bytes) {
    const auto* importer = qobject_cast<plugins::Importer*>(QPluginLoader::staticInstances().front());
    const plugins::ImportResult result = importer->convert({QString::fromUtf8(bytes.data(), std::ssize(bytes))});
    require(result.rules.isEmpty() != result.failure.isEmpty(), "there are either rules or a cause");
    const Compilation compilation = compile({"imported.plot", result.rules.toStdString()});
    for (const Diagnostic& diagnostic : compilation.diagnostics)
        require(diagnostic.severity == Severity::Warning || diagnostic.name == "limit",
                describe(diagnostic, compilation.sources).c_str());
}
