#pragma once

#include "plugins/interfaces/Exporter.h"

namespace plotwright::plugins {

/// A case on A4 paper: the briefing, the map, a grid for notes, a card for each witness, and the solution.
QByteArray printCaseFile(const ExportRequest& request);

} // namespace plotwright::plugins
