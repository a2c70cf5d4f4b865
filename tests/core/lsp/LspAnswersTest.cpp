#include "tests/support/TestRegistry.h"

#include <QTest>

#include "tests/core/lsp/Conversation.h"
#include "tests/support/MemoryDisk.h"

namespace plotwright::tests {

/// Reads the server's answers as an editor would: with its own texts, counted in QString's UTF-16 units.
class LspAnswersTest : public QObject {
    Q_OBJECT

    static constexpr const char* mainFile = "/inn/main.plot";
    static constexpr const char* worldFile = "/inn/world.plot";

    MemoryDisk m_disk;
    std::unique_ptr<lsp::Session> m_session;
    std::map<std::string, std::string> m_unsaved;
    std::map<std::string, Json> m_problems; ///< By path.
    Json m_response;

    static std::string pathIn(const Json& uri) { return uri.get<std::string>().substr(std::strlen("file://")); }

    void start(const Json& capabilities) {
        m_session = std::make_unique<lsp::Session>(m_disk, "1", [this](const Json& message) {
            if (message.contains("id"))
                m_response = message;
            else
                m_problems[pathIn(message.at("params").at("uri"))] = message.at("params").at("diagnostics");
        });
        ask("initialize", {{"capabilities", capabilities}});
    }

    void tell(const std::string& method, const Json& params) {
        m_session->handle({{}, "textDocument/" + method, params}, {});
        m_session->check({});
    }

    void open(const std::string& path) { tell("didOpen", documentOf(path, m_disk.files.at(path))); }

    void edit(const std::string& path, const QString& old, const QString& words) {
        m_unsaved[path] = textIn(path).replace(old, words).toStdString();
        tell("didChange", documentOf(path, m_unsaved[path], 2));
    }

    /// The result, or the error's message.
    Json ask(const std::string& method, const Json& params) {
        m_session->handle({1, method, params}, {});
        return m_response.contains("error") ? m_response["error"]["message"] : m_response["result"];
    }

    /// The caret is at the ^ of `place`.
    Json askAt(const std::string& method, const std::string& path, const QString& place, Json params = Json::object()) {
        const QString before = textIn(path).left(textIn(path).indexOf(QString(place).remove('^')) + place.indexOf('^'));
        const Json position{{"line", before.count('\n')}, {"character", before.section('\n', -1).size()}};
        params.update({{"textDocument", {{"uri", "file://" + path}}},
                       {"position", position},
                       {"range", {{"start", position}, {"end", position}}}});
        return ask("textDocument/" + method, params);
    }

    QString textIn(const std::string& path) const {
        return QString::fromStdString((m_unsaved.contains(path) ? m_unsaved : m_disk.files).at(path));
    }

    static qsizetype unitAt(const QString& text, const Json& position) {
        qsizetype start = 0;
        for (int line = 0; line < position["line"]; ++line)
            start = text.indexOf('\n', start) + 1;
        return start + position["character"].get<int>();
    }

    QString marked(const std::string& path, const Json& range) const {
        const QString text = textIn(path);
        return text.left(unitAt(text, range["end"])).mid(unitAt(text, range["start"]));
    }

    QString described(const Json& location) const {
        const std::string path = pathIn(location["uri"]);
        return shown(path) + ':' + shown(location["range"]["start"]["line"]) + ' ' + marked(path, location["range"]);
    }

    QString withEdits(const std::string& path, const Json& edits) const {
        QString text = textIn(path);
        for (auto edit = edits.rbegin(); edit != edits.rend(); ++edit) {
            const qsizetype begin = unitAt(text, (*edit)["range"]["start"]);
            text.replace(begin, unitAt(text, (*edit)["range"]["end"]) - begin, shown((*edit)["newText"]));
        }
        return text;
    }

    QStringList errorsIn(const std::string& path) {
        QStringList errors;
        for (const Json& problem : m_problems[path]) {
            if (problem["severity"] == 1)
                errors << shown(problem["code"]) + ' ' + marked(path, problem["range"]);
        }
        return errors;
    }

