#include "core/mystery/Setting.h"

#include <algorithm>

namespace plotwright::mystery {

std::vector<RoomId> Setting::route(RoomId from, RoomId to) const {
    Table<RoomId, RoomId> cameFrom(rooms.size());
    cameFrom[from] = from;
    std::vector<RoomId> reached{from};
    for (std::size_t next = 0; next < reached.size(); ++next)
        for (const RoomId neighbour : rooms[reached[next]].doors)
            if (!cameFrom[neighbour]) {
                cameFrom[neighbour] = reached[next];
                reached.push_back(neighbour);
            }

    std::vector<RoomId> way;
    if (cameFrom[to])
        for (RoomId room = to; room != from; room = cameFrom[room])
            way.push_back(room);
    std::ranges::reverse(way);
    return way;
}

} // namespace plotwright::mystery
