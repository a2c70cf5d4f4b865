#include "plugins/interfaces/Exporter.h"

#include <QFile>
#include <QJsonDocument>

namespace plotwright::plugins {
namespace {

QByteArray pageFiles(std::initializer_list<const char*> names) {
    QByteArray joined;
    for (const char* name : names)
        if (QFile file(QString(":/html_exporter/page/") + name); file.open(QIODevice::ReadOnly))
            joined += file.readAll();
    return joined;
}

} // namespace

class HtmlExporter : public QObject, public Exporter {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PLOTWRIGHT_EXPORTER_IID)
    Q_INTERFACES(plotwright::plugins::Exporter)

public:
    QList<ExportFormat> formats() const override {
        return {{"html", tr("Case as a web page to play"), "html", ExportFormat::Subject::Case}};
    }

    ExportResult write(const ExportRequest& request) const override {
        QByteArray page = pageFiles({"page.html"});
        page.replace("@style@", pageFiles({"page.css", "house.css"}));
        page.replace("@script@", pageFiles({"game.js", "elements.js", "voice.js", "house.js", "talk.js", "notebook.js",
                                            "verdict.js", "main.js"}));
        // In Base64 no name can end the element, and a glance at the source spoils nothing.
        page.replace("@case@", QJsonDocument(request.document).toJson(QJsonDocument::Compact).toBase64());
        page.replace("@title@", request.document["caseTitle"].toString().toHtmlEscaped().toUtf8());
        return {page};
    }
};

} // namespace plotwright::plugins

#include "HtmlExporter.moc"
