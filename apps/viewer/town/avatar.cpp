#include "avatar.hpp"

#include <utility>

#include "maths.hpp"

namespace townsfolk {
namespace {

constexpr View whole_town{.range = static_cast<float>(max_coordinate)};

/// Where a step leads: on to a bridge where its ground ends, and never off one.
std::optional<Location> step_to(const World& world, Location from, Point to) {
    constexpr float highest_step = 0.6F;
    const Point shoulder = to + unit(to - from.at) * 0.25;
    const Result<Location> ground = world.nearest_ground({to, from.layer, from.height});
    const float height = ground && ground->layer == from.layer ? ground->height : from.height;
    if (std::abs(height - from.height) > highest_step ||
        !world.has_sight(from, {shoulder, from.layer, height}))
        return {};
    if (world.is_on_ground({to, from.layer, height})) return Location{to, from.layer, height};
    for (int layer = lowest_layer; layer <= highest_layer && world.is_on_ground(from); ++layer) {
        if (world.is_on_ground({to, layer, height}) && world.is_on_ground({from.at, layer, height}))
            return Location{to, layer, height};
    }
    return from.layer == 0 ? std::optional(Location{to, 0, height}) : std::nullopt;
}

}  // namespace

Avatar::Avatar(const World& world) {
    for (const Body& body : world.bodies()) {
        if (who_ == PersonId{} && world.text_of(body.role) == "player") who_ = body.id;
    }
    sees_as_in_a_game_ = who_ != PersonId{};
}

Status Avatar::put(World& world, Location location) {
    const Result<Location> ground = world.nearest_ground(location);
    if (!ground) return ground.error();
    if (const Result<Body> body = world.body_of(who_))
        return world.move_player(who_, ground->at, body->facing, ground->layer, ground->height);
    std::string name = "Stranger";
    while (world.find_person(name)) name += "'";
    const Result<PersonId> added = world.add_player({.name = name,
                                                     .at = ground->at,
                                                     .layer = ground->layer,
                                                     .height = ground->height,
                                                     .view = whole_town});
    if (!added) return added.error();
    who_ = *added;
    sees_as_in_a_game_ = false;
    return {};
}

void Avatar::walk(Vec2 velocity) {
    velocity_ = velocity;
    seconds_left_ = 0.6;
}

Status Avatar::see(World& world, bool as_in_a_game) {
    Status set = world.set_view(who_, as_in_a_game ? View{} : whole_town);
    if (set) sees_as_in_a_game_ = as_in_a_game;
    return set;
}

Status Avatar::draw_weapon(World& world, bool is_drawn, PersonId aimed_at) {
    if (!world.body_of(who_))
        return Error{.cause = "there is no player yet: choose Walk, and click where to stand"};
    Status done = is_drawn ? world.draw_weapon(who_, aimed_at) : world.put_weapon_away(who_);
    if (done) has_weapon_drawn_ = is_drawn;
    return done;
}

Status Avatar::talk_to(World& world, PersonId other) {
    if (other == partner_) return {};
    if (Status held = other == PersonId{} ? Status{} : world.start_dialogue(other, who_); !held) return held;
    world.end_dialogue(std::exchange(partner_, other));
    return {};
}

void Avatar::watch(const World& world) {
    for (const ContentEvent& event : world.events().raised) {
        if (event.who == partner_ && world.text_of(event.name) == "dialogue_ended") partner_ = {};
    }
}

void Avatar::move(World& world, double seconds) {
    seconds_left_ = std::max(0.0, seconds_left_ - seconds);
    const Result<Body> body = seconds_left_ > 0 && velocity_ != Vec2{} ? world.body_of(who_) : Error{};
    if (!body) return;
    // Against a wall, it slides along.
    for (const double degrees : {0, 40, -40, 75, -75}) {
        const Point turn = direction_at(degrees);
        const Vec2 way = rotated(velocity_, to_vec(turn));
        const auto to = step_to(world, {body->position, body->layer, body->height},
                                body->position + to_point(way) * (seconds * turn.x));
        if (!to) continue;
        world.move_player(who_, to->at, way, to->layer, to->height);
        return;
    }
}

}  // namespace townsfolk