    static QStringList eachOf(const Json& list, const char* member) {
        QStringList values;
        for (const Json& item : list)
            values << shown(item[member]);
        return values;
    }

private slots:
    void init() {
        m_unsaved.clear();
        m_problems.clear();
        m_disk.files = {{worldFile, "person : type.\r\nada : person.\r\nbo : person.\r\ndish : type.\r\npie : dish.\r\n"
                                    "% Has *missed* a ``` meal.\r\nhungry person : pred @say \"😴 {0}\". "
                                    "holds person dish : pred.\r\n"},
                        {mainFile,
                         "#include \"world.plot\".\nstage kitchen = {\n"
                         "  eat @label \"😴 眠る\" : hungry A * holds A pie -o hungry bo @say \"{A} ate.\".\n}\n"
                         "context start = { hungry ada, holds ada pie }.\n#trace 5 kitchen start.\n"}};
        start(Json::object());
        open(mainFile);
    }

    void showsAProblemAfterWideCharactersAndFixesIt() {
        QCOMPARE(errorsIn(mainFile), QStringList());
        edit(mainFile, "* holds", "* holsd");
        QCOMPARE(errorsIn(mainFile), QStringList("undeclared-name holsd"));
        Json actions = askAt("codeAction", mainFile, "^eat");
        QCOMPARE(withEdits(mainFile, actions[0]["edit"]["changes"]["file:///inn/main.plot"]),
                 shown(m_disk.files[mainFile]));
        QCOMPARE(shown(askAt("codeAction", mainFile, "^#trace")), "[]");
    }

    void checksUnsavedTextAcrossFilesAndForgetsItOnClosing() {
        open(worldFile);
        tell("didClose", documentOf(mainFile, ""));
        edit(worldFile, "bo :", "cy :");
        QCOMPARE(errorsIn(mainFile), QStringList("undeclared-name bo"));
        tell("didClose", documentOf(worldFile, ""));
        QCOMPARE(shown(m_problems[mainFile]), "[]");
    }

    void noticesAChangeOnDiskBeforeItAnswers() {
        m_disk.files[worldFile].insert(0, "\n\n");
        QCOMPARE(described(askAt("definition", mainFile, "* ho^lds")), "/inn/world.plot:8 holds");
    }

    void takesChangesByRange() {
        const Json range = askAt("prepareRename", mainFile, "* ^holds")["range"];
        Json change = documentOf(mainFile, "", 2);
        change["contentChanges"] = Json::array({Json{{"range", range}, {"text", "owns"}}});
        tell("didChange", change);
        m_unsaved[mainFile] = textIn(mainFile).replace("* holds", "* owns").toStdString();
        QCOMPARE(errorsIn(mainFile), QStringList("undeclared-name owns"));
    }

    void completesByTypeAndHintsAtArguments() {
        edit(mainFile, "holds A pie", "holds A p");
        Json items = askAt("completion", mainFile, "holds A p^");
        QCOMPARE(eachOf(items, "label"), QStringList("pie"));
        QCOMPARE(marked(mainFile, items[0]["textEdit"]["range"]), "p");
        Json help = askAt("signatureHelp", mainFile, "holds A ^p");
        QCOMPARE(shown(help["signatures"][0]["label"]), "holds person dish");
        QCOMPARE(shown(help["signatures"][0]["parameters"][help["activeParameter"].get<int>()]["label"]), "[13,17]");
    }

    void explainsNamesAndKeepsCommentsOutOfMarkdown() {
        QCOMPARE(shown(askAt("hover", mainFile, "^hungry")["contents"]["value"]),
                 "hungry person : pred\nHas *missed* a ``` meal.");
        QVERIFY(shown(askAt("hover", mainFile, "#tr^ace")["contents"]["value"]).startsWith("#trace 100"));
        QVERIFY(askAt("hover", mainFile, "= ^{").is_null());
        start({{"textDocument", {{"hover", {{"contentFormat", Json::array({"markdown"})}}}}}});
        open(mainFile);
        QCOMPARE(shown(askAt("hover", mainFile, "^hungry")["contents"]["value"]),
                 "````plotwright\nhungry person : pred\n% Has *missed* a ``` meal.\n````");
    }

