#include "tests/support/Studio.h"
#include "tests/support/TestRegistry.h"

#include "studio/app/DesktopAppearance.h"

#include <QDBusConnection>
#include <QDBusServer>
#include <QDBusVariant>

using namespace plotwright::studio;

/// Stands in for the desktop's settings portal.
class SettingsPortal : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

public slots:
    QDBusVariant Read(const QString& group, const QString& key) { // NOLINT(readability-identifier-naming)
        const bool known = group == "org.freedesktop.appearance" && key == "color-scheme";
        return QDBusVariant(QVariant::fromValue(QDBusVariant(known ? 1U : 0U)));
    }

signals:
    void SettingChanged(const QString& group, const QString& key, const QDBusVariant& value); // NOLINT
};

namespace {

/// As WCAG 2 defines it.
double contrastOf(const QColor& first, const QColor& second) {
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
    };
    const double ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace

class ThemeTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { theme().setMode(Theme::Mode::Light); }

    void everyTextColourIsReadable() {
        for (const bool dark : {false, true}) {
            const auto check = [dark](Colour ink, Colour paper) {
                const double contrast = contrastOf(colourOf(ink, dark), colourOf(paper, dark));
                QVERIFY2(contrast >= 4.5,
                         qPrintable(colourOf(ink, dark).name() + " on " + colourOf(paper, dark).name()));
            };
            for (int ink = int(Colour::Text); ink <= int(Colour::Orange); ++ink) {
                for (const Colour paper : {Colour::Window, Colour::Surface, Colour::Raised, Colour::OnAccent})
                    check(Colour(ink), paper);
            }
            check(Colour::Text, Colour::Selection);
            check(Colour::Accent, Colour::AccentTint);
            check(Colour::Negative, Colour::NegativeTint);
            check(Colour::Warning, Colour::WarningTint);
            for (std::size_t series = 0; series < 8; ++series)
                QVERIFY(contrastOf(seriesColour(series, dark), colourOf(Colour::Surface, dark)) >= 3);
        }
    }

    void followsTheDesktopUnlessToldOtherwise() {
        const QTemporaryDir folder;
        QDBusServer server("unix:path=" + folder.filePath("bus"));
        SettingsPortal portal;
        bool serving = false;
        connect(&server, &QDBusServer::newConnection, this, [&](QDBusConnection peer) {
            serving =
                peer.registerObject("/org/freedesktop/portal/desktop", &portal, QDBusConnection::ExportAllContents);
        });
        const QDBusConnection bus = QDBusConnection::connectToPeer(server.address(), "desktop");
        QTRY_VERIFY(serving);
        const auto prefer = [&portal](unsigned scheme) {
            emit portal.SettingChanged("org.freedesktop.appearance", "color-scheme", QDBusVariant(scheme));
        };

        theme().setMode(Theme::Mode::System);
        QVERIFY(!theme().isDark());
        const DesktopAppearance desktop(bus);
        QTRY_VERIFY(theme().isDark());
        QVERIFY(QApplication::palette().base().color().lightness() < 80);
        theme().setMode(Theme::Mode::Light);
        QVERIFY(!theme().isDark());
        theme().setMode(Theme::Mode::System);
        QVERIFY(theme().isDark());
        prefer(0);
        QTRY_VERIFY(!theme().isDark());
        QDBusConnection::disconnectFromPeer("desktop");
    }
};

PLOTWRIGHT_TEST(ThemeTest);
#include "ThemeTest.moc"
