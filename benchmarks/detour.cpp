#include <recastnavigation/DetourCrowd.h>
#include <recastnavigation/DetourNavMeshBuilder.h>

#include <array>
#include <map>
#include <memory>
#include <stdexcept>

#include "cases.hpp"
#include "random.hpp"

namespace townsfolk {
namespace {

/// Detour's agents stay on the mesh with their centres, so it is as narrow as our own bodies' range.
constexpr double half_width = 1.3;
constexpr float cell_size = 0.1F;

/// The centre lines of a grid's pavements, west to east and south to north.
std::array<std::vector<double>, 2> lines_of(const Level& grid) {
    std::array<std::vector<double>, 2> lines;
    for (const Path& path : grid.paths) {
        const bool is_north_south = path.points[0].x == path.points[1].x;
        lines[is_north_south ? 0 : 1].push_back(is_north_south ? path.points[0].x : path.points[0].y);
    }
    return lines;
}

/// One quad for each junction and each stretch between two: the fewest polygons that the ground allows.
void build_mesh(dtNavMesh& mesh, const std::array<std::vector<double>, 2>& lines) {
    const auto columns = static_cast<int>(2 * lines[0].size() - 1);
    const auto rows = static_cast<int>(2 * lines[1].size() - 1);
    const auto edge = [&](std::size_t axis, int index) {
        return static_cast<unsigned short>(
            std::lround((lines[axis][index / 2] + (index % 2 == 0 ? -half_width : half_width)) / cell_size));
    };
    std::vector<unsigned short> vertices;
    std::map<std::pair<int, int>, unsigned short> quads;
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            vertices.insert(vertices.end(), {edge(0, column), 0, edge(1, row)});
            if (row < rows && column < columns && (row % 2 == 0 || column % 2 == 0)) quads[{column, row}] = 0;
        }
    }
    unsigned short count = 0;
    for (auto& quad : quads) quad.second = count++;
    std::vector<unsigned short> polygons;
    for (const auto& quad : quads) {
        const auto [column, row] = quad.first;
        for (const auto& [x, y] : {std::pair(0, 0), {0, 1}, {1, 1}, {1, 0}}) {
            polygons.push_back(static_cast<unsigned short>((row + y) * (columns + 1) + column + x));
        }
        for (const auto& [x, y] : {std::pair(-1, 0), {0, 1}, {1, 0}, {0, -1}}) {
            const auto neighbour = quads.find({column + x, row + y});
            polygons.push_back(neighbour == quads.end() ? 0xffff : neighbour->second);
        }
    }
    const std::vector<unsigned short> flags(count, 1);
    const std::vector<unsigned char> areas(count, 0);
    dtNavMeshCreateParams params{};
    params.verts = vertices.data();
    params.vertCount = static_cast<int>(vertices.size() / 3);
    params.polys = polygons.data();
    params.polyFlags = flags.data();
    params.polyAreas = areas.data();
    params.polyCount = count;
    params.nvp = 4;
    params.bmax[0] = static_cast<float>(lines[0].back() + 2);
    params.bmax[1] = 2;
    params.bmax[2] = static_cast<float>(lines[1].back() + 2);
    params.walkableHeight = 2;
    params.walkableClimb = 0.5F;
    params.cs = params.ch = cell_size;
    params.buildBvTree = true;
    unsigned char* data = nullptr;
    int size = 0;
    if (!dtCreateNavMeshData(&params, &data, &size) ||
        dtStatusFailed(mesh.init(data, size, DT_TILE_FREE_DATA))) {
        throw std::runtime_error("Detour refused the grid's navmesh");
    }
}

/// Walks the grid from junction to junction, keeping right and turning at random.
class Driver {
public:
    Driver(const std::array<std::vector<double>, 2>& lines, Point start, Index person)
        : lines_(&lines), dice_(1, Purpose::turn, person), lane_(dice_.between(0.3, 1.2)) {
        for (std::size_t axis = 0; axis < 2; ++axis) {
            const double at = axis == 0 ? start.x : start.y;
            const auto nearest =
                std::ranges::min_element(lines[axis], {}, [&](double line) { return std::abs(line - at); });
            junction_[axis] = static_cast<int>(nearest - lines[axis].begin());
        }
        const Point way = target() - start;
        direction_ = std::abs(way.x) > std::abs(way.y) ? Point{std::copysign(1, way.x), 0}
                                                       : Point{0, std::copysign(1, way.y)};
    }

