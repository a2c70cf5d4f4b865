#pragma once

#include <QSet>
#include <QWidget>

#include "studio/charts/Curves.h"

class QTreeWidget;

namespace plotwright::studio {

class CurveChart;

/// A chart beside a legend, which gives each curve's value at the cursor and lets the user hide it.
class CurvePanel : public QWidget {
    Q_OBJECT

public:
    /// The chart and the legend are named `name` + "Chart" and `name` + "Legend".
    CurvePanel(const QString& name, const QString& title, QWidget* parent = nullptr);

    CurveChart& chart() const { return *m_chart; }
    const Curves& curves() const;
    /// A flag for each curve.
    std::vector<bool> shown() const { return flagsFor(curves()); }

    /// A curve that was hidden stays so if its name is the same.
    void setCurves(SharedPlottedStory story, Curves curves);
    void setCursorStep(std::int64_t step);
    void showAll() { m_hidden.clear(); }

signals:
    /// For a fact, or for a person on top of a band.
    void removalRequested(const plotwright::studio::Curve& curve);

private:
    void fillLegend();
    std::vector<bool> flagsFor(const Curves& curves) const;

    CurveChart* m_chart;
    QTreeWidget* m_legend;
    QAction* m_remove;
    QSet<QString> m_hidden;
    std::int64_t m_step = 0;
};

/// A stroke of a curve's pen, and its icon after that.
void drawCurveSample(QPainter& painter, const QRectF& box, const Curves& curves, std::size_t index);

} // namespace plotwright::studio
