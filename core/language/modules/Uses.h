#pragma once

#include "core/language/Source.h"
#include "core/language/modules/UseId.h"

#include <optional>
#include <set>

namespace plotwright {

struct ModuleUse {
    UseId user; ///< Where the `#use` stands.
    std::string module;
    std::string alias; ///< Empty without `as`.
    FileId file;
    SourceRange site; ///< The name or path after `#use`.
    std::set<std::string, std::less<>> offers;
    SourceRange newArgument; ///< Where one more can be written.
    bool hasArguments = false;

    const std::string& name() const { return alias.empty() ? module : alias; }
    /// Offering `whisper` offers `whisper/plain` too.
    bool isOffered(std::string_view ownName) const;
};

using Uses = Table<UseId, ModuleUse>;

struct OuterName {
    std::string text;
    UseId keeper; ///< The first module on the way out that does not offer it, if there is one.
};

/// How the text of `viewer` writes a name that `owner` declares. On the way out of each module, the name gets that
/// use's name and a slash before it, unless it is offered and the use has no `as`. Nothing unless `owner` is within
/// `viewer`.
std::optional<OuterName> outerName(const Uses& uses, UseId owner, std::string_view ownName, UseId viewer = {});

} // namespace plotwright
