#include "studio/widgets/Theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QPalette>
#include <QRegularExpression>
#include <QWidget>

#include <array>

// Q_INIT_RESOURCE works only outside namespaces.
static void loadStyleResources() {
    Q_INIT_RESOURCE(style);
}

namespace plotwright::studio {
namespace {

struct Swatch {
    const char* name; ///< As the style sheet spells it, after an @.
    QRgb light;
    QRgb dark;
};

// In the order of Colour.
constexpr std::array<Swatch, 20> swatches{{
    {"window", 0xF3F2F0, 0x17171C},       {"surface", 0xFFFFFF, 0x1F1F26},     {"raised", 0xECEBE9, 0x2A2A33},
    {"border", 0xDCDAD7, 0x363641},       {"selection", 0xDFD9FA, 0x3C3667},   {"text", 0x22212A, 0xE6E5EC},
    {"muted", 0x65636F, 0x9F9DAE},        {"accent", 0x5B43C9, 0xAB9DFA},      {"positive", 0x17733F, 0x74CE96},
    {"negative", 0xBC2B35, 0xF78C8C},     {"warning", 0x8A5A00, 0xE8BC62},     {"blue", 0x1B5FB8, 0x82B6F5},
    {"teal", 0x0A6F78, 0x63CBD0},         {"pink", 0xA82C7A, 0xEC96CB},        {"orange", 0xA4480F, 0xF2A573},
    {"onAccent", 0xFFFFFF, 0x17171C},     {"accentTint", 0xEEEBFD, 0x2C2945},  {"positiveTint", 0xE3F4E9, 0x1F352B},
    {"negativeTint", 0xFCE9E9, 0x40262B}, {"warningTint", 0xFCF1D8, 0x3A3122},
}};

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
    QString sheet = QString::fromUtf8(file.readAll());
    for (const Swatch& swatch : swatches)
        sheet.replace(QRegularExpression(QString("@%1\\b").arg(swatch.name)),
                      QColor(dark ? swatch.dark : swatch.light).name());
    sheet.replace("@mode", dark ? "dark" : "light");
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
    m_dark = mode == Mode::System ? systemIsDark() : mode == Mode::Dark;
    apply();
}

void Theme::followSystem() {
    if (m_mode == Mode::System)
        setMode(Mode::System);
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

QColor Theme::colour(Colour colour) const {
    const Swatch& swatch = swatches[static_cast<std::size_t>(colour)];
    return m_dark ? swatch.dark : swatch.light;
}

QColor Theme::seriesColour(std::size_t index) const {
    // The hues of Okabe and Ito, shaded to stand out from each theme's surface.
    constexpr std::array<QRgb, 8> light{0x0072B2, 0xD55E00, 0x00875F, 0xBB5F96, 0xB58000, 0x3D9AD1, 0x55555F, 0x7A7A1E};
    constexpr std::array<QRgb, 8> dark{0x4A97E0, 0xF07B33, 0x2FBF94, 0xDD8FBC, 0xF0B232, 0x97D5F7, 0xB9B9C4, 0xEDE567};
    const QColor hue = (m_dark ? dark : light)[index % light.size()];
    const int shade = 100 + 25 * static_cast<int>(index / light.size() % 3);
    return m_dark ? hue.lighter(shade) : hue.darker(shade);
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
    constexpr std::array names{"title", "heading", "muted", "problem", "card", "notice", "primary", "link", "tile"};
    widget->setProperty("look", names[static_cast<std::size_t>(look)]);
}

} // namespace plotwright::studio
