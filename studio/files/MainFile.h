#pragma once

#include "studio/files/Files.h"

#include <QStringList>

namespace plotwright::studio {

/// The file and all that it includes, under any options.
QStringList filesReachedFrom(const QString& main, const SourceLoader& loader = diskLoader());

/// The file to check when a designer opens `path`: the main.plot in its folder or the one above if that includes it,
/// and otherwise the file itself.
QString mainFileFor(const QString& path, const SourceLoader& loader = diskLoader());

} // namespace plotwright::studio
