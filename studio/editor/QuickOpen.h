#pragma once

#include "studio/project/Project.h"

#include <QFrame>

class QLineEdit;
class QTreeWidget;

namespace plotwright::studio {

/// Go to anything: a file, a declaration, or with `:` and a number, a line of the current document.
class QuickOpen : public QFrame {
    Q_OBJECT

public:
    QuickOpen(Project& project, QWidget* window);

    void ask(const QString& start = {});

signals:
    void lineChosen(int line);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void listMatches();
    void go();

    Project& m_project;
    std::shared_ptr<const Compilation> m_listed;
    QLineEdit* m_query;
    QTreeWidget* m_matches;
};

} // namespace plotwright::studio
