#include "studio/debugger/SettingsBar.h"

#include "studio/plugins/AgentPlugins.h"
#include "studio/project/Project.h"
#include "studio/project/StorySession.h"
#include "studio/widgets/Actions.h"
#include "studio/widgets/Icons.h"
#include "studio/widgets/Labels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QRegularExpressionValidator>
#include <QSpinBox>
#include <QToolButton>

namespace plotwright::studio {
namespace {

constexpr int agentOfTheRules = -1;

/// The data of an entry in the list of agents is a plugin's name, or else a number.
QVariant agentEntry(const SimulationOptions& options) {
    if (options.agent == AgentKind::Plugin)
        return QString::fromStdString(options.plugin);
    return options.agent ? static_cast<int>(*options.agent) : agentOfTheRules;
}

} // namespace

SettingsBar::SettingsBar(Project& project, StorySession& session)
    : m_project(project), m_session(session), m_seed(new QLineEdit), m_cast(new QSpinBox), m_agent(new QComboBox) {
    makeActions();
    m_agent->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_seed->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{1,20}"), this));
    m_seed->setFixedWidth(fontMetrics().horizontalAdvance("0000000000") + 16);
    m_cast->setRange(1, 99'999); // The compiler knows the real bounds, and says so if they are passed.
    m_cast->setKeyboardTracking(false);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(2, 0, 0, 0);
    row->setSpacing(4);
    const auto addField = [row](const char* name, const QString& words, QWidget* field) {
        QLabel* label = plainLabel(words, Look::Muted);
        label->setContentsMargins(row->count() == 0 ? 0 : 10, 0, 2, 0);
        field->setObjectName(name);
        field->setAccessibleName(words);
        row->addWidget(label);
        row->addWidget(field);
        return label;
    };
    const auto addButton = [row](QAction* action, Qt::ToolButtonStyle style) {
        QToolButton* button = buttonFor(action, style);
        button->setAccessibleName(action->iconText());
        row->addWidget(button);
    };
    addField("seed", tr("Seed"), m_seed);
    addButton(m_newSeed, Qt::ToolButtonIconOnly);
    addButton(m_again, Qt::ToolButtonIconOnly);
    m_castLabel = addField("castSize", tr("Cast"), m_cast);
    addField("agent", tr("Agent"), m_agent);
    row->addStretch();
    addButton(m_open, Qt::ToolButtonIconOnly);
    addButton(m_save, Qt::ToolButtonIconOnly);
    showSettings();

    connect(m_seed, &QLineEdit::editingFinished, this, [this] {
        bool fits = false;
        const Seed seed = m_seed->text().toULongLong(&fits);
        if (!fits)
            m_project.showStatus(tr("A seed can be at most %1.").arg(std::numeric_limits<Seed>::max()));
        else if (seed != m_session.settings().seed)
            restartWithSeed(seed);
    });
    connect(m_cast, &QSpinBox::valueChanged, this, [&project](int people) {
        CompileOptions options = project.compileOptions();
        options.castSize = people;
        project.setCompileOptions(options);
    });
    connect(m_agent, &QComboBox::activated, this, &SettingsBar::chooseAgent);
    connect(&session, &StorySession::storyReplaced, this, &SettingsBar::showSettings);
    connect(&project, &Project::rulesChanged, this, &SettingsBar::showSettings);
    connect(&session, &StorySession::saved, this, [&project](const QString& path) {
        project.showStatus(tr("Saved the run as %1.").arg(QDir::toNativeSeparators(path)));
    });
}

void SettingsBar::makeActions() {
    m_newSeed = makeAction(this, "newSeed", tr("New S&eed"), tr("Ctrl+R"), [this] {
        restartWithSeed(QRandomGenerator::global()->bounded(1, 1'000'000)); // Short enough to type again.
    });
    m_again = makeAction(this, "tellAfresh", tr("Tell A&fresh, Without Branches"), tr("Ctrl+Shift+R"),
                         [this] { m_session.restart(m_session.settings()); });
    m_bringBack = makeAction(this, "bringBack", tr("Br&ing Back the Last Branched Story"), {},
                             [this] { m_session.bringBackPrevious(); });
    m_open = makeAction(this, "openRun", tr("O&pen Run…"), {}, [this] { askToOpen(); });
    m_save = makeAction(this, "saveRun", tr("Sa&ve Run…"), {}, [this] { askToSave(); });
    m_newSeed->setIcon(icon(Icon::Dice));
    m_again->setIcon(icon(Icon::Restart));
    m_open->setIcon(icon(Icon::Folder));
    m_save->setIcon(icon(Icon::Save));
    addActions({m_newSeed, m_again, m_bringBack, m_open, m_save});
}

void SettingsBar::offerAgents() {
    m_agent->addItem(tr("As the rules say"), agentOfTheRules);
    m_agent->addItem(tr("Random"), static_cast<int>(AgentKind::Random));
    m_agent->addItem(tr("Greedy"), static_cast<int>(AgentKind::Greedy));
    m_agent->addItem(tr("Planning (MCTS)"), static_cast<int>(AgentKind::Mcts));
    m_agent->addItem(tr("By hand"), static_cast<int>(AgentKind::Designer));
    for (const QString& name : agentPluginNames())
        m_agent->addItem(tr("Plugin: %1").arg(name), name);
}

/// Plugins are loaded no sooner than they are needed.
void SettingsBar::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (m_agent->count() == 0) {
        offerAgents();
        showSettings();
    }
}

void SettingsBar::showSettings() {
    const StorySettings& settings = m_session.settings();
    const SharedTimeline& timeline = m_session.timeline();
    const RuleSet* rules = timeline && !m_session.followsProject() ? &timeline->rules() : m_project.rules().get();
    m_seed->setText(QString::number(settings.seed));
    m_agent->setCurrentIndex(m_agent->findData(agentEntry(settings.options)));
    const QSignalBlocker quiet(m_cast);
    m_cast->setValue(rules ? static_cast<int>(rules->cast.size()) : 1);
    m_cast->setEnabled(m_session.followsProject());
    for (QWidget* part : std::initializer_list<QWidget*>{m_castLabel, m_cast})
        part->setVisible(rules && rules->castIsResizable);
    m_bringBack->setEnabled(m_session.hasPrevious());
    m_save->setEnabled(timeline != nullptr);
}

void SettingsBar::restartWithSeed(quint64 seed) {
    m_seed->setText(QString::number(seed));
    m_session.restart({seed, m_session.settings().options});
}

void SettingsBar::chooseAgent() {
    StorySettings settings = m_session.settings();
    const QVariant entry = m_agent->currentData();
    const bool isPlugin = entry.typeId() == QMetaType::QString;
    const int kind = isPlugin ? static_cast<int>(AgentKind::Plugin) : entry.toInt();
    settings.options.agent = kind == agentOfTheRules ? std::nullopt : std::optional(static_cast<AgentKind>(kind));
    settings.options.plugin = isPlugin ? entry.toString().toStdString() : std::string();
    settings.options.attended = true;
    m_session.restart(std::move(settings));
}

void SettingsBar::askToSave() {
    const QString suggestion =
        QFileInfo(m_project.mainPath()).dir().filePath(tr("seed-%1.run").arg(m_session.settings().seed));
    auto* dialog = new QFileDialog(this, tr("Save Run"), suggestion, tr("Saved runs (*.run)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("run");
    connect(dialog, &QFileDialog::fileSelected, &m_session, &StorySession::saveFile);
    dialog->open();
}

void SettingsBar::askToOpen() {
    auto* dialog = new QFileDialog(this, tr("Open Run"), QFileInfo(m_project.mainPath()).path(),
                                   tr("Saved runs (*.run);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, &m_session, &StorySession::openFile);
    dialog->open();
}

} // namespace plotwright::studio
