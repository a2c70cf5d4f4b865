#pragma once

#include "studio/project/StorySession.h"

#include <QSlider>

#include "studio/drawing/Colours.h"

namespace plotwright::studio {

/// Scrubs through the current branch. It marks crimes, broken invariants and the places where branches part.
class TimelineSlider : public QSlider {
    Q_OBJECT

public:
    explicit TimelineSlider(StorySession& session);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    using Marks = std::vector<std::pair<std::size_t, Colour>>; ///< Each at a place of the cursor.

    static Marks marksOf(const History& history, const SharedTimeline& timeline,
                         const std::vector<mystery::Breach>& breaches);
    void followCursor();
    void findMarks();
    int handleWidth() const;

    StorySession& m_session;
    Marks m_marks;
    LatestJob m_finding;
};

} // namespace plotwright::studio
