#include "studio/app/TemplateChoice.h"

#include "studio/files/Files.h"
#include "studio/files/Samples.h"
#include "studio/widgets/Labels.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QFile>
#include <QRadioButton>

namespace plotwright::studio {
namespace {

FileSet builtInTemplate(const QString& resource) {
    return singleFile(readFile(resource, largestTextFile).bytes);
}

} // namespace

TemplateChoice::TemplateChoice(QWidget* parent) : QGroupBox(parent), m_buttons(new QButtonGroup(this)) {
    setTitle(tr("Begin with"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 8, 0, 0);
    column->setSpacing(2);
    offer({tr("A &small story"), tr("Three neighbours and one cake, in three rules that run as they are."),
           builtInTemplate(":/app/starter.plot")});
    if (const QString tutorial = samplesFolder() + "/tutorial/main.plot"; QFile::exists(tutorial)) {
        offer({tr("The &tutorial"), tr("A mystery for three people, with a guide that builds it step by step."),
               filesOnDisk(tutorial), "tutorial.md"});
    }
    offer({tr("A &mystery"), tr("A theft in a house of five rooms, made of standard modules and one clue of its own."),
           builtInTemplate(":/app/mystery.plot"), "own-clue.md"});
    offer({tr("A b&lank page"), tr("Only the few lines that every story needs."), builtInTemplate(":/app/blank.plot")});
    m_buttons->button(0)->setChecked(true);
}

void TemplateChoice::offer(ProjectTemplate offered) {
    auto* button = new QRadioButton(offered.title);
    button->setAccessibleDescription(offered.blurb);
    m_buttons->addButton(button, static_cast<int>(m_templates.size()));
    QLabel* blurb = plainLabel(offered.blurb, Look::Muted);
    blurb->setContentsMargins(21, 0, 0, 8);
    layout()->addWidget(button);
    layout()->addWidget(blurb);
    m_templates << std::move(offered);
}

const ProjectTemplate& TemplateChoice::chosen() const {
    return m_templates[m_buttons->checkedId()];
}

} // namespace plotwright::studio
