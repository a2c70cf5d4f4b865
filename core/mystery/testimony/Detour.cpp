#include "core/mystery/testimony/Detour.h"

#include <algorithm>

namespace plotwright::mystery {

Path detour(const Setting& setting, const Path& truth, RoomId avoided, Rounds rounds, Random& random) {
    constexpr double impossible = std::numeric_limits<double>::infinity();
    constexpr double strayCost = 1, doorCost = 0.6;
    struct Arrival {
        double cost = impossible;
        RoomId from;
    };

    // A liking for some rooms keeps liars from all choosing the same one.
    Table<RoomId, double> distaste;
    for (std::size_t room = 0; room < setting.rooms.size(); ++room)
        distaste.add(random.unit() * 0.5);

    std::vector<Table<RoomId, Arrival>> cheapest(truth.size(), Table<RoomId, Arrival>(setting.rooms.size()));
    for (std::size_t round = 0; round < truth.size(); ++round)
        for (const RoomId room : setting.rooms.ids()) {
            if (room == avoided && rounds.contains(static_cast<int>(round)))
                continue;
            Arrival best{0};
            if (round > 0) {
                best = {cheapest[round - 1][room].cost, room};
                for (const RoomId from : setting.rooms[room].doors)
                    if (const double cost = cheapest[round - 1][from].cost + doorCost; cost < best.cost)
                        best = {cost, from};
            }
            // The true way costs nothing, or a restless walker would lie merely to save steps.
            if (round > 0 && room == truth[round] && cheapest[round - 1][truth[round - 1]].cost <= best.cost)
                best = {cheapest[round - 1][truth[round - 1]].cost, truth[round - 1]};
            best.cost += room == truth[round] ? 0 : strayCost + distaste[room];
            cheapest[round][room] = best;
        }

    if (cheapest.back()[truth.back()].cost == impossible)
        return {};
    Path path = truth;
    for (std::size_t round = truth.size() - 1; round > 0; --round)
        path[round - 1] = cheapest[round][path[round]].from;
    return path;
}

} // namespace plotwright::mystery
