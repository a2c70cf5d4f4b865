#pragma once

#include "studio/editor/TextSearch.h"
#include "studio/project/FileSet.h"

#include <stop_token>

namespace plotwright::studio {

/// What a replacement would change in a whole project, and which of it the designer wants.
struct Replacements {
    struct Match {
        TextEdit edit;
        std::size_t line = 1;
        bool isWanted = true;
    };
    struct File {
        QString name;           ///< As seen from the main file's folder.
        bool isOutside = false; ///< Of that folder. Other projects may use it, so its matches start as unwanted.
        std::vector<Match> matches;
    };

    Sources sources; ///< Only the files with matches.
    Table<FileId, File> files;

    std::size_t countWanted() const;
    std::vector<TextEdit> wantedEdits() const;
};

/// Safe on any thread. A match that would stay as it is, is left out.
Replacements findReplacements(const FileSet& project, const TextSearch& search, const QString& replacement,
                              const std::stop_token& stop);

} // namespace plotwright::studio
