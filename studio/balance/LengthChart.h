#pragma once

#include "studio/balance/BandChart.h"

#include "core/analysis/batch/Figures.h"

namespace plotwright::studio {

/// The share of stories of each length. A click on a bar, or the arrow keys and Enter, chooses one of its stories.
class LengthChart : public BandChart {
    Q_OBJECT

public:
    explicit LengthChart(QWidget* parent = nullptr);

    /// The baseline may be null.
    void showLengths(const analysis::Batch& batch, const analysis::Batch* baseline);
    /// Where the bar for stories of this length is, in the viewport.
    QPoint placeOf(std::int64_t deeds) const;

signals:
    void storyChosen(plotwright::Seed seed);

protected:
    bool viewportEvent(QEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    std::vector<analysis::Figure> binned(const analysis::Batch& batch, std::size_t bins) const;
    std::optional<std::size_t> binAt(QPoint point) const;
    QString describeBin(std::size_t bin) const;
    void choose(std::size_t bin);

    std::int64_t m_shortest = 0;
    std::int64_t m_deedsInBin = 1;
    std::vector<analysis::Figure> m_bins;
    std::size_t m_current = 0;
};

} // namespace plotwright::studio
