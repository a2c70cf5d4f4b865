#include "studio/editor/SymbolCommands.h"

#include "core/editing/Hover.h"
#include "studio/editor/CodeView.h"
#include "studio/editor/DocumentTabs.h"
#include "studio/translation/Translation.h"
#include "studio/widgets/Icons.h"
#include "studio/widgets/Labels.h"

#include <QLineEdit>
#include <QMenu>
#include <QVBoxLayout>

namespace plotwright::studio {

SymbolCommands::SymbolCommands(Project& project, DocumentTabs& tabs)
    : QObject(&tabs), m_project(project), m_tabs(tabs) {
    connect(&project, &Project::compiled, this, [this] {
        if (const auto command = std::exchange(m_waiting, {}))
            command();
    });
    for (const auto change : {&Project::textChanged, &Project::closed})
        connect(&project, change, this, [this] { m_waiting = {}; });
}

void SymbolCommands::atCaret(std::function<void(const SharedCompilation&, SourcePlace)> command) {
    m_waiting = [this, command = std::move(command)] {
        const CodeView& view = *m_tabs.currentView();
        if (const FileId file = fileOf(m_project.compilation()->sources, view.source()))
            command(m_project.compilation(), {file, static_cast<std::uint32_t>(view.caret())});
        else
            m_project.showStatus(tr("The project does not include %1.").arg(view.source().name()));
    };
    if (!m_project.isChecking())
        std::exchange(m_waiting, {})();
}

void SymbolCommands::onName(std::function<void(const SharedCompilation&, Occurrence)> command) {
    atCaret([this, command = std::move(command)](const SharedCompilation& compilation, SourcePlace place) {
        if (const std::optional<Occurrence> name = occurrenceAt(*compilation, place))
            command(compilation, *name);
        else
            m_project.showStatus(tr("Put the cursor on a declared name first."));
    });
}

void SymbolCommands::goToDefinition() {
    onName([this](const SharedCompilation& compilation, Occurrence name) {
        const Symbol symbol = symbolOf(*compilation, name.symbol);
        if (symbol.definition.file)
            m_project.showSource(compilation->sources, symbol.definition);
        else
            m_project.showStatus(tr("No line declares %1.").arg(QString::fromStdString(symbol.name)));
    });
}

void SymbolCommands::findUses() {
    onName([this](const SharedCompilation& compilation, Occurrence name) {
        emit found(tr("Uses of %1").arg(QString::fromStdString(symbolOf(*compilation, name.symbol).name)),
                   compilation->sources, usesOf(*compilation, name.symbol));
    });
}

void SymbolCommands::askToRename() {
    onName([this](const SharedCompilation& compilation, Occurrence name) { showRenameBox(compilation, name); });
}

void SymbolCommands::showRenameBox(const SharedCompilation& compilation, Occurrence name) {
    const QString oldName = QString::fromStdString(symbolOf(*compilation, name.symbol).name);
    auto* box = new QFrame(m_tabs.currentView(), Qt::Popup);
    box->setAttribute(Qt::WA_DeleteOnClose);
    setLook(box, Look::Card);
    auto* field = new QLineEdit(oldName);
    field->setAccessibleName(tr("New name"));
    field->setFont(Theme::codeFont());
    field->selectAll();
    QLabel* advice = plainLabel(tr("Enter renames it in every file."), Look::Muted);
    QLabel* refusal = plainLabel({}, Look::Problem);
    refusal->setObjectName("refusal");
    refusal->setWordWrap(true);
    auto* column = new QVBoxLayout(box);
    for (QWidget* part : std::initializer_list<QWidget*>{field, advice, refusal})
        column->addWidget(part);
    refusal->hide();

    connect(field, &QLineEdit::returnPressed, box, [=, this] {
        Renaming renaming = rename(*compilation, name.symbol, field->text().trimmed().toStdString());
        if (renaming.refusal.empty()) {
            box->close();
            m_project.showStatus(tr("Renamed in %n place(s).", nullptr, static_cast<int>(renaming.edits.size())));
            apply(compilation->sources, std::move(renaming.edits), tr("Rename %1").arg(oldName));
            return;
        }
        advice->hide();
        refusal->setText(translated(renaming.refusal));
        refusal->show();
        box->adjustSize();
    });
    box->setFixedWidth(320);
    box->move(pointUnder(name.range.begin));
    box->show();
    field->setFocus();
}

void SymbolCommands::offerFixes() {
    atCaret([this](const SharedCompilation& compilation, SourcePlace place) {
        auto* menu = new QMenu(m_tabs.currentView());
        menu->setObjectName("fixes");
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const Diagnostic& problem : problemsOnLines(*compilation, {place.file, place.offset, place.offset})) {
            for (const Fix& fix : problem.fixes) {
                const QString title = translated(fix.title);
                menu->addAction(icon(Icon::Hint, Colour::Accent), QString(title).replace('&', "&&"), this,
                                [=, this] { apply(compilation->sources, fix.edits, title); });
            }
        }
        if (menu->isEmpty()) {
            delete menu;
            m_project.showStatus(tr("There is no quick fix on this line."));
            return;
        }
        menu->popup(pointUnder(place.offset));
        menu->setActiveAction(menu->actions().front());
    });
}

void SymbolCommands::apply(const Sources& sources, std::vector<TextEdit> edits, const QString& label) {
    if (!m_project.applyEdits(sources, std::move(edits), label))
        m_project.showStatus(tr("Nothing was done, because the text changed in the meantime."));
}

QPoint SymbolCommands::pointUnder(std::size_t offset) const {
    const CodeView& view = *m_tabs.currentView();
    return view.viewport()->mapToGlobal(view.boxOf(offset).bottomLeft() + QPoint(0, 2));
}

} // namespace plotwright::studio
