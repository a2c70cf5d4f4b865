#pragma once

#include <QTableView>

namespace plotwright::studio {

class StoryModel;
class StorySession;

/// The story in sentences, with portraits. Its selected row is the cursor. It is a table of one column, because a list
/// lays all of its rows out again whenever one is added or its size changes.
class StoryList : public QTableView {
    Q_OBJECT

public:
    explicit StoryList(StorySession& session);

    void setSetupShown(bool shown);
    void setOnlyCauses(bool only);

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void measureRows();
    void followCursor();

    StoryModel* m_model;
    bool m_following = false;
};

} // namespace plotwright::studio
