#include "studio/editor/Suggestions.h"

#include "studio/editor/CodeView.h"
#include "studio/editor/SymbolLooks.h"
#include "studio/widgets/Theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QScrollBar>
#include <QTreeWidget>

namespace plotwright::studio {

Suggestions::Suggestions(const Project& project, CodeView& view)
    : QObject(&view), m_project(project), m_view(view), m_list(new QTreeWidget(&view)), m_hint(new QLabel(&view)) {
    m_list->setObjectName("completions");
    m_list->setAccessibleName(tr("Completions"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_hint->setObjectName("argumentHint");
    m_hint->setTextFormat(Qt::RichText);
    m_hint->setFont(Theme::codeFont());
    m_hint->setAttribute(Qt::WA_TransparentForMouseEvents);
    setLook(m_list, Look::Floating);
    setLook(m_hint, Look::Floating);
    dismiss();

    view.installEventFilter(this);
    connect(m_list, &QTreeWidget::itemClicked, this, &Suggestions::accept);
    connect(&view, &CodeView::SCN_CHARADDED, this, [this] { suggest(false); });
    connect(view.verticalScrollBar(), &QScrollBar::actionTriggered, this, &Suggestions::dismiss);
    connect(&view, &CodeView::caretMoved, this, [this] {
        if (m_view.caret() != m_caret)
            dismiss();
    });
}

void Suggestions::suggest(bool asked) {
    m_caret = m_view.caret();
    const bool wasOpen = m_list->isVisible();
    m_list->hide();
    if (!m_project.compilation()->symbols)
        return;
    showHint();
    const std::string& text = m_view.source().text();
    const Completions completions = completionsAt(*m_project.compilation(), text, m_caret);
    const std::string_view typed = std::string_view(text).substr(completions.begin, m_caret - completions.begin);
    const bool begun = typed.size() >= 2 || typed == "@" || typed == "#" || (wasOpen && !typed.empty());
    const bool finished = completions.items.size() == 1 && completions.items.front().text == typed;
    if (!completions.items.empty() && !finished && (begun || asked))
        showNames(completions);
}

void Suggestions::showNames(const Completions& completions) {
    constexpr std::size_t mostListed = 200;
    constexpr int mostRows = 8;
    m_wordStart = completions.begin;
    m_list->clear();
    for (const Completion& name : std::span(completions.items).first(std::min(mostListed, completions.items.size()))) {
        auto* row =
            new QTreeWidgetItem(m_list, {QString::fromStdString(name.text), QString::fromStdString(name.detail)});
        row->setIcon(0, iconOf(name.kind));
        row->setFont(0, Theme::codeFont());
        row->setForeground(1, theme().colour(Colour::MutedText));
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
    m_list->resizeColumnToContents(0);
    m_list->header()->resizeSection(0, m_list->columnWidth(0) + 12);
    m_list->resize(std::min(440, m_view.width()),
                   std::min(mostRows, m_list->topLevelItemCount()) * m_list->sizeHintForRow(0) +
                       2 * m_list->frameWidth());
    place(*m_list, m_wordStart, false);
}

void Suggestions::showHint() {
    const auto hint = argumentHintAt(*m_project.compilation(), m_view.source().text(), m_caret);
    m_hint->hide();
    if (!hint)
        return;
    QString html = QString::fromStdString(hint->name).toHtmlEscaped();
    for (std::size_t index = 0; index < hint->parameters.size(); ++index) {
        const QString parameter = QString::fromStdString(hint->parameters[index]).toHtmlEscaped();
        html += index == hint->current
                    ? QString(" <b style='color:%1'>%2</b>").arg(theme().colour(Colour::Accent).name(), parameter)
                    : ' ' + parameter;
    }
    m_hint->setText(html);
    m_hint->adjustSize();
    place(*m_hint, hint->begin, true);
}

void Suggestions::place(QWidget& popup, std::size_t offset, bool above) const {
    const QRect box = m_view.boxOf(offset);
    const int over = box.top() - popup.height() - 1;
    const int under = box.bottom() + 2;
    const bool goesOver = over >= 0 && (above || under + popup.height() > m_view.height());
    popup.move(std::max(0, std::min(box.left() - 8, m_view.width() - popup.width())), goesOver ? over : under);
    popup.show();
    popup.raise();
}

bool Suggestions::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::FocusOut)
        dismiss();
    if (event->type() != QEvent::KeyPress || (m_list->isHidden() && m_hint->isHidden()))
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key == Qt::Key_Escape) {
        dismiss();
        return true;
    }
    return m_list->isVisible() && steerList(key);
}

bool Suggestions::steerList(int key) {
    const int rows = m_list->topLevelItemCount();
    switch (key) {
    case Qt::Key_Up:
    case Qt::Key_Down:
        m_list->setCurrentItem(
            m_list->topLevelItem((m_list->currentIndex().row() + (key == Qt::Key_Up ? rows - 1 : 1)) % rows));
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Tab: {
        // If the name is already written out, the key does what it always does.
        const std::size_t before = m_view.source().text().size();
        accept();
        return m_view.source().text().size() != before;
    }
    case Qt::Key_Backspace:
        m_view.SendScintilla(CodeView::SCI_DELETEBACK);
        suggest(false);
        return true;
    default:
        return false;
    }
}

void Suggestions::accept() {
    dismiss();
    m_view.replaceRange(m_wordStart, m_view.caret(), m_list->currentItem()->text(0).toStdString());
}

void Suggestions::dismiss() {
    m_list->hide();
    m_hint->hide();
}

} // namespace plotwright::studio
