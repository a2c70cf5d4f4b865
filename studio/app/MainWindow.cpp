#include "studio/app/MainWindow.h"

#include "studio/app/Menus.h"
#include "studio/app/NoticeBoard.h"
#include "studio/app/OptionsButton.h"
#include "studio/app/Settings.h"
#include "studio/app/StartPage.h"
#include "studio/app/Workspace.h"
#include "studio/editor/CodeView.h"
#include "studio/editor/DocumentTabs.h"
#include "studio/editor/EditorPane.h"
#include "studio/widgets/Actions.h"
#include "studio/widgets/Icons.h"
#include "studio/widgets/Labels.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QFile>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolButton>

// Q_INIT_RESOURCE works only outside namespaces.
static void loadAppResources() {
    Q_INIT_RESOURCE(app);
}

namespace plotwright::studio {
namespace {

QPushButton* segmentFor(QAction* action) {
    auto* button = new QPushButton(action->icon(), action->iconText());
    setLook(button, Look::Segment);
    button->setCheckable(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolTip(action->toolTip());
    QObject::connect(button, &QPushButton::clicked, action, [button, action] {
        action->trigger();
        button->setChecked(action->isChecked());
    });
    QObject::connect(action, &QAction::toggled, button, &QPushButton::setChecked);
    return button;
}

} // namespace

MainWindow::MainWindow(Settings& settings, const QString& draftsFolder)
    : m_settings(settings),
      m_session(m_project),
      m_notices(new NoticeBoard),
      m_files(m_project, settings, *m_notices, draftsFolder, this),
      // Large parts are made in their places: each change of parent would style all their widgets again.
      m_pages(new QStackedWidget(new QWidget(this))),
      m_workspace(new Workspace(m_project, m_session, m_pages)),
      m_pluginCommands(m_project, m_session, m_files, this),
      m_menus(new Menus(m_project, m_files, *m_workspace, m_pluginCommands.actions(), settings)) {
    loadAppResources();
    setWindowIcon(QIcon(":/app/logo.svg"));
    setAcceptDrops(true);
    m_startPage = new StartPage(m_menus->command("new"), m_menus->command("open"));
    m_pages->addWidget(m_startPage);
    m_pages->addWidget(m_workspace);
    setMenuWidget(makeHeader());
    setCentralWidget(m_pages->parentWidget());
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins(6, 0, 6, 0);
    column->addWidget(m_notices);
    column->addWidget(m_pages, 1);
    makeStatusBar();

    connect(m_startPage, &StartPage::fileChosen, &m_files, &ProjectFiles::open);
    connect(m_workspace, &Workspace::layoutChanged, this, &MainWindow::showPage);
    connect(&m_files, &ProjectFiles::leaving, this, &MainWindow::rememberProject);
    connect(&m_files, &ProjectFiles::runChosen, &m_session, &StorySession::openFile);
    connect(&m_files, &ProjectFiles::gameChosen, m_workspace, &Workspace::resumeGame);
    connect(&m_session, &StorySession::failed, this,
            [this](const QString& cause) { m_notices->post("failure", cause); });
    connect(m_menus, &Menus::languageChosen, this,
            [this] { m_notices->post("language", tr("The language changes when you next start Plotwright.")); });
    connect(&m_project, &Project::opened, this, &MainWindow::recallProject);
    connect(&m_project, &Project::documentOpened, this, [this](Document* document) {
        connect(document, &Document::modifiedChanged, this, &MainWindow::showTitle);
    });

    const QSize usual(1440, 900);
    resize(usual.boundedTo(screen()->availableSize() * 0.9));
    if (!restoreGeometry(settings.value("geometry").toByteArray()) && size() != usual)
        setWindowState(Qt::WindowMaximized);
    m_workspace->restoreArrangement(settings.value("arrangement"));
    m_workspace->editor().tabs().setZoom(settings.value("zoom").toInt());
    m_workspace->showLayout(Layout::Edit);
}

MainWindow::~MainWindow() {
    // The widgets refer to members, which would otherwise go first.
    m_workspace->disconnect();
    m_workspace->editor().tabs().disconnect();
    delete centralWidget();
    delete menuWidget();
}

QWidget* MainWindow::makeHeader() {
    auto* header = new QWidget;
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins(2, 5, 6, 5);
    row->setSpacing(2);
    row->addWidget(m_menus, 1, Qt::AlignVCenter);
    m_menus->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* options = new OptionsButton(m_project);
    connect(m_menus->command("options"), &QAction::triggered, options, &QPushButton::click);
    auto* tools = new QWidget;
    auto* toolRow = new QHBoxLayout(tools);
    toolRow->setContentsMargins(0, 0, 0, 0);
    toolRow->setSpacing(2);
    toolRow->addWidget(options);
    toolRow->addSpacing(12);
    for (QAction* layout : m_menus->layoutActions())
        toolRow->addWidget(segmentFor(layout));
    toolRow->addSpacing(12);
    toolRow->addWidget(buttonFor(m_menus->command("rulesBeside")));
    row->addWidget(tools);
    connect(m_workspace, &Workspace::layoutChanged, tools, [this, tools] { tools->setVisible(m_project.isOpen()); });
    return header;
}

void MainWindow::makeStatusBar() {
    constexpr int messageLifetime = 8000; // milliseconds
    statusBar()->setSizeGripEnabled(false);
    connect(&m_project, &Project::statusRequested, this,
            [this](const QString& text) { statusBar()->showMessage(text, messageLifetime); });

    QLabel* caret = plainLabel({}, Look::Muted);
    caret->setObjectName("caretPlace");
    const auto showCaret = [this, caret] {
        int line = 0;
        int column = 0;
        const CodeView* view = m_workspace->editor().isHidden() ? nullptr : m_workspace->editor().tabs().currentView();
        if (view)
            view->getCursorPosition(&line, &column);
        caret->setText(view ? tr("Line %1, column %2").arg(line + 1).arg(column + 1) : QString());
    };
    connect(&m_workspace->editor().tabs(), &DocumentTabs::caretMoved, caret, showCaret);
    connect(&m_workspace->editor().tabs(), &DocumentTabs::viewAdded, caret, [caret, showCaret](const CodeView* view) {
        connect(view, &CodeView::cursorPositionChanged, caret, showCaret);
    });
    connect(m_workspace, &Workspace::layoutChanged, caret, showCaret);
    statusBar()->addPermanentWidget(caret);

    m_verdict = new QPushButton;
    m_verdict->setObjectName("checkResult");
    m_verdict->setIconSize({14, 14});
    setLook(m_verdict, Look::Link);
    connect(m_verdict, &QPushButton::clicked, m_workspace->findChild<QAction*>("focusProblems"), &QAction::trigger);
    connect(&m_project, &Project::compiled, this, &MainWindow::showVerdict);
    statusBar()->addPermanentWidget(m_verdict);
}

void MainWindow::begin(const QString& path) {
    if (!m_settings.damagedCopy().isEmpty()) {
        m_notices->post("settings", tr("The studio's settings could not be read, so it starts afresh. The old file is "
                                       "set aside as %1.")
                                        .arg(m_settings.damagedCopy()));
    }
    const bool crashed = m_files.offerDrafts();
    const QString last = m_settings.value("openProject").toString();
    // Until the studio closes in good order, a project that stops it must not open by itself again.
    m_settings.setValue("openProject", QString());
    if (!path.isEmpty())
        m_files.open(path);
    else if (!crashed && QFile::exists(last))
        m_files.open(last);
    m_project.setHeld(crashed && m_project.isOpen());
}

void MainWindow::showPage() {
    // A saved run shows with no project open.
    const bool starting = !m_project.isOpen() && m_workspace->currentLayout() == Layout::Edit;
    if (starting)
        m_startPage->setRecentFiles(m_settings.recentFiles());
    m_pages->setCurrentWidget(starting ? static_cast<QWidget*>(m_startPage) : m_workspace);
    showTitle();
    showVerdict();
}

void MainWindow::showTitle() {
    setWindowTitle(m_project.isOpen() ? tr("%1[*] – Plotwright").arg(projectName(m_project.mainPath()))
                                      : tr("Plotwright[*]"));
    setWindowModified(std::ranges::any_of(m_project.documents(), &Document::isModified));
}

void MainWindow::showVerdict() {
    const Diagnostics& problems = m_project.compilation()->diagnostics;
    const auto errors = std::ranges::count(problems, Severity::Error, &Diagnostic::severity);
    m_verdict->setVisible(!m_project.compilation()->sources.empty());
    if (errors > 0) {
        const QString count = tr("%n error(s)", nullptr, static_cast<int>(errors));
        m_verdict->setIcon(icon(Icon::Error, Colour::Negative));
        m_verdict->setText(m_project.rules() ? tr("%1 · stories use the last good rules").arg(count) : count);
    } else if (!problems.empty()) {
        m_verdict->setIcon(icon(Icon::Warning, Colour::Warning));
        m_verdict->setText(tr("%n warning(s)", nullptr, static_cast<int>(problems.size())));
    } else {
        m_verdict->setIcon(icon(Icon::Check, Colour::Positive));
        m_verdict->setText(tr("No problems"));
    }
}

void MainWindow::rememberProject() {
    m_settings.setProjectValue(m_project.mainPath(), "tabs", m_workspace->editor().tabs().saveState());
    m_settings.setProjectValue(m_project.mainPath(), "layout", static_cast<int>(m_workspace->currentLayout()));
}

void MainWindow::recallProject() {
    m_workspace->editor().tabs().restoreState(m_settings.projectValue(m_project.mainPath(), "tabs"));
    const int layout = m_settings.projectValue(m_project.mainPath(), "layout").toInt();
    m_workspace->showLayout(static_cast<Layout>(std::clamp(layout, 0, static_cast<int>(Layout::Playtest))));
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::ThemeChange)
        QTimer::singleShot(0, &theme(), &Theme::followSystem);
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    const QString open = m_project.mainPath();
    event->setAccepted(m_files.close());
    if (!event->isAccepted())
        return;
    m_settings.setValue("openProject", open);
    m_settings.setValue("geometry", saveGeometry());
    m_settings.setValue("arrangement", m_workspace->saveArrangement());
    m_settings.setValue("zoom", m_workspace->editor().tabs().zoom());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
}

void MainWindow::dropEvent(QDropEvent* event) {
    m_files.open(event->mimeData()->urls().value(0).toLocalFile());
}

} // namespace plotwright::studio
