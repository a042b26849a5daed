#include <algorithm>

#include "adapters.hpp"
#include "values.hpp"

namespace townsfolk::c {
namespace {

template <class Value>
Result<Value> if_present(const World& world, PersonId who, Value answer) {
    if (world.name_of(who).empty())
        return Error{.cause = "the handle names nobody in this world; the person may have been removed"};
    return answer;
}

Error no_such_place() {
    return {.cause = "the handle names no place in this world; it may have been removed"};
}

template <class Value>
Result<Value> if_present(const World& world, PlaceId place, Value answer) {
    if (world.name_of(place).empty()) return no_such_place();
    return answer;
}

}  // namespace

Status world_move_player(World& world, PersonId who, Location location, Vec2 facing) {
    return world.move_player(who, location.at, facing, location.layer, location.height);
}

Status world_set_view(World& world, PersonId player, float range, float degrees, Vec2 size) {
    return world.set_view(player, {range, degrees, size});
}

Status world_send_to(World& world, PersonId who, Location goal, float speed) {
    return world.send_to(who, goal, speed == 0 ? std::nullopt : std::optional(speed));
}

Status world_move_plan(World& world, PlanId plan, bool is_public, PlaceId place, double hours_later) {
    return world.move_plan(plan, {is_public, place, hours_later});
}

std::vector<std::uint8_t> world_save_with(const World& world, std::span<const std::uint8_t> host_data) {
    return world.save(host_data);
}

Result<std::string> world_name_of_place(const World& world, PlaceId place) {
    return if_present(world, place, world.name_of(place));
}

Status world_set_place_need(World& world, PlaceId place, std::string_view need, bool has_it) {
    return world.set_need(place, need, has_it);
}

Status world_set_place_offer(World& world, PlaceId place, std::string_view need, bool has_it) {
    return world.set_offer(place, need, has_it);
}

Result<Location> world_location_of_plan(const World& world, PlanId plan) {
    return world.location_of(plan);
}

EntityId world_identity_named(const World& world, std::string_view name) {
    return world.identity_of(name);
}

Result<DestinationEvent> world_destination_of(const World& world, PersonId who) {
    return if_present(world, who, DestinationEvent{{.who = who}, world.destination_of(who)});
}

Result<float> world_fear_of(const World& world, PersonId who) {
    return if_present(world, who, world.fear_of(who));
}

Result<std::string> world_name_of(const World& world, PersonId who) {
    return if_present(world, who, world.name_of(who));
}

Result<WalkIntent> world_intent_of(const World& world, PersonId who) {
    return if_present(world, who, world.intent_of(who));
}

Result<std::vector<Name>> world_offers_of(const World& world, PlaceId place) {
    return if_present(world, place, world.offers_of(place));
}

Result<PersonId> world_leader_of(const World& world, PersonId who) {
    return if_present(world, who, world.leader_of(who));
}

Result<std::span<const Slot>> world_slots_of(const World& world, PlaceId place) {
    const auto found = std::ranges::find(world.places(), place, &PlaceInfo::handle);
    if (found == world.places().end()) return no_such_place();
    return std::span(found->slots);
}

Result<std::vector<PersonId>> world_users_of(const World& world, PlaceId place) {
    if (const auto slots = world_slots_of(world, place); !slots) return slots.error();
    PlaceUse users = world.use_of(place);
    users.slots.insert(users.slots.end(), users.queue.begin(), users.queue.end());
    return std::move(users.slots);
}

std::span<const tf_body> world_bodies(const World& world) {
    return {reinterpret_cast<const tf_body*>(world.bodies().data()), world.bodies().size()};
}

const char* world_text_of(const World& world, Name name) {
    const std::string_view text = world.text_of(name);
    return text.empty() ? "" : text.data();
}

AnyStanding world_standing(const tf_world* world) {
    return {std::nullopt, world};
}

std::span<const DestinationEvent> world_destinations(const World& world) {
    return world.events().destinations;
}

std::span<const tf_place_info> world_places(const World& world, Reply& reply) {
    return reply.list<tf_place_info>(world.places(), [&](const PlaceInfo& place) {
        return tf_place_info{to_c(place.handle),         reply.text(place.id), reply.text(place.kind),
                             reply.text(place.name),     to_c(place.at),       to_c(place.facing),
                             world.is_open(place.handle)};
    });
}

std::span<const tf_crossing> world_crossings(const World& world, Reply& reply) {
    return reply.list<tf_crossing>(world.crossings(), [&](const CrossingInfo& crossing) {
        const auto number = static_cast<std::size_t>(&crossing - world.crossings().data());
        return tf_crossing{to_c(crossing.from),      to_c(crossing.to),    crossing.width,
                           crossing.layer,           crossing.has_signals, world.is_green(number),
                           world.is_occupied(number)};
    });
}

std::vector<std::string> world_obstacles(const World& world) {
    std::vector<std::string> ids;
    for (ObstacleDefinition& obstacle : world.obstacles()) ids.push_back(std::move(obstacle.id));
    return ids;
}

std::string_view world_zone_at(const World& world, Location location) {
    const Zone* const zone = world.zone_at(location);
    return zone == nullptr ? std::string_view() : zone->id;
}

bool world_has_body(const World& world, PersonId who) {
    return static_cast<bool>(world.body_of(who));
}

int world_people_outdoors(const World& world) {
    return world.crowd().outdoors;
}

tf_clock world_clock(const World& world) {
    return {world.ticks(), world.time(), world.town_time()};
}

}  // namespace townsfolk::c
