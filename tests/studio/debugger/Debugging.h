#pragma once

#include "studio/project/StorySession.h"
#include "tests/support/Studio.h"
#include "tests/support/TestRegistry.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QTreeWidget>

namespace plotwright::tests {

/// The real window in its Simulate layout, worked by mouse and keys.
class Debugging : public Studio {
public:
    static QByteArray inn() { return sourceBytes("tests/fixtures/history/inn.plot"); }

    void simulate(const QByteArray& rules) {
        open(rules);
        press("Ctrl+2");
        finish();
    }

    void simulateSample(const QString& name) {
        QVERIFY(window->files().open(sourcePath("samples/" + name + "/main.plot")));
        settle();
        press("Ctrl+2");
        finish();
    }

    studio::StorySession& session() const { return window->session(); }
    void finish() const { QTRY_VERIFY_WITH_TIMEOUT(!session().isBusy(), 60'000); }

    void pressAndFinish(const QString& keys) const {
        press(keys);
        finish();
    }

    void clickAndFinish(const QString& text) const {
        click(text);
        finish();
    }

    void showTab(const QString& start) const {
        QTabBar* tabs = find<QTabWidget>("storyViews")->tabBar();
        for (int tab = 0; tab < tabs->count(); ++tab)
            if (tabs->tabText(tab).startsWith(start))
                return QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
        QFAIL(qPrintable("No tab says " + start));
    }

    /// Types over what is in a field, and presses Enter.
    void enter(const QString& field, const QString& text) const {
        auto* edit = find<QLineEdit>(field);
        QVERIFY2(edit, qPrintable(field));
        edit->selectAll();
        QTest::keyClicks(edit, text);
        QTest::keyClick(edit, Qt::Key_Return);
        finish();
    }

    void choose(const QString& field, const QString& text) const {
        auto* box = find<QComboBox>(field);
        const int wanted = box->findText(text);
        QVERIFY2(wanted >= 0, qPrintable(text));
        while (box->currentIndex() != wanted)
            QTest::keyClick(box, wanted > box->currentIndex() ? Qt::Key_Down : Qt::Key_Up);
        finish();
    }

    static QString textOf(const QTreeWidgetItem& item) {
        QStringList cells;
        for (int column = 0; column < item.columnCount(); ++column)
            if (!item.text(column).isEmpty())
                cells << item.text(column);
        return cells.join(" | ");
    }

    /// Every row of a tree, folded or not, with its cells joined by bars.
    QStringList rows(const QString& name) const {
        QStringList lines;
        if (auto* tree = find<QTreeWidget>(name))
            for (QTreeWidgetItemIterator item(tree); *item; ++item)
                lines << textOf(**item);
        return lines;
    }

    QTreeWidgetItem* row(const QString& name, const QString& start) const {
        if (auto* tree = find<QTreeWidget>(name))
            for (QTreeWidgetItemIterator item(tree); *item; ++item)
                if (textOf(**item).startsWith(start))
                    return *item;
        return nullptr;
    }

    void clickRow(const QString& name, const QString& start) const {
        QTRY_VERIFY2(row(name, start), qPrintable(start + " is not in:\n" + rows(name).join('\n')));
        auto* tree = find<QTreeWidget>(name);
        tree->scrollToItem(row(name, start));
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualItemRect(row(name, start)).center());
    }

    void makeMove(const QString& move) const {
        clickRow("moves", move);
        clickAndFinish("Make this move");
    }

    /// The sentences after the opening row.
    QStringList story() const {
        const QAbstractItemModel* model = find<QAbstractItemView>("story")->model();
        QStringList sentences;
        for (int row = 1; row < model->rowCount(); ++row)
            sentences << model->index(row, 0).data().toString();
        return sentences;
    }

    void clickListRow(const QString& name, int row) const {
        auto* list = find<QAbstractItemView>(name);
        const QModelIndex index = list->model()->index(row, 0);
        list->scrollTo(index);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(index).center());
    }

    QString label(const QString& name) const { return find<QLabel>(name) ? find<QLabel>(name)->text() : QString(); }
    QString notice() const { return find<QFrame>("storyNotice") ? wordsIn(find<QFrame>("storyNotice")) : QString(); }

    /// The first step whose rule is in the family, or 0.
    int firstStepOf(std::string_view family) const {
        const Timeline& timeline = *session().timeline();
        for (std::size_t index = timeline.setupLength(); index < timeline.size(); ++index)
            if (isInFamily(timeline.rules().rules[timeline.run()[EventId(index)].move.rule].name, family))
                return static_cast<int>(index - timeline.setupLength()) + 1;
        return 0;
    }
};

} // namespace plotwright::tests
