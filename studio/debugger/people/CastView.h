#pragma once

#include "studio/debugger/StoryView.h"

class QLineEdit;

namespace plotwright::studio {

class CastModel;
class CastStrip;

/// The strip of portraits, and for a crowd a search that narrows it.
class CastView : public StoryView {
    Q_OBJECT

public:
    explicit CastView(StorySession& session);

signals:
    /// For the selected person.
    void pageWanted();

private:
    void fitToCast();
    void refresh() override;
    void selectFirstFound();

    QLineEdit* m_search;
    QLabel* m_found;
    CastModel* m_model;
    CastStrip* m_strip;
    QString m_searched;         ///< What the strip shows the result of.
    bool m_awaitsFirst = false; ///< Enter came before that result.
};

} // namespace plotwright::studio
