#pragma once

#include <QScrollArea>

class QVBoxLayout;

namespace plotwright::studio {

/// What the window shows while no project is open: the samples, recent files, and ways to begin.
class StartPage : public QScrollArea {
    Q_OBJECT

public:
    StartPage(QAction* create, QAction* open, QWidget* parent = nullptr);

    void setRecentFiles(const QStringList& paths);

signals:
    void fileChosen(const QString& path);

private:
    QWidget* makeSampleTiles();

    QVBoxLayout* m_recent;
};

/// A project's name for people: its file's, or its folder's if the file is main.plot.
QString projectName(const QString& mainPath);

} // namespace plotwright::studio
