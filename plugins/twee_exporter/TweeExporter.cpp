#include "plugins/interfaces/Exporter.h"
#include "plugins/twee_exporter/TweeCase.h"

namespace plotwright::plugins {

class TweeExporter : public QObject, public Exporter {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PLOTWRIGHT_EXPORTER_IID)
    Q_INTERFACES(plotwright::plugins::Exporter)

public:
    QList<ExportFormat> formats() const override {
        return {{"twee", tr("Case for Twine (Twee 3)"), "twee", ExportFormat::Subject::Case}};
    }

    ExportResult write(const ExportRequest& request) const override { return {tweeOfCase(request.document).toUtf8()}; }
};

} // namespace plotwright::plugins

#include "TweeExporter.moc"
