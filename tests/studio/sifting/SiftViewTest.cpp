#include "tests/studio/debugger/Debugging.h"

#include <QCheckBox>

namespace plotwright::tests {

class SiftViewTest : public QObject {
    Q_OBJECT

    static void siftMarket(Debugging& studio) {
        studio.simulate(sourceBytes("tests/fixtures/sifting/market.plot"));
        studio.showTab("Sift");
    }

    static void runToTheEnd(Debugging& studio) {
        studio.session().openSeed(1);
        studio.finish();
    }

    static QStringList instancesIn(const Debugging& studio) {
        const QAbstractItemModel* model = studio.find<QTreeView>("instances")->model();
        QStringList rows;
        for (int row = 0; row < model->rowCount(); ++row)
            rows << model->index(row, 0).data().toString() + " | " + model->index(row, 1).data().toString();
        return rows;
    }

private slots:
    void listsTheRarestFirstAndOpensEach() {
        Debugging studio;
        siftMarket(studio);
        QTRY_VERIFY(studio.row("shortStory", "Nothing of this kind has happened"));
        runToTheEnd(studio);
        QTRY_COMPARE(studio.rows("patterns"),
                     QStringList({"All, the rarest first | 3 | 1", "Sweet revenge | 1 | 1", "Theft | 2 | 0"}));
        QCOMPARE(instancesIn(studio).first(), "Sweet revenge: Ada and Bo | Step 5");
        QCOMPARE(studio.rows("shortStory"),
                 QStringList({"1. Ada had not eaten.", "2. Ada robbed Bo.", "4. Cy had a drink.", "5. Bo hit Ada."}));

        QTest::keyClick(studio.find<QTreeView>("instances"), Qt::Key_End);
        QCOMPARE(studio.label("shortStoryTitle"), "Theft: Ada and Cy");
        studio.clickRow("shortStory", "5. Bo hit Ada.");
        QCOMPARE(studio.session().cursor(), 5U);
        QCoreApplication::processEvents();
        QCOMPARE(studio.label("shortStoryTitle"), "Theft: Ada and Cy");
    }

    void narrowsToAPatternAPersonOrThoseUnderWay() {
        Debugging studio;
        siftMarket(studio);
        runToTheEnd(studio);
        studio.clickRow("patterns", "Theft | 2");
        QTRY_COMPARE(instancesIn(studio), QStringList({"Theft: Ada and Bo | Step 2", "Theft: Ada and Cy | Step 6"}));
        studio.session().selectPerson(PersonId(2));
        QTRY_VERIFY(studio.find<QCheckBox>("siftOnlySelected"));
        studio.click("Only with Cy");
        QTRY_COMPARE(instancesIn(studio), QStringList("Theft: Ada and Cy | Step 6"));
        studio.clickRow("patterns", "All");
        studio.choose("siftProgress", "Under way");
        QTRY_COMPARE(instancesIn(studio), QStringList("Sweet revenge: Ada and Cy | 1 of 2"));
        QCOMPARE(studio.rows("shortStory").last(), "Waits for: punch Cy, Ada");
    }

    void startsAgainOnAnotherBranch() {
        Debugging studio;
        siftMarket(studio);
        runToTheEnd(studio);
        QTRY_COMPARE(instancesIn(studio).size(), 3);
        studio.session().seek(2);
        studio.session().editFacts(studio.session().moment().facts.list(), {});
        studio.finish();
        QTRY_COMPARE(instancesIn(studio), QStringList("Theft: Ada and Bo | Step 2"));
        studio.session().showBranch(History::trunk);
        QTRY_COMPARE(instancesIn(studio).size(), 3);
    }

    void saysHowToWriteAPattern() {
        Debugging studio;
        studio.simulate(Debugging::inn());
        studio.showTab("Sift");
        QTRY_VERIFY(studio.wordsIn(studio.find<QTabWidget>("storyViews")).contains("These rules have no patterns"));
    }
};

PLOTWRIGHT_TEST(SiftViewTest);

} // namespace plotwright::tests

#include "SiftViewTest.moc"
