#pragma once

#include <QWidget>

class QLineEdit;
class QTextBrowser;

namespace plotwright::studio {

/// A window that shows the pages of the docs folder.
class Manual : public QWidget {
    Q_OBJECT

public:
    explicit Manual(QWidget* owner);

    /// Takes a link such as "language.md#absence".
    void open(const QString& link);

private:
    QWidget* makeToolBar();
    void findNext();

    QTextBrowser* m_page;
    QLineEdit* m_search;
};

} // namespace plotwright::studio
