#pragma once

class QString;
class QWidget;

namespace plotwright::studio {

/// Opens a page of the docs folder, which is beside the samples, in a window of its own.
void showManual(QWidget* owner, const QString& page);

} // namespace plotwright::studio
