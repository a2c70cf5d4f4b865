#include "core/language/modules/Uses.h"

namespace plotwright {

bool ModuleUse::isOffered(std::string_view ownName) const {
    for (std::size_t slash = ownName.find('/', 1); slash != std::string_view::npos;
         slash = ownName.find('/', slash + 1)) {
        if (offers.contains(ownName.substr(0, slash)))
            return true;
    }
    return offers.contains(ownName);
}

std::optional<OuterName> outerName(const Uses& uses, UseId owner, std::string_view ownName, UseId viewer) {
    OuterName name{std::string(ownName)};
    for (UseId level = owner; level != viewer; level = uses[level].user) {
        if (!level)
            return std::nullopt;
        const ModuleUse& use = uses[level];
        const bool isOffered = use.isOffered(name.text);
        if (!isOffered && !name.keeper)
            name.keeper = level;
        if (!isOffered || !use.alias.empty())
            name.text.insert(0, use.name() + '/');
    }
    return name;
}

} // namespace plotwright
