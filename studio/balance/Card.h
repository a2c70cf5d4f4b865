#pragma once

#include <QFrame>
#include <QScrollArea>

class QBoxLayout;
class QGridLayout;
class QLabel;

namespace plotwright::studio {

/// A titled panel.
class Card : public QFrame {
    Q_OBJECT

public:
    explicit Card(const QString& title, QWidget* parent = nullptr);

    /// A few words beside the title.
    void setSummary(const QString& summary);
    /// A sentence under the title. If empty, it takes no room.
    void setNote(const QString& note);
    void addBesideTitle(QWidget* control);
    void add(QWidget* content, int stretch = 0);

private:
    QLabel* m_summary;
    QLabel* m_note;
    QBoxLayout* m_titleRow;
    QBoxLayout* m_column;
};

/// Columns of cards that scroll together. When it is too narrow for them all, the first ones go under each other.
class CardBoard : public QScrollArea {
    Q_OBJECT

public:
    explicit CardBoard(QWidget* parent = nullptr);

    void addColumn(std::initializer_list<QWidget*> cards);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    QGridLayout* m_grid;
    QList<QWidget*> m_columns;
};

} // namespace plotwright::studio
