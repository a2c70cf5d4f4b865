#include "tests/support/Command.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>
#include <QTest>
#include <QUrl>

namespace plotwright::tests {

/// What the command adds to the core's server: real files, and its status.
class LspVerbTest : public QObject {
    Q_OBJECT

    static QByteArray call(const QString& method, const QJsonObject& params = {}, bool isRequest = true) {
        QJsonObject message{{"jsonrpc", "2.0"}, {"method", method}, {"params", params}};
        if (isRequest)
            message["id"] = method;
        const QByteArray body = QJsonDocument(message).toJson();
        return "Content-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
    }

    static QJsonObject document(const QString& path, const QString& text = {}) {
        const QString uri = QString::fromUtf8(QUrl::fromLocalFile(path).toEncoded());
        return {{"textDocument", QJsonObject{{"uri", uri}, {"version", 1}, {"text", text}}},
                {"position", QJsonObject{{"line", 0}, {"character", 7}}},
                {"newName", "human"}};
    }

    static QByteArray opening(const QString& path, const QString& text) {
        return call("textDocument/didOpen", document(path, text), false);
    }

    static QJsonObject responseTo(const QString& method, const Reply& reply) {
        for (const QString& body : reply.output.split(QRegularExpression("Content-Length: \\d+\r\n\r\n"))) {
            if (QJsonObject message = QJsonDocument::fromJson(body.toUtf8()).object(); message.value("id") == method)
                return message;
        }
        return {};
    }

private slots:
    void findsTheMainFileByUnsavedTextAndThroughLinks() {
        const Command plotwright;
        QVERIFY(QDir().mkpath(plotwright.path("my story/parts")));
        QVERIFY(QFile::link(plotwright.path("my story"), plotwright.path("link")));
        plotwright.write("my story/main.plot", "");
        plotwright.write("my story/parts/cast.plot", "");
        const QString types = plotwright.write("my story/types.plot", "\xEF\xBB\xBF"
                                                                      "person : type.\r\n");
        const QString cast = plotwright.path("link/parts/cast.plot");
        const QByteArray input =
            call("initialize") + opening(cast, "ada : person.") +
            opening(plotwright.path("link/main.plot"), "#include \"types.plot\". #include \"parts/cast.plot\".") +
            call("textDocument/definition", document(cast)) + call("textDocument/rename", document(cast)) +
            call("shutdown") + call("exit", {}, false);
        const Reply reply = plotwright({"lsp", "--stdio"}, input);
        QCOMPARE(reply.status, 0);
        const QJsonValue definition = responseTo("textDocument/definition", reply).value("result");
        QCOMPARE(QUrl(definition["uri"].toString()).toLocalFile(), QFileInfo(types).canonicalFilePath());
        QCOMPARE(definition["range"]["end"]["character"].toInt(), 6);
        const QJsonValue renaming = responseTo("textDocument/rename", reply).value("result");
        QVERIFY(renaming["changes"].toObject().contains(QUrl::fromLocalFile(cast).toString()));

        QVERIFY(QFile::setPermissions(types, QFile::ReadOwner));
        const QJsonValue refusal = responseTo("textDocument/rename", plotwright({"lsp"}, input)).value("error");
        QVERIFY(refusal["message"].toString().contains("read-only"));
    }

    void includesNoDeviceAndFailsWithoutShutdown() {
        const Command plotwright;
        const Reply reply =
            plotwright({"lsp"}, call("initialize") + opening(plotwright.path("a.plot"), "#include \"/dev/null\"."));
        QVERIFY2(reply.output.contains("is a pipe or a device"), qPrintable(reply.output));
        QCOMPARE(reply.status, 1);
    }
};

PLOTWRIGHT_TEST(LspVerbTest);

} // namespace plotwright::tests

#include "LspVerbTest.moc"
