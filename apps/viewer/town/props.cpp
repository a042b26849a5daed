#include "props.hpp"

#include <algorithm>

#include "geometry.hpp"

namespace townsfolk {

Status drop_hazard(World& world, Location where, const std::string& type) {
    const auto is_taken = [&](const std::string& id) {
        return std::ranges::count(world.zones(), id, &Zone::id) > 0;
    };
    return world.add_zone({.id = free_name(type, is_taken),
                           .type = type,
                           .at = where.at,
                           .radius = 5,
                           .damage_per_second = 5,
                           .artefact_chance = 1,
                           .artefact_cycle_ms = 8000,
                           .max_artefacts = 3,
                           .layer = where.layer});
}

Status toggle_obstacle(World& world, Location where) {
    const std::vector<ObstacleDefinition> obstacles = world.obstacles();
    for (const ObstacleDefinition& obstacle : obstacles) {
        if (obstacle.outline.empty() ? distance(obstacle.at, where.at) <= obstacle.radius
                                     : bounds_of(obstacle.outline).contains(where.at))
            return world.remove_obstacle(obstacle.id);
    }
    const Result<Location> ground = world.nearest_ground(where);
    if (!ground) return ground.error();
    ObstacleDefinition crate{.layer = ground->layer, .height = ground->height};
    crate.id = free_name("crate", [&](const std::string& id) {
        return std::ranges::count(obstacles, id, &ObstacleDefinition::id) > 0;
    });
    for (const Point corner : {Point{-1, -1}, Point{1, -1}, Point{1, 1}, Point{-1, 1}})
        crate.outline.push_back(where.at + corner);
    return world.set_obstacle(crate);
}

}  // namespace townsfolk
