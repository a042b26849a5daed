#include "state.hpp"
#include "stopwatch.hpp"

namespace townsfolk {
namespace {

/// What is the same for every body of a step. It is a copy, which writing a body cannot seem to change.
struct Showing {
    const Motion* motions;
    const Shown* shown;
    const HostedBodies::Exchange* hosts;
    std::span<const Height> heights;
    std::array<Name, 3> gaits;
    float share_back;
    float cycle_seconds;

    explicit Showing(const WorldState& world)
        : motions(world.movement.motions().data()),
          shown(world.shown.data()),
          hosts(world.movement.hosted().exchanges().data()),
          heights(world.movement.heights().all()),
          gaits(world.gaits),
          share_back(world.share_back()),
          cycle_seconds(world.movement.cycle_seconds()) {}

    TOWNSFOLK_INLINE void show(Body& body) const {
        const Index who = body.id.index;
        const Motion& motion = motions[who];
        Vec2 velocity = motion.velocity;
        if (motion.is_hosted()) {
            const HostedBodies::Exchange& host = hosts[who];
            velocity = host.velocity;
            body.position = to_point(host.at);
            body.facing = motion.facing;
            body.moved_by = host.moved_by;
            body.height = host.height;
        } else {
            // The turn is at most 45 degrees, for which two terms of the cosine's series do.
            const float sine = static_cast<float>(motion.turn) * (share_back / Motion::turn_scale);
            const float cosine = 1 - sine * sine * (0.5F + 0.14F * sine * sine);
            body.position = to_point(motion.position) - to_point(velocity * (share_back * cycle_seconds));
            body.facing = rotated(motion.facing, {cosine, -sine});
            body.moved_by = MovedBy::library;
            body.height = who < heights.size() ? heights[who].metres() : 0;
        }
        const float speed_squared = dot(velocity, velocity);
        const std::size_t gait = static_cast<std::size_t>(speed_squared > square(0.1F)) +
                                 static_cast<std::size_t>(speed_squared > square(2.3F));
        const Shown& names = shown[who];
        body.velocity = velocity;
        body.role = names.role;
        body.activity = names.activity;
        body.animation = names.animation == Name{} ? gaits[gait] : names.animation;
        body.gesture = names.gesture;
        body.carried = names.carried;
        body.gait = static_cast<Gait>(gait);
        body.gaze = names.gaze;
        body.layer = motion.layer;
        body.is_in_flight = motion.is_in_flight;
    }
};

}  // namespace

void WorldState::refresh_shown(Index who) {
    const Look look = needs.actors().look_of(who);
    const Rules& rules = needs.rules();
    shown.resize(movement.motions().size());
    const Run& run = needs.actors()[who].runs[0];
    // Someone on the way to a campfire is not yet at it.
    const bool has_state =
        run.tag != no_index && (run.tier != Tier::wish || needs.actors().step_of(run).act != Act::go_to);
    const Index need = has_state ? rules.pairings[run.tag].need : no_index;
    characters[who].activity_state = need == no_index ? Label{} : need_states[need];
    const Mind& mind = needs.mind(who);
    is_sociable.resize(shown.size());
    is_sociable[who] =
        mind.is_passive || mind.is_dead || social.content().can_gather_in(social_person(who).state) ? 1 : 0;
    // Someone with nothing to do, as a player, is shown as at rest.
    shown[who] = {rules.roles[needs.mind(who).role].name,
                  look.activity == Name{} ? rules.chains[chains::rest].steps.back().shown : look.activity,
                  look.animation,
                  look.gesture,
                  look.carried == no_index ? Name{} : rules.items[look.carried].name,
                  look.gaze == no_index ? PersonId{} : people.id_of(look.gaze)};
}

void WorldState::refresh_all_shown() {
    gaits = {needs.word("idle"), needs.word("walk"), needs.word("run")};
    for (Index who = 0; who < count_of(movement.motions()); ++who) refresh_shown(who);
    bodies_are_stale = true;
}

Body WorldState::body_of(Index who) const {
    Body body{.id = people.id_of(who)};
    Showing(*this).show(body);
    const Player* const player = player_at(who);
    if (player == nullptr) return body;
    body.position = player->reported.at;
    body.layer = static_cast<std::int8_t>(player->reported.layer);
    body.height = player->reported.height;
    body.facing = player->facing;
    return body;
}

float WorldState::share_back() const {
    return movement.share_to_come() +
           drawn_back / (movement.cycle_seconds() * static_cast<float>(clock.ticks_per_second));
}

void WorldState::publish() {
    Stopwatch stopwatch{std::span(phase_times).last(1)};
    const std::span<const Motion> motions = movement.motions();
    if (bodies_are_stale) {
        bodies.resize(motions.size());
        Index count = 0;
        for (Index who = 0; who < count_of(motions); ++who) {
            if (motions[who].moved != Moved::absent) bodies[count++].id = people.id_of(who);
        }
        bodies.resize(count);
        bodies_are_stale = false;
    }
    for_each_chunk(parallel_for, count_of(bodies), [&](Index first, Index last) {
        const Showing showing(*this);
        for (Body& body : std::span(bodies).subspan(first, last - first)) showing.show(body);
    });
    for (const Player& player : players) {
        *std::ranges::lower_bound(bodies, player.who, {}, [](const Body& body) { return body.id.index; }) =
            body_of(player.who);
    }
    stopwatch.lap(bodies.size());
}

}  // namespace townsfolk
