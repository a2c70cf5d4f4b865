#pragma once

#include "studio/project/FileSet.h"

#include <QGroupBox>

class QButtonGroup;

namespace plotwright::studio {

struct ProjectTemplate {
    QString title;
    QString blurb;
    FileSet files;
    QString guide; ///< A page of the manual to read along with it, if there is one.
};

/// Asks what a new project begins with.
class TemplateChoice : public QGroupBox {
    Q_OBJECT

public:
    explicit TemplateChoice(QWidget* parent = nullptr);

    const ProjectTemplate& chosen() const;

private:
    void offer(ProjectTemplate offered);

    QList<ProjectTemplate> m_templates;
    QButtonGroup* m_buttons;
};

} // namespace plotwright::studio
