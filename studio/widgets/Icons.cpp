#include "studio/widgets/Icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace plotwright::studio {
namespace {

/// SVG path data on a grid of 24 by 24.
QByteArray outlineOf(Icon shape) {
    const QByteArray ring = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0";
    QByteArray lens = "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5L20.5 20.5";
    const QByteArray square = "M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3";
    switch (shape) {
    case Icon::Add:
        return "M12 5v14M5 12h14";
    case Icon::Back:
        return "M19 12H5M11 6l-6 6 6 6";
    case Icon::Balance:
        return "M5 20v-7M10 20V5M15 20v-10M20 20v-4";
    case Icon::Branch:
        return "M7 4v16M7 16c0-6 10-2 10-10M14 8l3-3 3 3";
    case Icon::Breakpoint:
        return "M6 12a6 6 0 1 0 12 0a6 6 0 1 0-12 0M11 12a1 1 0 1 0 2 0a1 1 0 1 0-2 0";
    case Icon::Chart:
        return "M4 4v16h16M8 15l3.5-5 3.5 3 5-6";
    case Icon::Check:
        return "M5 12.5l4.5 5L19 7";
    case Icon::Close:
        return "M6 6l12 12M18 6L6 18";
    case Icon::Dice:
        return square + "M8.5 8.5h.2M15.5 8.5h.2M12 12h.2M8.5 15.5h.2M15.5 15.5h.2";
    case Icon::Down:
        return "M6 9l6 6 6-6";
    case Icon::Edit:
        return "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4";
    case Icon::Error:
        return ring + "M9 9l6 6M15 9l-6 6";
    case Icon::Export:
        return "M12 15V4M8 8l4-4 4 4M5 14v6h14v-6";
    case Icon::File:
        return "M6 3h8l4 4v14H6zM13 3v5h5";
    case Icon::Filter:
        return "M4 7h16M7 12h10M10 17h4";
    case Icon::First:
        return "M6 5v14M18 5l-9 7 9 7z";
    case Icon::Fit:
        return "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
    case Icon::Folder:
        return "M3 5h6l2 3h10v11H3z";
    case Icon::Forward:
        return "M5 12h14M13 6l6 6-6 6";
    case Icon::Graph:
        return "M9 3h6v5H9zM3 16h6v5H3zM15 16h6v5h-6zM11 8l-5 8M13 8l5 8";
    case Icon::Hint:
        return "M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zM10 20.5h4";
    case Icon::Home:
        return "M4 11l8-7 8 7v9h-5.5v-6h-5v6H4z";
    case Icon::Last:
        return "M18 5v14M6 5l9 7-9 7z";
    case Icon::Next:
        return "M9 6l6 6-6 6";
    case Icon::Options:
        return "M4 7h16M4 12h16M4 17h16M9 5v4M16 10v4M8 15v4";
    case Icon::Pause:
        return "M8.5 5v14M15.5 5v14";
    case Icon::People:
        return "M6 8a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0-6.4 0M3 20c0-7 12.4-7 12.4 0M16 5c3 1 3 5 0 6M18 15q3 1.5 3 5";
    case Icon::Pin:
        return "M8 4h8M9.5 4v6L6 15h12l-3.5-5V4M12 15v6";
    case Icon::Play:
        return "M7 4.5l12 7.5-12 7.5z";
    case Icon::Previous:
        return "M15 6l-6 6 6 6";
    case Icon::Question:
        return ring + "M9.5 9.5c0-3.3 5-3.3 5 0c0 2-2.5 2-2.5 4M12 16.8h.1";
    case Icon::Restart:
        return "M5.5 8.5A7.5 7.5 0 1 1 4.7 14M4.5 4v5h5";
    case Icon::Rule:
        return "M3 12h11M14 12a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0";
    case Icon::Save:
        return "M4 4h13l3 3v13H4zM8 4v5h7M8 20v-6h8v6";
    case Icon::Search:
        return lens;
    case Icon::Sidebar:
        return square + "M10 4v16";
    case Icon::Sound:
        return "M4 9h3l5-4v14l-5-4H4zM15.5 9q2 3 0 6M18.5 6.5q3.5 5.5 0 11";
    case Icon::Stage:
        return "M4 4h16v16H4zM11 4q0 8-7 10M13 4q0 8 7 10";
    case Icon::Stop:
        return "M6 6h12v12H6z";
    case Icon::Tag:
        return "M4 4h8l8.5 8.5-8 8L4 12zM8.5 8.5h.2";
    case Icon::Target:
        return ring + "M8 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0M12 12h.1";
    case Icon::Up:
        return "M6 15l6-6 6 6";
    case Icon::Warning:
        return "M12 4l9.5 16h-19zM12 10v4.5M12 17.3h.1";
    case Icon::ZoomIn:
        return lens + "M8 10.5h5M10.5 8v5";
    case Icon::ZoomOut:
        return lens + "M8 10.5h5";
    }
    return {};
}

class OutlineEngine : public QIconEngine {
public:
    OutlineEngine(Icon shape, Colour colour) : m_shape(shape), m_colour(colour) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override {
        QSvgRenderer drawing("<svg viewBox='0 0 24 24'><path fill='none' stroke-width='1.9' stroke-linecap='round' "
                             "stroke-linejoin='round' stroke='" +
                             theme().colour(m_colour).name().toLatin1() + "' d='" + outlineOf(m_shape) + "'/></svg>");
        drawing.setAspectRatioMode(Qt::KeepAspectRatio);
        painter->save();
        painter->setOpacity(mode == QIcon::Disabled ? 0.35 : 1);
        drawing.render(painter, rect);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap image(size);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paint(&painter, image.rect(), mode, state);
        return image;
    }

    QIconEngine* clone() const override { return new OutlineEngine(m_shape, m_colour); }

private:
    Icon m_shape;
    Colour m_colour;
};

} // namespace

QIcon icon(Icon shape, Colour colour) {
    return QIcon(new OutlineEngine(shape, colour));
}

} // namespace plotwright::studio
