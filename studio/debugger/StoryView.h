#pragma once

#include "studio/project/StorySession.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace plotwright::studio {

/// A view of the story at the cursor. It works only while it can be seen, off the GUI thread, and on one job at a time,
/// however fast the cursor moves.
class StoryView : public QWidget {
    Q_OBJECT

protected:
    StoryView(StorySession& session, const QString& title);

    StorySession& session() const { return m_session; }
    QVBoxLayout& column() const { return *m_column; }

    /// Asks for a refresh. The cursor and the selection ask by themselves.
    void invalidate();
    /// Called only if there is a story.
    virtual void refresh() = 0;

    /// Calls `work(timeline, cursor, stop)` on another thread, then `deliver(result)` unless it is out of date by then.
    template <typename Work, typename Deliver>
    void compute(Work work, Deliver deliver) {
        m_job.start([work, timeline = m_session.timeline(), cursor = m_session.cursor()](
                        const JobControl& control) { return work(*timeline, cursor, control.stopToken()); },
                    [this, deliver](auto result) {
                        if (!m_stale)
                            deliver(std::move(result));
                    });
    }

    /// Says what went wrong, until something changes.
    void showProblem(const QString& text);
    void showEvent(QShowEvent* event) override;

private:
    void refreshIfDue();

    StorySession& m_session;
    QVBoxLayout* m_column;
    QLabel* m_problem;
    bool m_stale = true;
    QTimer m_soon;
    LatestJob m_job;
};

} // namespace plotwright::studio
