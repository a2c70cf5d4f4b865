#pragma once

#include "studio/project/Project.h"

#include <QTreeWidget>

namespace plotwright::studio {

/// Every file of the project with what it declares.
class OutlinePanel : public QTreeWidget {
    Q_OBJECT

public:
    explicit OutlinePanel(Project& project, QWidget* parent = nullptr);

    /// Selects the entry that holds the place.
    void showCaret(const Document& document, std::size_t offset);

private:
    void rebuild();
    void follow(const QTreeWidgetItem* row);

    Project& m_project;
};

} // namespace plotwright::studio
