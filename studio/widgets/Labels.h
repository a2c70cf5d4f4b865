#pragma once

#include "studio/widgets/Theme.h"

#include <QLabel>

#include <optional>

namespace plotwright::studio {

// Labels and tooltips guess whether their text is HTML. A designer's text must stay text.

/// For `setToolTip` and Qt::ToolTipRole: shows `text` as it is, line breaks included.
QString plainToolTip(const QString& text);
QLabel* plainLabel(const QString& text = {}, std::optional<Look> look = {});

} // namespace plotwright::studio
