#pragma once

#include <QTextBrowser>

namespace plotwright::studio {

/// Shows Markdown files in the theme's looks, and gives their headings the anchors that GitHub would.
class MarkdownBrowser : public QTextBrowser {
    Q_OBJECT

public:
    using QTextBrowser::QTextBrowser;

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;
};

} // namespace plotwright::studio
