#include "studio/app/DesktopAppearance.h"

#include "studio/widgets/Theme.h"

#include <QDBusPendingReply>

namespace plotwright::studio {
namespace {

constexpr QLatin1StringView portalPath("/org/freedesktop/portal/desktop");
constexpr QLatin1StringView portalInterface("org.freedesktop.portal.Settings");
constexpr QLatin1StringView appearanceGroup("org.freedesktop.appearance");
constexpr QLatin1StringView schemeKey("color-scheme");

} // namespace

DesktopAppearance::DesktopAppearance(QDBusConnection bus, QObject* parent) : QObject(parent) {
    qRegisterMetaType<QDBusVariant>(); // The slot is matched by the names of its types.
    bus.connect({}, portalPath, portalInterface, "SettingChanged", this,
                SLOT(takeSetting(QString, QString, QDBusVariant)));
    QDBusMessage question =
        QDBusMessage::createMethodCall("org.freedesktop.portal.Desktop", portalPath, portalInterface, "Read");
    question << QString(appearanceGroup) << QString(schemeKey);
    auto* watcher = new QDBusPendingCallWatcher(bus.asyncCall(question), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, watcher] {
        if (const QDBusPendingReply<QDBusVariant> answer = *watcher; answer.isValid())
            takeSetting(appearanceGroup, schemeKey, answer.value());
    });
}

void DesktopAppearance::takeSetting(const QString& group, const QString& key, const QDBusVariant& value) {
    if (group != appearanceGroup || key != schemeKey)
        return;
    // `Read` wraps its answer twice. 1 asks for dark, 2 for light, and 0 for neither.
    QVariant scheme = value.variant();
    if (scheme.metaType() == QMetaType::fromType<QDBusVariant>())
        scheme = scheme.value<QDBusVariant>().variant();
    theme().setDesktopPreference(scheme == 1   ? Theme::Mode::Dark
                                 : scheme == 2 ? Theme::Mode::Light
                                               : Theme::Mode::System);
}

} // namespace plotwright::studio
