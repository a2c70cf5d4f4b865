#include "studio/balance/JobBar.h"

#include "studio/project/LatestJob.h"
#include "studio/widgets/Icons.h"
#include "studio/widgets/Labels.h"

#include <QAction>
#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace plotwright::studio {

JobBar::JobBar(LatestJob& job, QAction* start, QWidget* parent)
    : QWidget(parent), m_progress(new QProgressBar), m_status(plainLabel({}, Look::Muted)) {
    // One button for both, so that the keyboard's focus stays on it.
    auto* button = new QPushButton(start->icon(), start->iconText());
    button->setMinimumWidth(button->sizeHint().width());
    const auto showState = [this, &job, start, button] {
        const bool running = job.isRunning();
        button->setIcon(running ? icon(Icon::Stop, Colour::Negative) : start->icon());
        button->setText(running ? tr("Stop") : start->iconText());
        button->setToolTip(running ? tr("Stop, and keep what has been found so far") : start->toolTip());
        button->setEnabled(running || start->isEnabled());
        m_progress->setVisible(running);
        if (!running)
            m_progress->reset();
    };
    connect(button, &QPushButton::clicked, this, [&job, start] { job.isRunning() ? job.stop() : start->trigger(); });
    connect(start, &QAction::changed, this, showState);
    connect(&job, &LatestJob::runningChanged, this, showState);
    connect(&job, &LatestJob::progressed, this, [this](qint64 done, qint64 total) {
        m_progress->setValue(static_cast<int>(100 * done / std::max<qint64>(total, 1)));
    });

    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(70, 8);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(8);
    row->addWidget(button);
    row->addWidget(m_progress);
    row->addWidget(m_status, 1);
    setFocusProxy(button);
    showState();
}

void JobBar::setStatus(const QString& status) {
    m_status->setText(status);
    m_status->setToolTip(plainToolTip(status));
}

} // namespace plotwright::studio