    void findsUses() {
        QStringList uses;
        for (const Json& use : askAt("references", mainFile, "^holds", {{"context", {{"includeDeclaration", true}}}}))
            uses << described(use);
        QCOMPARE(uses, QStringList({"/inn/main.plot:2 holds", "/inn/main.plot:4 holds", "/inn/world.plot:6 holds"}));
        QCOMPARE(askAt("references", mainFile, "^holds").size(), 2U);
        QCOMPARE(askAt("documentHighlight", mainFile, "{^A}").size(), 3U);
        QCOMPARE(described(askAt("definition", mainFile, "wor^ld")), "/inn/world.plot:0 ");
    }

    void renamesInEveryOpenProjectThatSharesTheName() {
        const std::string other = "/farm/main.plot";
        m_disk.files[other] = "#include \"../inn/world.plot\".\ncontext barn = { holds bo pie }.\n";
        open(other);
        Json changes = askAt("rename", mainFile, "^holds", {{"newName", "持つ"}})["changes"];
        for (const auto& [path, text] : m_disk.files)
            QCOMPARE(withEdits(path, changes["file://" + path]), shown(text).replace("holds", "持つ"));
    }

    void refusesARenameThatCannotWork() {
        QCOMPARE(shown(askAt("rename", mainFile, "^holds", {{"newName", "hungry"}})),
                 "The name “hungry” is already taken.");
        m_disk.files["/fixed/world.plot"] = m_disk.files[worldFile];
        edit(mainFile, "world.plot", "../fixed/world.plot");
        QVERIFY(shown(askAt("rename", mainFile, "^holds", {{"newName", "owns"}})).contains("read-only"));
        QCOMPARE(described(askAt("definition", mainFile, "^holds")), "/fixed/world.plot:6 holds");
    }

    void checksAFileWithTheOpenOneThatIncludesIt() {
        m_disk.files["/solo/cast.plot"] = "ada : person.";
        m_disk.files["/solo/story.plot"] = "person : type. #include \"cast.plot\".";
        open("/solo/cast.plot");
        QCOMPARE(errorsIn("/solo/cast.plot"), QStringList("undeclared-name person"));
        open("/solo/story.plot");
        QCOMPARE(errorsIn("/solo/cast.plot"), QStringList());
    }

    void listsSymbols() {
        QCOMPARE(eachOf(askAt("documentSymbol", mainFile, "^"), "name"), QStringList({"kitchen", "eat", "start"}));
        QCOMPARE(eachOf(ask("workspace/symbol", {{"query", "HGY"}}), "name"), QStringList("hungry"));
        start({{"textDocument", {{"documentSymbol", {{"hierarchicalDocumentSymbolSupport", true}}}}}});
        open(mainFile);
        Json symbols = askAt("documentSymbol", mainFile, "^");
        QCOMPARE(marked(mainFile, symbols[0]["children"][0]["selectionRange"]), "eat");
    }

    void coloursNamesByWhatTheyAre() {
        start(Json::object());
        const Json types = m_response["result"]["capabilities"]["semanticTokensProvider"]["legend"]["tokenTypes"];
        open(mainFile);
        const std::vector<int> data = askAt("semanticTokens/full", mainFile, "^")["data"];
        QStringList tokens;
        for (int at = 0, line = 0, column = 0; at < std::ssize(data); at += 5) {
            line += data[at];
            column = data[at + 1] + (data[at] == 0 ? column : 0);
            if (line == 2)
                tokens << textIn(mainFile).section('\n', 2, 2).mid(column, data[at + 2]) + '=' +
                              shown(types[data[at + 3]]) + (data[at + 4] == 0 ? "" : "!");
        }
        QCOMPARE(
            tokens.join(' '),
            "eat=method! @label=decorator \"😴 眠る\"=string hungry=function A=variable! holds=function A=variable "
            "pie=enumMember -o=operator hungry=function bo=enumMember @say=decorator \"=string {=parameter "
            "A=variable }=parameter  ate.\"=string");
    }

    void formats() {
        QCOMPARE(shown(askAt("formatting", mainFile, "^")), "[]");
        edit(mainFile, "  eat", "eat");
        QCOMPARE(withEdits(mainFile, askAt("formatting", mainFile, "^")), shown(m_disk.files[mainFile]));
    }
};

PLOTWRIGHT_TEST(LspAnswersTest);

} // namespace plotwright::tests

#include "LspAnswersTest.moc"
