#include "studio/balance/BandChart.h"

#include "studio/widgets/Theme.h"

#include <QAreaSeries>
#include <QCategoryAxis>
#include <QGraphicsLayout>
#include <QLegendMarker>
#include <QLineSeries>

#include <cmath>

namespace plotwright::studio {
namespace {

/// 1, 2 or 5 times a power of ten, such that at most `most` of them cover the span.
double roundStride(double span, int most) {
    const double power = std::pow(10, std::floor(std::log10(span / most)));
    for (const double factor : {1, 2, 5})
        if (factor * power * most >= span)
            return factor * power;
    return 10 * power;
}

QLineSeries* lineThrough(const std::vector<BandChart::Point>& points, double BandChart::Point::* height,
                         QObject* owner) {
    QList<QPointF> corners;
    for (const BandChart::Point& point : points)
        corners.append({point.x, point.*height});
    auto* line = new QLineSeries(owner);
    line->replace(corners);
    return line;
}

} // namespace

BandChart::BandChart(const QString& accessibleName, QWidget* parent) : QChartView(parent) {
    setAccessibleName(accessibleName);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setFocusPolicy(Qt::TabFocus);
    setBackgroundBrush(Qt::NoBrush);
    chart()->setBackgroundVisible(false);
    chart()->setMargins({0, 9, 14, 0});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->legend()->setAlignment(Qt::AlignBottom);
    chart()->legend()->layout()->setContentsMargins(0, 0, 0, 0);
}

void BandChart::plot(const std::vector<Band>& bands, std::pair<double, double> across, const Labels& labels,
                     double atLeast) {
    chart()->removeAllSeries();
    for (QAbstractAxis* axis : chart()->axes()) {
        // Its labels stay in the scene until the event loop deletes them.
        axis->hide();
        chart()->removeAxis(axis);
        delete axis;
    }
    double low = 0, high = atLeast;
    for (const Band& band : bands) {
        for (const Point& point : band.points) {
            low = std::min(low, point.low);
            high = std::max(high, point.high);
        }
    }
    high = high > low ? high : low + 1;
    const double stride = roundStride(high - low, height() > 300 ? 8 : 4);
    Labels heights;
    for (auto step = std::lround(std::floor(low / stride)); step <= std::lround(std::ceil(high / stride)); ++step) {
        const double value = static_cast<double>(step) * stride;
        heights.emplace_back(value, locale().toString(value, 'g', 8) + m_unit);
    }
    addAxis(labels, across, Qt::AlignBottom);
    addAxis(heights, {heights.front().first, heights.back().first}, Qt::AlignLeft);
    for (const Band& band : bands)
        addBand(band);
    chart()->legend()->setFont(font());
    chart()->legend()->setLabelColor(theme().colour(Colour::Text));
    chart()->legend()->setVisible(!bands.empty());
    // Left to the event loop, the layout may come after the next paint.
    chart()->layout()->activate();
    chart()->legend()->layout()->activate();
}

void BandChart::addAxis(const Labels& labels, std::pair<double, double> range, Qt::Alignment side) {
    auto* axis = new QCategoryAxis;
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setStartValue(range.first - (range.second - range.first));
    for (const auto& [place, label] : labels)
        axis->append(label.toHtmlEscaped(), place);
    axis->setRange(range.first, range.second);
    axis->setTruncateLabels(false);
    axis->setLabelsFont(font());
    axis->setLabelsColor(theme().colour(Colour::MutedText));
    axis->setLinePenColor(theme().colour(Colour::Border));
    axis->setLineVisible(side == Qt::AlignBottom);
    axis->setGridLineColor(theme().colour(Colour::Raised));
    axis->setGridLineVisible(side == Qt::AlignLeft);
    chart()->addAxis(axis, side);
}

void BandChart::addBand(const Band& band) {
    auto* area = new QAreaSeries;
    area->setUpperSeries(lineThrough(band.points, &Point::high, area));
    area->setLowerSeries(lineThrough(band.points, &Point::low, area));
    attach(area);
    QColor tint = band.colour;
    tint.setAlphaF(0.16F);
    area->setBrush(tint);
    area->setPen(Qt::NoPen);

    QLineSeries* line = lineThrough(band.points, &Point::value, nullptr);
    line->setName(band.name.toHtmlEscaped());
    attach(line);
    line->setPen(QPen(band.colour, 2, band.pen));
    constexpr std::size_t mostDots = 8;
    line->setPointsVisible(band.pen == Qt::SolidLine && band.points.size() <= mostDots);
    line->setMarkerSize(4);
    for (QLegendMarker* marker : chart()->legend()->markers(line)) {
        marker->setVisible(true);
        marker->setPen(Qt::NoPen);
    }
}

void BandChart::attach(QAbstractSeries* series) {
    chart()->addSeries(series);
    for (QAbstractAxis* axis : chart()->axes())
        series->attachAxis(axis);
    for (QLegendMarker* marker : chart()->legend()->markers(series))
        marker->setVisible(false);
}

std::vector<std::int64_t> BandChart::roundNumbers(std::int64_t low, std::int64_t high) {
    const auto stride = std::max<std::int64_t>(std::llround(roundStride(static_cast<double>(high - low + 1), 7)), 1);
    std::vector<std::int64_t> numbers;
    for (std::int64_t number = (low + stride - 1) / stride * stride; number <= high; number += stride)
        numbers.push_back(number);
    return numbers;
}

} // namespace plotwright::studio
