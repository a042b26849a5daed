#include "walls.hpp"

#include "triangle_grid.hpp"
#include "welder.hpp"

namespace townsfolk::mesh {
namespace {

/// In metres above the ground, and from its edge.
constexpr double lowest_eye = 1.25;
constexpr double highest_eye = 2;
constexpr double furthest_from_ground = 3;
/// Of the steep triangles that hang together. Less is a post, a rail or an ornament.
constexpr double least_width = 0.4;
constexpr double least_height = 0.5;
constexpr double least_area = 0.8;
constexpr std::size_t most_walls = 200'000;

Triangles without_clutter(const Triangles& steep) {
    Welder welder;
    std::vector<std::array<Index, 3>> corners;
    for (const Triangle& triangle : steep) corners.push_back(welder.add(triangle));
    Groups things(count_of(welder.points()));
    for (const auto& [a, b, c] : corners) {
        things.merge(a, b);
        things.merge(a, c);
    }
    std::unordered_map<Index, std::pair<Bounds, double>> sizes;
    for (std::size_t index = 0; index < steep.size(); ++index) {
        auto& [bounds, area] = sizes[things.of(corners[index][0])];
        bounds.add(steep[index].corners);
        area += steep[index].area();
    }
    Triangles large;
    for (std::size_t index = 0; index < steep.size(); ++index) {
        const auto& [bounds, area] = sizes[things.of(corners[index][0])];
        const Vec3 size = bounds.size();
        if (std::max(size.x, size.y) >= least_width && size.z >= least_height && area >= least_area)
            large.push_back(steep[index]);
    }
    return large;
}

}  // namespace

Triangles find_walls(std::span<const Triangle> source, std::span<const Triangle> ground) {
    Triangles walls;
    std::ranges::copy_if(source, std::back_inserter(walls),
                         [](const Triangle& triangle) { return triangle.is_steeper_than(60); });
    walls = without_clutter(walls);
    const TriangleGrid grid(ground);
    std::erase_if(walls, [&](const Triangle& wall) {
        const Bounds own = wall.bounds();
        const Box near = own.plan(furthest_from_ground);
        return !grid.any_in(near, [&](Index index) {
            const Bounds floor = ground[index].bounds();
            return own.high.z >= floor.low.z + lowest_eye && own.low.z <= floor.high.z + highest_eye &&
                   near.overlaps(floor.plan());
        });
    });
    if (walls.size() > most_walls) {
        std::ranges::stable_sort(walls, std::greater(), &Triangle::area);
        walls.resize(most_walls);
    }
    return walls;
}

}  // namespace townsfolk::mesh
