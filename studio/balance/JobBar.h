#pragma once

#include <QWidget>

class QLabel;
class QProgressBar;

namespace plotwright::studio {

class LatestJob;

/// A button that starts a job and then stops it, the job's progress, and a line about how it stands.
class JobBar : public QWidget {
    Q_OBJECT

public:
    JobBar(LatestJob& job, QAction* start, QWidget* parent = nullptr);

    void setStatus(const QString& status);

private:
    QProgressBar* m_progress;
    QLabel* m_status;
};

} // namespace plotwright::studio
