#include "core/story/saving/Pack.h"

#include "core/language/Paths.h"
#include "core/language/modules/Library.h"
#include "core/story/saving/KeptRules.h"

namespace plotwright {
namespace saving {
namespace {

constexpr std::string_view packKind = "plotwright-rules";

/// Nothing unless all paths start with the same folder.
std::optional<Sources> withoutFirstFolder(Sources sources) {
    const std::string& main = sources[FileId(0)].path;
    const std::string folder = main.substr(0, main.find('/') + 1);
    for (SourceFile& file : sources) {
        if (isLibraryPath(file.path) && !isLibraryPath(folder))
            continue;
        if (folder.empty() || !file.path.starts_with(folder))
            return std::nullopt;
        file.path.erase(0, folder.size());
    }
    return sources;
}

/// An include may climb out of a folder and back in, so only compiling shows which folders can go.
Sources withShortestPaths(const RuleSet& rules) {
    Sources whole = rules.sources;
    whole[FileId(0)].path = normalPath(pathOfUtf8(whole[FileId(0)].path));
    std::vector<Sources> trials{whole};
    while (std::optional<Sources> shorter = withoutFirstFolder(trials.back()))
        trials.push_back(std::move(*shorter));
    const auto compiles = [&](const Sources& sources) {
        return compile(sources[FileId(0)], loaderFor(sources), rules.compileOptions).rules != nullptr;
    };
    while (trials.size() > 1 && !compiles(trials.back()))
        trials.pop_back();
    return trials.back();
}

Result<Compilation> compilePack(const SourceFile& pack, CompileOptions options) {
    const Json file = Json::parse(pack.text, nullptr, false);
    if (file.is_discarded())
        return message("%1 starts like a packed rule set, but is not whole JSON. Pack the rules again.", pack.path);
    try {
        if (!file.contains("kind") || file["kind"] != packKind)
            return message("%1 is JSON, but not a packed rule set.", pack.path);
        const int format = whole<int>(file, "format");
        if (format > packFormat)
            return message("%1 was packed by a newer Plotwright, in format %2.", pack.path, format);
        require(format == packFormat, file["format"]);
        const Sources sources = sourcesIn(file);
        const CompileOptions packed = compileOptionsIn(file);
        options.values.insert(packed.values.begin(), packed.values.end());
        if (!options.castSize)
            options.castSize = packed.castSize;
        return compile(sources[FileId(0)], loaderFor(sources), options);
    } catch (const Damage& damage) {
        return message("The packed rule set %1 is damaged at “%2”. Pack the rules again.", pack.path,
                       damage.pathFrom(file));
    }
}

} // namespace
} // namespace saving

std::string packRules(const RuleSet& rules) {
    saving::OrderedJson options{{"set", rules.compileOptions.values}};
    if (rules.compileOptions.castSize)
        options["actors"] = *rules.compileOptions.castSize;
    const saving::OrderedJson file{{"format", packFormat},
                                   {"kind", saving::packKind},
                                   {"options", options},
                                   {"sources", saving::sourcesAsJson(saving::withShortestPaths(rules))}};
    return file.dump(1, ' ', false, saving::OrderedJson::error_handler_t::replace) + '\n';
}

bool isPack(std::string_view text) {
    const auto skipSpace = [&] { text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size())); };
    skipSpace();
    if (!text.starts_with('{'))
        return false;
    text.remove_prefix(1);
    skipSpace();
    return text.starts_with('"');
}

Result<Compilation> compileRulesOrPack(SourceFile main, const SourceLoader& loader, const CompileOptions& options) {
    if (isPack(main.text))
        return saving::compilePack(main, options);
    return compile(std::move(main), loader, options);
}

} // namespace plotwright
