#include "tests/support/TestRegistry.h"

#include <QRandomGenerator>
#include <QTest>

#include "core/analysis/review/Review.h"
#include "core/lsp/Uri.h"
#include "tests/core/lsp/Conversation.h"
#include "tests/support/MemoryDisk.h"

#include <semaphore>

namespace plotwright::tests {
namespace {

/// Gives its second part only once a check is reading a file, and holds that check until the part has been taken in.
class InterruptingInput : public std::streambuf {
public:
    InterruptingInput(std::string first, std::string second, MemoryDisk& disk)
        : m_first(std::move(first)), m_second(std::move(second)) {
        setg(m_first.data(), m_first.data(), m_first.data() + m_first.size());
        disk.beforeReading = [this](const std::string& path) {
            filesRead << QString::fromStdString(path);
            if (filesRead.size() == 1) {
                m_checkIsUnderWay.release();
                m_allIsTakenIn.acquire();
            }
        };
    }

    QStringList filesRead;

protected:
    int_type underflow() override {
        if (eback() == m_second.data()) {
            m_allIsTakenIn.release();
            return traits_type::eof();
        }
        m_checkIsUnderWay.acquire();
        setg(m_second.data(), m_second.data(), m_second.data() + m_second.size());
        return m_second.front();
    }

private:
    std::string m_first;
    std::string m_second;
    std::counting_semaphore<> m_checkIsUnderWay{0};
    std::counting_semaphore<> m_allIsTakenIn{0};
};

} // namespace

/// The server's streams and threads, and how it counts.
class LspServerTest : public QObject {
    Q_OBJECT

    static std::string twoIncludes() { return "#include \"one.plot\". #include \"two.plot\"."; }

    static QStringList outcomesOf(const std::string& stream) {
        std::stringbuf input(stream);
        QStringList outcomes;
        for (Json& reply : repliesTo(input, MemoryDisk())) {
            if (reply.contains("id"))
                outcomes << shown(reply["id"]) + ' ' + (reply.contains("error") ? shown(reply["error"]["code"]) : "ok");
            else
                outcomes << shown(reply["params"]["message"]);
        }
        return outcomes;
    }

    static void addBad(const char* name, const std::string& bytes, const QStringList& outcomes) {
        QTest::newRow(name) << QByteArray::fromStdString(bytes) << outcomes;
    }

private slots:
    void aBadMessageGetsAnErrorAndTheServerLivesOn_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QStringList>("outcomes");
        const QString unread = "null -32700";
        addBad("no JSON", lsp::framed("{oops"), {unread});
        addBad("no UTF-8", lsp::framed("\"\xFF\""), {unread});
        addBad("empty", lsp::framed(""), {unread});
        addBad("a vast number", lsp::framed("[1e999]"), {unread});
        addBad("deep", lsp::framed(std::string(200'000, '[') + std::string(200'000, ']')), {unread});
        addBad("no length", "Content-Type: text\r\n\r\n{}", {unread});
        addBad("no number", "Content-Length: -2\r\n\r\n{}", {unread});
        addBad("too large", "Content-Length: 99999999999999999999999\r\n\r\n{}", {unread});
        addBad("length too short", "Content-Length: 2\r\n\r\n{\"a\":1}", {unread, unread});
        addBad("no header", "{\"id\":1}\nmore\n\n" + std::string(100'000, 'x'), {unread});
        addBad("a batch", lsp::framed("[]"), {"null -32600"});
        addBad("a list for an id", lsp::framed(Json{{"id", Json::array()}, {"method", "x"}}.dump()), {"null -32600"});
        addBad("no version", lsp::framed(Json{{"id", "a"}, {"method", "shutdown"}}.dump()), {"a -32600"});
        addBad("no method", lsp::framed(Json{{"jsonrpc", "2.0"}, {"id", 7}}.dump()), {"7 -32600"});
        addBad("unknown method", requestOf(7, "dance"), {"7 -32601"});
        addBad("no parameters", requestOf(7, "textDocument/hover", 3), {"7 -32602"});
        addBad("not open", requestOf(7, "textDocument/formatting", documentOf("/a.plot", "")), {"7 -32602"});
        addBad("a second greeting", requestOf(7, "initialize"), {"7 -32600"});
        addBad("a bad notification", notificationOf("textDocument/didChange"),
               {"textDocument/didChange: params.textDocument.uri must be a string."});
        addBad("harmless", notificationOf("$/dance") + notificationOf("$/cancelRequest", 3), {});
        addBad("a response", lsp::framed(Json{{"id", 7}, {"result", nullptr}}.dump()), {});
        addBad("loose headers", "\ncontent-length:2 \nX-Other: 1\n\n[]", {"null -32600"});
    }

    void aBadMessageGetsAnErrorAndTheServerLivesOn() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QStringList, outcomes);
        QCOMPARE(outcomesOf(requestOf(1, "initialize") + bytes.toStdString() + requestOf(2, "shutdown")),
                 QStringList("1 ok") + outcomes + QStringList("2 ok"));
    }

