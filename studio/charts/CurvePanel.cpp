#include "studio/charts/CurvePanel.h"

#include "studio/charts/CurveChart.h"
#include "studio/drawing/Emoji.h"
#include "studio/widgets/Actions.h"
#include "studio/widgets/Labels.h"

#include <QHBoxLayout>
#include <QHeaderView>
#include <QPainter>
#include <QTreeWidget>

namespace plotwright::studio {

void drawCurveSample(QPainter& painter, const QRectF& box, const Curves& curves, std::size_t index) {
    constexpr qreal strokeLength = 18;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF(box.left() + 1, box.top() + 3, strokeLength - 1, box.height() - 6),
                     washOf(curves[index].rank));
    painter.setPen(penOfCurve(curves, index));
    painter.drawLine(QLineF(box.left() + 1, box.center().y(), box.left() + strokeLength, box.center().y()));
    if (!curves[index].icon.isEmpty())
        drawEmoji(painter, box.adjusted(strokeLength + 3, 0, 0, 0), curves[index].icon);
}

CurvePanel::CurvePanel(const QString& name, const QString& title, QWidget* parent)
    : QWidget(parent),
      m_chart(new CurveChart),
      m_legend(new QTreeWidget),
      m_remove(makeAction(this, "unplotFact", tr("&Stop Plotting"), QKeySequence::Delete, [this] {
          if (const int row = m_legend->currentIndex().row(); row >= 0)
              emit removalRequested(curves()[row]);
      })) {
    m_chart->setObjectName(name + "Chart");
    m_chart->setAccessibleName(title);
    m_legend->setObjectName(name + "Legend");
    m_legend->setAccessibleName(tr("%1: curves to show").arg(title));
    m_legend->setColumnCount(2);
    m_legend->setHeaderHidden(true);
    m_legend->setRootIsDecorated(false);
    m_legend->header()->setStretchLastSection(false);
    m_legend->header()->setMinimumSectionSize(20);
    m_legend->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_legend->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_legend->setMaximumWidth(270);
    m_legend->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_remove->setShortcutContext(Qt::WidgetShortcut);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_chart, 2);
    row->addWidget(m_legend, 1);

    connect(m_legend, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item->checkState(0) == Qt::Checked)
            m_hidden.remove(item->text(0));
        else
            m_hidden.insert(item->text(0));
        m_chart->setShown(shown());
    });
    connect(&theme(), &Theme::changed, this, &CurvePanel::fillLegend);
}

const Curves& CurvePanel::curves() const {
    return m_chart->curves();
}

std::vector<bool> CurvePanel::flagsFor(const Curves& curves) const {
    std::vector<bool> flags;
    flags.reserve(curves.size());
    for (const Curve& curve : curves)
        flags.push_back(!m_hidden.contains(curve.name));
    return flags;
}

void CurvePanel::setCurves(SharedPlottedStory story, Curves curves) {
    if (!curves.empty() && (curves.front().fact || curves.front().rank != Curve::Rank::None))
        m_legend->addAction(m_remove);
    else
        m_legend->removeAction(m_remove);
    std::vector<bool> flags = flagsFor(curves);
    m_chart->setCurves(std::move(story), std::move(curves), std::move(flags));
    fillLegend();
}

void CurvePanel::setCursorStep(std::int64_t step) {
    m_step = step;
    m_chart->setCursorStep(step);
    const QSignalBlocker quiet(m_legend);
    for (int row = 0; row < m_legend->topLevelItemCount(); ++row)
        m_legend->topLevelItem(row)->setText(1, locale().toString(curves()[row].valueAt(step), 'g', 10));
}

void CurvePanel::fillLegend() {
    const QSignalBlocker quiet(m_legend);
    const bool hasIcons = std::ranges::any_of(curves(), [](const Curve& curve) { return !curve.icon.isEmpty(); });
    const QSize sampleSize(hasIcons ? 40 : 20, 18);
    m_legend->setIconSize(sampleSize);
    while (m_legend->topLevelItemCount() > std::ssize(curves()))
        delete m_legend->takeTopLevelItem(m_legend->topLevelItemCount() - 1);
    for (int row = 0; row < std::ssize(curves()); ++row) {
        QPixmap sample(sampleSize * devicePixelRatioF());
        sample.setDevicePixelRatio(devicePixelRatioF());
        sample.fill(Qt::transparent);
        QPainter painter(&sample);
        drawCurveSample(painter, QRectF({}, sampleSize), curves(), row);
        painter.end();

        const QString& name = curves()[row].name;
        auto* item = row < m_legend->topLevelItemCount() ? m_legend->topLevelItem(row) : new QTreeWidgetItem(m_legend);
        item->setIcon(0, sample);
        item->setText(0, name);
        item->setToolTip(0, plainToolTip(name));
        item->setCheckState(0, m_hidden.contains(name) ? Qt::Unchecked : Qt::Checked);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    setCursorStep(m_step);
}

} // namespace plotwright::studio
