#include "studio/widgets/Labels.h"

namespace plotwright::studio {

QString plainToolTip(const QString& text) {
    if (text.isEmpty())
        return {};
    // Qt wraps rich tooltips narrowly, which suits only long ones.
    constexpr int longestUnwrapped = 70;
    return QString("<p style='white-space:%1'>%2</p>")
        .arg(text.size() > longestUnwrapped ? "pre-wrap" : "pre", text.toHtmlEscaped());
}

QLabel* plainLabel(const QString& text, std::optional<Look> look) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    if (look)
        setLook(label, *look);
    return label;
}

} // namespace plotwright::studio
