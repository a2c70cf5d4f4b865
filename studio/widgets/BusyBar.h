#pragma once

#include <QProgressBar>
#include <QTimer>

namespace plotwright::studio {

/// A thin bar along the top of its parent. It appears only once work has gone on long enough to be noticed, and takes
/// no room in the layout.
class BusyBar : public QProgressBar {
    Q_OBJECT

public:
    explicit BusyBar(QWidget* parent);

    void setBusy(bool busy);

private:
    QTimer m_patience;
};

} // namespace plotwright::studio
