#include "studio/services/Translation.h"

#include <QCoreApplication>

namespace plotwright::studio {

QString translated(const Message& message) {
    const QString pattern = QCoreApplication::translate("Message", message.pattern.c_str());
    return QString::fromStdString(Message{pattern.toStdString(), message.arguments}.text());
}

} // namespace plotwright::studio
