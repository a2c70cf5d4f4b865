#pragma once

#include <QDialog>

namespace plotwright::studio {

class Plugins;

/// Lists each plugin with what it does, or with why it did not load.
class PluginsDialog : public QDialog {
    Q_OBJECT

public:
    PluginsDialog(const Plugins& plugins, QWidget* parent);

private:
    static QString purposeOf(QObject* plugin);
};

} // namespace plotwright::studio
