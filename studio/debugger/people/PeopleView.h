#pragma once

#include "studio/debugger/StoryView.h"

class QCheckBox;
class QPushButton;

namespace plotwright::studio {

class RowTree;
struct PersonPage;

/// The page of the selected person: their facts, their ties and their life. With nobody selected, who stands out.
class PeopleView : public StoryView {
    Q_OBJECT

public:
    explicit PeopleView(StorySession& session);

private:
    QWidget* makeHeading();
    void refresh() override;
    void showPage(PersonPage page);
    void showPortrait();

    QLabel* m_portrait;
    QLabel* m_title;
    QLabel* m_summary;
    QPushButton* m_everyone;
    RowTree* m_facts;
    RowTree* m_ties;
    RowTree* m_life;
    QCheckBox* m_routine;
    PersonId m_shown;
    QString m_face;
};

} // namespace plotwright::studio
