#include "hillside.hpp"

namespace townsfolk::test {

Result<std::uint64_t> play_hillside() {
    constexpr std::uint32_t side = 21;
    Level level{.paths = {{.points = {{-20, 9}, {1, 10}}, .heights = {3, 0}}}};
    for (std::uint32_t row = 0; row < side; ++row) {
        for (std::uint32_t column = 0; column < side; ++column) {
            const std::uint32_t corner = row * side + column;
            level.mesh.vertices.push_back(
                {{2.0 * column, 2.0 * row}, static_cast<float>(column * (row + column)) / 90});
            if (row == 0 || column == 0 || corner % 17 == 0) continue;
            for (const std::uint32_t back : {0U, 1U, side, 1U, side + 1, side})
                level.mesh.triangles.push_back(corner - back);
        }
    }
    level.links = {{.id = "lift", .from = {{-18, 9}}, .to = {{39, 39}}, .seconds = 4}};
    Result<World> world = World::create({.level = level, .people = 100, .roles = {{"walker"}, {"roamer"}}});
    if (!world) return world.error();
    for (int second = 0; second < 60; ++second) {
        const Point at{second * 7 % 50 - 12.0, second * 11 % 30 + 0.3};
        const Status put =
            world->set_obstacle({.id = std::to_string(second % 9), .outline = {at, at + Point{3.1, 8.7}}});
        if (!put) return put.error();
        for (int tick = 0; tick < 30; ++tick) world->step();
    }
    return world->hash();
}

}  // namespace townsfolk::test
