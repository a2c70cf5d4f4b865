#pragma once

#include <QJsonObject>

namespace plotwright::plugins {

/// A case document as a story that can be played in Twine.
QString tweeOfCase(const QJsonObject& mystery);

} // namespace plotwright::plugins
