#include "plugins/pdf_exporter/CaseFile.h"

#include <QGuiApplication>

namespace plotwright::plugins {

class PdfExporter : public QObject, public Exporter {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PLOTWRIGHT_EXPORTER_IID)
    Q_INTERFACES(plotwright::plugins::Exporter)

public:
    QList<ExportFormat> formats() const override {
        return {{"pdf", tr("Case file to print (PDF)"), "pdf", ExportFormat::Subject::Case}};
    }

    ExportResult write(const ExportRequest& request) const override {
        if (!qobject_cast<QGuiApplication*>(QCoreApplication::instance()))
            return {.failure = tr("This program has no fonts to print with.")};
        return {printCaseFile(request)};
    }
};

} // namespace plotwright::plugins

#include "PdfExporter.moc"
