#include "studio/debugger/people/CastView.h"

#include "studio/debugger/people/CastModel.h"
#include "studio/debugger/people/CastSearch.h"
#include "studio/debugger/people/CastStrip.h"
#include "studio/diagrams/people/Crowd.h"
#include "studio/widgets/Icons.h"
#include "studio/widgets/Labels.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace plotwright::studio {

CastView::CastView(StorySession& session)
    : StoryView(session, {}),
      m_search(new QLineEdit),
      m_found(plainLabel({}, Look::Muted)),
      m_model(new CastModel(session, this)),
      m_strip(new CastStrip(session, *m_model)) {
    m_search->setObjectName("castSearch");
    m_search->setAccessibleName(tr("Search the cast"));
    m_search->setPlaceholderText(tr("Find people by name or by their facts"));
    m_search->setClearButtonEnabled(true);
    m_search->addAction(icon(Icon::Search, Colour::MutedText), QLineEdit::LeadingPosition);
    m_found->setObjectName("castFound");
    auto* row = new QHBoxLayout;
    row->addWidget(m_search, 1);
    row->addWidget(m_found);
    layout()->setContentsMargins({});
    column().addLayout(row);
    column().addWidget(m_strip);
    fitToCast();

    connect(&session, &StorySession::storyReplaced, this, &CastView::fitToCast);
    connect(m_search, &QLineEdit::textChanged, this, &CastView::invalidate);
    connect(m_search, &QLineEdit::returnPressed, this, &CastView::selectFirstFound);
    connect(m_strip, &CastStrip::activated, this, [this, &session](const QModelIndex& index) {
        session.selectPerson(m_model->personAt(index));
        emit pageWanted();
    });
}

void CastView::fitToCast() {
    const SharedTimeline& timeline = session().timeline();
    const bool crowd = timeline && isCrowd(timeline->rules());
    if (!crowd)
        m_search->clear();
    m_searched.clear();
    m_search->setVisible(crowd);
    m_found->setVisible(crowd);
    setHidden(!timeline || timeline->rules().cast.empty());
}

void CastView::refresh() {
    const QString wanted = m_search->text().trimmed();
    const int cast = static_cast<int>(session().timeline()->rules().cast.size());
    if (wanted.isEmpty()) {
        if (!std::exchange(m_searched, {}).isEmpty())
            m_model->showEveryone();
        m_found->setText(tr("%Ln people", nullptr, cast));
        m_awaitsFirst = false;
        return;
    }
    compute(
        [wanted](const Timeline& timeline, std::size_t cursor, const std::stop_token&) {
            return findPeople(timeline.rules(), timeline.momentAt(cursor).facts, wanted);
        },
        [this, wanted, cast](std::vector<PersonId> people) {
            m_searched = wanted;
            m_found->setText(people.empty() ? tr("Nobody") : tr("%L1 of %L2").arg(people.size()).arg(cast));
            m_model->setPeople(std::move(people));
            if (m_awaitsFirst)
                selectFirstFound();
        });
}

void CastView::selectFirstFound() {
    m_awaitsFirst = m_searched != m_search->text().trimmed();
    if (!m_awaitsFirst && !m_searched.isEmpty() && m_model->rowCount() > 0)
        session().selectPerson(m_model->personAt(m_model->index(0)));
}

} // namespace plotwright::studio
