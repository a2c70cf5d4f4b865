#pragma once

#include "core/language/Compiler.h"

namespace plotwright::lsp {

/// All that the server asks of the file system.
class Disk {
public:
    virtual ~Disk() = default;

    virtual LoadedText read(const std::string& path) const = 0;
    /// One name for a file, whichever links and relative steps lead to it. The file need not exist.
    virtual std::string canonical(const std::string& path) const = 0;
    /// The canonical path of the file to check when this one is open. The loader knows the unsaved text.
    virtual std::string mainFileFor(const std::string& path, const SourceLoader& loader) const = 0;
    /// A canonical path at which an editor can open the source. One that is not on disk gets a read-only copy.
    virtual std::string pathToShow(const SourceFile& source) const = 0;
    virtual bool isReadOnly(const std::string& path) const = 0;
};

} // namespace plotwright::lsp
