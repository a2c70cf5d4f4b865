#pragma once

#include <QWidget>

#include "studio/editor/TextSearch.h"
#include "studio/project/Project.h"

class QLabel;
class QLineEdit;
class QToolButton;

namespace plotwright::studio {

class DocumentTabs;

/// Find and replace, under the text.
class FindBar : public QWidget {
    Q_OBJECT

public:
    FindBar(Project& project, DocumentTabs& tabs, QWidget* parent = nullptr);

    /// Starts from the selected text.
    void begin(bool replacing);
    void findNext(bool backwards = false);
    void findInAllFiles();
    /// Opens the bar for a replacement in the whole project. If it is open and filled in, asks for the preview.
    void replaceInProject();
    void finish();

signals:
    void found(const QString& title, const plotwright::Sources& sources,
               const std::vector<plotwright::SourceRange>& places);
    void previewWanted(const plotwright::studio::TextSearch& search, const QString& replacement);
    void searchChanged(const plotwright::studio::TextSearch& search, const QString& replacement);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QToolButton* makeSwitch(const QString& sign, const QString& meaning);
    TextSearch search() const;
    std::vector<TextEdit> matches() const;
    void selectMatch(std::size_t from, bool backwards);
    void showMatches();
    void announceSearch();
    void replaceOne();
    void replaceAll();

    Project& m_project;
    DocumentTabs& m_tabs;
    QLineEdit* m_sought;
    QLineEdit* m_replacement;
    QToolButton* m_matchCase;
    QToolButton* m_wholeWords;
    QToolButton* m_isPattern;
    QLabel* m_count;
    QWidget* m_replaceTools;
    bool m_isForProject = false; ///< Then Enter asks for the preview.
};

} // namespace plotwright::studio
