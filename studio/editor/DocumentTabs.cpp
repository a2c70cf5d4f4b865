#include "studio/editor/DocumentTabs.h"

#include "studio/editor/CodeView.h"
#include "studio/widgets/Labels.h"

#include <QDir>
#include <QMessageBox>
#include <QPointer>
#include <QTabBar>

namespace plotwright::studio {

DocumentTabs::DocumentTabs(Project& project, QWidget* parent) : QTabWidget(parent), m_project(project) {
    setTabsClosable(true);
    setMovable(true);
    tabBar()->setAccessibleName(tr("Open files"));
    tabBar()->setFocusPolicy(Qt::NoFocus);
    connect(this, &QTabWidget::tabCloseRequested, this, &DocumentTabs::closeTab);
    connect(this, &QTabWidget::currentChanged, this, &DocumentTabs::caretMoved);
    connect(&project, &Project::opened, this, [this] { viewOf(*m_project.documents().front()); });
    connect(&project, &Project::documentOpened, this, [this](Document* document) {
        connect(document, &Document::modifiedChanged, this, [this, document] {
            // Queued, since a view made in the middle of an edit would get that edit twice.
            if (document->isModified())
                QTimer::singleShot(0, document, [this, document] { viewOf(*document); });
        });
    });
    connect(&project, &Project::closed, this, [this] {
        const QSignalBlocker quiet(this);
        qDeleteAll(views());
        m_trail.clear();
    });
}

CodeView* DocumentTabs::currentView() const {
    return static_cast<CodeView*>(currentWidget());
}

QList<CodeView*> DocumentTabs::views() const {
    QList<CodeView*> all;
    for (int index = 0; index < count(); ++index)
        all << static_cast<CodeView*>(widget(index));
    return all;
}

CodeView& DocumentTabs::viewOf(Document& document) {
    for (CodeView* view : views()) {
        if (&view->source() == &document)
            return *view;
    }
    auto* view = new CodeView(m_project, document);
    // Where it scrolls to depends on its size, which it would otherwise get too late.
    if (const CodeView* other = currentView())
        view->resize(other->size());
    view->zoomTo(m_zoom);
    view->setWrapMode(m_wraps ? CodeView::WrapWhitespace : CodeView::WrapNone);
    connect(view, &CodeView::caretMoved, this, &DocumentTabs::caretMoved);
    connect(view, &CodeView::SCN_ZOOM, this,
            [this, view] { setZoom(static_cast<int>(view->SendScintilla(CodeView::SCI_GETZOOM))); });
    connect(&document, &Document::modifiedChanged, view, [this, view] { showTitle(*view); });
    setTabToolTip(addTab(view, {}), plainToolTip(QDir::toNativeSeparators(document.path())));
    showTitle(*view);
    emit viewAdded(view);
    return *view;
}

void DocumentTabs::showTitle(CodeView& view) {
    const QString name = view.source().name().replace('&', "&&");
    setTabText(indexOf(&view), view.source().isModified() ? name + " •" : name);
}

void DocumentTabs::showPlace(const Place& place) {
    if (!place.document)
        return;
    m_trail.push_back(currentView()->selection());
    CodeView& view = viewOf(*place.document);
    setCurrentWidget(&view);
    // A whole rule in the selection would be one key away from being typed over.
    if (place.end > 0)
        view.select(view.lineOf(place.begin) == view.lineOf(place.end) ? place.end : place.begin, place.begin);
    view.setFocus();
}

void DocumentTabs::goBack() {
    if (m_trail.empty())
        return;
    const Place before = m_trail.back();
    CodeView& view = viewOf(*before.document);
    m_trail.pop_back();
    setCurrentWidget(&view);
    view.select(before.begin, before.begin);
}

void DocumentTabs::closeTab(int index) {
    const QPointer<CodeView> view = views().value(index);
    if (!view || !mayClose(view->source()))
        return;
    delete view;
    if (count() == 0)
        viewOf(*m_project.documents().front());
    currentView()->setFocus();
}

bool DocumentTabs::mayClose(Document& document) {
    if (!document.isModified())
        return true;
    QMessageBox question(
        QMessageBox::NoIcon, tr("Unsaved Changes"),
        tr("%1 has unsaved changes. Discard them? Undo can still bring them back.").arg(document.name()),
        QMessageBox::Discard | QMessageBox::Cancel, this);
    question.setTextFormat(Qt::PlainText);
    if (question.exec() != QMessageBox::Discard)
        return false;
    m_project.replaceText(document, document.saved().text, tr("Discard Changes"));
    return true;
}

void DocumentTabs::setZoom(int steps) {
    if (std::exchange(m_zoom, std::clamp(steps, -4, 20)) == steps)
        return;
    for (CodeView* view : views())
        view->zoomTo(m_zoom);
}

void DocumentTabs::setWrapping(bool wraps) {
    m_wraps = wraps;
    for (CodeView* view : views())
        view->setWrapMode(wraps ? CodeView::WrapWhitespace : CodeView::WrapNone);
}

QVariant DocumentTabs::saveState() const {
    // For each tab, its caret's line and its path. The front tab comes once more at the end.
    QStringList state;
    for (const CodeView* view : views() + QList{currentView()})
        state << QString::number(view->lineOf(view->caret())) + ' ' + view->source().path();
    return state;
}

void DocumentTabs::restoreState(const QVariant& state) {
    for (const QString& tab : state.toStringList()) {
        if (Document* document = m_project.openDocument(tab.section(' ', 1))) {
            const std::size_t caret = viewOf(*document).startOf(tab.section(' ', 0, 0).toInt());
            showPlace({document, caret, caret});
        }
    }
}

} // namespace plotwright::studio
