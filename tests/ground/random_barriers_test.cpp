#include <map>
#include "lists.hpp"
#include "meshes.hpp"
#include "save_support.hpp"
#include "text.hpp"

namespace townsfolk::test {
namespace {

constexpr double side = 40;

/// Which points have a way between them, found on a fine raster and without the library's routes.
class Raster {
public:
    Raster(const World& world, const std::vector<Ring>& barriers, double clearance) : parts_(cells * cells) {
        std::vector<bool> is_ground(std::size_t{cells} * cells);
        for (Index cell = 0; cell < cells * cells; ++cell)
            is_ground[cell] = world.is_on_ground({point_of(cell)});
        std::vector<bool> is_free = is_ground;
        const int reach = static_cast<int>(clearance / size) + 1;
        for (Index cell = 0; cell < cells * cells; ++cell) {
            const Point point = point_of(cell);
            for (int step = 0; step < square(2 * reach + 1) && is_free[cell]; ++step) {
                const int row = step / (2 * reach + 1);
                const Point way{(step % (2 * reach + 1) - reach) * size, (row - reach) * size};
                if (length(way) <= clearance && !is_ground[cell_of(point + way)]) is_free[cell] = false;
            }
            for (const Ring& ring : barriers)
                is_free[cell] = is_free[cell] && distance_to(ring, point) > clearance;
            for (const Index before : {cell - 1, cell - cells}) {
                if (is_free[cell] && before < cell && is_free[before]) parts_.merge(cell, before);
            }
        }
        is_free_ = std::move(is_free);
    }

    [[nodiscard]] bool is_free(Point point) const { return is_free_[cell_of(point)]; }
    bool joins(Point one, Point other) { return parts_.of(cell_of(one)) == parts_.of(cell_of(other)); }

    /// Below 0 inside it.
    static double distance_to(const Ring& ring, Point point) {
        if (!bounds_of(ring).grown(1).contains(point)) return 1;
        double least = 1;
        for (std::size_t index = 0; index < ring.size(); ++index)
            least = std::min(least, side_of(ring, index).distance_to(point));
        return ring.size() > 2 && ring_contains(ring, point) ? -least : least;
    }

private:
    static constexpr double size = 0.1;
    static constexpr Index cells = 480;

    static Point point_of(Index cell) {
        const Index row = cell / cells;
        return {(cell % cells + 0.5) * size - 4, (row + 0.5) * size - 4};
    }
    static Index cell_of(Point point) {
        const auto step = [](double metres) {
            return static_cast<Index>(std::clamp((metres + 4) / size, 0.0, cells - 1.0));
        };
        return step(point.y) * cells + step(point.x);
    }

    Groups parts_;
    std::vector<bool> is_free_;
};

Level barrier_level(int kind, std::uint64_t seed) {
    Level level;
    if (kind == 0 || kind == 2) {
        for (const double at : {0.0, 20.0, side}) {
            level.paths.push_back({.points = {{at, 0}, {at, side}}, .width = 3});
            level.paths.push_back({.points = {{0, at}, {side, at}}, .width = at == 20 ? 4 : 2.5});
        }
        level.paths.push_back({.points = {{20, 0}, {26, 8}, {33, 10}, {side, 20}}, .width = 2});
    }
    if (kind == 1) {
        level.areas = {
            {.outline = rectangle({0, 0}, {side, side}), .holes = {rectangle({25, 25}, {33, 30})}}};
        level.buildings = {{.outline = rectangle({8, 8}, {18, 16})},
                           {.outline = rectangle({24, 4}, {28, 14})}};
    }
    if (kind == 2)
        level.areas = {{.outline = rectangle({1, 21}, {19, 39})}, {.outline = rectangle({14, 6}, {23, 14})}};
    if (kind == 3) level.mesh = hills(static_cast<int>(side), 25, seed);
    level.gates = {{"west", {{-3, 18}}, {{22, 18}}},
                   {"east", {{22, 18}}, {{43, 18}}},
                   {"north", {{30, 37}}, {{30, 43}}}};
    return level;
}

/// Puts barriers down at random, and watches that nobody gets through one.
class Meddler {
public:
    Meddler(World& world, const Level& level, std::uint64_t seed)
        : world_(world), level_(level), dice_(seed, Purpose::town, 7) {}

    Point anywhere() { return world_.nearest_ground({{dice_.between(0, side), dice_.between(0, side)}})->at; }