    [[nodiscard]] Point direction() const { return direction_; }

    Point steer(Point at) {
        if (dot(target() - at, direction_) < lane_) turn();
        const double aside = cross(direction_, target() - at) - lane_;
        return unit(direction_ * 2 + left_of(direction_) * aside);
    }

private:
    [[nodiscard]] Point target() const { return {(*lines_)[0][junction_[0]], (*lines_)[1][junction_[1]]}; }

    void turn() {
        for (;;) {
            const Index choice = dice_.below(4);
            const Point next = choice == 0   ? left_of(direction_)
                               : choice == 1 ? -left_of(direction_)
                                             : direction_;
            const std::array junction{junction_[0] + static_cast<int>(next.x),
                                      junction_[1] + static_cast<int>(next.y)};
            if (std::min(junction[0], junction[1]) < 0 || junction[0] >= std::ssize((*lines_)[0]) ||
                junction[1] >= std::ssize((*lines_)[1]))
                continue;
            junction_ = junction;
            direction_ = next;
            return;
        }
    }

    const std::array<std::vector<double>, 2>* lines_;
    Dice dice_;
    double lane_;
    std::array<int, 2> junction_{};
    Point direction_;
};

void add_agent(dtCrowd& crowd, Point at, double pace) {
    dtCrowdAgentParams agent{};
    agent.radius = 0.25F;
    agent.height = 1.8F;
    agent.maxAcceleration = 8;
    agent.maxSpeed = static_cast<float>(pace);
    agent.collisionQueryRange = 1.5F;
    agent.updateFlags = DT_CROWD_OBSTACLE_AVOIDANCE;
    const std::array position{static_cast<float>(at.x), 0.0F, static_cast<float>(at.y)};
    crowd.addAgent(position.data(), &agent);
}

}  // namespace

Measurement measure_detour(const Level& grid, int people, double seconds, int steps_per_second) {
    const auto lines = lines_of(grid);
    dtNavMesh mesh;
    build_mesh(mesh, lines);
    dtCrowd crowd;
    crowd.init(people, 1, &mesh);
    dtObstacleAvoidanceParams lowest = *crowd.getObstacleAvoidanceParams(0);
    lowest.velBias = 0.5F;
    lowest.adaptiveDivs = 5;
    lowest.adaptiveRings = 2;
    lowest.adaptiveDepth = 1;
    crowd.setObstacleAvoidanceParams(0, &lowest);

    // Both crowds start from the same places.
    const Result<World> world = World::create({.level = grid, .people = people, .roles = {{"idler"}}});
    std::vector<Driver> drivers;
    for (const Body& body : world->bodies()) {
        drivers.emplace_back(lines, body.position, body.id.index);
        add_agent(crowd, body.position,
                  std::max(0.7, Dice(1, Purpose::traits, body.id.index).bell(1.34, 0.26)));
    }

    QualityMeter meter;
    std::vector<QualityMeter::Sample> samples;
    double taken = 0;
    for (int step = 0; step < seconds * steps_per_second; ++step) {
        samples.clear();
        for (int index = 0; index < people; ++index) {
            const dtCrowdAgent& agent = *crowd.getAgent(index);
            const Point at{agent.npos[0], agent.npos[2]};
            const Vec2 wanted = to_vec(drivers[index].steer(at)) * agent.params.maxSpeed;
            crowd.requestMoveVelocity(index, std::array{wanted.x, 0.0F, wanted.y}.data());
            samples.push_back({{static_cast<Index>(index), 1},
                               at,
                               0,
                               {},
                               to_vec(drivers[index].direction()),
                               !world->is_on_ground({at})});
        }
        const float step_seconds = 1 / static_cast<float>(steps_per_second);
        taken += seconds_taken([&] { crowd.update(step_seconds, nullptr); });
        if (step % steps_per_second != 0) continue;
        // An agent's own velocity leaves out the pushes that keep it from others, so it is measured.
        for (QualityMeter::Sample& sample : samples) {
            const float* const now = crowd.getAgent(static_cast<int>(sample.id.index))->npos;
            sample.velocity = to_vec(Point{now[0], now[2]} - sample.position) * (1 / step_seconds);
        }
        meter.add(static_cast<double>(step) / steps_per_second, samples);
    }
    return {1e9 * taken / (seconds * 30) / people, seconds, meter.quality()};
}

}  // namespace townsfolk
