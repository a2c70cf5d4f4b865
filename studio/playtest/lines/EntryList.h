#pragma once

#include <QListView>

#include "studio/playtest/lines/Entry.h"

namespace plotwright::studio {

class EntryModel;

/// Shows entries. A click on a button triggers its verb; Enter triggers a row's first, and Shift+Enter its last.
class EntryList : public QListView {
    Q_OBJECT

public:
    EntryList(const QString& objectName, const QString& title, QWidget* parent = nullptr);

    const Entries& entries() const;
    /// Keeps the place to which the list is scrolled.
    void setEntries(Entries entries);
    void append(Entry entry);
    void setShown(int row, std::optional<qsizetype> shown);
    /// The point of the viewport at which a click triggers the verb.
    QPoint positionOf(int row, Entry::Verb verb) const;

signals:
    void triggered(plotwright::studio::Entry::Verb verb, int row);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    EntryModel* m_model;
};

} // namespace plotwright::studio
