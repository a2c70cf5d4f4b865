#include "studio/debugger/MovesView.h"

#include "core/player/Choices.h"
#include "core/player/Player.h"
#include "studio/debugger/StoryWords.h"
#include "studio/diagrams/people/Crowd.h"
#include "studio/widgets/Labels.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace plotwright::studio {
namespace {

struct MoveList {
    QString turn;
    Rows rows;
};

Row offerRow(const StoryWords& words, const Rule& rule, const Move& move, const Event* toldNext) {
    Row row = words.moveRow(move);
    row.open = false;
    if (toldNext && toldNext->move == move) {
        row.cells << MovesView::tr("next");
        row.colour = Colour::Accent;
    }
    if (rule.outcomes.size() > 1)
        for (const OutcomeId outcome : rule.outcomes.ids())
            row.children.push_back({.cells = {words.outcome(move.rule, outcome), words.chance(move.rule, outcome)},
                                    .subject = Offer{move, outcome},
                                    .toolTip = MovesView::tr("Make the move, and force this outcome")});
    return row;
}

/// Where moves are worded as choices, the rows read as a player's would. Those that read alike keep their spelling too.
void wordAsChoices(const Narrator& narrator, Rows& rows) {
    const bool hasPlayer = player::hasPlayer(narrator.rules());
    std::map<std::string, std::vector<Row*>> byChoice;
    for (Row& row : rows) {
        const Move& move = std::get<Offer>(row.subject).move;
        const Presentation& shown = narrator.rules().rules[move.rule].presentation;
        if (shown.labelWording || (hasPlayer && !shown.label.empty()))
            byChoice[player::choiceText(narrator, move)].push_back(&row);
    }
    for (const auto& [choice, alike] : byChoice) {
        for (Row* row : alike) {
            row->toolTip = std::exchange(row->cells.front(), StoryWords::clipped(choice));
            if (alike.size() > 1)
                row->cells.front() += " · " + row->toolTip;
        }
    }
}

QString describeTurn(const Position& position, const Seat& seat, const StoryWords& words, int moves) {
    if (seat.agent.kind == AgentKind::Designer)
        return MovesView::tr("Choose one of %n move(s)", nullptr, moves);
    if (seat.actor)
        return MovesView::tr("%n valid move(s) · %1 is next", nullptr, moves).arg(words.name(seat.actor));
    return MovesView::tr("%n valid move(s) in %1", nullptr, moves)
        .arg(QString::fromStdString(position.rules().stages[position.progress().stage].name));
}

/// The moves of a whole crowd take long to list, and nobody would read them. None if all are to be listed.
PersonId listedAlone(const Position& position, const Seat& seat, PersonId selected) {
    const bool anyoneMayMove = seat.actor && !position.turn().person;
    if (!isCrowd(position.rules()) || !anyoneMayMove)
        return {};
    return selected ? selected : seat.actor;
}

MoveList listMoves(const Timeline& timeline, std::size_t cursor, PersonId only) {
    const Position position = timeline.positionAt(cursor);
    const Run& run = timeline.run();
    if (position.ending() != Ending::None)
        return {MovesView::tr("No valid moves"),
                {{.cells = {MovesView::tr("The story is over.")}, .colour = Colour::MutedText}}};
    const StoryWords words(timeline, position.facts());
    const Seat seat = nextSeat(position, run.seed);
    const PersonId alone = listedAlone(position, seat, only);
    const std::span<const Match> offers = position.offers(alone);
    const Event* toldNext = cursor < timeline.size() ? &run[EventId(cursor)] : nullptr;

    std::map<PersonId, std::vector<const Move*>> byActor;
    for (const Match& offer : offers)
        if (const PersonId actor = actorOf(run.rules(), *offer.move); !only || !actor || actor == only)
            byActor[actor].push_back(offer.move);
    MoveList list{describeTurn(position, seat, words, static_cast<int>(offers.size()))};
    if (alone && alone != seat.actor)
        list.turn = MovesView::tr("%1 is next").arg(words.name(seat.actor));
    constexpr std::size_t fewestEach = 5;
    std::size_t leftOut = 0;
    for (const auto& [actor, moves] : byActor) {
        if (list.rows.size() >= mostRowsShown / fewestEach && actor != seat.actor) {
            leftOut += moves.size();
            continue;
        }
        const std::size_t room =
            actor == seat.actor ? mostRowsShown : std::max(mostRowsShown / byActor.size(), fewestEach);
        Rows rows;
        for (const Move* move : std::span(moves).first(std::min(moves.size(), room)))
            rows.push_back(offerRow(words, run.rules().rules[move->rule], *move, toldNext));
        wordAsChoices({run.rules(), position.facts()}, rows);
        if (moves.size() > room)
            rows.push_back(cutShortRow(moves.size() - room));
        if (!actor) {
            list.rows = std::move(rows);
            continue;
        }
        Row group = words.personRow(actor);
        group.children = std::move(rows);
        list.rows.insert(actor == seat.actor ? list.rows.begin() : list.rows.end(), std::move(group));
    }
    if (leftOut > 0)
        list.rows.push_back(cutShortRow(leftOut));
    if (alone && !only)
        list.rows.push_back(
            {.cells = {MovesView::tr("Select somebody else to see their moves.")}, .colour = Colour::MutedText});
    if (list.rows.empty())
        list.rows.push_back(
            {.cells = {MovesView::tr("%1 has no move here.").arg(words.name(only))}, .colour = Colour::MutedText});
    return list;
}

} // namespace

