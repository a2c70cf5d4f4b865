#pragma once

#include <QAbstractTableModel>

#include "studio/debugger/sifting/Sifting.h"

namespace plotwright::studio {

/// The instances that sifting found. It gives its view a page at a time, and words only the rows in sight.
class InstanceModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit InstanceModel(int rowHeight, QObject* parent);

    const Sifted& sifted() const { return m_sifted; }
    /// Gives the row that the instance at `followed` has now, or else the first. The first row stays the first.
    QModelIndex replace(Sifted sifted, const QModelIndex& followed);

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 2; }
    QVariant data(const QModelIndex& index, int role) const override;
    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

private:
    int m_rowHeight;
    Sifted m_sifted;
    int m_rows = 0;
};

} // namespace plotwright::studio
