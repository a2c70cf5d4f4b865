#include "studio/widgets/BusyBar.h"

namespace plotwright::studio {

BusyBar::BusyBar(QWidget* parent) : QProgressBar(parent) {
    setObjectName("busy");
    setAccessibleName(tr("Working…"));
    setTextVisible(false);
    setRange(0, 0);
    hide();
    m_patience.setSingleShot(true);
    m_patience.setInterval(300);
    connect(&m_patience, &QTimer::timeout, this, [this] {
        setGeometry(0, 0, parentWidget()->width(), 3);
        raise();
        show();
    });
}

void BusyBar::setBusy(bool busy) {
    if (busy)
        return m_patience.start();
    m_patience.stop();
    hide();
}

} // namespace plotwright::studio
