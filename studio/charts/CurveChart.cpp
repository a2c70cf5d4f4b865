#include "studio/charts/CurveChart.h"

#include "core/story/history/Captions.h"
#include "studio/services/RunCaptions.h"
#include "studio/widgets/Labels.h"

#include <QGraphicsLayout>
#include <QKeyEvent>
#include <QLineSeries>
#include <QToolTip>
#include <QValueAxis>

#include <cmath>

namespace plotwright::studio {
namespace {

constexpr qsizetype pointsInAllLines = 8000;
constexpr qsizetype leastPointsInLine = 200;
/// Dashes on a line that turns more often than this only blur it, and are slow to paint.
constexpr qsizetype mostDashedPoints = 400;

/// 1, 2 or 5 times a power of ten, and at least 1.
double roundInterval(double span, int ticks) {
    const double rough = std::max(1.0, span / ticks);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    return power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
}

} // namespace

QPen penOfCurve(const Curves& curves, std::size_t index) {
    constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    constexpr std::array hues{Colour::Accent, Colour::Orange, Colour::Teal, Colour::Pink, Colour::MutedText};
    constexpr std::size_t personHues = 8;
    const PersonId person = curves[index].person;
    return {person ? theme().personColour(person) : theme().colour(hues[index % hues.size()]), 2,
            styles[(person ? person.index() / personHues : index) % styles.size()], Qt::RoundCap, Qt::RoundJoin};
}

CurveChart::CurveChart(QWidget* parent) : QChartView(parent), m_steps(new QValueAxis), m_values(new QValueAxis) {
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setMinimumHeight(120);
    chart()->legend()->hide();
    chart()->setBackgroundVisible(false);
    chart()->setMargins({4, 10, 8, 0});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->addAxis(m_steps, Qt::AlignBottom);
    chart()->addAxis(m_values, Qt::AlignLeft);
    for (QValueAxis* axis : {m_steps, m_values}) {
        axis->setTickType(QValueAxis::TicksDynamic);
        axis->setLabelFormat("%.0f");
        axis->setLineVisible(false);
        axis->setTruncateLabels(false);
        axis->setLabelsFont(font());
    }
    m_steps->setGridLineVisible(false);
    m_steps->setTitleText(tr("Step"));
    m_steps->setTitleFont(font());
    connect(&theme(), &Theme::changed, this, &CurveChart::restyle);
}

void CurveChart::setCurves(SharedTimeline timeline, Curves curves, std::vector<bool> shown) {
    m_timeline = std::move(timeline);
    m_curves = std::move(curves);
    m_shown = std::move(shown);
    m_hovered.reset();
    const EventId crime = m_timeline ? findCrime(m_timeline->run()) : EventId();
    m_crime = crime ? std::optional(stepNumber(*m_timeline, crime)) : std::nullopt;

    while (m_lines.size() > std::ssize(m_curves)) {
        chart()->removeSeries(m_lines.back());
        delete m_lines.takeLast();
    }
    while (m_lines.size() < std::ssize(m_curves)) {
        m_lines << new QLineSeries;
        chart()->addSeries(m_lines.back());
        m_lines.back()->attachAxis(m_steps);
        m_lines.back()->attachAxis(m_values);
    }
    for (QLineSeries* line : std::as_const(m_lines))
        line->clear();
    fitAxes();
    for (qsizetype index = 0; index < m_lines.size(); ++index) {
        const qsizetype most = std::max(leastPointsInLine, pointsInAllLines / std::max<qsizetype>(4, m_lines.size()));
        m_lines[index]->setVisible(m_shown[index]);
        if (m_shown[index])
            m_lines[index]->replace(m_curves[index].line(lastStepOf(*m_timeline), most));
    }
    restyle();
}

void CurveChart::fitAxes() {
    double low = 0;
    double high = 1;
    for (std::size_t index = 0; index < m_curves.size(); ++index) {
        if (m_shown[index]) {
            const auto [least, most] = std::ranges::minmax(m_curves[index].changes, {}, &Curve::Change::value);
            low = std::min(low, least.value);
            high = std::max(high, most.value);
        }
    }
    const auto setRange = [](QValueAxis* axis, double from, double to, int ticks) {
        // For a moment the range and the interval don't match, and that must not make millions of ticks.
        const double interval = roundInterval(to - from, ticks);
        axis->setTickInterval(std::max(interval, axis->tickInterval()));
        axis->setRange(from, to);
        axis->setTickInterval(interval);
    };
    const double room = (high - low) * 0.04;
    setRange(m_values, low - room, high + room, 7);
    const double steps = m_timeline ? std::max(1.0, double(lastStepOf(*m_timeline))) : 1;
    setRange(m_steps, 0, steps * 1.01, steps > 5000 ? 6 : 10);
}

void CurveChart::restyle() {
    for (QValueAxis* axis : {m_steps, m_values}) {
        axis->setLabelsColor(theme().colour(Colour::MutedText));
        axis->setTitleBrush(theme().colour(Colour::MutedText));
        axis->setGridLineColor(theme().colour(Colour::Raised));
    }
    for (qsizetype index = 0; index < m_lines.size(); ++index) {
        QPen pen = penOfCurve(m_curves, index);
        const PersonId person = m_curves[index].person;
        if (m_lines[index]->count() > mostDashedPoints)
            pen = QPen(pen.color(), 1);
        else if (person && person == m_stressed)
            pen.setWidth(3);
        m_lines[index]->setPen(pen);
        m_lines[index]->setOpacity(m_stressed && person && person != m_stressed ? 0.4 : 1);
    }
    viewport()->update();
}

void CurveChart::setCursorStep(std::optional<std::int64_t> step) {
    m_cursor = step;
    setAccessibleDescription(step && isVisible() && m_timeline ? describe(*step) : QString());
    viewport()->update();
}

void CurveChart::stress(PersonId person) {
    m_stressed = person;
    restyle();
}

QPoint CurveChart::pointAt(double step, double value) const {
    const QRectF area = chart()->plotArea();
    const double height = (value - m_values->min()) / (m_values->max() - m_values->min());
    return mapFromScene(area.left() + area.width() * step / m_steps->max(), area.bottom() - area.height() * height);
}

void CurveChart::drawForeground(QPainter* painter, const QRectF&) {
    if (m_curves.empty())
        return;
    const QRectF area = chart()->plotArea();
    const auto rule = [&](std::int64_t step, const QPen& pen) {
        const qreal x = mapToScene(pointAt(double(step), 0)).x();
        painter->setPen(pen);
        painter->drawLine(QLineF(x, area.top(), x, area.bottom()));
        return x;
    };
    if (m_cursor) {
        const qreal x = rule(*m_cursor, QPen(theme().colour(Colour::Accent), 1.5));
        QColor veil = theme().colour(Colour::Surface);
        veil.setAlphaF(0.55F);
        painter->fillRect(QRectF(QPointF(x + 1, area.top()), area.bottomRight()), veil);
    }
    if (m_crime) {
        const qreal x = rule(*m_crime, QPen(theme().colour(Colour::Negative), 1.5, Qt::DashLine));
        const QRectF words(x - 204, area.top(), 200, area.height());
        painter->drawText(words, Qt::AlignRight | Qt::AlignBottom, tr("The crime"));
    }
    if (m_hovered)
        rule(*m_hovered, QPen(theme().colour(Colour::MutedText), 1, Qt::DotLine));
    if (const std::optional<std::int64_t> step = m_hovered ? m_hovered : m_cursor) {
        painter->setPen(QPen(theme().colour(Colour::Surface), 1.5));
        for (std::size_t index = 0; index < m_curves.size(); ++index) {
            painter->setBrush(penOfCurve(m_curves, index).color());
            if (m_shown[index])
                painter->drawEllipse(mapToScene(pointAt(double(*step), m_curves[index].valueAt(*step))), 4.5, 4.5);
        }
    }
}

/// Where many steps share a few pixels, one that changed a curve is likelier to be meant.
std::int64_t CurveChart::stepNear(QPoint point) const {
    constexpr double reachInPixels = 4;
    const QRectF area = chart()->plotArea();
    const double stepsPerPixel = m_steps->max() / std::max(1.0, area.width());
    const double exact =
        std::clamp((mapToScene(point).x() - area.left()) * stepsPerPixel, 0.0, double(lastStepOf(*m_timeline)));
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
    if (step <= 0 || step > lastStepOf(*m_timeline))
        return tr("The start");
    const RunCaptions words(*m_timeline);
    const EventId event = eventAtStep(*m_timeline, step);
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
    if (m_timeline && event->button() == Qt::LeftButton)
        emit stepChosen(stepNear(event->pos()));
}

void CurveChart::mouseMoveEvent(QMouseEvent* event) {
    if (!m_timeline)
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
    const std::int64_t last = m_timeline ? lastStepOf(*m_timeline) : 0;
    const std::int64_t now = m_cursor.value_or(0);
    const std::map<int, std::int64_t> targets{
        {Qt::Key_Left, now - 1}, {Qt::Key_Right, now + 1}, {Qt::Key_Home, 0}, {Qt::Key_End, last}};
    if (m_timeline && targets.contains(event->key()))
        emit stepChosen(std::clamp<std::int64_t>(targets.at(event->key()), 0, last));
    else
        QChartView::keyPressEvent(event);
}

} // namespace plotwright::studio
