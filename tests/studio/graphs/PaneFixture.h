#pragma once

#include "studio/project/Project.h"
#include "studio/project/StorySession.h"
#include "tests/studio/graphs/Stories.h"

#include <QAction>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QTest>

namespace plotwright::tests {

/// One pane on show, over a session that has told a story to its end.
template <typename Pane>
struct PaneFixture {
    explicit PaneFixture(const std::string& rules) {
        project.open(folder.filePath("main.plot"), {rules});
        QTRY_VERIFY_WITH_TIMEOUT(project.rules(), 30'000);
        pane.resize(900, 600);
        pane.show();
        session.openRun(tell(std::make_shared<const Simulation>(project.rules()), 1));
    }

    template <typename Child>
    Child& find(const char* name = nullptr) const {
        return *pane.template findChild<Child*>(name);
    }

    /// Picks an item with the keyboard.
    void choose(const char* name, const QString& item) const {
        auto& box = find<QComboBox>(name);
        const int index = box.findText(item);
        QVERIFY2(index >= 0 && box.isVisible(), qPrintable(item));
        while (box.currentIndex() != index)
            QTest::keyClick(&box, box.currentIndex() < index ? Qt::Key_Down : Qt::Key_Up);
    }

    QString words() const {
        QStringList texts;
        for (const QLabel* label : pane.template findChildren<QLabel*>())
            if (label->isVisible())
                texts << label->text();
        return texts.join('\n');
    }

    /// Goes through the file dialog, and gives the file's bytes.
    QByteArray exportAs(const char* action, const QString& name) const {
        find<QAction>(action).trigger();
        auto* field = find<QFileDialog>().template findChild<QLineEdit*>("fileNameEdit");
        field->setText(name);
        QTest::keyClick(field, Qt::Key_Return);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (!QTest::qWaitFor([&] { return QFile::exists(folder.filePath(name)); }, 30'000))
            return {};
        return studio::readFile(folder.filePath(name), 1 << 24).bytes;
    }

    std::size_t step() const { return session.cursor() - session.timeline()->setupLength(); }
    void goToStep(std::size_t step) { session.seek(session.timeline()->setupLength() + step); }

    QTemporaryDir folder;
    studio::Project project;
    studio::StorySession session{project};
    Pane pane{project, session};
};

} // namespace plotwright::tests
