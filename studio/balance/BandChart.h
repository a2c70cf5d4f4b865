#pragma once

#include <QChartView>

class QAbstractAxis;
class QValueAxis;

namespace plotwright::studio {

/// A chart in the theme's colours, which draws lines and bands between one pair of axes.
class BandChart : public QChartView {
    Q_OBJECT

public:
    struct Point {
        double x = 0;
        double value = 0;
        double low = 0;
        double high = 0;
    };

    struct Band {
        QString name;
        QColor colour;
        std::vector<Point> points;
        Qt::PenStyle pen = Qt::SolidLine;
    };

    /// A word under the x axis.
    using Labels = std::vector<std::pair<double, QString>>;

    explicit BandChart(const QString& accessibleName, QWidget* parent = nullptr);

    /// The y axis takes in every band, zero, and `atLeast`.
    void plot(const std::vector<Band>& bands, std::pair<double, double> across, const Labels& labels,
              double atLeast = 0);
    /// Adds a series of another kind to what `plot` drew.
    void attach(QAbstractSeries* series);
    /// What follows each number on the y axis.
    void setUnit(const QString& unit) { m_unit = unit; }

    /// Round whole numbers from `low` to `high`, few enough to fit a small chart.
    static std::vector<std::int64_t> roundNumbers(std::int64_t low, std::int64_t high);

    QSize sizeHint() const override { return {280, 220}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    void addAxis(const Labels& labels, std::pair<double, double> range, Qt::Alignment side);
    void addBand(const Band& band);

    QString m_unit;
};

} // namespace plotwright::studio