    void answersOnlyBetweenInitializeAndShutdown() {
        const std::string ask = requestOf(2, "workspace/symbol", {{"query", ""}});
        QCOMPARE(outcomesOf(ask + requestOf(1, "initialize") + ask + requestOf(3, "shutdown") + ask +
                            notificationOf("exit") + ask),
                 QStringList({"2 -32002", "1 ok", "2 ok", "3 ok", "2 -32600"}));
        QCOMPARE(outcomesOf(ask.substr(0, ask.size() - 1)), QStringList("null -32700"));
    }

    void aNewerEditCancelsAnOlderCheck() {
        MemoryDisk disk;
        InterruptingInput input(requestOf(1, "initialize") +
                                    notificationOf("textDocument/didOpen", documentOf("/a.plot", twoIncludes())),
                                notificationOf("textDocument/didChange", documentOf("/a.plot", "a : type.", 2)), disk);
        std::vector<Json> replies = repliesTo(input, disk);
        QCOMPARE(input.filesRead, QStringList("/one.plot"));
        QCOMPARE(replies.size(), 2U);
        QCOMPARE(shown(replies[1]["params"]["version"]), "2");
    }

    void aRequestCanBeCancelled() {
        MemoryDisk disk;
        InterruptingInput input(
            requestOf(1, "initialize") + notificationOf("textDocument/didOpen", documentOf("/a.plot", twoIncludes())) +
                requestOf(2, "workspace/symbol", {{"query", ""}}) + requestOf(3, "workspace/symbol", {{"query", ""}}),
            notificationOf("$/cancelRequest", {{"id", 2}}), disk);
        std::map<Json, Json> responses;
        for (Json& reply : repliesTo(input, disk))
            responses[reply["id"]] = reply;
        QCOMPARE(shown(responses[2]["error"]["code"]), "-32800");
        QVERIFY(responses[3]["result"].is_array());
    }

    void aStoppedCheckGivesUpBetweenPasses() {
        std::stop_source stop;
        const SourceLoader stopping = [&](const std::string&) {
            stop.request_stop();
            return LoadedText{"a : nonsense."};
        };
        const SourceFile main{"main.plot", "#include \"one.plot\"."};
        QVERIFY(!analysis::check(main, stopping, {}, stop.get_token()).symbols);
        QVERIFY(hasErrors(analysis::check(main, stopping).diagnostics));
    }

    void countsColumnsAsQtDoes() {
        const QStringList pieces{"a", "bc ", "é", "眠", "😴", "\n", "\r\n", "\rx"};
        QRandomGenerator random(21);
        for (int trial = 0; trial < 50; ++trial) {
            QString text;
            std::vector<std::pair<std::size_t, EditorPosition>> places;
            EditorPosition position;
            for (int count = 0; count < 200; ++count) {
                const QString& piece = pieces[random.bounded(trial % 2 == 0 ? 5 : 8)];
                text += piece;
                const bool breaks = piece.front() < ' ';
                position = breaks ? EditorPosition{position.line + 1, piece.endsWith('x') ? 1U : 0U}
                                  : EditorPosition{position.line, position.column + piece.size()};
                places.emplace_back(text.toUtf8().size(), position);
            }
            const std::string bytes = text.toStdString();
            const LineIndex lines(bytes);
            for (const auto& [offset, expected] : places)
                QVERIFY(lines.positionOf(offset) == expected && lines.offsetOf(expected) == offset);
        }
        const LineIndex lines("a😴\r\nb");
        QCOMPARE(lines.offsetOf({0, 2}), 1U);
        QCOMPARE(lines.offsetOf({0, 99}), 5U);
        QCOMPARE(lines.offsetOf({99, 0}), 8U);
    }

    void readsAndWritesUris() {
        QCOMPARE(shown(lsp::uriOfPath("/a b/é#%.plot")), "file:///a%20b/%C3%A9%23%25.plot");
        QVERIFY(lsp::pathOfUri("file:///a%20b/%c3%A9%23%25") == "/a b/é#%");
        QVERIFY(lsp::pathOfUri("file://localhost/50%/%z1%") == "/50%/%z1%");
        for (const char* uri : {"untitled:1", "file://elsewhere/a", "file:///%00", "file:///%FF"})
            QVERIFY2(!lsp::pathOfUri(uri), uri);
    }
};

PLOTWRIGHT_TEST(LspServerTest);

} // namespace plotwright::tests

#include "LspServerTest.moc"
