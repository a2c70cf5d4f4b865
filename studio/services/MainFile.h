#pragma once

#include <QString>

namespace plotwright::studio {

/// The file to check when a designer opens `path`: the main.plot in its folder or the one above if that includes it,
/// and otherwise the file itself.
QString mainFileFor(const QString& path);

} // namespace plotwright::studio
