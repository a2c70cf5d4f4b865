#pragma once

#include "studio/project/Project.h"

namespace plotwright::studio {

class DocumentTabs;

/// The commands about the name or problem at the caret. Each waits for the check of the text as it is now.
class SymbolCommands : public QObject {
    Q_OBJECT

public:
    SymbolCommands(Project& project, DocumentTabs& tabs);

    void goToDefinition();
    void findUses();
    void askToRename();
    void offerFixes();

signals:
    void found(const QString& title, const plotwright::Sources& sources,
               const std::vector<plotwright::SourceRange>& places);

private:
    using SharedCompilation = std::shared_ptr<const Compilation>;

    void atCaret(std::function<void(const SharedCompilation&, SourcePlace)> command);
    void onName(std::function<void(const SharedCompilation&, Occurrence)> command);
    void showRenameBox(const SharedCompilation& compilation, Occurrence name);
    void apply(const Sources& sources, std::vector<TextEdit> edits, const QString& label);
    QPoint pointUnder(std::size_t offset) const;

    Project& m_project;
    DocumentTabs& m_tabs;
    std::function<void()> m_waiting;
};

} // namespace plotwright::studio
