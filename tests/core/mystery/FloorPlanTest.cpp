#include <QTest>

#include "core/engine/Random.h"
#include "core/mystery/FloorPlan.h"
#include "tests/support/TestRegistry.h"

using namespace plotwright;

class FloorPlanTest : public QObject {
    Q_OBJECT

    using Doors = std::vector<std::pair<std::size_t, std::size_t>>;

    static mystery::Setting houseOf(std::size_t rooms, const Doors& doors) {
        mystery::Setting house;
        house.rooms.resize(rooms);
        for (const auto& [from, to] : doors)
            house.rooms[mystery::RoomId(from)].doors.emplace_back(to);
        return house;
    }

    /// Doors that are known to fit a grid: the house is grown on one, with doors in some of its shared walls.
    static Doors growDoors(std::size_t rooms, Random& random) {
        QList<QPoint> cells{{0, 0}};
        Doors doors;
        const QList<QPoint> steps{{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
        while (static_cast<std::size_t>(cells.size()) < rooms) {
            const std::size_t from = random.below(cells.size());
            const QPoint cell = cells[from] + steps[random.below(4)];
            if (!cells.contains(cell))
                cells << cell;
            doors.emplace_back(from, cells.indexOf(cell));
        }
        return doors;
    }

    static QList<QPoint> distinctCellsOf(const mystery::Setting& house) {
        QList<QPoint> cells;
        for (const auto& [column, row] : floorPlan(house))
            if (column >= 0 && row >= 0 && !cells.contains(QPoint(column, row)))
                cells << QPoint(column, row);
        return cells;
    }

private slots:
    void housesThatFitAGridGetTheirDoorsInSharedWalls() {
        std::size_t all = 0;
        std::size_t shared = 0;
        for (Seed seed = 0; seed < 11; ++seed) {
            Random random(seed);
            const std::size_t rooms = 2 + seed;
            const Doors doors = growDoors(rooms, random);
            const QList<QPoint> cells = distinctCellsOf(houseOf(rooms, doors));
            QCOMPARE(std::size_t(cells.size()), rooms);
            all += doors.size();
            for (const auto& [from, to] : doors)
                shared += (cells[from] - cells[to]).manhattanLength() == 1;
        }
        QVERIFY2(shared * 100 >= all * 97, qPrintable(QString("%1 of %2").arg(shared).arg(all)));
    }

    void aHouseThatFitsNoGridStillGetsAPlan() {
        Doors doors;
        for (std::size_t room = 1; room < 9; ++room)
            doors.insert(doors.end(), {{0, room}, {room, room - 1}, {room, room}});
        QCOMPARE(distinctCellsOf(houseOf(10, doors)).size(), 10);
        QCOMPARE(distinctCellsOf(houseOf(1, {})), QList<QPoint>({{0, 0}}));
    }

    void aRoomWithNoCellOfItsOwnGoesBesideItsNeighbours() {
        mystery::Setting house = houseOf(5, {{0, 1}, {1, 2}, {3, 0}, {3, 2}, {4, 1}});
        house.rooms[mystery::RoomId(0)].cell = house.rooms[mystery::RoomId(4)].cell = {5, 5};
        house.rooms[mystery::RoomId(1)].cell = {6, 5};
        house.rooms[mystery::RoomId(2)].cell = {6, 6};
        QCOMPARE(distinctCellsOf(house), QList<QPoint>({{0, 0}, {1, 0}, {1, 1}, {0, 1}, {2, 0}}));
    }
};

PLOTWRIGHT_TEST(FloorPlanTest);
#include "FloorPlanTest.moc"
