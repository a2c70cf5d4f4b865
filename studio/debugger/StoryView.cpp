#include "studio/debugger/StoryView.h"

#include "studio/debugger/RowTree.h"
#include "studio/widgets/BusyBar.h"
#include "studio/widgets/Labels.h"

#include <QVBoxLayout>

namespace plotwright::studio {

StoryView::StoryView(StorySession& session, const QString& title)
    : m_session(session), m_column(new QVBoxLayout), m_problem(plainLabel({}, Look::Problem)) {
    setWindowTitle(title);
    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins(0, 6, 0, 0);
    outer->addLayout(m_column, 1);
    outer->addWidget(m_problem);
    m_problem->setWordWrap(true);
    m_problem->hide();

    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &StoryView::refreshIfDue);
    connect(&m_job, &LatestJob::runningChanged, this, [this] { m_soon.start(); });
    connect(&m_job, &LatestJob::runningChanged, new BusyBar(this), &BusyBar::setBusy);
    connect(&m_job, &LatestJob::failed, this, &StoryView::showProblem);
    connect(&session, &StorySession::cursorChanged, this, &StoryView::invalidate);
    connect(&session, &StorySession::selectionChanged, this, &StoryView::invalidate);
    connect(&session, &StorySession::storyReplaced, this, [this] {
        m_job.cancel();
        for (RowTree* tree : findChildren<RowTree*>())
            tree->setRows({});
    });
}

void StoryView::invalidate() {
    m_stale = true;
    showProblem({});
    m_job.hurry();
    m_soon.start();
}

void StoryView::showProblem(const QString& text) {
    m_problem->setText(text);
    m_problem->setVisible(!text.isEmpty());
}

void StoryView::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    m_soon.start();
}

void StoryView::refreshIfDue() {
    if (!m_stale || !isVisible() || m_job.isRunning() || !m_session.timeline())
        return;
    m_stale = false;
    refresh();
}

} // namespace plotwright::studio
