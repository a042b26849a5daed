#include "placed_obstacles.hpp"
#include "checks.hpp"
#include "limits.hpp"

#include "polygon_faults.hpp"

namespace townsfolk {
namespace {

Status check_outline(const Ring& outline) {
    const auto fault = [](const std::string& cause) { return Error{.place = "outline", .cause = cause}; };
    if (outline.size() > most_obstacle_points)
        return fault("has " + std::to_string(outline.size()) + " points; there can be " +
                     std::to_string(most_obstacle_points));
    if (const auto bad = std::ranges::find_if_not(outline, is_in_range); bad != outline.end())
        return fault(out_of_range(*bad));
    const Point size = bounds_of(outline).size();
    if (std::max(size.x, size.y) > widest_obstacle)
        return fault("is more than " + to_text(widest_obstacle) + " m across; make it of several");
    if (without_repeats(outline).size() == 2) return {};
    const std::optional<Error> crossed = find_polygon_fault(outline, {});
    return crossed ? Status(*crossed) : Status{};
}

Status check_obstacle(const ObstacleDefinition& definition) {
    if (definition.id.empty()) return Error{.place = "id", .cause = "is empty"};
    if (!definition.outline.empty() && definition.radius != 0)
        return Error{.place = "radius", .cause = R"(cannot go with an "outline"; give one or the other)"};
    return all_of({check_location("at", {definition.at, definition.layer, definition.height}),
                   definition.outline.empty()
                       ? check_range("radius", definition.radius, 0.01, widest_obstacle / 2)
                       : check_outline(definition.outline)});
}

/// A circle becomes the polygon round it, whose corners stand out by a few centimetres.
Ring ring_of(const ObstacleDefinition& definition) {
    if (!definition.outline.empty()) return without_repeats(definition.outline);
    const int sides = 4 * std::clamp(static_cast<int>(1 + 2.5 * std::sqrt(definition.radius)), 2, 32);
    const double radius = definition.radius / direction_at(180.0 / sides).x;
    Ring ring;
    for (int corner = 0; corner < sides; ++corner)
        ring.push_back(definition.at + direction_at((corner + 0.5) * 360 / sides) * radius);
    return ring;
}

}  // namespace

void PlacedObstacles::put(const ObstacleDefinition& definition, Index slot) {
    walkable_.obstacles.put(slot, ring_of(definition), floor_of(definition), definition.blocks_sight);
    by_id_[definition.id] = {definition, slot};
}

Status PlacedObstacles::set(const ObstacleDefinition& definition) {
    if (Status valid = check_obstacle(definition); !valid) return valid;
    const auto known = by_id_.find(definition.id);
    const Index slot = known == by_id_.end() ? walkable_.obstacles.free_slot() : known->second.slot;
    if (known == by_id_.end() && (by_id_.size() >= most_of_a_kind || slot >= most_obstacle_slots))
        return Error{.place = "id", .cause = "\"" + definition.id + "\" " + one_too_many(most_of_a_kind)};
    put(definition, slot);
    movement_.make_way_for(slot);
    return {};
}

Status PlacedObstacles::remove(std::string_view id) {
    const auto known = by_id_.find(id);
    if (known == by_id_.end())
        return Error{.place = "id", .cause = "no obstacle has the id \"" + std::string(id) + "\""};
    walkable_.obstacles.remove(known->second.slot);
    by_id_.erase(known);
    return {};
}

std::vector<ObstacleDefinition> PlacedObstacles::all() const {
    std::vector<ObstacleDefinition> found;
    found.reserve(by_id_.size());
    for (const auto& [id, placed] : by_id_) found.push_back(placed.definition);
    return found;
}

std::string_view PlacedObstacles::id_in(Index slot) const {
    const auto found = std::ranges::find(by_id_, slot, [](const auto& entry) { return entry.second.slot; });
    return found == by_id_.end() ? std::string_view() : found->first;
}

void PlacedObstacles::save(SavedStreet& saved) const {
    for (const auto& [id, placed] : by_id_)
        saved.obstacles.push_back({placed.definition, placed.slot - count_of(walkable_.ground.gates)});
}

bool PlacedObstacles::load(const SavedStreet& saved) {
    return std::ranges::all_of(saved.obstacles, [&](const SavedStreet::Obstacle& obstacle) {
        const Index slot = count_of(walkable_.ground.gates) + obstacle.order;
        if (!check_obstacle(obstacle.shape) || obstacle.order >= most_obstacle_slots ||
            by_id_.contains(obstacle.shape.id) ||
            (slot < walkable_.obstacles.size() && !walkable_.obstacles[slot].outline.empty()))
            return false;
        put(obstacle.shape, slot);
        return true;
    });
}

}  // namespace townsfolk
