#pragma once

#include "core/language/Paths.h"
#include "core/lsp/Disk.h"

#include <map>

namespace plotwright::tests {

/// For the language server. Every file belongs to the main.plot of its folder, if there is one.
class MemoryDisk : public lsp::Disk {
public:
    std::map<std::string, std::string> files;
    std::function<void(const std::string& path)> beforeReading;

    LoadedText read(const std::string& path) const override {
        if (beforeReading)
            beforeReading(path);
        const auto found = files.find(path);
        return found == files.end() ? LoadedText{.failure = {"There is no such file."}} : LoadedText{found->second};
    }

    std::string canonical(const std::string& path) const override { return normalPath(path); }

    std::string mainFileFor(const std::string& path, const SourceLoader&) const override {
        const std::string main = path.substr(0, path.rfind('/')) + "/main.plot";
        return files.contains(main) ? main : path;
    }

    std::string pathToShow(const SourceFile& source) const override { return source.path; }
    bool isReadOnly(const std::string& path) const override { return path.starts_with("/fixed/"); }
};

} // namespace plotwright::tests
