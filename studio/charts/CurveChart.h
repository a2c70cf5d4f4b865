#pragma once

#include <QChartView>

#include "studio/charts/Curves.h"

class QLineSeries;
class QValueAxis;

namespace plotwright::studio {

/// A person's curve has that person's colour, but in a crowd, where many share each, the chosen few get one apiece.
/// Others differ in their dashes too, so colour is never the only cue.
QPen penOfCurve(const Curves& curves, std::size_t index);

/// Of the band between the two curves of a rank. Transparent if there is none.
QColor washOf(Curve::Rank rank);

/// Curves over the steps of a story, with the cursor and the crime marked.
class CurveChart : public QChartView {
    Q_OBJECT

public:
    explicit CurveChart(QWidget* parent = nullptr);

    /// `shown` has a flag for each curve.
    void setCurves(SharedPlottedStory story, Curves curves, std::vector<bool> shown);
    const Curves& curves() const { return m_curves; }
    void setShown(std::vector<bool> shown);
    /// With no step, there is no line for the cursor.
    void setCursorStep(std::optional<std::int64_t> step);
    /// Fades the other people.
    void stress(PersonId person);
    /// In the viewport.
    QPoint pointAt(double step, double value) const;

signals:
    void stepChosen(qint64 step);

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void plot();
    void fitAxes();
    void alignPlotArea();
    void zoomAround(double step, double factor);
    std::pair<std::int64_t, std::int64_t> stepsInView() const;
    double stepAt(QPoint point) const;
    void restyle();
    std::int64_t stepNear(QPoint point) const;
    QString describe(std::int64_t step) const;

    QValueAxis* m_steps;
    QValueAxis* m_values;
    QList<QLineSeries*> m_lines;
    SharedPlottedStory m_story;
    Curves m_curves;
    std::vector<bool> m_shown;
    std::int64_t m_firstStep = 0;
    std::optional<std::int64_t> m_stepsWide; ///< None while the whole story is in view.
    PersonId m_stressed;
    std::optional<std::int64_t> m_cursor;
    std::optional<std::int64_t> m_hovered;
    std::optional<std::int64_t> m_crime;
};

} // namespace plotwright::studio
