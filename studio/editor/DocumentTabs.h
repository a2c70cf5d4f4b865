#pragma once

#include "studio/project/Project.h"

#include <QTabWidget>

namespace plotwright::studio {

class CodeView;

/// A tab for each document that the designer is looking at. Unsaved text never goes out of sight.
class DocumentTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit DocumentTabs(Project& project, QWidget* parent = nullptr);

    /// Null only while no project is open.
    CodeView* currentView() const;
    QList<CodeView*> views() const;
    /// Adds its tab if it has none.
    CodeView& viewOf(Document& document);
    /// Selects the place. An empty place at the start of a file leaves the caret where it was.
    void showPlace(const Place& place);
    /// Returns to where the caret was before the last `showPlace`.
    void goBack();
    void closeTab(int index);

    void setZoom(int steps);
    int zoom() const { return m_zoom; }
    void setWrapping(bool wraps);

    /// The open files and their carets.
    QVariant saveState() const;
    void restoreState(const QVariant& state);

signals:
    void viewAdded(plotwright::studio::CodeView* view);
    /// Also when another tab comes to the front.
    void caretMoved();

private:
    void showTitle(CodeView& view);
    bool mayClose(Document& document);

    Project& m_project;
    std::vector<Place> m_trail;
    int m_zoom = 0;
    bool m_wraps = true;
};

} // namespace plotwright::studio
