#include "studio/widgets/ExportDialog.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>

namespace plotwright::studio {

void askWhereToExport(QWidget* parent, const QString& suggestedPath, const QStringList& suffixes,
                      std::function<void(const QString& path)> save) {
    const QMap<QString, QString> kinds{{"svg", QCoreApplication::translate("ExportDialog", "SVG drawing")},
                                       {"png", QCoreApplication::translate("ExportDialog", "PNG image")},
                                       {"pdf", QCoreApplication::translate("ExportDialog", "PDF document")},
                                       {"dot", QCoreApplication::translate("ExportDialog", "Graphviz source")},
                                       {"csv", QCoreApplication::translate("ExportDialog", "CSV table")},
                                       {"json", QCoreApplication::translate("ExportDialog", "JSON data")}};
    QStringList filters;
    for (const QString& suffix : suffixes)
        filters << QString("%1 (*.%2)").arg(kinds[suffix], suffix);
    auto* dialog = new QFileDialog(parent, QCoreApplication::translate("ExportDialog", "Export"), suggestedPath);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(suffixes.front());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                     [=](const QString& filter) { dialog->setDefaultSuffix(suffixes.value(filters.indexOf(filter))); });
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, std::move(save));
    dialog->open();
}

void showExportFailure(QWidget* parent, const QString& cause) {
    auto* box = new QMessageBox(QMessageBox::Warning, QCoreApplication::translate("ExportDialog", "Export Failed"),
                                cause, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace plotwright::studio