MovesView::MovesView(StorySession& session)
    : StoryView(session, tr("Moves")),
      m_turn(plainLabel({}, Look::Heading)),
      m_moves(new RowTree("moves", tr("Valid moves"), 2)),
      m_input(new QLineEdit),
      m_make(new QPushButton(tr("Make this move"))),
      m_closeInput(new QPushButton(tr("No more input"))) {
    m_turn->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_input->setObjectName("moveInput");
    m_input->setAccessibleName(tr("The line that this move reads"));
    m_input->setPlaceholderText(m_input->accessibleName());
    m_input->ensurePolished();
    m_turn->setMinimumHeight(m_input->sizeHint().height()); // Level with the filter of the facts beside it.
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_make, 1);
    buttons->addWidget(m_closeInput);
    column().addWidget(m_turn);
    column().addWidget(m_moves, 1);
    column().addWidget(m_input);
    column().addLayout(buttons);
    m_moves->setExpandsOnDoubleClick(false);
    showChoice();

    connect(m_moves, &RowTree::itemSelectionChanged, this, &MovesView::showChoice);
    connect(m_moves, &RowTree::itemActivated, this, &MovesView::makeMove);
    connect(m_make, &QPushButton::clicked, this, &MovesView::makeMove);
    connect(m_input, &QLineEdit::returnPressed, this, &MovesView::makeMove);
    connect(m_closeInput, &QPushButton::clicked, &session, &StorySession::closeInput);
}

void MovesView::refresh() {
    compute([only = session().selectedPerson()](const Timeline& timeline, std::size_t cursor,
                                                const std::stop_token&) { return listMoves(timeline, cursor, only); },
            [this](MoveList list) {
                const bool hasOneChoice =
                    list.rows.size() == 1 && std::holds_alternative<Offer>(list.rows.front().subject);
                m_turn->setText(list.turn);
                m_moves->setRows(std::move(list.rows));
                if (hasOneChoice)
                    m_moves->setCurrentItem(m_moves->topLevelItem(0));
                showChoice();
            });
}

void MovesView::showChoice() {
    const Offer* offer = m_moves->current<Offer>();
    m_make->setEnabled(offer != nullptr);
    m_input->setVisible(offer && offer->move.needsInput());
    m_closeInput->setVisible(offer && offer->move.needsInput());
}

void MovesView::makeMove() {
    const Offer* offer = m_moves->current<Offer>();
    if (!offer)
        return;
    if (offer->move.needsInput() && m_input->text().isEmpty())
        return m_input->setFocus();
    session().play(offer->move, offer->outcome, m_input->text().toStdString());
    m_input->clear();
}

} // namespace plotwright::studio
