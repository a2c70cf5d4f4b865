#pragma once

#include <QHash>
#include <QImage>
#include <QTextCursor>
#include <QTextDocument>

#include <functional>

class QPainter;

namespace plotwright::plugins {

/// Emoji as images, because as text they vanish from a PDF.
class Pictures {
public:
    explicit Pictures(std::function<QByteArray(const QString&)> png) : m_png(std::move(png)) {}
    QImage of(const QString& emoji);

private:
    std::function<QByteArray(const QString&)> m_png;
    QHash<QString, QImage> m_images;
};

/// Paragraphs of plain text that flow through columns. Lengths are in tenths of a millimetre.
class Prose {
public:
    enum class Style { Title, Name, Heading, Lead, Body, Note };

    static constexpr QRgb accent = 0x7A1F24;
    static constexpr QRgb faint = 0x5F5A55;

    explicit Prose(Pictures& pictures, Qt::Alignment alignment = Qt::AlignLeft);

    /// The label, such as a statement's number, hangs in the margin. Empty text adds nothing.
    Prose& add(Style style, const QString& text, const QString& label = {});

    /// Gives the number of columns that it takes. What fits into two is shared between them.
    int flow(QSizeF column);
    void drawColumn(QPainter& painter, int column, const QPointF& corner);
    /// In one piece, made smaller if it would not fit. Gives the height that it took.
    qreal drawWithin(QPainter& painter, const QRectF& box, Qt::Alignment vertical = Qt::AlignTop);

private:
    void insert(const QString& text, const QTextCharFormat& format);

    Pictures& m_pictures;
    Qt::Alignment m_alignment;
    QTextDocument m_document;
    QTextCursor m_cursor;
};

} // namespace plotwright::plugins
