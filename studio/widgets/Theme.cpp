#include "studio/widgets/Theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QPalette>
#include <QWidget>

#include <array>
#include <utility>

// Q_INIT_RESOURCE works only outside namespaces.
static void loadStyleResources() {
    Q_INIT_RESOURCE(style);
}

namespace plotwright::studio {
namespace {

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.colour(Colour::Raised), theme.colour(Colour::Window));
    const auto set = [&](Colour colour, std::initializer_list<QPalette::ColorRole> roles) {
        for (const auto role : roles)
            palette.setColor(role, theme.colour(colour));
    };
    set(Colour::Window, {QPalette::Window, QPalette::AlternateBase});
    set(Colour::Surface, {QPalette::Base, QPalette::ToolTipBase, QPalette::Light});
    set(Colour::Raised, {QPalette::Button, QPalette::Midlight});
    set(Colour::Border, {QPalette::Mid, QPalette::Dark});
    set(Colour::Selection, {QPalette::Highlight});
    set(Colour::Text,
        {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText, QPalette::HighlightedText});
    set(Colour::MutedText, {QPalette::PlaceholderText});
    set(Colour::Accent, {QPalette::Link, QPalette::LinkVisited});
    QColor faded = theme.colour(Colour::MutedText);
    faded.setAlphaF(0.6F);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, faded);
    return palette;
}

QString styleSheetFor(bool dark) {
    QFile file(":/style/studio.qss");
    file.open(QIODevice::ReadOnly);
    QString sheet = withColours(QString::fromUtf8(file.readAll()), dark);
    sheet.replace("@mode", dark ? "dark" : "light");
    sheet.replace("@captionSize", QString::number(QApplication::font().pointSizeF() * 0.9) + "pt");
    return sheet.replace("@titleSize", QString::number(QApplication::font().pointSizeF() * 1.6) + "pt");
}

bool systemIsDark() {
    // An empty palette hands control back to the platform, whose colours can then be read.
    QApplication::setPalette(QPalette());
    const QPalette system = QApplication::palette();
    return system.window().color().lightness() < system.windowText().color().lightness();
}

} // namespace

void Theme::setMode(Mode mode) {
    m_mode = mode;
    const Mode wanted = mode == Mode::System ? m_desktopPreference : mode;
    m_dark = wanted == Mode::System ? systemIsDark() : wanted == Mode::Dark;
    apply();
}

void Theme::followSystem() {
    if (m_mode == Mode::System)
        setMode(Mode::System);
}

void Theme::setDesktopPreference(Mode preference) {
    if (std::exchange(m_desktopPreference, preference) != preference)
        followSystem();
}

void Theme::apply() {
    if (qApp->styleSheet().isEmpty()) {
        loadStyleResources();
        QApplication::setStyle("Fusion");
    }
    QApplication::setPalette(paletteOf(*this));
    qApp->setStyleSheet(styleSheetFor(m_dark));
    emit changed();
}

QFont Theme::codeFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

Theme& theme() {
    static auto* const only = new Theme(qApp);
    return *only;
}

void setLook(QWidget* widget, Look look) {
    constexpr std::array names{"title", "heading",  "muted",   "problem",   "card",    "notice", "primary", "link",
                               "tile",  "floating", "caption", "quotation", "success", "inset",  "segment"};
    widget->setProperty("look", names[static_cast<std::size_t>(look)]);
}

} // namespace plotwright::studio
