#include "studio/debugger/TimelineSlider.h"

#include "studio/widgets/Theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyle>
#include <QStyleOptionSlider>

namespace plotwright::studio {

TimelineSlider::TimelineSlider(StorySession& session) : QSlider(Qt::Horizontal), m_session(session) {
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setMinimumSize(80, 28);
    followCursor();
    for (const auto change : {&StorySession::timelineChanged, &StorySession::breachesChanged})
        connect(&session, change, this, &TimelineSlider::findMarks);
    connect(&session, &StorySession::storyReplaced, this, [this] {
        m_finding.cancel();
        m_marks.clear();
        update();
    });
    connect(&session, &StorySession::cursorChanged, this, &TimelineSlider::followCursor);
    connect(this, &QSlider::valueChanged, &session, &StorySession::seek);
}

void TimelineSlider::followCursor() {
    const QSignalBlocker quiet(this);
    const SharedTimeline& timeline = m_session.timeline();
    const std::size_t first = timeline && m_session.cursor() >= timeline->setupLength() ? timeline->setupLength() : 0;
    // The scale must not change under the designer's hand.
    if (!isSliderDown())
        setRange(static_cast<int>(first), timeline ? static_cast<int>(timeline->size()) : 0);
    setPageStep(std::max(1, (maximum() - minimum()) / 10));
    setValue(static_cast<int>(m_session.cursor()));
    setEnabled(maximum() > minimum());
}

void TimelineSlider::findMarks() {
    if (!m_session.timeline())
        return;
    m_finding.start([history = *m_session.history(), timeline = m_session.timeline(), breaches = m_session.breaches()](
                        const JobControl&) { return marksOf(history, timeline, breaches); },
                    [this](Marks marks) {
                        m_marks = std::move(marks);
                        update();
                    });
}

TimelineSlider::Marks TimelineSlider::marksOf(const History& history, const SharedTimeline& timeline,
                                              const std::vector<mystery::Breach>& breaches) {
    constexpr std::size_t mostMarks = 200;
    const Run& run = timeline->run();
    Marks marks;
    for (const Branch& other : history.branches())
        if (other.timeline != timeline)
            marks.emplace_back(commonLength(run, other.timeline->run()), Colour::Teal);
    for (const mystery::Breach& breach : breaches)
        if (breach.event)
            marks.emplace_back(breach.event.index() + 1, Colour::Warning);
    std::size_t nextFree = 0; // In a long story, a mark stands for those close behind it too.
    for (const EventId event : run.events.ids()) {
        const Outcome* outcome = run.outcomeOf(event);
        if (event.index() >= nextFree && (!run[event].breaches.empty() || (outcome && outcome->isCrime))) {
            marks.emplace_back(event.index() + 1, run[event].breaches.empty() ? Colour::Negative : Colour::Warning);
            nextFree = event.index() + run.events.size() / mostMarks;
        }
    }
    return marks;
}

int TimelineSlider::handleWidth() const {
    QStyleOptionSlider option;
    initStyleOption(&option);
    return style()->subControlRect(QStyle::CC_Slider, &option, QStyle::SC_SliderHandle, this).width();
}

/// Goes straight to the click, which leaves the handle there to be dragged.
void TimelineSlider::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        setValue(QStyle::sliderValueFromPosition(minimum(), maximum(), event->pos().x() - handleWidth() / 2,
                                                 width() - handleWidth()));
    QSlider::mousePressEvent(event);
}

void TimelineSlider::paintEvent(QPaintEvent* event) {
    QSlider::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const int handle = handleWidth();
    for (const auto& [place, colour] : m_marks) {
        const qreal x = handle / 2.0 + QStyle::sliderPositionFromValue(minimum(), maximum(), static_cast<int>(place),
                                                                       width() - handle);
        painter.setBrush(theme().colour(colour));
        // Forks are below the line, so that no mark is told by its colour alone.
        const qreal base = colour == Colour::Teal ? height() : 0;
        const qreal tip = colour == Colour::Teal ? base - 6 : 6;
        painter.drawPolygon(QPolygonF({{x - 4, base}, {x + 4, base}, {x, tip}}));
    }
}

} // namespace plotwright::studio
