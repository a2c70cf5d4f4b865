#include "tests/support/Studio.h"
#include "tests/support/TestRegistry.h"

#include <QMessageBox>
#include <QProcess>
#include <QScopeGuard>

#include <csignal>
#include <filesystem>
#include <sys/resource.h>
#include <unistd.h>

using namespace plotwright;
using namespace plotwright::studio;
using plotwright::tests::sourcePath;
using plotwright::tests::Studio;

namespace {

const QByteArray bakery =
    "flour : pred.\nbread : pred.\nstage oven = { bake : flour -o bread. }\n#trace 3 oven { flour }.\n";

/// Until the guard ends, writing past this many bytes of a file fails, as on a full disk.
auto withDiskRoomFor(rlim_t bytes) {
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit tight{bytes, before.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    return qScopeGuard([before, handler] {
        setrlimit(RLIMIT_FSIZE, &before);
        std::signal(SIGXFSZ, handler);
    });
}

/// Permissions don't bind the superuser, so until the guard ends, it is somebody else.
auto asOrdinaryUser() {
    constexpr uid_t nobody = 65534;
    const bool changed = geteuid() == 0 && setresuid(nobody, nobody, 0) == 0;
    return qScopeGuard([changed] { QVERIFY(!changed || setresuid(0, 0, 0) == 0); });
}

QStringList draftsOf(const Studio& studio) {
    return QDir(studio.path("home/Plotwright/drafts")).entryList({"*.json"});
}

void typeUntilKilled(const QString& folder) {
    Settings settings(folder + "/home/child.ini");
    MainWindow window(settings, folder + "/home/Plotwright/drafts");
    window.show();
    window.begin(folder + "/main.plot");
    QTest::keyClicks(window.findChild<CodeView*>(), "% an idea");
    QTest::keyClick(window.findChild<CodeView*>(), Qt::Key_Return);
    QTest::keyClicks(window.findChild<CodeView*>(), QString(1000, ' '), {}, 50);
}

void answerNextQuestion(QMessageBox::StandardButton answer) {
    QTimer::singleShot(
        0, [answer] { qobject_cast<QMessageBox*>(QApplication::activeModalWidget())->button(answer)->click(); });
}

} // namespace

class SafeWorkTest : public QObject {
    Q_OBJECT

private slots:
    void offersTheDraftOfAKilledStudio() {
        // The test runs itself in a child process, which plays the studio that gets killed.
        if (qEnvironmentVariableIsSet("PLOTWRIGHT_TYPE_IN"))
            return typeUntilKilled(qEnvironmentVariable("PLOTWRIGHT_TYPE_IN"));
        Studio studio;
        studio.write("main.plot", bakery);
        QProcess child;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PLOTWRIGHT_TYPE_IN", studio.path(""));
        environment.insert("TMPDIR", studio.path(""));
        child.setProcessEnvironment(environment);
        child.start(QCoreApplication::applicationFilePath(), {"SafeWorkTest", QTest::currentTestFunction()});
        QTRY_VERIFY_WITH_TIMEOUT(
            studio.read("home/Plotwright/drafts/" + draftsOf(studio).value(0)).contains("idea\\n  "), 30'000);
        QVERIFY2(!studio.window->files().offerDrafts(), "The draft of a living studio is its own.");
        child.kill();
        child.waitForFinished();

        studio.window->begin();
        QVERIFY(studio.notices().contains("closed unexpectedly"));
        QVERIFY(!studio.project().isOpen());
        studio.click("Restore the Draft");
        studio.settle();
        QVERIFY(studio.text().startsWith("% an idea\n") && studio.text().endsWith(bakery));
        QCOMPARE(studio.read("main.plot"), bakery);
        QVERIFY(!studio.project().rules());
        studio.click("Let Them Run");
        QVERIFY(studio.project().rules());
        studio.press("Ctrl+S");
        QTRY_COMPARE(draftsOf(studio), QStringList());
    }

    void restoresAStoredDraftWhoseFileHasGone() {
        Studio studio;
        const QByteArray draft = readFile(sourcePath("tests/fixtures/app/draft-1.json"), 1000).bytes;
        studio.write("home/Plotwright/drafts/a.json",
                     QByteArray(draft).replace("FOLDER/main.plot", studio.path("main.plot").toUtf8()));
        studio.write("home/Plotwright/drafts/cut.json", draft.left(40));
        studio.window->begin();
        QVERIFY(studio.notices().contains("set aside"));
        QCOMPARE(studio.read("home/Plotwright/drafts/cut.json.damaged.txt"), draft.left(40));
        studio.click("Restore the Draft");
        studio.press("Ctrl+S");
        QCOMPARE(studio.read("main.plot"), "% café\r\nflour : pred.\r\n");
    }

    void aFullDiskLeavesTheOldFile_data() {
        QTest::addColumn<int>("size");
        QTest::newRow("buffered") << 200;
        QTest::newRow("written through") << 200'000;
    }
    void aFullDiskLeavesTheOldFile() {
        QFETCH(int, size);
        const QTemporaryDir folder;
        const QString path = folder.filePath("main.plot");
        QVERIFY(saveFile(path, "old").empty());
        Message failure;
        {
            const auto full = withDiskRoomFor(100);
            failure = saveFile(path, QByteArray(size, 'x'));
        }
        QVERIFY2(failure.text().ends_with("main.plot: File too large."), failure.text().c_str());
        QCOMPARE(readFile(path, size).bytes, "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"main.plot"});
    }

    void oneFileThatFailsDoesNotStopTheOthers() {
        Studio studio;
        for (const char* name : {"gone/lost.plot", "emptied.plot", "untouched.plot"})
            studio.write(name, "% a note\n");
        const auto longAgo = std::filesystem::file_time_type::clock::now() - std::chrono::hours(100);
        const std::filesystem::path untouched = studio.path("untouched.plot").toStdString();
        std::filesystem::last_write_time(untouched, longAgo);
        const auto timeBefore = std::filesystem::last_write_time(untouched);
        studio.open(bakery);
        Project& project = studio.project();
        project.replaceText(*project.openDocument(studio.path("gone/lost.plot")), "% dear to me", "Edit");
        project.replaceText(*project.openDocument(studio.path("emptied.plot")), "", "Edit");
        project.openDocument(studio.path("untouched.plot"));
        QDir(studio.path("gone")).removeRecursively();
        studio.type("%");
        studio.press("Ctrl+S");
        QVERIFY(studio.notices().contains("lost.plot"));
        QCOMPARE(studio.read("main.plot"), '%' + bakery);
        QCOMPARE(QFileInfo(studio.path("emptied.plot")).size(), 0);
        QVERIFY(std::filesystem::last_write_time(untouched) == timeBefore);

        QVERIFY(studio.window->files().saveInto(studio.path("rescue")));
        QCOMPARE(studio.read("rescue/gone/lost.plot"), "% dear to me");
        QCOMPARE(project.mainPath(), studio.path("rescue/main.plot"));
    }

    void aReadOnlyFileDoesNotStopTheOthers() {
        Studio studio;
        studio.open(bakery);
        Project& project = studio.project();
        for (const char* name : {"locked.plot", "open.plot"})
            project.replaceText(*project.openDocument(studio.write(name, "% old")), "% new", "Edit");
        using std::filesystem::perms;
        std::filesystem::permissions(studio.path("").toStdString(), perms::all);
        std::filesystem::permissions(studio.path("open.plot").toStdString(), perms::all);
        std::filesystem::permissions(studio.path("locked.plot").toStdString(), perms::owner_read | perms::others_read);
        {
            const auto ordinary = asOrdinaryUser();
            QVERIFY(!studio.window->files().save());
        }
        QVERIFY2(studio.notices().contains("locked.plot"), qPrintable(studio.notices()));
        QCOMPARE(studio.read("locked.plot"), "% old");
        QCOMPARE(studio.read("open.plot"), "% new");
    }

    void reloadsACleanFileAgainAndAgain() {
        Studio studio;
        studio.open(bakery);
        studio.write("main.plot", "% in place\n");
        QTRY_COMPARE(studio.view().text(), "% in place\n");
        for (const QByteArray text : {"% by rename\n", "% and once more\n"}) {
            QVERIFY(saveFile(studio.path("main.plot"), text).empty());
            QTRY_COMPARE(studio.text(), text);
        }
        QVERIFY(!studio.window->isWindowModified());
    }

    void noticesIncludedFilesThatHaveNoTab() {
        Studio studio;
        studio.open("#include \"more.plot\".\n");
        QVERIFY(!studio.project().rules());
        studio.write("more.plot", bakery);
        QTRY_VERIFY(studio.project().rules());
        studio.write("more.plot", "jam : pred.\n" + bakery);
        QTRY_VERIFY(bool(studio.project().rules()->findPredicate("jam")));
    }

    void keepsBothVersionsOfAConflict_data() {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QByteArray>("theirs");
        QTest::newRow("mine") << "Keep Mine" << QByteArray("% theirs");
        QTest::newRow("theirs") << "Load Theirs" << QByteArray("% theirs");
        QTest::newRow("not UTF-8") << "Keep Mine" << QByteArray("% caf\xE9");
    }
    void keepsBothVersionsOfAConflict() {
        QFETCH(QString, answer);
        QFETCH(QByteArray, theirs);
        Studio studio;
        studio.open(bakery);
        studio.type("%");
        studio.write("main.plot", theirs);
        studio.press("Ctrl+S");
        QCOMPARE(studio.read("main.plot"), theirs);
        studio.click(answer);
        studio.press("Ctrl+S");
        const bool keptMine = answer == "Keep Mine";
        QCOMPARE(studio.read(keptMine ? "main.plot" : "main.mine.plot"), '%' + bakery);
        QCOMPARE(studio.read(keptMine ? "main.theirs.plot" : "main.plot"), theirs);
        QCOMPARE(studio.notices(), "");
    }

    void aFileReachedByTwoPathsIsOneDocument() {
        Studio studio;
        QVERIFY(QFile::link(studio.write("parts/real.plot", bakery), studio.path("link.plot")));
        studio.open("#include \"link.plot\".\n");
        QVERIFY(studio.window->files().open(studio.path("parts/../parts/real.plot")));
        studio.type("jam : pred. ");
        QVERIFY(studio.window->files().open(studio.path("link.plot")));
        QCOMPARE(studio.tabs().count(), 2);
        studio.settle();
        QVERIFY(bool(studio.project().rules()->findPredicate("jam")));
        studio.press("Ctrl+S");
        QVERIFY(QFileInfo(studio.path("link.plot")).isSymLink());
        QVERIFY(studio.read("parts/real.plot").startsWith("jam"));
    }

    void lineEndsAndTheByteOrderMarkSurvive_data() {
        QTest::addColumn<QByteArray>("mark");
        QTest::addColumn<QByteArray>("end");
        QTest::newRow("CRLF with a mark") << QByteArray("\xEF\xBB\xBF") << QByteArray("\r\n");
        QTest::newRow("CR") << QByteArray() << QByteArray("\r");
        QTest::newRow("LF") << QByteArray() << QByteArray("\n");
    }
    void lineEndsAndTheByteOrderMarkSurvive() {
        QFETCH(QByteArray, mark);
        QFETCH(QByteArray, end);
        const QByteArray text = QByteArray(bakery).replace("\n", end) + "% mixed\r\n% ends\n";
        Studio studio;
        studio.open(mark + text);
        studio.type("% new");
        studio.press("Return");
        studio.press("Ctrl+S");
        QCOMPARE(studio.read("main.plot"), mark + "% new" + end + text);
    }

    void refusesWhatItCannotRead_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("Latin-1") << QByteArray("a : pred.\n% caf\xE9") << "not UTF-8 text (line 2, column 6)";
        QTest::newRow("UTF-16") << QByteArray("\xFF\xFE"
                                              "a\0",
                                              4)
                                << "not UTF-8 text (line 1, column 1)";
        QTest::newRow("UTF-16 with no mark") << QByteArray("a\0b\0", 4) << "not UTF-8 text (line 1, column 2)";
        QTest::newRow("too large") << QByteArray(largestTextFile + 1, ' ') << "limit of 32 MiB";
    }
    void refusesWhatItCannotRead() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        Studio studio;
        studio.open(bakery);
        QVERIFY(!studio.window->files().open(studio.write("other.plot", bytes)));
        QVERIFY2(studio.notices().contains(cause), qPrintable(studio.notices()));
        QCOMPARE(studio.text(), bakery);
        QCOMPARE(QFileInfo(studio.path("other.plot")).size(), bytes.size());
    }

