#pragma once

#include "studio/project/Project.h"

namespace plotwright::studio {

class CodeView;
class DocumentTabs;

/// Draws on the text and in the margins what the project knows: problems, breakpoints, firing rates and the rule at the
/// story's cursor. It also answers hovering.
class Decorations : public QObject {
    Q_OBJECT

public:
    Decorations(Project& project, DocumentTabs& tabs);

    void toggleBreakpoint(const CodeView& view, std::size_t offset);
    /// Whether the editor turns to each rule that the story's cursor comes to.
    void setFollowsStory(bool follows);

protected:
    bool eventFilter(QObject* viewport, QEvent* event) override;

private:
    void adopt(CodeView* view);
    void forEachView(void (Decorations::*draw)(CodeView&));
    void drawProblems(CodeView& view);
    void drawBreakpoints(CodeView& view);
    void drawNotes(CodeView& view);
    void drawStoryCursor(CodeView& view);
    void drawUses();
    void followStory();
    QString toolTipAt(const CodeView& view, QPoint point) const;

    Project& m_project;
    DocumentTabs& m_tabs;
    SharedRuleSet m_notedRules;
    RuleNotes m_notes;
    SharedRuleSet m_storyRules;
    RuleId m_storyRule;
    bool m_followsStory = false;
};

} // namespace plotwright::studio
