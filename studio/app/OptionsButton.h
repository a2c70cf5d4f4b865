#pragma once

#include "studio/project/Project.h"

#include <QPushButton>

namespace plotwright::studio {

/// Says what cast size and `#option` values are in force, and opens a form to change them.
class OptionsButton : public QPushButton {
    Q_OBJECT

public:
    explicit OptionsButton(Project& project, QWidget* parent = nullptr);

private:
    void summarise();
    void showForm();
    QWidget* castControl(const RuleSet& rules);
    QWidget* controlFor(const Option& option);
    void setOption(const std::string& name, const QString& value);

    Project& m_project;
};

} // namespace plotwright::studio
