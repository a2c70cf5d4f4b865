#include "studio/app/OptionsButton.h"

#include "studio/widgets/Icons.h"
#include "studio/widgets/Labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace plotwright::studio {

OptionsButton::OptionsButton(Project& project, QWidget* parent) : QPushButton(parent), m_project(project) {
    setIcon(studio::icon(Icon::Options));
    setFlat(true);
    setToolTip(tr("Change the size of the cast and the story's options"));
    connect(this, &QPushButton::clicked, this, &OptionsButton::showForm);
    for (const auto change : {&Project::rulesChanged, &Project::compileOptionsChanged, &Project::closed})
        connect(&project, change, this, &OptionsButton::summarise);
    summarise();
}

void OptionsButton::summarise() {
    const SharedRuleSet& rules = m_project.rules();
    QStringList parts;
    if (rules && !rules->cast.empty())
        parts << tr("Cast of %1").arg(QLocale().toString(qulonglong{rules->cast.size()}));
    if (const std::size_t changed = m_project.compileOptions().values.size())
        parts << tr("Options (%1 set)").arg(changed);
    else if (parts.isEmpty() || !rules->options.empty())
        parts << tr("Options");
    setText(parts.join(" · "));
}

void OptionsButton::showForm() {
    auto* popup = new QFrame(this, Qt::Popup);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setAccessibleName(tr("Cast and options"));
    setLook(popup, Look::Card);
    auto* form = new QFormLayout(popup);
    form->setContentsMargins(16, 14, 16, 14);
    form->setHorizontalSpacing(18);
    const auto addRow = [form](const QString& words, QWidget* control) {
        control->setAccessibleName(words);
        form->addRow(plainLabel(words), control);
    };
    if (const SharedRuleSet& rules = m_project.rules()) {
        if (rules->castIsResizable)
            addRow(tr("People in the cast"), castControl(*rules));
        for (const Option& option : rules->options)
            addRow(QString::fromStdString(option.label.empty() ? option.name : option.label), controlFor(option));
    }
    if (form->rowCount() == 0)
        form->addRow(plainLabel(tr("Write a #cast or an #option line, and its control appears here."), Look::Muted));

    auto* reset = new QPushButton(tr("Use the values in the rules"));
    setLook(reset, Look::Link);
    connect(reset, &QPushButton::clicked, popup, [this, popup] {
        m_project.setCompileOptions({});
        popup->close();
    });
    form->addRow(reset);
    popup->adjustSize();
    popup->move(mapToGlobal(rect().bottomRight()) + QPoint(-popup->width(), 4));
    popup->show();
    form->itemAt(0, QFormLayout::FieldRole)->widget()->setFocus();
}

QWidget* OptionsButton::castControl(const RuleSet& rules) {
    auto* size = new QSpinBox;
    // The compiler knows the real bounds, and says so if they are passed.
    size->setRange(1, 99'999);
    size->setValue(m_project.compileOptions().castSize.value_or(static_cast<int>(rules.cast.size())));
    size->setKeyboardTracking(false);
    connect(size, &QSpinBox::valueChanged, this, [this](int people) {
        CompileOptions options = m_project.compileOptions();
        options.castSize = people;
        m_project.setCompileOptions(options);
    });
    return size;
}

QWidget* OptionsButton::controlFor(const Option& option) {
    const QString value = QString::fromStdString(option.value);
    const auto set = [this, name = option.name](const QString& chosen) { setOption(name, chosen); };
    if (option.choices == std::vector<std::string>{"off", "on"}) {
        auto* toggle = new QCheckBox;
        toggle->setChecked(value == "on");
        connect(toggle, &QCheckBox::toggled, this, [set](bool on) { set(on ? "on" : "off"); });
        return toggle;
    }
    if (!option.choices.empty()) {
        auto* list = new QComboBox;
        for (const std::string& choice : option.choices)
            list->addItem(QString::fromStdString(choice));
        list->setCurrentText(value);
        connect(list, &QComboBox::currentTextChanged, this, set);
        return list;
    }
    const auto isWhole = [](double number) { return std::floor(number) == number; };
    const bool whole = !value.contains('.') && isWhole(option.low) && isWhole(option.high);
    auto* number = new QDoubleSpinBox;
    number->setDecimals(whole ? 0 : 3);
    number->setSingleStep(whole ? 1 : 0.05);
    number->setRange(std::max(option.low, -1e9), std::min(option.high, 1e9));
    number->setValue(value.toDouble());
    number->setKeyboardTracking(false);
    connect(number, &QDoubleSpinBox::valueChanged, this,
            [set](double chosen) { set(QString::number(chosen, 'g', 13)); });
    return number;
}

void OptionsButton::setOption(const std::string& name, const QString& value) {
    CompileOptions options = m_project.compileOptions();
    options.values[name] = value.toStdString();
    m_project.setCompileOptions(options);
}

} // namespace plotwright::studio
