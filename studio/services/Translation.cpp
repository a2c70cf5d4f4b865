#include "studio/services/Translation.h"

#include <QCoreApplication>

namespace plotwright::studio {

QString translated(const Message& message) {
    return QString::fromStdString(message.text([](const std::string& pattern) {
        return QCoreApplication::translate("Message", pattern.c_str()).toStdString();
    }));
}

} // namespace plotwright::studio
