#include "core/mystery/FloorPlan.h"

#include "core/engine/Random.h"

#include <algorithm>
#include <limits>
#include <map>
#include <set>

namespace plotwright::mystery {
namespace {

/// The rooms that a door joins to each room, whichever way it opens.
using Adjacency = Table<RoomId, std::set<RoomId>>;

Adjacency adjacencyOf(const Setting& setting) {
    Adjacency neighbours(setting.rooms.size());
    for (const RoomId room : setting.rooms.ids()) {
        for (const RoomId other : setting.rooms[room].doors) {
            neighbours[room].insert(other);
            neighbours[other].insert(room);
        }
        neighbours[room].erase(room);
    }
    return neighbours;
}

/// Threshold accepting: moves and swaps rooms, and puts up with a worse plan less and less as it goes.
class PlanSearch {
public:
    explicit PlanSearch(Adjacency neighbours) : m_neighbours(std::move(neighbours)), m_cells(m_neighbours.size()) {
        while (static_cast<std::size_t>((m_side - 2) * (m_side - 2)) < m_cells.size())
            ++m_side;
        m_occupants.resize(m_side * m_side);
        for (const RoomId room : m_cells.ids())
            put(room, cellNumbered(room.index()));
    }

    FloorPlan best() {
        constexpr int passes = 8;
        constexpr int movesInPass = 4000;
        FloorPlan best = m_cells;
        int cost = 0;
        int lowestCost = 0;
        for (int move = 0; move < passes * movesInPass; ++move) {
            const int tolerance = longDoorCost * 2 * (movesInPass - move % movesInPass) / movesInPass;
            cost += tryMove(static_cast<int>(m_random.below(tolerance + 1)));
            if (cost < lowestCost) {
                lowestCost = cost;
                best = m_cells;
            }
        }
        return best;
    }

private:
    static constexpr int longDoorCost = 24;

    Room::Cell cellNumbered(std::size_t number) const {
        return {static_cast<int>(number) % m_side, static_cast<int>(number) / m_side};
    }
    RoomId& occupant(Room::Cell cell) { return m_occupants[cell.row * m_side + cell.column]; }

    void put(RoomId room, Room::Cell cell) {
        occupant(cell) = room;
        if (room)
            m_cells[room] = cell;
    }

    /// Long doors cost most. A slight pull to the middle, stronger from north and south, keeps the house wide.
    int costOf(RoomId room) const {
        if (!room)
            return 0;
        int cost = std::abs(m_cells[room].column - m_side / 2) + 2 * std::abs(m_cells[room].row - m_side / 2);
        for (const RoomId neighbour : m_neighbours[room])
            cost += longDoorCost * (stepsBetween(m_cells[room], m_cells[neighbour]) - 1);
        return cost;
    }

    /// Gives the change in cost.
    int tryMove(int tolerance) {
        const RoomId room(m_random.below(m_cells.size()));
        const Room::Cell from = m_cells[room];
        const Room::Cell to = cellNumbered(m_random.below(m_occupants.size()));
        const RoomId other = occupant(to);
        const int before = costOf(room) + costOf(other);
        put(other, from);
        put(room, to);
        const int change = costOf(room) + costOf(other) - before;
        if (change <= tolerance)
            return change;
        put(other, to);
        put(room, from);
        return 0;
    }

    Adjacency m_neighbours;
    FloorPlan m_cells;
    int m_side = 2;
    std::vector<RoomId> m_occupants;
    Random m_random{1};
};

using PlacedRooms = std::map<RoomId, Room::Cell>;

bool isCellFree(const PlacedRooms& placed, Room::Cell cell) {
    return std::ranges::none_of(placed, [&](const auto& entry) { return stepsBetween(entry.second, cell) == 0; });
}

Room::Cell freeCellNear(const std::set<RoomId>& neighbours, const PlacedRooms& placed) {
    Room::Cell best;
    int shortest = std::numeric_limits<int>::max();
    for (const auto& [room, beside] : placed) {
        for (const Room::Cell step : {Room::Cell{1, 0}, {-1, 0}, {0, -1}, {0, 1}}) {
            const Room::Cell cell{beside.column + step.column, beside.row + step.row};
            int length = 0;
            for (const RoomId neighbour : neighbours)
                length += placed.contains(neighbour) ? stepsBetween(placed.at(neighbour), cell) : 0;
            if (length < shortest && isCellFree(placed, cell)) {
                shortest = length;
                best = cell;
            }
        }
    }
    return best;
}

FloorPlan completePlan(PlacedRooms placed, const Adjacency& neighbours) {
    FloorPlan plan;
    for (const RoomId room : neighbours.ids()) {
        if (!placed.contains(room))
            placed.emplace(room, freeCellNear(neighbours[room], placed));
        plan.add(placed[room]);
    }
    return plan;
}

/// Gives the last column and the last row.
Room::Cell moveToCorner(FloorPlan& plan) {
    const auto [west, east] = std::ranges::minmax(plan, {}, &Room::Cell::column);
    const auto [north, south] = std::ranges::minmax(plan, {}, &Room::Cell::row);
    for (Room::Cell& cell : plan)
        cell = {cell.column - west.column, cell.row - north.row};
    return {east.column - west.column, south.row - north.row};
}

/// Makes the house wider than it is deep, with its entrance towards the south.
void orientPlan(FloorPlan& plan, Room::Cell last, RoomId entrance) {
    if (last.row > last.column) {
        std::swap(last.column, last.row);
        for (Room::Cell& cell : plan)
            std::swap(cell.column, cell.row);
    }
    if (entrance && plan[entrance].row * 2 < last.row)
        for (Room::Cell& cell : plan)
            cell.row = last.row - cell.row;
}

} // namespace

FloorPlan floorPlan(const Setting& setting) {
    if (setting.rooms.empty())
        return {};
    PlacedRooms given;
    for (const RoomId room : setting.rooms.ids())
        if (const std::optional<Room::Cell>& cell = setting.rooms[room].cell; cell && isCellFree(given, *cell))
            given[room] = *cell;
    const Adjacency neighbours = adjacencyOf(setting);
    FloorPlan plan = given.empty() ? PlanSearch(neighbours).best() : completePlan(given, neighbours);
    const Room::Cell last = moveToCorner(plan);
    if (given.empty())
        orientPlan(plan, last, setting.entrance);
    return plan;
}

int stepsBetween(Room::Cell first, Room::Cell second) {
    return std::abs(first.column - second.column) + std::abs(first.row - second.row);
}

} // namespace plotwright::mystery
