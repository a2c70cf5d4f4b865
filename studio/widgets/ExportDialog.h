#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace plotwright::studio {

/// Asks for a file with one of the suffixes, among svg, png, pdf, dot, csv and json. It returns at once, and calls
/// `save` unless the user cancels.
void askWhereToExport(QWidget* parent, const QString& suggestedPath, const QStringList& suffixes,
                      std::function<void(const QString& path)> save);

/// Says why an export failed.
void showExportFailure(QWidget* parent, const QString& cause);

} // namespace plotwright::studio
