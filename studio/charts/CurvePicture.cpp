#include "studio/charts/CurvePicture.h"

#include "studio/charts/CurveChart.h"
#include "studio/charts/CurvePanel.h"
#include "studio/drawing/EmojiText.h"
#include "studio/widgets/Theme.h"

#include <QCoreApplication>
#include <QGraphicsLayout>
#include <QPainter>

namespace plotwright::studio {
namespace {

constexpr QSize pictureChartSize(760, 360);
constexpr qreal titleHeight = 40;
constexpr qreal legendWidth = 240;
constexpr qreal legendRowHeight = 24;

qreal heightOfSection(const TitledCurves& section) {
    const qreal legend = legendRowHeight * qreal(std::ranges::count(section.shown, true) + 1);
    return titleHeight + std::max<qreal>(pictureChartSize.height(), legend);
}

void drawWords(QPainter& painter, QPointF corner, const QString& text, int pixels, qreal widest) {
    QFont font;
    font.setPixelSize(pixels);
    painter.setPen(theme().colour(Colour::Text));
    EmojiText(text, font, widest).draw(painter, corner);
}

void drawSection(QPainter& painter, const SharedPlottedStory& story, const TitledCurves& section) {
    drawWords(painter, {16, 14}, section.title, 16, pictureChartSize.width());

    CurveChart chart;
    chart.setAttribute(Qt::WA_DontShowOnScreen);
    chart.setStyleSheet("QGraphicsView { border: none; }");
    chart.resize(pictureChartSize);
    chart.setCurves(story, section.curves, section.shown);
    chart.show();
    // The chart lays itself out, and then lines its plot up, through posted events.
    chart.chart()->layout()->activate();
    QCoreApplication::sendPostedEvents(&chart, QEvent::MetaCall);
    chart.chart()->layout()->activate();
    chart.render(&painter, QRectF(QPointF(0, titleHeight), pictureChartSize));

    QRectF sample(pictureChartSize.width() + 8, titleHeight + 10, 40, 18);
    for (std::size_t index = 0; index < section.curves.size(); ++index) {
        if (!section.shown[index])
            continue;
        drawCurveSample(painter, sample, section.curves, index);
        drawWords(painter, sample.topRight() + QPointF(6, 0), section.curves[index].name, 13, legendWidth - 60);
        sample.translate(0, legendRowHeight);
    }
}

} // namespace

QByteArray curvesAsPicture(const SharedPlottedStory& story, const std::vector<TitledCurves>& charts,
                           PictureFormat format) {
    QSizeF size(pictureChartSize.width() + legendWidth, 0);
    for (const TitledCurves& section : charts)
        size.rheight() += heightOfSection(section);
    return renderPicture(format, size, [&](QPainter& painter) {
        painter.fillRect(QRectF({}, size), theme().colour(Colour::Surface));
        for (const TitledCurves& section : charts) {
            drawSection(painter, story, section);
            painter.translate(0, heightOfSection(section));
        }
    });
}

} // namespace plotwright::studio
