#include "tests/studio/editor/Kitchen.h"
#include "tests/support/TestRegistry.h"

#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QTreeView>

namespace plotwright::tests {

class ProjectReplaceTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Studio> m_studio;

    /// The list of changes, or null if it stays empty.
    QTreeView* previewReplacement(const QString& sought, const QString& replacement) const {
        m_studio->press("Ctrl+Alt+H");
        Studio::type(sought);
        m_studio->press("Tab");
        Studio::type(replacement);
        m_studio->press("Return");
        auto* list = m_studio->find<QTreeView>("Changes");
        return list && QTest::qWaitFor([list] { return list->model()->rowCount() > 0; }) ? list : nullptr;
    }

    QByteArray textOfFile(const QString& name) const {
        return QByteArray::fromStdString(m_studio->project().openDocument(m_studio->path(name))->text());
    }

private slots:
    void init() {
        m_studio = std::make_unique<Studio>();
        openKitchen(*m_studio);
    }
    void cleanup() { m_studio.reset(); }

    void replacesInTheWholeProjectAsOneStep() {
        Studio& studio = *m_studio;
        studio.caretBefore("doze");
        Studio::type("% hungry, unsaved");
        studio.press("Return");
        const QByteArray rules = studio.text();
        QTreeView* const list = previewReplacement("hungry", "<b>peckish");
        QVERIFY(list);
        const QAbstractItemModelTester tester(list->model());
        const QModelIndex main = list->model()->index(0, 0);
        QCOMPARE(list->model()->rowCount(), 2);
        QCOMPARE(list->model()->rowCount(main), 4);
        const QModelIndex comment = list->model()->index(1, 0, main);
        QCOMPARE(comment.data(Qt::AccessibleTextRole).toString(),
                 "Line 7: “% hungry, unsaved” becomes “% <b>peckish, unsaved”");
        QCOMPARE(studio.text(), rules);

        list->setCurrentIndex(comment);
        studio.press("Space");
        QCOMPARE(main.data(Qt::CheckStateRole).toInt(), int{Qt::PartiallyChecked});
        studio.press("Ctrl+Return");
        QVERIFY(!list->isVisible());
        QCOMPARE(studio.text(), QByteArray(rules).replace("hungry", "<b>peckish").replace("% <b>peckish", "% hungry"));
        QCOMPARE(textOfFile("world.plot"), QByteArray(kitchenWorld).replace("hungry", "<b>peckish"));
        QCOMPARE(studio.read("world.plot"), kitchenWorld);
        studio.press("Ctrl+Z");
        QCOMPARE(textOfFile("main.plot"), rules);
        QCOMPARE(textOfFile("world.plot"), kitchenWorld);
    }

    void replacesInSwitchedOffFilesAndSparesSharedOnes() {
        Studio& studio = *m_studio;
        const QByteArray many = QByteArray("% é pie 😀 pie\r\n").repeated(500);
        studio.write("shared.plot", "% pie\n");
        studio.write("story/extra.plot", "\xEF\xBB\xBF" + many);
        QVERIFY(studio.window->files().open(studio.write("story/main.plot",
                                                         "#include \"../shared.plot\".\n#option more = 0 in 0 .. 1.\n"
                                                         "#if more > 0 { #include \"extra.plot\". }\n")));
        studio.settle();
        QTreeView* const list = previewReplacement("pie", "tar");
        QVERIFY(list);
        QTest::keyClicks(studio.find<QLineEdit>("Replace with"), "t");
        QTRY_COMPARE(list->model()->rowCount(), 2);
        studio.press("Ctrl+Return");
        QCOMPARE(textOfFile("story/extra.plot"), QByteArray(many).replace("pie", "tart"));
        QCOMPARE(textOfFile("shared.plot"), "% pie\n");
        studio.project().history().undo();
        QCOMPARE(textOfFile("story/extra.plot"), many);
    }

    void replacesNothingFromAPreviewThatIsOutOfDate() {
        Studio& studio = *m_studio;
        QTreeView* const list = previewReplacement("hungry", "peckish");
        QVERIFY(list);
        studio.write("world.plot", "% New.\n" + kitchenWorld);
        studio.press("Ctrl+Return");
        QCOMPARE(studio.text(), kitchenRules);
        studio.click("Search again");
        QTRY_COMPARE(list->model()->rowCount(), 2);
        studio.view().replaceRange(0, 0, "% Newer.\n");
        QVERIFY(!list->isEnabled());
        studio.click("Cancel");
        QVERIFY(!list->isVisible());
        QCOMPARE(textOfFile("world.plot"), "% New.\n" + kitchenWorld);
    }
};

PLOTWRIGHT_TEST(ProjectReplaceTest);

} // namespace plotwright::tests

#include "ProjectReplaceTest.moc"