    void asksBeforeLosingEdits() {
        Studio studio;
        studio.open(bakery);
        studio.type("%");
        answerNextQuestion(QMessageBox::Cancel);
        QVERIFY(!studio.window->close());
        QCOMPARE(studio.text(), '%' + bakery);
        answerNextQuestion(QMessageBox::Save);
        QVERIFY(studio.window->close());
        QCOMPARE(studio.read("main.plot"), '%' + bakery);
    }

    void aDamagedRunOrGameIsSetAsideAndTheRulesStayOpen_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("run") << "cut.run";
        QTest::newRow("game") << "cut.plotgame";
    }
    void aDamagedRunOrGameIsSetAsideAndTheRulesStayOpen() {
        QFETCH(QString, name);
        Studio studio;
        studio.open(bakery);
        const QByteArray cut = "{\"format\": 1, ";
        studio.window->files().open(studio.write(name, cut));
        QTRY_VERIFY(Studio::wordsIn(studio.window.get()).contains("set aside as " + name + ".damaged.txt"));
        QCOMPARE(studio.read(name + ".damaged.txt"), cut);
        QVERIFY(!QFile::exists(studio.path(name)));

        const QByteArray newer = R"({"format": 99, "kind": "plotwright-run", "actions": []})";
        studio.window->files().open(studio.write(name, newer));
        QTRY_VERIFY(Studio::wordsIn(studio.window.get()).contains("format 99"));
        QCOMPARE(studio.read(name), newer);
        QCOMPARE(studio.text(), bakery);
        QVERIFY(studio.project().rules());
    }

