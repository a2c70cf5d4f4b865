#include "studio/debugger/sifting/InstanceModel.h"

#include "core/story/sifting/ShortStory.h"
#include "studio/debugger/StoryWords.h"
#include "studio/widgets/Labels.h"

namespace plotwright::studio {
namespace {

constexpr int instancesOnPage = 200;

} // namespace

InstanceModel::InstanceModel(int rowHeight, QObject* parent) : QAbstractTableModel(parent), m_rowHeight(rowHeight) {}

QModelIndex InstanceModel::replace(Sifted sifted, const QModelIndex& followed) {
    const auto isFollowed = [&](const Instance& instance) {
        const Instance& old = m_sifted.instances[followed.row()];
        return instance.pattern == old.pattern && instance.casting == old.casting && instance.scenes == old.scenes;
    };
    const auto found = followed.row() > 0 ? std::ranges::find_if(sifted.instances, isFollowed) : sifted.instances.end();
    const int row = found == sifted.instances.end() ? 0 : static_cast<int>(found - sifted.instances.begin());
    beginResetModel();
    m_sifted = std::move(sifted);
    m_rows = std::min(std::max(m_rows, row + instancesOnPage), static_cast<int>(m_sifted.instances.size()));
    endResetModel();
    return index(row, 0);
}

QVariant InstanceModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Instance& instance = m_sifted.instances[index.row()];
    if (index.column() == 0 && (role == Qt::DisplayRole || role == Qt::ToolTipRole)) {
        const QString title = StoryWords::clipped(titleOf({m_sifted.timeline->rules(), *m_sifted.names}, instance));
        return role == Qt::DisplayRole ? title : plainToolTip(title);
    }
    if (index.column() == 0)
        return role == Qt::SizeHintRole ? QSize(0, m_rowHeight) : QVariant();
    if (role == Qt::DisplayRole && instance.stepsLeft() > 0)
        return tr("%1 of %2").arg(instance.scenes.size()).arg(instance.pattern->steps.size());
    if (role == Qt::DisplayRole)
        return StoryWords(*m_sifted.timeline, *m_sifted.names).step(instance.scenes.back()->mention->event);
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    return role == Qt::ForegroundRole ? theme().colour(Colour::MutedText) : QVariant();
}

bool InstanceModel::canFetchMore(const QModelIndex& parent) const {
    return !parent.isValid() && m_rows < std::ssize(m_sifted.instances);
}

void InstanceModel::fetchMore(const QModelIndex& parent) {
    if (!canFetchMore(parent))
        return;
    const int rows = std::min(m_rows + instancesOnPage, static_cast<int>(m_sifted.instances.size()));
    beginInsertRows({}, m_rows, rows - 1);
    m_rows = rows;
    endInsertRows();
}

} // namespace plotwright::studio
