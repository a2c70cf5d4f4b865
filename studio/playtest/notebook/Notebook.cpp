#include "studio/playtest/notebook/Notebook.h"

#include "studio/playtest/Game.h"
#include "studio/playtest/Portrait.h"
#include "studio/playtest/lines/EntryList.h"
#include "studio/playtest/notebook/FamilyTree.h"
#include "studio/playtest/notebook/Pages.h"
#include "studio/playtest/notebook/WhereaboutsGrid.h"
#include "studio/playtest/scene/Paint.h"
#include "studio/widgets/Labels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QTabWidget>

namespace plotwright::studio {

Notebook::Notebook(Game& game, QWidget* parent)
    : QFrame(parent),
      m_game(game),
      m_dossier(plainLabel({}, Look::Muted)),
      m_tabs(new QTabWidget),
      m_case(makeList("casePage", tr("Case"))),
      m_statements(makeList("statements", tr("Heard"))),
      m_xray(makeList("xrayPage", tr("X-ray"))),
      m_order(new QComboBox),
      m_search(new QLineEdit),
      m_family(new FamilyTree(game)) {
    setLook(this, Look::Card);
    m_dossier->setObjectName("dossier");
    m_dossier->setWordWrap(true);
    m_dossier->setContentsMargins(6, 0, 6, 0);
    m_tabs->setObjectName("notebookTabs");
    m_tabs->setAccessibleName(tr("Notebook"));
    auto* familyScroller = new QScrollArea;
    familyScroller->setAccessibleName(tr("Family"));
    familyScroller->setWidgetResizable(true);
    familyScroller->setWidget(m_family);
    m_family->setAutoFillBackground(false);

    m_tabs->addTab(m_case, tr("Case"));
    m_tabs->addTab(makeStatementsPage(), tr("Heard"));
    m_tabs->addTab(familyScroller, tr("Family"));
    if (game.scene().hasPlaces())
        m_tabs->addTab(makeGridPage(), tr("Grid"));
    m_tabs->addTab(makeNotesPage(), tr("Notes"));
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setElideMode(Qt::ElideRight);
    m_xray->setParent(this);
    m_xray->hide();
    setMinimumWidth(320);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 4, 4);
    layout->setSpacing(4);
    layout->addLayout(makeCast());
    layout->addWidget(m_dossier);
    layout->addWidget(m_tabs, 1);

    connect(m_tabs, &QTabWidget::currentChanged, this, &Notebook::showPage);
    connect(&game, &Game::xrayChanged, this, [this] {
        if (m_game.hasXray())
            m_tabs->addTab(m_xray, tr("X-ray"));
        else
            m_tabs->removeTab(m_tabs->indexOf(m_xray));
        m_tabs->setCurrentWidget(m_game.hasXray() ? m_xray : m_statements->parentWidget());
    });
    refresh({});
}

EntryList* Notebook::makeList(const QString& name, const QString& title) {
    auto* list = new EntryList(name, title);
    connect(list, &EntryList::triggered, this, [this, list](Entry::Verb verb, int row) {
        const Entry entry = list->entries()[row];
        if (verb == Entry::Verb::ShowEvent)
            emit eventRequested(entry.event);
        else
            emit confronted(verb, entry.statement);
    });
    return list;
}

QLayout* Notebook::makeCast() {
    const std::size_t count = m_game.scene().people.size();
    const std::size_t rows = (count + 7) / 8;
    const std::size_t columns = (count + rows - 1) / rows;
    auto* grid = new QGridLayout;
    grid->setSpacing(0);
    for (const PersonId person : m_game.scene().people.ids()) {
        auto* portrait = new Portrait(rows > 2 ? 26 : columns > 6 ? 40 : 50);
        portrait->setObjectName(QStringLiteral("portrait%1").arg(person.index()));
        connect(portrait, &Portrait::clicked, this, [this, person](bool on) { select(on ? person : PersonId()); });
        grid->addWidget(portrait, static_cast<int>(person.index() / columns),
                        static_cast<int>(person.index() % columns));
        m_portraits.add(portrait);
    }
    return grid;
}

QWidget* Notebook::makeStatementsPage() {
    m_order->setObjectName("statementOrder");
    m_order->setAccessibleName(tr("Order"));
    m_order->addItems({tr("By person"), tr("By time"), tr("Newest first")});
    m_search->setObjectName("statementSearch");
    m_search->setAccessibleName(tr("Find words"));
    m_search->setPlaceholderText(tr("Find words"));
    m_search->setClearButtonEnabled(true);
    connect(m_order, &QComboBox::currentIndexChanged, this, &Notebook::showStatements);
    connect(m_search, &QLineEdit::textChanged, this, &Notebook::showStatements);

    auto* page = new QWidget;
    auto* layout = new QGridLayout(page);
    layout->setContentsMargins(2, 6, 2, 0);
    layout->addWidget(m_search, 0, 0);
    layout->addWidget(m_order, 0, 1);
    layout->addWidget(m_statements, 1, 0, 1, 2);
    return page;
}

