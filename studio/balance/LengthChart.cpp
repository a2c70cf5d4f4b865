#include "studio/balance/LengthChart.h"

#include "studio/balance/FigureWords.h"
#include "studio/widgets/Labels.h"

#include <QBarSeries>
#include <QBarSet>
#include <QKeyEvent>
#include <QLocale>
#include <QToolTip>

#include <cmath>

namespace plotwright::studio {

LengthChart::LengthChart(QWidget* parent) : BandChart(tr("Story lengths"), parent) {
    setUnit("%");
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
}

void LengthChart::showLengths(const analysis::Batch& batch, const analysis::Batch* baseline) {
    constexpr std::int64_t mostBins = 32;
    m_shortest = batch.lengths.begin()->first;
    std::int64_t longest = batch.lengths.rbegin()->first;
    if (baseline && !baseline->lengths.empty()) {
        m_shortest = std::min(m_shortest, baseline->lengths.begin()->first);
        longest = std::max(longest, baseline->lengths.rbegin()->first);
    }
    m_deedsInBin = (longest - m_shortest) / mostBins + 1;
    m_shortest -= m_shortest % m_deedsInBin;
    m_bins = binned(batch, static_cast<std::size_t>((longest - m_shortest) / m_deedsInBin + 1));
    m_current = std::min(m_current, m_bins.size() - 1);

    std::vector<Band> lines;
    if (baseline) {
        Band& line = lines.emplace_back(Band{tr("Baseline"), theme().colour(Colour::Orange), {}, Qt::DashLine});
        for (const analysis::Figure& bin : binned(*baseline, m_bins.size())) {
            const double height = 100 * bin.estimate.value;
            line.points.push_back({static_cast<double>(line.points.size()), height, height, height});
        }
    }
    auto* bars = new QBarSet({});
    double highest = 0;
    for (const analysis::Figure& bin : m_bins) {
        bars->append(100 * bin.estimate.value);
        highest = std::max(highest, 100 * bin.estimate.high);
    }
    const auto bins = std::ssize(m_bins);
    Labels labels;
    for (const std::int64_t bin : roundNumbers(m_shortest / m_deedsInBin, m_shortest / m_deedsInBin + bins - 1))
        labels.emplace_back(bin - m_shortest / m_deedsInBin, locale().toString(qint64{bin * m_deedsInBin}));
    plot(lines, {-0.5, static_cast<double>(bins) - 0.5}, labels, highest);

    auto* series = new QBarSeries;
    series->append(bars);
    series->setBarWidth(0.85);
    attach(series);
    QColor fill = theme().colour(Colour::Accent);
    fill.setAlphaF(0.6F);
    bars->setBrush(fill);
    bars->setPen(QPen(Qt::transparent));
}

std::vector<analysis::Figure> LengthChart::binned(const analysis::Batch& batch, std::size_t bins) const {
    std::vector<analysis::Tally> tallies(bins);
    for (const auto& [deeds, tally] : batch.lengths)
        tallies[static_cast<std::size_t>((deeds - m_shortest) / m_deedsInBin)] += tally;
    std::vector<analysis::Figure> figures;
    figures.reserve(bins);
    for (const analysis::Tally& tally : tallies)
        figures.push_back(shareFigure({}, tally, batch.stories));
    return figures;
}

QPoint LengthChart::placeOf(std::int64_t deeds) const {
    const std::int64_t bin = (deeds - m_shortest) / m_deedsInBin;
    return mapFromScene(chart()->mapToPosition({static_cast<double>(bin), 0})) - QPoint(0, 2);
}

std::optional<std::size_t> LengthChart::binAt(QPoint point) const {
    if (m_bins.empty() || !chart()->plotArea().contains(mapToScene(point)))
        return {};
    return std::clamp<std::int64_t>(std::llround(chart()->mapToValue(mapToScene(point)).x()), 0,
                                    std::ssize(m_bins) - 1);
}

QString LengthChart::describeBin(std::size_t bin) const {
    const std::int64_t first = m_shortest + static_cast<std::int64_t>(bin) * m_deedsInBin;
    return (m_deedsInBin == 1 ? tr("Stories of length %1").arg(first)
                              : tr("Stories of length %1 to %2").arg(first).arg(first + m_deedsInBin - 1)) +
           '\n' + FigureWords::explanation(m_bins[bin], nullptr);
}

void LengthChart::choose(std::size_t bin) {
    m_current = bin;
    if (bin < m_bins.size() && m_bins[bin].example)
        emit storyChosen(*m_bins[bin].example);
}

bool LengthChart::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return BandChart::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<std::size_t> bin = binAt(help->pos());
    QToolTip::showText(help->globalPos(), bin ? plainToolTip(describeBin(*bin)) : QString(), this);
    return true;
}

void LengthChart::mouseReleaseEvent(QMouseEvent* event) {
    BandChart::mouseReleaseEvent(event);
    if (const auto bin = binAt(event->pos()); bin && event->button() == Qt::LeftButton)
        choose(*bin);
}

void LengthChart::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        choose(m_current);
    } else if (!m_bins.empty() && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)) {
        m_current = (m_current + (event->key() == Qt::Key_Left ? m_bins.size() - 1 : 1)) % m_bins.size();
        setAccessibleDescription(describeBin(m_current));
        viewport()->update();
    } else {
        event->ignore();
    }
}

/// The whiskers, and the keyboard's place.
void LengthChart::drawForeground(QPainter* painter, const QRectF&) {
    const auto at = [&](double bin, double share) { return chart()->mapToPosition({bin, 100 * share}); };
    painter->setPen(QPen(theme().colour(Colour::MutedText), 1));
    for (std::size_t bin = 0; bin < m_bins.size(); ++bin)
        if (const analysis::Estimate& share = m_bins[bin].estimate; share.value > 0)
            painter->drawLine(at(static_cast<double>(bin), share.low), at(static_cast<double>(bin), share.high));
    if (hasFocus() && !m_bins.empty()) {
        const auto current = static_cast<double>(m_current);
        painter->setPen(QPen(theme().colour(Colour::Accent), 1.5));
        painter->drawRect(QRectF(QPointF(at(current - 0.5, 0).x(), chart()->plotArea().top()), at(current + 0.5, 0)));
    }
}

} // namespace plotwright::studio
