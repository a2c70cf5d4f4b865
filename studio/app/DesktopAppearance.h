#pragma once

#include <QDBusConnection>
#include <QDBusVariant>

namespace plotwright::studio {

/// Tells the theme whether the desktop prefers light or dark. Qt 6.4 does not ask the freedesktop.org portal itself, so
/// on GNOME its palette is always light.
class DesktopAppearance : public QObject {
    Q_OBJECT

public:
    explicit DesktopAppearance(QDBusConnection bus, QObject* parent = nullptr);

private slots:
    void takeSetting(const QString& group, const QString& key, const QDBusVariant& value);
};

} // namespace plotwright::studio
