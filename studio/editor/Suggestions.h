#pragma once

#include "studio/project/Project.h"

class QLabel;
class QTreeWidget;

namespace plotwright::studio {

class CodeView;

/// Floats over a view while the designer types: the names that fit, and the arguments that a fact takes.
class Suggestions : public QObject {
    Q_OBJECT

public:
    Suggestions(const Project& project, CodeView& view);

    /// Offers names even though none has been begun.
    void complete() { suggest(true); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void suggest(bool asked);
    void showNames(const Completions& completions);
    void showHint();
    bool steerList(int key);
    void accept();
    void dismiss();
    void place(QWidget& popup, std::size_t offset, bool above) const;

    const Project& m_project;
    CodeView& m_view;
    QTreeWidget* m_list;
    QLabel* m_hint;
    std::size_t m_wordStart = 0;
    std::size_t m_caret = 0; ///< Where it was when the popups were made.
};

} // namespace plotwright::studio
