#include "studio/editor/ReplacementModel.h"

#include "studio/widgets/Icons.h"

#include <algorithm>

namespace plotwright::studio {
namespace {

/// A match's index holds the row of its file, and a file's holds this.
constexpr quintptr noParentRow = UINTPTR_MAX;

FileId fileOfRow(const QModelIndex& index) {
    return FileId(index.internalId() == noParentRow ? index.row() : index.internalId());
}

QString onOneLine(std::string_view text) {
    static const QRegularExpression lineEnds(R"(\r\n?|\n)");
    return QString::fromUtf8(text).replace(lineEnds, "↵").replace('\t', ' ');
}

QString startOfText(std::string_view text, std::size_t bytes) {
    while (bytes < text.size() && !startsCodePoint(text[bytes]))
        ++bytes;
    return onOneLine(text.substr(0, bytes)) + (bytes < text.size() ? "…" : "");
}

QString endOfText(std::string_view text, std::size_t bytes) {
    std::size_t start = text.size() - std::min(bytes, text.size());
    while (start > 0 && !startsCodePoint(text[start]))
        --start;
    return (start > 0 ? "…" : "") + onOneLine(text.substr(start));
}

} // namespace

void ReplacementModel::setReplacements(Replacements replacements) {
    beginResetModel();
    m_replacements = std::move(replacements);
    endResetModel();
}

const Replacements::Match* ReplacementModel::matchAt(const QModelIndex& index) const {
    return index.parent().isValid() ? &m_replacements.files[fileOfRow(index)].matches[index.row()] : nullptr;
}

ReplacementModel::Excerpt ReplacementModel::excerptOf(const Replacements::Match& match) const {
    constexpr std::size_t lead = 32;
    constexpr std::size_t longest = 200;
    const SourceRange range = match.edit.range;
    const std::string_view text = m_replacements.sources[range.file].text;
    const std::size_t start = text.find_first_not_of(" \t", lineStart(text, range.begin));
    return {match.line, start < range.begin ? endOfText(text.substr(start, range.begin - start), lead) : QString(),
            startOfText(textOf(m_replacements.sources, range), longest), startOfText(match.edit.replacement, longest),
            startOfText(text.substr(range.end, lineEnd(text, range.end) - range.end), longest)};
}

QModelIndex ReplacementModel::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, parent.isValid() ? static_cast<quintptr>(parent.row()) : noParentRow);
}

QModelIndex ReplacementModel::parent(const QModelIndex& child) const {
    if (!child.isValid() || child.internalId() == noParentRow)
        return {};
    return createIndex(static_cast<int>(child.internalId()), 0, noParentRow);
}

int ReplacementModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid())
        return static_cast<int>(m_replacements.files.size());
    return matchAt(parent) ? 0 : static_cast<int>(m_replacements.files[fileOfRow(parent)].matches.size());
}

Qt::ItemFlags ReplacementModel::flags(const QModelIndex& index) const {
    if (!index.isValid())
        return {};
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsUserCheckable |
           (matchAt(index) ? Qt::ItemNeverHasChildren : Qt::NoItemFlags);
}

QVariant ReplacementModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Replacements::Match* const match = matchAt(index);
    return match ? dataOfMatch(*match, role) : dataOfFile(m_replacements.files[fileOfRow(index)], role);
}

QVariant ReplacementModel::dataOfFile(const Replacements::File& file, int role) const {
    const auto all = static_cast<int>(file.matches.size());
    switch (role) {
    case Qt::DisplayRole:
        return (file.isOutside ? tr("%1: %n match(es), outside the project's folder", nullptr, all)
                               : tr("%1: %n match(es)", nullptr, all))
            .arg(file.name);
    case Qt::DecorationRole:
        return icon(Icon::File, Colour::MutedText);
    case Qt::CheckStateRole: {
        const auto wanted = std::ranges::count_if(file.matches, &Replacements::Match::isWanted);
        return wanted == all ? Qt::Checked : wanted == 0 ? Qt::Unchecked : Qt::PartiallyChecked;
    }
    default:
        return {};
    }
}

// The view paints a match from its excerpt, so it has no text but that for screen readers.
QVariant ReplacementModel::dataOfMatch(const Replacements::Match& match, int role) const {
    if (role == Qt::CheckStateRole)
        return match.isWanted ? Qt::Checked : Qt::Unchecked;
    if (role != Qt::AccessibleTextRole)
        return {};
    const auto [line, before, removed, inserted, after] = excerptOf(match);
    return tr("Line %1: “%2” becomes “%3”")
        .arg(QString::number(line), before + removed + after, before + inserted + after);
}

bool ReplacementModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || role != Qt::CheckStateRole)
        return false;
    std::vector<Replacements::Match>& matches = m_replacements.files[fileOfRow(index)].matches;
    const bool isFile = !matchAt(index);
    const QModelIndex file = isFile ? index : index.parent();
    const int first = isFile ? 0 : index.row();
    const int last = isFile ? rowCount(file) - 1 : index.row();
    for (int row = first; row <= last; ++row)
        matches[row].isWanted = value.toInt() == Qt::Checked;
    emit dataChanged(this->index(first, 0, file), this->index(last, 0, file), {role});
    emit dataChanged(file, file, {role});
    return true;
}

} // namespace plotwright::studio
