#pragma once

#include "studio/app/MainWindow.h"
#include "studio/app/NoticeBoard.h"
#include "studio/app/Settings.h"
#include "studio/editor/CodeView.h"
#include "studio/editor/DocumentTabs.h"
#include "studio/widgets/Theme.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QTest>
#include <QUndoStack>

namespace plotwright::tests {

/// The real main window, with a folder of its own for rule files, settings and drafts.
class Studio {
public:
    Studio() { start(); }

    /// Ends the window as a crash would end it, with no question and no farewell, and makes a new one.
    void start() {
        window.reset();
        m_settings.reset();
        if (qApp->styleSheet().isEmpty())
            studio::theme().setMode(studio::Theme::Mode::Light);
        m_settings = std::make_unique<studio::Settings>(path("home/studio.ini"));
        window = std::make_unique<studio::MainWindow>(*m_settings, path("home/Plotwright/drafts"));
        window->setWindowState(Qt::WindowNoState);
        window->resize(1366, 740);
        window->show();
        activate();
    }

    void activate() const {
        window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(window.get()));
    }

    QString path(const QString& name) const { return QDir(QDir(m_folder.path()).canonicalPath()).filePath(name); }

    QString write(const QString& name, const QByteArray& bytes) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        QFile file(path(name));
        file.open(QIODevice::WriteOnly);
        file.write(bytes);
        return path(name);
    }

    QByteArray read(const QString& name) const { return studio::readFile(path(name), 1 << 24).bytes; }

    /// Writes main.plot, opens it and waits for the check.
    void open(const QByteArray& rules) {
        QVERIFY(window->files().open(write("main.plot", rules)));
        settle();
    }

    void settle() const { QTRY_VERIFY_WITH_TIMEOUT(!project().isChecking(), 30'000); }

    studio::Project& project() const { return window->project(); }
    studio::DocumentTabs& tabs() const { return *window->findChild<studio::DocumentTabs*>(); }
    studio::CodeView& view() const { return *tabs().currentView(); }
    QByteArray text() const { return QByteArray::fromStdString(view().source().text()); }

    void caretBefore(const QByteArray& words) const { view().select(text().indexOf(words), text().indexOf(words)); }
    void selectWords(const QByteArray& words) const {
        view().select(text().indexOf(words), text().indexOf(words) + words.size());
    }

    /// Keys go where a user's would: to the open popup, or else to the widget with the focus.
    static QWidget* keyTarget() {
        const QWidget* popup = QApplication::activePopupWidget();
        if (!popup)
            return QApplication::focusWidget();
        return popup->focusWidget() ? popup->focusWidget() : QApplication::activePopupWidget();
    }
    static void type(const QString& ascii) { QTest::keyClicks(keyTarget(), ascii); }
    void press(const QString& keys) const {
        if (!QApplication::activePopupWidget())
            activate();
        const QKeyCombination key = QKeySequence(keys)[0];
        QTest::keyClick(keyTarget() ? keyTarget() : window.get(), key.key(), key.keyboardModifiers());
    }

    /// The visible widget with this accessible name or object name.
    template <typename Widget>
    Widget* find(const QString& name) const {
        for (Widget* widget : window->findChildren<Widget*>()) {
            if (widget->isVisible() && (widget->accessibleName() == name || widget->objectName() == name))
                return widget;
        }
        return nullptr;
    }

    void click(const QString& text) const {
        for (auto* button : window->findChildren<QAbstractButton*>()) {
            if (button->isVisible() && button->text() == text)
                return QTest::mouseClick(button, Qt::LeftButton);
        }
        QFAIL(qPrintable("No button says " + text));
    }

    static QString wordsIn(const QWidget* widget) {
        QStringList words;
        for (const QLabel* label : widget->findChildren<QLabel*>()) {
            if (label->isVisible() && !label->text().isEmpty())
                words << label->text();
        }
        return words.join('\n');
    }
    /// Gives this path to the file dialog that opens next.
    void chooseFile(const QString& name) const {
        QTimer::singleShot(0, [this, name] {
            auto* field = find<QLineEdit>("fileNameEdit");
            field->setText(path(name));
            QTest::keyClick(field, Qt::Key_Return);
        });
    }

    void trigger(const QString& command) const {
        auto* action = window->findChild<QAction*>(command);
        QVERIFY2(action && action->isEnabled(), qPrintable(command));
        action->trigger();
    }

    QString notices() const { return wordsIn(window->findChild<studio::NoticeBoard*>()); }

private:
    QTemporaryDir m_folder;
    std::unique_ptr<studio::Settings> m_settings;

public:
    std::unique_ptr<studio::MainWindow> window;
};

} // namespace plotwright::tests
