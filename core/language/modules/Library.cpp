#include "core/language/modules/Library.h"

namespace plotwright {
namespace {

struct StandardModule {
    std::string_view name;
    std::string_view text;
};

constexpr StandardModule standardModules[] = {
#include "StandardModules.inc"
};

} // namespace

std::string libraryPath(std::string_view module) {
    return std::string(libraryFolder).append(module).append(".plot");
}

std::optional<std::string_view> libraryText(std::string_view path) {
    for (const StandardModule& module : standardModules) {
        if (path == libraryPath(module.name))
            return module.text;
    }
    return std::nullopt;
}

std::vector<std::string_view> libraryModules() {
    std::vector<std::string_view> names;
    for (const StandardModule& module : standardModules)
        names.push_back(module.name);
    return names;
}

} // namespace plotwright
