#pragma once

#include <QWidget>

#include "studio/editor/TextSearch.h"
#include "studio/project/Project.h"

class QLabel;
class QPushButton;
class QTreeView;

namespace plotwright::studio {

class ReplacementModel;

/// Shows what a replacement in the whole project would change, and makes the ticked changes as one step for Undo.
class ReplacePreview : public QWidget {
    Q_OBJECT

public:
    explicit ReplacePreview(Project& project, QWidget* parent = nullptr);

    void preview(const TextSearch& search, const QString& replacement);

signals:
    /// The changes were made, or given up.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class State { Closed, Searching, Ready, OutOfDate };

    void search();
    void setState(State state);
    QString summary() const;
    void proceed();
    void finish();

    Project& m_project;
    ReplacementModel* m_model;
    QTreeView* m_list;
    QLabel* m_summary;
    QPushButton* m_proceed;
    std::optional<TextSearch> m_search;
    QString m_replacement;
    State m_state = State::Closed;
    LatestJob m_searching;
};

} // namespace plotwright::studio
