#pragma once

#include <optional>
#include <string>

namespace plotwright::lsp {

/// Nothing unless it names a file of this computer. An editor's new, unsaved text has some other kind of URI.
std::optional<std::string> pathOfUri(std::string_view uri);

/// For an absolute path.
std::string uriOfPath(std::string_view path);

} // namespace plotwright::lsp
