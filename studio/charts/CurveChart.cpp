#include "studio/charts/CurveChart.h"

#include "core/story/history/Captions.h"
#include "studio/widgets/Theme.h"

#include <QGraphicsLayout>
#include <QLineSeries>
#include <QValueAxis>

#include <cmath>

namespace plotwright::studio {
namespace {

constexpr qsizetype pointsInAllLines = 5000;
constexpr qsizetype leastPointsInLine = 200;
/// Dashes and smoothing only blur a line that turns more often than this, and are slow to paint.
constexpr qsizetype mostSmoothPoints = 400;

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
    if (const Curve::Rank rank = curves[index].rank; rank != Curve::Rank::None) {
        return rank == Curve::Rank::Median ? QPen(theme().colour(Colour::Text), 1) : QPen(washOf(rank), 1);
    }
    if (const std::size_t ranks = curves.size() - std::ranges::count(curves, Curve::Rank::None, &Curve::rank);
        ranks > 0)
        return {theme().seriesColour(index - ranks), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
    const PersonId person = curves[index].person;
    return {person ? theme().personColour(person) : theme().colour(hues[index % hues.size()]), 2,
            styles[(person ? person.index() / personHues : index) % styles.size()], Qt::RoundCap, Qt::RoundJoin};
}

QColor washOf(Curve::Rank rank) {
    QColor wash = theme().colour(Colour::Accent);
    wash.setAlphaF(rank == Curve::Rank::Extreme ? 0.11F : rank == Curve::Rank::Quartile ? 0.26F : 0.0F);
    return wash;
}

CurveChart::CurveChart(QWidget* parent) : QChartView(parent), m_steps(new QValueAxis), m_values(new QValueAxis) {
    setViewportUpdateMode(FullViewportUpdate);
    setMinimumHeight(120);
    chart()->legend()->hide();
    chart()->setBackgroundVisible(false);
    chart()->setMargins({0, fontMetrics().height() + 6, 10, 0});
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
    connect(chart(), &QChart::plotAreaChanged, this, &CurveChart::alignPlotArea, Qt::QueuedConnection);
    connect(&theme(), &Theme::changed, this, &CurveChart::restyle);
}

void CurveChart::setCurves(SharedPlottedStory story, Curves curves, std::vector<bool> shown) {
    m_story = std::move(story);
    m_curves = std::move(curves);
    m_shown = std::move(shown);
    m_hovered.reset();
    m_crime = m_story && m_story->crime ? std::optional(stepNumber(*m_story->timeline, m_story->crime)) : std::nullopt;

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
    if (!m_story)
        m_stepsWide.reset();
    plot();
}

void CurveChart::setShown(std::vector<bool> shown) {
    m_shown = std::move(shown);
    plot();
}

std::pair<std::int64_t, std::int64_t> CurveChart::stepsInView() const {
    const std::int64_t steps = m_story ? lastStepOf(*m_story->timeline) : 0;
    const std::int64_t width = std::min(steps, m_stepsWide.value_or(steps));
    const std::int64_t first = std::clamp<std::int64_t>(m_firstStep, 0, steps - width);
    return {first, first + width};
}

void CurveChart::plot() {
    for (QLineSeries* line : std::as_const(m_lines))
        line->clear();
    const auto [first, last] = stepsInView();
    fitAxes();
    for (qsizetype index = 0; index < m_lines.size(); ++index) {
        const qsizetype most = std::max(leastPointsInLine, pointsInAllLines / std::max<qsizetype>(4, m_lines.size()));
        m_lines[index]->setVisible(m_shown[index]);
        if (m_shown[index])
            m_lines[index]->replace(m_curves[index].line(first, last, most));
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
    const auto [first, last] = stepsInView();
    const double width = std::max(1.0, double(last - first));
    setRange(m_steps, double(first), double(first) + width * 1.01, last < 100 ? 10 : 6);
}

/// Left alone, the plot starts where the labels end, and two charts above each other would not line up.
void CurveChart::alignPlotArea() {
    const int labelRoom = fontMetrics().horizontalAdvance("-0000") + 16;
    QMargins margins = chart()->margins();
    margins.setLeft(std::max(0, margins.left() + labelRoom - qRound(chart()->plotArea().left())));
    if (std::abs(margins.left() - chart()->margins().left()) > 1 && margins.left() < labelRoom)
        chart()->setMargins(margins);
}

void CurveChart::restyle() {
    setRenderHint(QPainter::Antialiasing);
    for (QValueAxis* axis : {m_steps, m_values}) {
        axis->setLabelsColor(theme().colour(Colour::MutedText));
        axis->setTitleBrush(theme().colour(Colour::MutedText));
        axis->setGridLineColor(theme().colour(Colour::Raised));
    }
    for (qsizetype index = 0; index < m_lines.size(); ++index) {
        QPen pen = penOfCurve(m_curves, index);
        const PersonId person = m_curves[index].person;
        // The few curves on top of a band must stand out from it, however often they turn.
        const bool hasBand = m_curves.front().rank != Curve::Rank::None;
        if (m_lines[index]->count() > mostSmoothPoints && !hasBand) {
            pen = QPen(pen.color(), 1);
            setRenderHint(QPainter::Antialiasing, false);
        } else if (person && person == m_stressed) {
            pen.setWidth(3);
        }
        m_lines[index]->setPen(pen);
        m_lines[index]->setOpacity(!hasBand && m_stressed && person && person != m_stressed ? 0.4 : 1);
    }
    viewport()->update();
}

void CurveChart::setCursorStep(std::optional<std::int64_t> step) {
    const auto [first, last] = stepsInView();
    if (std::exchange(m_cursor, step) != step && step && m_stepsWide && (*step < first || *step > last)) {
        m_firstStep = *step - *m_stepsWide / 2;
        plot();
    }
    setAccessibleDescription(step && isVisible() && m_story ? describe(*step) : QString());
    viewport()->update();
}

void CurveChart::stress(PersonId person) {
    m_stressed = person;
    restyle();
}

QPoint CurveChart::pointAt(double step, double value) const {
    const QRectF area = chart()->plotArea();
    const double height = (value - m_values->min()) / (m_values->max() - m_values->min());
    const double along = (step - m_steps->min()) / (m_steps->max() - m_steps->min());
    return mapFromScene(area.left() + area.width() * along, area.bottom() - area.height() * height);
}

/// A band lies between the two curves of one rank.
void CurveChart::drawBackground(QPainter* painter, const QRectF&) {
    for (const Curve::Rank rank : {Curve::Rank::Extreme, Curve::Rank::Quartile}) {
        QPolygonF band;
        int edges = 0;
        for (qsizetype index = 0; index < m_lines.size(); ++index) {
            if (m_curves[index].rank != rank || !m_shown[index])
                continue;
            std::ranges::reverse(band);
            for (const QPointF point : m_lines[index]->points())
                band << mapToScene(pointAt(point.x(), point.y()));
            ++edges;
        }
        painter->setPen(Qt::NoPen);
        painter->setBrush(washOf(rank));
        if (edges == 2)
            painter->drawPolygon(band);
    }
}

void CurveChart::drawForeground(QPainter* painter, const QRectF&) {
    if (m_curves.empty())
        return;
    const QRectF area = chart()->plotArea();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setClipRect(area.adjusted(-6, -area.top(), 6, 6), Qt::IntersectClip);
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
        QFont small = font();
        small.setPixelSize(QFontInfo(font()).pixelSize());
        painter->setFont(small);
        const qreal width = QFontMetricsF(small).horizontalAdvance(tr("The crime"));
        if (x >= area.left() - 1 && x <= area.right())
            painter->drawText(
                QPointF(std::max(area.left(), std::min(x - width / 2, area.right() - width)), area.top() - 5),
                tr("The crime"));
    }
    if (m_hovered)
        rule(*m_hovered, QPen(theme().colour(Colour::MutedText), 1, Qt::DotLine));
    if (const std::optional<std::int64_t> step = m_hovered ? m_hovered : m_cursor) {
        painter->setPen(QPen(theme().colour(Colour::Surface), 1.5));
        for (std::size_t index = 0; index < m_curves.size(); ++index) {
            painter->setBrush(penOfCurve(m_curves, index).color());
            if (m_shown[index] && m_curves[index].rank == Curve::Rank::None)
                painter->drawEllipse(mapToScene(pointAt(double(*step), m_curves[index].valueAt(*step))), 4.5, 4.5);
        }
    }
}

} // namespace plotwright::studio
