#include "script_barriers.hpp"
#include "cast.hpp"
#include "opening_hours.hpp"
#include "text.hpp"

namespace townsfolk {

Status play_barrier(const Scene::Step& step, World& world) {
    using Action = Scene::Step::Action;
    if (step.action == Action::lock) return world.lock(step.who, step.lock);
    if (step.action == Action::unlock) return world.unlock(step.who);
    return step.obstacle ? world.set_obstacle(*step.obstacle) : world.remove_obstacle(step.who);
}

std::vector<Error> check_barriers(std::span<const Scene::Step> script, const Level& level,
                                  const World& world) {
    using Action = Scene::Step::Action;
    std::vector<Error> faults;
    std::vector<std::string_view> ids;
    const auto list_ids = [&](const Level& now) {
        for (const Gate& gate : now.gates) ids.emplace_back(gate.id);
        for (const OffMeshLink& link : now.links) ids.emplace_back(link.id);
        for (const Place& place : now.places) ids.emplace_back(place.id);
    };
    list_ids(level);
    for (const PlaceInfo& place : world.places()) ids.emplace_back(place.id);
    // Obstacles are tried out where they can do no harm.
    std::optional<World> trial;
    for (const Scene::Step& step : script) {
        if (step.level) list_ids(*step.level);
        Status tried;
        if (step.action == Action::obstacle) {
            if (!trial) {
                trial.emplace(*World::create({.moved_by = MovedBy::host_navigation}));
                for (const ObstacleDefinition& obstacle : world.obstacles()) trial->set_obstacle(obstacle);
            }
            tried = play_barrier(step, *trial);
        } else if (step.action == Action::remove && trial) {
            trial->remove_obstacle(step.who);
        } else if ((step.action == Action::lock || step.action == Action::unlock) &&
                   std::ranges::count(ids, step.who) == 0) {
            tried = Error{.place = "id", .cause = unknown_name("gate, link or place", step.who, ids)};
        } else if (!OpeningHours::parse(step.lock.open_hours)) {
            tried = Error{.place = "openHours", .cause = OpeningHours::unreadable(step.lock.open_hours)};
        }
        if (!tried) faults.push_back(within({}, step.place, tried.error()));
    }
    return faults;
}

}  // namespace townsfolk
