#include "plugins/interfaces/Importer.h"
#include "plugins/paperjson/RuleWriter.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace plotwright::paperjson {

using plugins::ImportResult;

/// Reads the rule files of the murder mystery generator by Jaschek, Beckmann and others.
class PaperJsonImporter : public QObject, public plugins::Importer {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "org.plotwright.Importer/1")
    Q_INTERFACES(plotwright::plugins::Importer)

public:
    QString formatName() const override { return tr("Murder mystery rules as JSON"); }
    QStringList suffixes() const override { return {QStringLiteral("json")}; }

    ImportResult convert(const plugins::ImportRequest& request) const override {
        constexpr int usualCast = 4;
        const QByteArray bytes = request.text.toUtf8();
        QJsonParseError error;
        const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
        if (error.error != QJsonParseError::NoError) {
            const QString before = QString::fromUtf8(bytes.left(error.offset));
            return {{},
                    tr("This is not valid JSON: %1.").arg(error.errorString()),
                    static_cast<int>(before.count('\n')) + 1,
                    static_cast<int>(before.size() - before.lastIndexOf('\n'))};
        }
        try {
            const QList<Rule> rules = readRules(document.isObject() ? QJsonValue(document.object()) : QJsonValue());
            return {writeRuleFile(rules, request.actors > 0 ? request.actors : usualCast, request.start)};
        } catch (const Malformed& malformed) {
            return {{}, malformed.cause};
        }
    }
};

} // namespace plotwright::paperjson

#include "PaperJsonImporter.moc"