    void meddle() {
        last_.clear();
        if (dice_.chance(0.15)) {
            const Gate& gate = level_.gates[dice_.below(count_of(level_.gates))];
            const bool locks = barriers_.erase(gate.id) == 0;
            if (locks) barriers_[gate.id] = {gate.from.at, gate.to.at};
            ASSERT_TRUE(locks ? world_.lock(gate.id) : world_.unlock(gate.id));
            return;
        }
        const std::string id = std::to_string(dice_.below(24));
        if (dice_.chance(0.2) && barriers_.erase(id) > 0) {
            ASSERT_TRUE(world_.remove_obstacle(id));
            return;
        }
        const Point near = anywhere();
        const Point at = near + Point{dice_.between(-1, 1), dice_.between(-1, 1)};
        const bool is_wall = dice_.chance(0.3);
        const Point along = direction_at(dice_.between(0, 180));
        const Point a = along * (is_wall ? dice_.between(2, 9) : dice_.between(0.3, 1.5));
        const Point b = left_of(along) * (is_wall ? 0.1 : dice_.between(0.3, 1));
        barriers_[id] = {at - a - b, at + a - b, at + a + b, at - a + b};
        ASSERT_TRUE(world_.set_obstacle({.id = id, .outline = barriers_[id]}));
    }

    void watch() {
        for (const Body& body : world_.bodies()) {
            const Point before =
                std::exchange(last_.try_emplace(body.id.index, body.position).first->second, body.position);
            for (const auto& [id, ring] : barriers_) {
                if (!bounds_of(ring).grown(1).contains(body.position)) continue;
                bool has_crossed = Raster::distance_to(ring, body.position) < 0;
                for (std::size_t index = 0; index < ring.size(); ++index)
                    has_crossed =
                        has_crossed || crossing_share({before, body.position}, side_of(ring, index));
                if (has_crossed && faults.size() < 300)
                    faults += "crossed " + id + " at " + to_text(body.position) + ", " +
                              to_text(world_.time()) + " s\n";
            }
        }
    }

    [[nodiscard]] std::vector<Ring> barriers() const {
        std::vector<Ring> rings;
        for (const auto& [id, ring] : barriers_) rings.push_back(ring);
        return rings;
    }

    std::string faults;

private:
    World& world_;
    const Level& level_;
    Dice dice_;
    std::map<std::string, Ring> barriers_;
    std::map<Index, Point> last_;
};

struct BarrierTally {
    int arrived = 0;
    int refused = 0;
};

/// With the barriers left standing, each is sent somewhere once more.
void walk_among_barriers(World& world, Meddler& meddler, std::span<const PersonId> people,
                         BarrierTally& tally) {
    // Between these two, a gap may or may not be wide enough.
    Raster surely(world, meddler.barriers(), 0.4);
    Raster barely(world, meddler.barriers(), 0.08);
    for (const PersonId who : people) {
        Point goal = meddler.anywhere();
        while (!surely.is_free(goal)) goal = meddler.anywhere() + Point{0.3, 0.3};
        const Point from = position_of(world, who);
        ASSERT_TRUE(world.send_to(who, {goal}));
        const WalkEvent::Kind ending = walk_out(world, who, 200, [&] { meddler.watch(); }).first;
        const bool is_there =
            ending == WalkEvent::Kind::arrived && distance(position_of(world, who), goal) < 0.7;
        if (surely.joins(from, goal)    ? !is_there
            : !barely.joins(from, goal) ? ending != WalkEvent::Kind::no_route
                                        : ending == WalkEvent::Kind::stuck) {
            meddler.faults += to_text(from) + " to " + to_text(goal) + " ended at " +
                              to_text(position_of(world, who)) + " as " +
                              std::to_string(static_cast<int>(ending)) + "\n";
        }
        ++(is_there ? tally.arrived : tally.refused);
        ASSERT_TRUE(world.remove_person(who));
    }
}

TEST(RandomBarriers, NobodyCrossesOneAndWhoeverHasAWayArrives) {
    BarrierTally tally;
    for (int round = 0; round < 12; ++round) {
        const auto seed = static_cast<std::uint64_t>(round);
        const Level level = barrier_level(round % 4, seed);
        World world = world_of({.level = level, .seed = seed});
        Meddler meddler(world, level, seed);
        std::vector<PersonId> people(12);
        for (PersonId& who : people) {
            const Point start = meddler.anywhere();
            who = add_walker(world, start, meddler.anywhere());
        }
        for (int change = 0; change < 60; ++change) {
            meddler.meddle();
            ASSERT_TRUE(world.send_to(people[change % people.size()], {meddler.anywhere()}));
            if (change % 20 == 19) {
                ASSERT_TRUE(world.report_blast({meddler.anywhere()}));
            }
            run_for(world, 0.7, [&] { meddler.watch(); });
            if (change != 30) continue;
            World loaded = world_of({.level = level});
            ASSERT_TRUE(loaded.load(world.save()));
            run_for(world, 3, [&] { meddler.watch(); });
            run_for(loaded, 3);
            ASSERT_EQ(loaded.hash(), world.hash()) << seed;
        }
        run_for(world, 60, [&] { meddler.watch(); });
        walk_among_barriers(world, meddler, people, tally);
        EXPECT_EQ(meddler.faults, "") << "seed " << seed;
    }
    EXPECT_GT(tally.arrived, 40);
    EXPECT_GT(tally.refused, 15);
}

}  // namespace
}  // namespace townsfolk::test
