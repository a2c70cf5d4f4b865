#pragma once

#include <QWidget>

#include "core/story/history/Timeline.h"
#include "studio/graphs/GraphRequest.h"

class QMenu;

namespace plotwright::studio {

class ChainMode;
class GraphPanel;
class Project;
class StorySession;
enum class CaseSource;

/// Keeps a graph in step with the session's story, cursor and selection, in both directions.
class GraphPane : public QWidget {
    Q_OBJECT

public:
    GraphPane(Project& project, StorySession& session, QWidget* parent = nullptr);

    /// From now on, shows the causes of this event and no longer follows the session.
    void showCauses(const Run& run, EventId event);
    /// Comes to the front with the chain of a case.
    void showChain(CaseSource source);

    Q_INVOKABLE QVariant saveState() const;
    Q_INVOKABLE void restoreState(const QVariant& state);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Selection {
        EventId event;
        RuleId rule;
        EventId unfolded;
    };

    void addMenuActions();
    void bringIntoView(GraphKind kind);
    void followSession();
    void forgetStory();
    void followCursor();
    void refresh();
    bool isFoldedAway(const Selection& selection) const;
    void mark();
    void choose(NodeId id);
    void enterCrowd(NodeId id);
    void openSource(NodeId id);
    void showMenu(QPoint point);
    void addToMenu(QMenu& menu, NodeId id);
    const SharedTimeline& timeline() const;

    Project& m_project;
    StorySession& m_session;
    GraphPanel* m_panel;
    ChainMode* m_chain;
    bool m_followsSession = true;
    SharedTimeline m_ownTimeline;
    SharedTimeline m_castSource; ///< The timeline whose people the bar offers.
    Selection m_selection;
    /// What the graph is built around. A click within the graph leaves it be, so the graph holds still.
    Selection m_anchor;
    NodeId m_clicked;
    bool m_choosing = false;
};

} // namespace plotwright::studio