QWidget* Notebook::makeGridPage() {
    m_grid = new WhereaboutsGrid(m_game);
    QLabel* advice = plainLabel(tr("Click or drag over cells to note who was where."), Look::Muted);
    advice->setWordWrap(true);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(6, 6, 2, 0);
    layout->addWidget(advice);
    layout->addWidget(m_grid);
    return page;
}

QWidget* Notebook::makeNotesPage() {
    auto* notes = new QPlainTextEdit(QString::fromStdString(m_game.notes().text));
    notes->setObjectName("notes");
    notes->setAccessibleName(tr("Notes"));
    notes->setFont(storyFont(16));
    notes->setTabChangesFocus(true);
    notes->setPlaceholderText(tr("Write down your own thoughts. They are saved with the game."));
    connect(notes, &QPlainTextEdit::textChanged, this,
            [this, notes] { m_game.notes().text = notes->toPlainText().toStdString(); });
    return notes;
}

void Notebook::refresh(const Focus& focus) {
    const bool startsCiting = focus.isCiting() && !m_focus.isCiting();
    m_focus = focus;
    if (startsCiting)
        m_tabs->setCurrentWidget(m_statements->parentWidget());
    showCast();
    showPage();
}

void Notebook::mark(std::vector<mystery::StatementId> statements) {
    m_marked = std::move(statements);
    if (m_marked.empty())
        return showStatements();
    m_search->clear();
    select({});
    m_statements->scrollToTop();
}

void Notebook::keep(const Entry& advice) {
    m_advice.insert(m_advice.begin(), advice);
    m_advice.front().marked = false;
    showPage();
}

void Notebook::showDeduction(const deduction::Proof& proof) {
    EntryList* list = makeList("deduction", tr("Proof"));
    list->setEntries(deductionPage(m_game, proof));
    m_tabs->setCurrentIndex(m_tabs->insertTab(0, list, tr("Proof")));
}

void Notebook::select(PersonId person) {
    m_selected = person;
    if (m_tabs->currentWidget() != m_xray || !person)
        m_tabs->setCurrentWidget(m_statements->parentWidget());
    showCast();
    showPage();
}

void Notebook::showCast() {
    for (const PersonId person : m_portraits.ids()) {
        const bool met = m_game.hasMet(person);
        Portrait* portrait = m_portraits[person];
        portrait->setLikeness(m_game.rememberedLikenessOf(person), !m_game.scene().people[person].alive);
        portrait->setName(m_game.recognises(person) ? m_game.shortNameOf(person) : "?");
        portrait->setToolTip(
            plainToolTip(met ? m_game.nameOf(person) + '\n' + m_game.describe(person) : tr("Not met yet")));
        portrait->setAccessibleName(met ? m_game.nameOf(person) : tr("Not met yet"));
        portrait->setChecked(person == m_selected);
    }
    m_dossier->setVisible(m_selected && m_game.hasMet(m_selected));
    if (!m_selected)
        return;
    QStringList parts{m_game.nameOf(m_selected), m_game.describe(m_selected)};
    if (const mystery::RoomId room = m_game.scene().people[m_selected].room;
        room && (m_game.showsTruth() || m_game.investigation().hasVisited(room)))
        parts << tr("In %1").arg(m_game.setting().rooms[room].label.c_str());
    parts.removeAll(QString());
    m_dossier->setText(parts.join(QStringLiteral(" · ")));
}

void Notebook::showPage() {
    const QWidget* page = m_tabs->currentWidget();
    if (page == m_case)
        m_case->setEntries(casePage(m_game, m_advice));
    else if (page == m_xray)
        m_xray->setEntries(xrayPage(m_game, m_selected));
    else if (page->isAncestorOf(m_statements))
        showStatements();
    else if (page->isAncestorOf(m_family))
        m_family->refresh();
    else if (page->isAncestorOf(m_grid))
        m_grid->refresh();
}

void Notebook::showStatements() {
    const auto order = static_cast<StatementFilter::Order>(m_order->currentIndex());
    Entries page = statementsPage(m_game, {order, m_selected, m_search->text()});
    const mystery::Investigation& investigation = m_game.investigation();
    for (Entry& entry : page) {
        entry.marked = std::ranges::count(m_marked, entry.statement) > 0;
        if (!entry.statement || !m_focus.isCiting())
            continue;
        entry.verbs.clear();
        if (investigation.whyNot(*citeChoice(investigation, m_focus, entry.statement).action).empty())
            entry.verbs = {Entry::Verb::Cite};
    }
    std::ranges::stable_partition(page, &Entry::marked);
    m_statements->setEntries(std::move(page));
}

} // namespace plotwright::studio
