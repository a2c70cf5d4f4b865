#include "tests/support/Studio.h"
#include "tests/support/TestRegistry.h"

#include "studio/app/NewFolderDialog.h"
#include "studio/app/Workspace.h"
#include "studio/files/Samples.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QMenuBar>
#include <QPushButton>

using namespace plotwright;
using namespace plotwright::studio;
using plotwright::tests::Studio;

namespace {

const QByteArray smithy = "#include \"../shared/metal.plot\".\n"
                          "#option quench = off @label \"Quench it\".\n"
                          "#if quench { #include \"water.plot\". }\n"
                          "stage forge = { strike : iron -o blade. }\n"
                          "#trace 3 forge { iron }.\n";
const QByteArray metal = "iron : pred.\nblade : pred.\n";

QString writeSmithy(const Studio& studio, const QString& folder) {
    studio.write(folder + "/shared/metal.plot", metal);
    studio.write(folder + "/smithy/water.plot", "water : pred.\n");
    return studio.write(folder + "/smithy/main.plot", smithy);
}

/// Fills in the dialog that opens next.
void chooseFolder(const Studio& studio, const QString& name, const QString& choice = {}) {
    QTimer::singleShot(0, [&studio, name, choice] {
        if (!choice.isEmpty())
            studio.click(choice);
        studio.find<QLineEdit>("In the folder")->setText(studio.path(""));
        studio.find<QLineEdit>("Name")->setText("home");
        QTest::keyClick(studio.find<QLineEdit>("Name"), Qt::Key_Return);
        QVERIFY(Studio::wordsIn(studio.window->findChild<NewFolderDialog*>()).contains("That name is taken"));
        studio.find<QLineEdit>("Name")->setText(name);
        QTest::keyClick(studio.find<QLineEdit>("Name"), Qt::Key_Return);
    });
}

} // namespace

class MainWindowTest : public QObject {
    Q_OBJECT

private slots:
    void opensEverySampleFromTheStartPage() {
        Studio studio;
        QVERIFY(findSamples().size() >= 2);
        for (const Sample& sample : findSamples()) {
            QTest::mouseClick(studio.find<QPushButton>(sample.title), Qt::LeftButton);
            studio.settle();
            QCOMPARE(studio.project().mainPath(), canonicalPath(sample.path));
            QCOMPARE(studio.find<QPushButton>("checkResult")->text(), "No problems");
            studio.press("Ctrl+Shift+W");
        }
        QCoreApplication::processEvents();
        studio.click("murder");
        QVERIFY(studio.window->windowTitle().startsWith("murder"));
    }

    void makesANewProject_data() {
        QTest::addColumn<QString>("choice");
        QTest::newRow("small") << "A &small story";
        QTest::newRow("mystery") << "A &mystery";
        QTest::newRow("blank") << "A b&lank page";
        QTest::newRow("tutorial") << "The &tutorial";
    }
    void makesANewProject() {
        QFETCH(QString, choice);
        Studio studio;
        studio.write("home/note.txt", "");
        chooseFolder(studio, "My Tale", choice);
        studio.press("Ctrl+N");
        studio.settle();
        QVERIFY(studio.project().mainPath().startsWith(studio.path("My Tale/")));
        QVERIFY(studio.project().rules());
        QCOMPARE(studio.find<QPushButton>("checkResult")->text(), "No problems");
    }

    void offersToCopyAnInstalledSample() {
        Studio studio;
        studio.write("home/note.txt", "");
        studio.window->begin(writeSmithy(studio, "usr/share/plotwright/samples"));
        studio.activate();
        studio.type("% mine");
        studio.press("Return");
        chooseFolder(studio, "copy");
        studio.click("Save a Copy…");
        QCOMPARE(studio.project().mainPath(), studio.path("copy/smithy/main.plot"));
        QCOMPARE(studio.read("copy/smithy/main.plot"), "% mine\n" + smithy);
        QCOMPARE(studio.read("copy/shared/metal.plot"), metal);
        QCOMPARE(studio.read("copy/smithy/water.plot"), "water : pred.\n");
        QCOMPARE(studio.read("usr/share/plotwright/samples/smithy/main.plot"), smithy);
        QCOMPARE(studio.notices(), "");
    }

    void openingAnIncludedFileOpensItsProject() {
        Studio studio;
        const QString main = writeSmithy(studio, "work");
        studio.window->begin(studio.path("work/smithy/water.plot"));
        QCOMPARE(studio.project().mainPath(), main);
        QCOMPARE(studio.view().source().name(), "water.plot");
    }

    void namesAFileThatIsMissing() {
        Studio studio;
        studio.window->begin(studio.path("nowhere.plot"));
        QVERIFY(studio.notices().contains("nowhere.plot: No such file"));
        QVERIFY(studio.find<QWidget>("Start page"));
    }

    void anOptionChangesTheRules() {
        Studio studio;
        studio.window->begin(writeSmithy(studio, "work"));
        studio.settle();
        QVERIFY(!studio.project().rules()->findPredicate("water"));
        studio.press("Ctrl+,");
        studio.find<QCheckBox>("Quench it")->click();
        studio.settle();
        QVERIFY(bool(studio.project().rules()->findPredicate("water")));
    }

    void remembersLayoutZoomAndOpenFiles() {
        Studio studio;
        studio.window->begin(writeSmithy(studio, "work"));
        studio.settle();
        studio.caretBefore("blade");
        studio.press("F12");
        studio.press("Ctrl+=");
        studio.press("Ctrl+=");
        studio.find<QSplitter>("editor")->setSizes({320, 760, 260});
        const QList<int> sizes = studio.find<QSplitter>("editor")->sizes();
        studio.press("Ctrl+2");
        QVERIFY(studio.window->close());

        studio.start();
        studio.window->begin();
        QCOMPARE(studio.window->findChild<Workspace*>()->currentLayout(), Layout::Simulate);
        studio.press("Ctrl+1");
        QCOMPARE(studio.tabs().count(), 2);
        QCOMPARE(studio.view().source().name(), "metal.plot");
        QCOMPARE(studio.view().lineOf(studio.view().caret()), 1);
        QCOMPARE(studio.view().SendScintilla(CodeView::SCI_GETZOOM), 2);
        QTRY_COMPARE(studio.find<QSplitter>("editor")->sizes().front(), sizes.front());
    }
};

PLOTWRIGHT_TEST(MainWindowTest);
#include "MainWindowTest.moc"
