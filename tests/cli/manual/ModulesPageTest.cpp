#include "tests/support/Command.h"

#include <QJsonArray>
#include <QTest>

namespace plotwright::tests {

/// Follows docs/modules.md with the text of its own blocks.
class ModulesPageTest : public QObject {
    Q_OBJECT

    Command m_plotwright;

private slots:
    void initTestCase() {
        const QStringList blocks = fencedBlocks("docs/modules.md", "plot");
        m_plotwright.write("feud.plot", blocks.at(0).toUtf8());
        m_plotwright.write("main.plot", blocks.mid(1, 3).join('\n').toUtf8());
    }

    void itsCommandsWork() {
        QString output;
        for (const QString& command : fencedBlocks("docs/modules.md", "sh")) {
            const Reply reply = m_plotwright(command.trimmed().split(' ').mid(1));
            QVERIFY2(reply.status == 0, qPrintable(reply.messages));
            output += reply.output;
        }
        QVERIFY(output.contains("a stiff memorandum"));
    }

    void graphsAndBatchesTellTheUsesApart() {
        m_plotwright({"graph", "main.plot", "--kind", "rules", "-o", "rules.dot"});
        const QString graph = m_plotwright.read("rules.dot");
        const QString batch = m_plotwright({"batch", "main.plot", "--stories", "20", "--json"}).output;
        for (const char* name : {"office/quarrel", "feud/make_up"})
            QVERIFY2(graph.contains(name) && batch.contains(name), name);
    }

    void theMysteryTemplateDealsCasesThatTheEvidenceSolves() {
        m_plotwright.write("mystery.plot", sourceBytes("studio/app/mystery.plot"));
        for (const char* seed : {"1", "2", "3"}) {
            const QJsonObject dealt = m_plotwright({"case", "mystery.plot", "--seed", seed, "--json"}).json();
            m_plotwright.write("evidence.json", QJsonDocument(dealt["evidence"].toObject()).toJson());
            QCOMPARE(m_plotwright({"solve", "evidence.json", "--json"}).json().value("possible").toArray(),
                     QJsonArray{dealt["solution"]["culprit"]});
        }
    }

    void theTemplatesRecipeWorksStepByStep() {
        const QStringList blocks = fencedBlocks("docs/own-clue.md", "plot");
        const QStringList commands = fencedBlocks("docs/own-clue.md", "sh");
        QCOMPARE(commands.size(), blocks.size());
        const Command project;
        QString output;
        for (qsizetype step = 1; step <= blocks.size(); ++step) {
            project.write("main.plot", sourceBytes("studio/app/mystery.plot") + blocks.first(step).join('\n').toUtf8());
            QCOMPARE(project({"check", "main.plot", "--strict"}).status, 0);
            const Reply reply = project(commands.at(step - 1).trimmed().split(' ').mid(1), "q\n");
            QVERIFY2(reply.status == 0, qPrintable(reply.messages));
            output += reply.output;
        }
        for (const char* words : {"heard a drawer slam", "There is flour on", "It takes five minutes"})
            QVERIFY2(output.contains(words), words);
    }
};

PLOTWRIGHT_TEST(ModulesPageTest);

} // namespace plotwright::tests

#include "ModulesPageTest.moc"
