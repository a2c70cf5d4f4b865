#include "studio/debugger/CastStrip.h"

#include "core/language/Spelling.h"
#include "studio/debugger/Portrait.h"
#include "studio/debugger/StoryWords.h"
#include "studio/project/StorySession.h"
#include "studio/widgets/Labels.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace plotwright::studio {
namespace {

class CastDelegate : public QStyledItemDelegate {
public:
    static constexpr int faceSize = 34;

    CastDelegate(const StorySession& session, QObject* parent) : QStyledItemDelegate(parent), m_session(session) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {std::clamp(option.fontMetrics.horizontalAdvance(index.data().toString()) + 14, 58, 120),
                faceSize + option.fontMetrics.height() + 8};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const PersonId person(index.row());
        const QRect cell = option.rect;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver | QStyle::State_HasFocus)) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(
                theme().colour(option.state & QStyle::State_Selected ? Colour::Selection : Colour::Raised));
            painter->drawRoundedRect(QRectF(cell).adjusted(1, 1, -1, -1), 6, 6);
        }
        const bool dead = isDead(person);
        painter->setOpacity(dead ? 0.5 : 1);
        const QString name = index.data().toString();
        const QString face = index.data(Qt::UserRole).toString();
        drawPortrait(*painter, QRectF(cell.center().x() - faceSize / 2.0 + 1, cell.top() + 4, faceSize, faceSize),
                     face.isEmpty() ? name.left(2) : face, theme().personColour(person));
        QFont font = option.font;
        font.setStrikeOut(dead);
        painter->setFont(font);
        painter->setPen(theme().colour(Colour::Text));
        painter->drawText(cell.adjusted(0, faceSize + 5, 0, 0), Qt::AlignHCenter,
                          option.fontMetrics.elidedText(name, Qt::ElideRight, cell.width() - 4));
        painter->restore();
    }

private:
    bool isDead(PersonId person) const {
        const Timeline& timeline = *m_session.timeline();
        const PredicateId alive = rolePredicate(timeline.rules(), "alive");
        return alive && !timeline.rules().predicates[alive].derived && m_session.cursor() >= timeline.setupLength() &&
               m_session.moment().facts.count({alive, {timeline.rules().valueOf(person)}}) == 0;
    }

    const StorySession& m_session;
};

} // namespace

CastStrip::CastStrip(StorySession& session) : m_session(session) {
    setObjectName("cast");
    setAccessibleName(tr("The cast"));
    setFlow(LeftToRight);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new CastDelegate(session, this));
    setFixedHeight(CastDelegate::faceSize + fontMetrics().height() + 16);

    for (const auto change :
         {&StorySession::storyReplaced, &StorySession::cursorChanged, &StorySession::selectionChanged})
        connect(&session, change, this, &CastStrip::fill);
    connect(this, &QListWidget::itemSelectionChanged, this, [this] {
        m_session.selectPerson(selectedItems().isEmpty() ? PersonId() : PersonId(row(selectedItems().front())));
    });
}

QItemSelectionModel::SelectionFlags CastStrip::selectionCommand(const QModelIndex& index, const QEvent* event) const {
    const bool byKey = event && event->type() == QEvent::KeyPress;
    const bool toggles = byKey ? static_cast<const QKeyEvent*>(event)->key() == Qt::Key_Space
                               : event && event->type() == QEvent::MouseButtonPress;
    if (!toggles)
        return QItemSelectionModel::NoUpdate;
    return selectionModel()->isSelected(index) ? QItemSelectionModel::Clear : QItemSelectionModel::ClearAndSelect;
}

void CastStrip::fill() {
    const QSignalBlocker quiet(this);
    const SharedTimeline& timeline = m_session.timeline();
    const int people = timeline ? static_cast<int>(timeline->rules().cast.size()) : 0;
    if (count() != people) {
        clear();
        addItems(QStringList(people, {}));
    }
    setVisible(people > 0);
    for (const PersonId person : IdRange<PersonId>{static_cast<std::size_t>(people)}) {
        const RuleSet& rules = timeline->rules();
        const StoryWords words(*timeline, m_session.moment().facts);
        QListWidgetItem& entry = *item(static_cast<int>(person.index()));
        entry.setText(words.name(person));
        entry.setData(Qt::UserRole, words.portrait(person));
        entry.setToolTip(
            plainToolTip(tr("%1 is %2 in the rules. Click to see only what concerns them.")
                             .arg(entry.text(), QString::fromStdString(spell(rules, rules.valueOf(person))))));
        entry.setSelected(person == m_session.selectedPerson());
    }
    viewport()->update();
}

} // namespace plotwright::studio
