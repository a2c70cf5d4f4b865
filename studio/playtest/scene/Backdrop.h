#pragma once

#include "studio/playtest/scene/Staging.h"

namespace plotwright::studio {

/// Paints what never moves: floor, walls, doors, what stands against the back wall, and the light.
void paintBackdrop(QPainter& painter, const Staging& staging, const Projection& projection);

/// Whether it is part of the backdrop. The rest has to be sorted by depth with the detective.
bool isInBackdrop(const Prop& prop);

} // namespace plotwright::studio
