#pragma once

#include "core/mystery/Setting.h"

namespace plotwright::mystery {

using FloorPlan = Table<RoomId, Room::Cell>;

/// A cell of its own for each room, counted from the top left. Rooms keep the cells that the rules give them. The
/// others are placed so that, wherever it can be done, a door is in a shared wall. One house always gives one plan.
FloorPlan floorPlan(const Setting& setting);

/// Steps along columns and rows. Cells that share a wall are 1 apart.
int stepsBetween(Room::Cell first, Room::Cell second);

} // namespace plotwright::mystery
