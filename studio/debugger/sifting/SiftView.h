#pragma once

#include "studio/debugger/StoryView.h"
#include "studio/debugger/sifting/Sifting.h"

class QCheckBox;
class QComboBox;
class QStackedWidget;
class QTreeView;

namespace plotwright::studio {

class InstanceModel;
class RowTree;

/// The instances of the rules' patterns in the whole of the branch, wherever the cursor is, and one as a short story.
class SiftView : public StoryView {
    Q_OBJECT

public:
    explicit SiftView(StorySession& session);

protected:
    void refresh() override;

private:
    QWidget* makeLists();
    void choosePattern();
    void showSifted(Sifted sifted, const Sifter::Choice& choice);
    void showShortStory();

    QStackedWidget* m_pages;
    RowTree* m_patterns;
    QComboBox* m_progress;
    QCheckBox* m_onlySelected;
    QLabel* m_count;
    InstanceModel* m_model;
    QTreeView* m_instances;
    QLabel* m_title;
    RowTree* m_lines;

    std::shared_ptr<Sifting> m_sifting = std::make_shared<Sifting>();
    std::string m_pattern; ///< By name, so that the choice outlives an edit. Empty for all.
    Sifter::Choice m_shown;
};

} // namespace plotwright::studio
