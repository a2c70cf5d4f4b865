#include "studio/editor/Replacements.h"

#include "core/editing/LineIndex.h"
#include "core/language/Utf8.h"

#include <QDir>

#include <algorithm>
#include <span>

namespace plotwright::studio {
namespace {

/// The edits of one text as a single one, from the start of the first to the end of the last.
TextEdit joinedEdit(const std::string& text, const std::vector<TextEdit>& edits) {
    TextEdit whole{edits.front().range, edits.front().replacement};
    for (const auto& [range, replacement] : std::span(edits).subspan(1)) {
        whole.replacement.append(text, whole.range.end, range.begin - whole.range.end).append(replacement);
        whole.range.end = range.end;
    }
    return whole;
}

} // namespace

std::size_t Replacements::countWanted() const {
    std::size_t count = 0;
    for (const File& file : files)
        count += std::ranges::count_if(file.matches, &Match::isWanted);
    return count;
}

std::vector<TextEdit> Replacements::wantedEdits() const {
    // Separate edits leave folds and the caret alone, but each costs the view a pass over its text.
    constexpr std::size_t mostSeparate = 30;
    std::vector<TextEdit> all;
    for (const FileId file : files.ids()) {
        std::vector<TextEdit> edits;
        for (const Match& match : files[file].matches) {
            if (match.isWanted)
                edits.push_back(match.edit);
        }
        if (edits.size() > mostSeparate)
            edits = {joinedEdit(sources[file].text, edits)};
        std::ranges::move(edits, std::back_inserter(all));
    }
    return all;
}

Replacements findReplacements(const FileSet& project, const TextSearch& search, const QString& replacement,
                              const std::stop_token& stop) {
    const QDir folder = QFileInfo(project.main).dir();
    const auto isInside = [&](const QString& path) { return !folder.relativeFilePath(path).startsWith("../"); };
    QStringList paths = project.files.keys();
    std::ranges::stable_partition(paths, isInside);

    Replacements found;
    for (const QString& path : std::as_const(paths)) {
        const Result<DecodedText, LineAndColumn> decoded = decodeUtf8(project.files[path].toStdString());
        if (!decoded || stop.stop_requested())
            continue;
        const std::string& text = decoded->text;
        const LineIndex lines(text);
        Replacements::File file{folder.relativeFilePath(path), !isInside(path)};
        for (TextEdit& edit : search.matchesIn(text, FileId(found.files.size()), replacement)) {
            const SourceRange range = edit.range;
            if (text.compare(range.begin, range.end - range.begin, edit.replacement) != 0)
                file.matches.push_back({std::move(edit), lines.positionOf(range.begin).line + 1, !file.isOutside});
        }
        if (!file.matches.empty()) {
            found.sources.add({path.toStdString(), text});
            found.files.add(std::move(file));
        }
    }
    return found;
}

} // namespace plotwright::studio
