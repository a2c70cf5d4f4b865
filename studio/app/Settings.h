#pragma once

#include <QLocale>
#include <QSettings>

namespace plotwright::studio {

/// What the studio remembers between starts, in one INI file.
class Settings {
public:
    /// A damaged file is set aside, and the studio starts afresh.
    explicit Settings(const QString& path);

    /// Where the damaged file went, or nothing if all was well.
    const QString& damagedCopy() const { return m_damagedCopy; }

    QVariant value(const QString& key, const QVariant& otherwise = {}) const { return m_file.value(key, otherwise); }
    void setValue(const QString& key, const QVariant& value) { m_file.setValue(key, value); }

    /// That of the chosen language, or else the system's.
    QLocale locale() const;

    /// Newest first.
    QStringList recentFiles() const { return value("recentFiles").toStringList(); }
    void addRecentFile(const QString& path);
    void clearRecentFiles() { setRecentFiles({}); }

    /// Kept for as long as the project is among the recent files.
    QVariant projectValue(const QString& mainPath, const QString& key) const;
    void setProjectValue(const QString& mainPath, const QString& key, const QVariant& value);

private:
    void setRecentFiles(const QStringList& paths);

    QString m_damagedCopy;
    QSettings m_file;
};

} // namespace plotwright::studio
