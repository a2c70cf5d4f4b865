#pragma once

#include <QLineEdit>

#include "core/story/history/Timeline.h"
#include "studio/project/LatestJob.h"

class QStringListModel;

namespace plotwright::studio {

/// A field that completes to any fact that a story ever holds. Another fact can be typed as the rules spell it.
class FactPicker : public QLineEdit {
    Q_OBJECT

public:
    explicit FactPicker(QWidget* parent = nullptr);

    /// With a person, it offers only the facts that name them.
    void setTimeline(SharedTimeline timeline, PersonId person = {});

signals:
    void factPicked(const plotwright::Fact& fact);

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    void listFacts();
    void pick(const QString& words);

    SharedTimeline m_timeline;
    PersonId m_person;
    SharedTimeline m_listed;
    std::map<QString, Fact> m_facts;
    QStringListModel* m_choices;
    LatestJob m_listing;
};

} // namespace plotwright::studio
