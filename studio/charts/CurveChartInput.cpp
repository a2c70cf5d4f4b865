// What the pointer and the keys do in a CurveChart.

#include "studio/charts/CurveChart.h"

#include "studio/widgets/Labels.h"

#include <QKeyEvent>
#include <QToolTip>
#include <QValueAxis>

#include <cmath>

namespace plotwright::studio {
namespace {

constexpr double chartZoomStep = 1.5;
constexpr std::int64_t fewestStepsInView = 10;

} // namespace

double CurveChart::stepAt(QPoint point) const {
    const QRectF area = chart()->plotArea();
    const double share = (mapToScene(point).x() - area.left()) / std::max(1.0, area.width());
    const auto [first, last] = stepsInView();
    return std::clamp(std::lerp(m_steps->min(), m_steps->max(), share), double(first), double(last));
}

void CurveChart::zoomAround(double step, double factor) {
    const auto [first, last] = stepsInView();
    const double before = std::max(1.0, double(last - first));
    const std::int64_t width = std::max<std::int64_t>(fewestStepsInView, std::llround(before / factor));
    m_firstStep = std::llround(step - (step - double(first)) * double(width) / before);
    m_stepsWide = width < lastStepOf(*m_story->timeline) ? std::optional(width) : std::nullopt;
    plot();
}

void CurveChart::wheelEvent(QWheelEvent* event) {
    const double notches = event->angleDelta().y() / double(QWheelEvent::DefaultDeltasPerStep);
    if (m_story)
        zoomAround(stepAt(event->position().toPoint()), std::pow(chartZoomStep, notches));
}

/// Where many steps share a few pixels, one that changed a curve is likelier to be meant.
std::int64_t CurveChart::stepNear(QPoint point) const {
    constexpr double reachInPixels = 4;
    const double stepsPerPixel = (m_steps->max() - m_steps->min()) / std::max(1.0, chart()->plotArea().width());
    const double exact = stepAt(point);
    std::int64_t best = std::llround(exact);
    double least = reachInPixels * stepsPerPixel;
    for (std::size_t index = 0; index < m_curves.size(); ++index) {
        const auto& changes = m_curves[index].changes;
        auto change = std::ranges::lower_bound(changes, std::llround(exact - least), {}, &Curve::Change::step);
        for (; m_shown[index] && change != changes.end() && double(change->step) < exact + least; ++change) {
            if (const double distance = std::abs(double(change->step) - exact); distance < least) {
                least = distance;
                best = change->step;
            }
        }
    }
    return best;
}

QString CurveChart::describe(std::int64_t step) const {
    if (step <= 0 || step > lastStepOf(*m_story->timeline))
        return tr("The start");
    const RunCaptions& words = m_story->words;
    const EventId event = eventAtStep(*m_story->timeline, step);
    QStringList lines{words.moment(event) + ": " + words.event(event)};
    for (std::size_t index = 0; index < m_curves.size(); ++index) {
        const Curve& curve = m_curves[index];
        if (m_shown[index] && curve.valueAt(step) != curve.valueAt(step - 1))
            lines << curve.name + QString(": %L1 → %L2")
                                      .arg(curve.valueAt(step - 1), 0, 'g', 10)
                                      .arg(curve.valueAt(step), 0, 'g', 10);
    }
    return lines.join('\n');
}

bool CurveChart::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        m_hovered.reset();
        viewport()->update();
    }
    // The scene would hide the tooltip that follows the pointer.
    return event->type() == QEvent::ToolTip || QChartView::viewportEvent(event);
}

void CurveChart::mousePressEvent(QMouseEvent* event) {
    if (m_story && event->button() == Qt::LeftButton)
        emit stepChosen(stepNear(event->pos()));
}

void CurveChart::mouseMoveEvent(QMouseEvent* event) {
    if (!m_story)
        return;
    const std::int64_t step = stepNear(event->pos());
    if (std::exchange(m_hovered, step) == step && QToolTip::isVisible())
        return;
    QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(describe(step)), viewport());
    viewport()->update();
    if (event->buttons() & Qt::LeftButton)
        emit stepChosen(step);
}

void CurveChart::keyPressEvent(QKeyEvent* event) {
    const std::int64_t last = m_story ? lastStepOf(*m_story->timeline) : 0;
    const std::int64_t now = m_cursor.value_or(0);
    const std::map<int, std::int64_t> targets{
        {Qt::Key_Left, now - 1}, {Qt::Key_Right, now + 1}, {Qt::Key_Home, 0}, {Qt::Key_End, last}};
    const std::map<int, double> zooms{{Qt::Key_Plus, chartZoomStep},
                                      {Qt::Key_Equal, chartZoomStep},
                                      {Qt::Key_Minus, 1 / chartZoomStep},
                                      {Qt::Key_0, 1e-9}};
    if (m_story && targets.contains(event->key()))
        emit stepChosen(std::clamp<std::int64_t>(targets.at(event->key()), 0, last));
    else if (m_story && zooms.contains(event->key()))
        zoomAround(double(now), zooms.at(event->key()));
    else
        QChartView::keyPressEvent(event);
}

} // namespace plotwright::studio
