#pragma once

#include <QComboBox>

namespace plotwright::studio {

/// One of the drop-down lists above a graph. Tests find it by `name`.
inline QComboBox* makeGraphChoice(const char* name, const QString& purpose, const QStringList& items) {
    auto* choice = new QComboBox;
    choice->setObjectName(name);
    choice->setAccessibleName(purpose);
    choice->setToolTip(purpose);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    choice->setMinimumWidth(80);
    choice->setMaximumWidth(220);
    choice->setMaxVisibleItems(20);
    choice->addItems(items);
    return choice;
}

} // namespace plotwright::studio
