#include "studio/app/MarkdownBrowser.h"

#include "studio/widgets/Theme.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextTable>

namespace plotwright::studio {
namespace {

constexpr int widestPicture = 800;

bool isCodeLine(const QTextBlock& block) {
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

QTextCursor selectionOf(const QTextBlock& block, int start, int length) {
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + start);
    cursor.setPosition(block.position() + start + length, QTextCursor::KeepAnchor);
    return cursor;
}

void styleWords(const QTextBlock& block) {
    for (const QTextLayout::FormatRange& range : block.textFormats()) {
        QTextCharFormat format = range.format;
        if (format.fontFixedPitch() || isCodeLine(block)) {
            format.setFontFamilies({Theme::codeFont().family()});
            format.setFontPointSize(Theme::codeFont().pointSizeF() * 0.95);
            format.setForeground(theme().colour(isCodeLine(block) ? Colour::Text : Colour::Teal));
        }
        if (format.hasProperty(QTextFormat::AnchorHref))
            format.setForeground(theme().colour(Colour::Accent));
        if (format.isImageFormat())
            format.setProperty(QTextFormat::ImageWidth, double{widestPicture});
        if (format != range.format)
            selectionOf(block, range.start, range.length).setCharFormat(format);
    }
}

void anchorHeading(const QTextBlock& heading) {
    static const QRegularExpression punctuation(R"([^\w\- ])", QRegularExpression::UseUnicodePropertiesOption);
    QTextCharFormat anchor;
    anchor.setAnchor(true);
    anchor.setAnchorNames({heading.text().toLower().remove(punctuation).replace(' ', '-')});
    selectionOf(heading, 0, 1).mergeCharFormat(anchor);
}

void styleParagraph(const QTextBlock& block) {
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        anchorHeading(block);
        format.setTopMargin(block.position() == 0 ? 0 : 22);
        format.setBottomMargin(8);
    } else if (isCodeLine(block)) {
        format.setBackground(theme().colour(Colour::Window));
        format.setNonBreakableLines(false);
        format.setTopMargin(isCodeLine(block.previous()) ? 0 : 8);
        format.setBottomMargin(isCodeLine(block.next()) ? 0 : 10);
    } else {
        format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
    }
    QTextCursor(block).setBlockFormat(format);
}

void styleTable(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderCollapse(true);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(theme().colour(Colour::Border));
    format.setCellPadding(5);
    format.setTopMargin(8);
    format.setBottomMargin(12);
    table.setFormat(format);
}

/// Within a table's code, Qt leaves the backslash of an escaped bar in place.
void unescapeBars(QTextDocument& page) {
    for (QTextCursor bar = page.find("\\|"); !bar.isNull(); bar = page.find("\\|", bar)) {
        if (bar.currentTable())
            bar.insertText("|");
    }
}

QString htmlFrom(const QString& markdown) {
    QTextDocument page;
    page.setMarkdown(markdown);
    unescapeBars(page);
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        styleWords(block);
        styleParagraph(block);
    }
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            styleTable(*table);
    }
    return page.toHtml();
}

} // namespace

QVariant MarkdownBrowser::loadResource(int type, const QUrl& name) {
    const QVariant content = QTextBrowser::loadResource(type, name);
    const bool isMarkdown = content.isValid() && name.path().endsWith(".md");
    return isMarkdown ? htmlFrom(QString::fromUtf8(content.toByteArray())) : content;
}

void MarkdownBrowser::doSetSource(const QUrl& name, QTextDocument::ResourceType) {
    QTextBrowser::doSetSource(name, QTextDocument::HtmlResource);
}

} // namespace plotwright::studio
