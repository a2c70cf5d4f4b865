#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// The standard modules. They are compiled in, so that every front end has them with no files to find.
namespace plotwright {

/// Among a compilation's sources, a standard module has a path in this folder, which is on no disk.
inline constexpr std::string_view libraryFolder = "<library>/";

inline bool isLibraryPath(std::string_view path) {
    return path.starts_with(libraryFolder);
}

std::string libraryPath(std::string_view module);
std::optional<std::string_view> libraryText(std::string_view path);
std::vector<std::string_view> libraryModules();

} // namespace plotwright