    void aRunawayStoryLeavesTypingAndSavingAlive() {
        Studio studio;
        const QByteArray endless = "tick : pred.\nstage clock = { on : tick -o tick. }\n#trace _ clock { tick }.\n";
        studio.open(endless);
        studio.press("Ctrl+2");
        studio.press("Ctrl+\\");
        const StorySession& session = studio.window->session();
        QTRY_VERIFY(session.timeline() && !session.isBusy());
        studio.press("F5");
        QTRY_VERIFY(session.cursor() > 0);
        QVERIFY(session.isBusy());
        studio.press("Ctrl+Shift+T");
        studio.type("% ");
        studio.press("Ctrl+S");
        QCOMPARE(studio.read("main.plot"), "% " + endless);
        studio.press("Shift+F5");
        QVERIFY(!session.isBusy());
    }

    void setsADamagedSettingsFileAside() {
        Studio studio;
        const QByteArray good = readFile(sourcePath("tests/fixtures/app/settings-1.ini"), 1000).bytes;
        const Settings stored(studio.write("good.ini", good));
        QCOMPARE(stored.damagedCopy(), "");
        QCOMPARE(stored.recentFiles(), (QStringList{"stories/one.plot", "stories/two.cep"}));

        const QByteArray damage = good.left(30) + "\n[\x01\xFF\nrubble";
        Settings damaged(studio.write("bad.ini", damage));
        MainWindow window(damaged, studio.path("drafts"));
        window.show();
        window.begin(studio.write("main.plot", bakery));
        QVERIFY(Studio::wordsIn(window.findChild<NoticeBoard*>()).contains("bad.ini.damaged.txt"));
        QCOMPARE(studio.read("bad.ini.damaged.txt"), damage);
        QCOMPARE(damaged.recentFiles(), QStringList{studio.path("main.plot")});
        QTRY_VERIFY(window.project().rules());
    }
};

PLOTWRIGHT_TEST(SafeWorkTest);
#include "SafeWorkTest.moc"
