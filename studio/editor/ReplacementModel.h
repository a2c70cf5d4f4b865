#pragma once

#include <QAbstractItemModel>

#include "studio/editor/Replacements.h"

namespace plotwright::studio {

/// A row for each file, and under it one for each match. Each has a tick that says whether it is wanted.
class ReplacementModel : public QAbstractItemModel {
    Q_OBJECT

public:
    /// A match within its line, each part cut to a length that can be shown.
    struct Excerpt {
        std::size_t line = 1;
        QString before;
        QString removed;
        QString inserted;
        QString after;
    };

    using QAbstractItemModel::QAbstractItemModel;

    void setReplacements(Replacements replacements);
    const Replacements& replacements() const { return m_replacements; }
    /// Null for the row of a file.
    const Replacements::Match* matchAt(const QModelIndex& index) const;
    Excerpt excerptOf(const Replacements::Match& match) const;

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex&) const override { return 1; }
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    QVariant dataOfFile(const Replacements::File& file, int role) const;
    QVariant dataOfMatch(const Replacements::Match& match, int role) const;

    Replacements m_replacements;
};

} // namespace plotwright::studio
