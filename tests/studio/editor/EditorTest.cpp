#include "tests/studio/editor/Kitchen.h"
#include "tests/support/TestRegistry.h"

#include "studio/editor/Highlighter.h"
#include "studio/project/FileSet.h"

#include <QHelpEvent>
#include <QLineEdit>
#include <QMenu>
#include <QRandomGenerator>
#include <QScrollArea>
#include <QToolTip>
#include <QTreeWidget>

using namespace plotwright;
using namespace plotwright::studio;
using plotwright::tests::kitchenRules;
using plotwright::tests::kitchenWorld;
using plotwright::tests::Studio;

namespace {

QStringList rowsOf(const QTreeWidget* list) {
    QStringList rows;
    for (int row = 0; list && row < list->topLevelItemCount(); ++row)
        rows << list->topLevelItem(row)->text(0);
    return rows;
}

void clickRow(QTreeWidget* list, const QTreeWidgetItem* row) {
    list->scrollToItem(row);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(row).center());
}

} // namespace

class EditorTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Studio> m_studio;

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::English); }
    void cleanupTestCase() { QLocale::setDefault(QLocale::system()); }
    void init() {
        m_studio = std::make_unique<Studio>();
        tests::openKitchen(*m_studio);
    }
    void cleanup() { m_studio.reset(); }

    void typingIndentsBracesAndMovesTheColumn() {
        m_studio->caretBefore("#trace");
        Studio::type("stage hall = {");
        m_studio->press("Return");
        Studio::type("% empty");
        QTRY_COMPARE(m_studio->find<QLabel>("caretPlace")->text(), "Line 11, column 10");
        m_studio->press("Return");
        m_studio->press("Return");
        m_studio->press("Up");
        m_studio->press("End");
        Studio::type("}");
        QVERIFY2(m_studio->text().contains("\nstage hall = {\n  % empty\n}\n"), m_studio->text());
    }

    void coloursTheCoresTokens() {
        Studio& studio = *m_studio;
        const auto styleAt = [&](const char* words) {
            return static_cast<Style>(
                studio.view().SendScintilla(CodeView::SCI_GETSTYLEAT, static_cast<long>(studio.text().indexOf(words))));
        };
        QTRY_COMPARE(styleAt("#include"), Style::Directive);
        QCOMPARE(styleAt("@by"), Style::Annotation);
        QCOMPARE(styleAt("0.75"), Style::Number);
        QCOMPARE(styleAt("took"), Style::Text);
        QCOMPARE(styleAt("{B}"), Style::Placeholder);
        studio.caretBefore("doze");
        studio.type("%");
        QTRY_COMPARE(styleAt("dozed"), Style::Comment);
    }

    void underlinesATypoAfterWideCharactersAndFixesIt() {
        Studio& studio = *m_studio;
        studio.caretBefore(": hungry A -o");
        QInputMethodEvent input;
        input.setCommitString("@label \"😴 眠る שינה\" ");
        QApplication::sendEvent(&studio.view(), &input);
        studio.selectWords("asleep A @say");
        studio.type("aslep A @say");
        studio.settle();

        const std::size_t typo = studio.text().indexOf("aslep");
        for (std::size_t at = typo - 2; at < typo + 7; ++at)
            QCOMPARE(studio.view().isMarked(CodeView::Mark::Error, at), at >= typo && at < typo + 5);
        auto* problems = studio.find<QTreeWidget>("Problems");
        QCOMPARE(problems->topLevelItemCount(), 1);
        QCOMPARE(problems->topLevelItem(0)->text(1), "main.plot:7");
        studio.caretBefore("#include");
        clickRow(problems, problems->topLevelItem(0));
        QCOMPARE(studio.view().selectedText(), "aslep");

        studio.press("Ctrl+.");
        QVERIFY(studio.find<QMenu>("fixes"));
        studio.press("Return");
        studio.settle();
        QVERIFY(studio.text().contains("-o asleep A @say"));
        QVERIFY(!hasErrors(studio.project().compilation()->diagnostics));
    }

    void checksUnsavedTextInAnIncludedFile() {
        Studio& studio = *m_studio;
        studio.caretBefore("hungry A *");
        studio.press("F12");
        QCOMPARE(studio.view().source().name(), "world.plot");
        QCOMPARE(studio.view().selectedText(), "hungry");
        studio.type("peckish");
        studio.settle();
        QVERIFY(hasErrors(studio.project().compilation()->diagnostics));
        QCOMPARE(studio.read("world.plot"), kitchenWorld);
        studio.press("Ctrl+Alt+Left");
        QCOMPARE(studio.view().source().name(), "main.plot");
        QVERIFY(studio.view().isMarked(CodeView::Mark::Error, studio.view().caret()));
    }

    void completesByTypeAndHintsAtArguments() {
        Studio& studio = *m_studio;
        studio.caretBefore("hungry ada,");
        studio.type("hol");
        QCOMPARE(rowsOf(studio.find<QTreeWidget>("completions")), QStringList{"holds"});
        studio.press("Return");
        studio.type(" ada a");
        QVERIFY(studio.find<QLabel>("argumentHint")->text().contains(">dish</b>"));
        studio.press("Ctrl+Space");
        QCOMPARE(rowsOf(studio.find<QTreeWidget>("completions")), QStringList{"apple_pie"});
        studio.press("Tab");
        QVERIFY(studio.text().contains("{ holds ada apple_piehungry"));
    }

    void showsAStandardModuleButKeepsItAsItIs() {
        Studio& studio = *m_studio;
        studio.project().replaceText(studio.view().source(),
                                     "#use cast.\n#cast 2.\nstage day = { }\n#trace 1 day { gender a0 female }.\n",
                                     "Start again");
        studio.settle();
        studio.caretBefore("female }");
        studio.press("F12");
        QCOMPARE(studio.view().source().name(), "cast.plot");
        QCOMPARE(studio.view().selectedText(), "female");
        Studio::type("woman");
        studio.settle();
        QCOMPARE(studio.view().text().toUtf8(), tests::sourceBytes("samples/library/cast.plot"));
        QVERIFY(!studio.view().source().isModified());
        QCOMPARE(currentFilesOf(studio.project()).files.keys().filter("cast.plot"), QStringList());
    }

    void explainsANameOnHover() {
        CodeView& view = m_studio->view();
        const QPoint point = view.boxOf(m_studio->text().indexOf("holds B") + 2).center() + QPoint(2, 0);
        QHelpEvent hover(QEvent::ToolTip, point, view.viewport()->mapToGlobal(point));
        QApplication::sendEvent(view.viewport(), &hover);
        QVERIFY(QToolTip::text().contains("holds person dish : pred"));
        QVERIFY(QToolTip::text().contains("Who has what."));
        QToolTip::hideText();
    }

    void renamesAcrossFilesAsOneStepAndRefusesAClash() {
        Studio& studio = *m_studio;
        studio.caretBefore("hungry A *");
        studio.press("Shift+F12");
        QCOMPARE(rowsOf(studio.find<QTreeWidget>("Found")).size(), 4);
        studio.press("F2");
        studio.type("asleep");
        studio.press("Return");
        QVERIFY(studio.find<QLabel>("refusal"));
        QCOMPARE(studio.text(), kitchenRules);

        studio.find<QLineEdit>("New name")->selectAll();
        studio.type("peckish");
        studio.press("Return");
        const Document& world = *studio.project().openDocument(studio.path("world.plot"));
        QCOMPARE(studio.text(), QByteArray(kitchenRules).replace("hungry", "peckish"));
        QCOMPARE(world.bytes(), QByteArray(kitchenWorld).replace("hungry person", "peckish person"));
        QTRY_COMPARE(studio.tabs().count(), 2);
        studio.press("Ctrl+Z");
        QCOMPARE(studio.text(), kitchenRules);
        QVERIFY(!world.isModified());
    }

    void findsAndReplaces() {
        Studio& studio = *m_studio;
        studio.press("Ctrl+H");
        studio.type("HOLDS (.)");
        studio.click(".*");
        studio.press("Return");
        QCOMPARE(studio.view().selectedText(), "holds A");
        studio.press("Shift+F3");
        QCOMPARE(studio.view().selectedText(), "holds B");
        studio.press("Shift+F3");
        QCOMPARE(studio.view().selectedText(), "holds b");
        studio.find<QLineEdit>("Replace with")->setText("\\1 owns");
        studio.click("Replace all in this file");
        QCOMPARE(studio.text().count("B owns"), 2);
        QVERIFY(!studio.text().contains("holds"));
        studio.project().history().undo();
        QCOMPARE(studio.text(), kitchenRules);
    }

    void togglesCommentsFormatsAndFolds() {
        Studio& studio = *m_studio;
        studio.selectWords("steal @by A\n  : $hungry");
        studio.press("Ctrl+/");
        QVERIFY(studio.text().contains("{\n  % steal @by A\n  % : $hungry A * holds B apple_pie * ~asleep A\n    -o"));
        studio.press("Ctrl+/");
        QCOMPARE(studio.text(), kitchenRules);

        studio.caretBefore("steal");
        studio.press("Ctrl+[");
        for (const int line : {3, 5, 6})
            QCOMPARE(studio.view().SendScintilla(CodeView::SCI_GETLINEVISIBLE, line), line == 6);

        studio.caretBefore("doze");
        studio.type("     ");
        studio.press("Ctrl+Shift+I");
        QVERIFY(studio.text().contains("\n  doze : hungry"));
    }

    void goesToAnything() {
        Studio& studio = *m_studio;
        studio.press("Ctrl+P");
        studio.type("aplpi");
        studio.press("Return");
        QCOMPARE(studio.view().source().name(), "world.plot");
        QCOMPARE(studio.view().selectedText(), "apple_pie");

        auto* outline = studio.find<QTreeWidget>("Outline");
        QCOMPARE(rowsOf(outline), (QStringList{"main.plot", "world.plot"}));
        clickRow(outline, outline->findItems("doze", Qt::MatchRecursive).front());
        QCOMPARE(studio.view().selectedText(), "doze");
        studio.press("Ctrl+G");
        studio.type("9");
        studio.press("Return");
        QCOMPARE(studio.view().caret(), std::size_t(kitchenRules.indexOf("context")));
    }

    void showsTheRuleCard() {
        m_studio->caretBefore("[else]");
        const QStringList expected{"steal",
                                   "A move by Ada, in kitchen",
                                   "Say that A is Ada and B is Bo.",
                                   "Needs",
                                   "Not so: Ada is asleep",
                                   "Keeps",
                                   "•",
                                   "Ada is hungry",
                                   "Uses up",
                                   "•",
                                   "Bo has apple_pie",
                                   "75% of the time",
                                   "Ada took <b>it</b> from Bo.",
                                   "+30 comfort",
                                   "Makes",
                                   "•",
                                   "Ada has apple_pie",
                                   "25% of the time",
                                   "Bo woke up.",
                                   "−5 comfort",
                                   "Makes",
                                   "•",
                                   "Bo has apple_pie"};
        const auto* card = m_studio->find<QScrollArea>("Rule card");
        QTRY_COMPARE(Studio::wordsIn(card), expected.join('\n'));
        for (const QLabel* label : card->findChildren<QLabel*>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
    }

    void coloursAndExplainsALaw() {
        Studio& studio = *m_studio;
        const std::string law = "#law nap \"Sleepers <b>were</b> hungry.\" :\n  asleep A -> once hungry A.\n";
        studio.project().replaceText(studio.view().source(), law + "once : pred.\n" + kitchenRules.toStdString(),
                                     "Edit");
        const auto styleAt = [&](const char* words) {
            return static_cast<Style>(
                studio.view().SendScintilla(CodeView::SCI_GETSTYLEAT, static_cast<long>(studio.text().indexOf(words))));
        };
        studio.caretBefore("once hungry");
        QTRY_COMPARE(styleAt("once hungry"), Style::Keyword);
        QCOMPARE(styleAt("once : pred"), Style::Plain);
        const QStringList expected{"nap",
                                   "A law, known from the start",
                                   "Sleepers <b>were</b> hungry.",
                                   "In every round, for every person A",
                                   "if A is asleep",
                                   "then A is hungry in that round or an earlier one"};
        const auto* card = studio.find<QScrollArea>("Rule card");
        QTRY_COMPARE(Studio::wordsIn(card), expected.join('\n'));
        for (const QLabel* label : card->findChildren<QLabel*>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
        studio.caretBefore("[else]");
        QTRY_VERIFY(Studio::wordsIn(card).startsWith("steal"));
    }

    void previewsWordingsOnTheCard() {
        Studio& studio = *m_studio;
        studio.project().replaceText(
            studio.view().source(),
            QByteArray(kitchenRules)
                    .replace("doze : hungry A", "doze @label \"Let {A} doze\" : hungry A * dreams D")
                    .replace("{A} dozed off.", "{A} [dozed|slept], dreaming that {D}.")
                    .toStdString() +
                "dream : type. dreams dream : pred. flies person : dream @say \"{0} flies\".",
            "Edit");
        studio.caretBefore("doze");
        const auto* card = studio.find<QScrollArea>("Rule card");
        QTRY_VERIFY(Studio::wordsIn(card).startsWith("Let Ada doze\n"));
        for (const char* sentence : {"Ada dozed, dreaming that ", "Ada slept, dreaming that ", " that Bo flies."})
            QVERIFY2(Studio::wordsIn(card).contains(sentence), qPrintable(Studio::wordsIn(card)));
    }

    void asksFromTheCardWhyARuleDoesNotFire() {
        m_studio->caretBefore("doze");
        QTRY_VERIFY(Studio::wordsIn(m_studio->find<QScrollArea>("Rule card")).contains("Ada dozed off."));
        m_studio->click("Why doesn't it fire?");
        QTRY_VERIFY(m_studio->find<QLabel>("whyNotVerdict"));
        QTRY_VERIFY(m_studio->find<QLabel>("whyNotVerdict")->text().startsWith("doze"));
    }

    void setsRightToLeftNarrationFromTheRight() {
        Studio& studio = *m_studio;
        const QString sentence = "היא ישנה.";
        studio.project().replaceText(
            studio.view().source(), QByteArray(kitchenRules).replace("{A} dozed off.", sentence.toUtf8()).toStdString(),
            "Edit");
        studio.caretBefore("doze");
        const auto* card = studio.find<QScrollArea>("Rule card");
        QTRY_VERIFY(Studio::wordsIn(card).contains(sentence));
        QTest::qWait(20);
        const QList<QLabel*> labels = card->findChildren<QLabel*>();
        const QImage picture = (*std::ranges::find(labels, sentence, &QLabel::text))->grab().toImage();
        const auto isBlank = [](const QImage& part) {
            QImage paper = part;
            paper.fill(part.pixelColor(0, 0));
            return part == paper;
        };
        const QRect left(0, 0, picture.width() / 2, picture.height());
        QVERIFY(isBlank(picture.copy(left)));
        QVERIFY(!isBlank(picture.copy(left.translated(left.width(), 0))));
    }

    void leavesRoomForRightToLeftText() {
        const QByteArray words = "{A} נרדם ליד {A} כל הערב";
        m_studio->selectWords("{A} dozed off");
        m_studio->view().replaceSelectedText(words);
        m_studio->settle();
        const auto leftOf = [&](const QByteArray& text) {
            return m_studio->view().boxOf(m_studio->text().indexOf(text)).x();
        };
        const int widthOfWords = QFontMetrics(Theme::codeFont()).horizontalAdvance(words);
        QTRY_VERIFY(leftOf("\n}\ncontext") - leftOf("@say \"" + words) > widthOfWords);
    }

    void keepsMarginMarksWithTheirRules() {
        Studio& studio = *m_studio;
        Project& project = studio.project();
        const SharedRuleSet rules = project.rules();
        QTest::mouseClick(studio.view().viewport(), Qt::LeftButton, {},
                          {4, studio.view().boxOf(kitchenRules.indexOf("[else]")).center().y()});
        QCOMPARE(project.breakpoints(), std::set<std::string>{"steal"});

        studio.caretBefore("stage");
        studio.press("Return");
        project.setRuleNotes(rules, {{"80%"}, {"3% ▼1"}});
        project.highlightRule(rules, rules->findRules("doze").front());
        QCOMPARE(studio.view().noteOn(3), "80%");
        QCOMPARE(studio.view().noteOn(7), "3% ▼1");
        QVERIFY(studio.view().isLineMarked(CodeView::LineMark::StoryCursor, 7));
        QVERIFY(!studio.view().isLineMarked(CodeView::LineMark::StoryCursor, 6));
        studio.settle();
        QVERIFY(studio.view().isLineMarked(CodeView::LineMark::Breakpoint, 3));
    }

    void viewAndDocumentAgreeUnderRandomEditing() {
        Studio& studio = *m_studio;
        QRandomGenerator random(7);
        const QStringList keys{"Backspace",      "Del", "Return", "Left",   "Down",   "Up",     "End",    "Shift+Right",
                               "Shift+Down",     "Tab", "Ctrl+Z", "Ctrl+Y", "Ctrl+/", "Ctrl+D", "Ctrl+X", "Ctrl+V",
                               "Ctrl+Backspace", "A",   "H",      "Space"};
        for (int step = 0; step < 400; ++step) {
            QInputMethodEvent input;
            input.setCommitString("é😀");
            if (step % 9 == 0)
                QApplication::sendEvent(&studio.view(), &input);
            studio.press(keys[random.bounded(keys.size())]);
            QCOMPARE(studio.view().text().toUtf8(), studio.text());
        }
        QVERIFY(studio.text() != kitchenRules);
        studio.project().history().setIndex(0);
        QCOMPARE(studio.view().text().toUtf8(), kitchenRules);
    }
};

PLOTWRIGHT_TEST(EditorTest);
#include "EditorTest.moc"
