#include <chrono>

#include "state.hpp"

namespace townsfolk {
namespace {

constexpr auto first_doing = static_cast<std::uint16_t>(role_names.size());
constexpr auto first_animation = static_cast<std::uint16_t>(first_doing + doing_names.size());

/// Charges the time since the last lap to one phase after another. No decision ever reads it.
class Stopwatch {
public:
    explicit Stopwatch(std::span<PhaseTime> phases) : phase_(phases.begin()) {}

    void lap() {
        const auto now = std::chrono::steady_clock::now();
        (phase_++)->seconds = std::chrono::duration<double>(now - last_).count();
        last_ = now;
    }

private:
    std::span<PhaseTime>::iterator phase_;
    std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

TOWNSFOLK_INLINE void show(Body& body, const Motion& motion, Routines::Routine routine, float share_back,
                           float cycle_seconds) {
    // The turn is at most 36 degrees, for which two terms of the cosine's series do.
    const float sine = static_cast<float>(motion.turn) * (share_back / Motion::turn_scale);
    const float cosine = 1 - sine * sine * (0.5F + 0.14F * sine * sine);
    const Vec2 velocity = motion.velocity;
    const float speed_squared = dot(velocity, velocity);
    const int gait =
        static_cast<int>(speed_squared > square(0.1F)) + static_cast<int>(speed_squared > square(2.3F));
    body.position = to_point(motion.position) - to_point(velocity * (share_back * cycle_seconds));
    body.facing = rotated(motion.facing, {cosine, -sine});
    body.velocity = velocity;
    body.role = static_cast<Name>(routine.role);
    body.activity = static_cast<Name>(first_doing + static_cast<int>(routine.doing));
    body.animation = static_cast<Name>(first_animation + gait);
    body.layer = motion.layer;
    body.is_in_flight = motion.is_in_flight;
}

}  // namespace

World::State::State(const WorldDefinition& definition, Ground built)
    : ground(std::move(built)),
      seed(definition.seed),
      clock{0, definition.ticks_per_second, definition.start_time, definition.day_length},
      route_budget(definition.route_budget),
      movement(ground, seed, clock.ticks_per_second),
      routines(ground, movement, seed),
      parallel_for(definition.parallel_for),
      warnings(ground.warnings) {}

void World::State::begin_step() {
    events.walks.clear();
    people.forget_removed();
}

void World::State::tick() {
    Stopwatch stopwatch(phase_times);
    const bool starts_cycle = movement.share_to_come() == 0;
    ++clock.ticks;
    if (starts_cycle) follow_players();
    stopwatch.lap();
    movement.move_and_decide(parallel_for);
    stopwatch.lap();
    hear_walks();
    if (starts_cycle) routines.think();
    stopwatch.lap();
    const auto suited_budget =
        static_cast<int>((4000 + 2 * std::int64_t{people.count()}) * 30 / clock.ticks_per_second);
    movement.navigator().search_routes(route_budget > 0 ? route_budget : suited_budget);
    stopwatch.lap();
    movement.steer(parallel_for);
    stopwatch.lap();
}

void World::State::follow_players() {
    constexpr float teleport_speed = 15;
    for (Player& player : players) {
        Vec2 velocity = to_vec(player.reported.at - player.before) * (1 / movement.cycle_seconds());
        if (length(velocity) > teleport_speed) velocity = {};
        player.before = player.reported.at;
        // Everybody else is steered from where they will be at the end of the cycle.
        const Point soon = player.reported.at + to_point(velocity * movement.cycle_seconds());
        movement.place(player.who, {soon, player.reported.layer}, player.facing, velocity);
    }
}

void World::State::hear_walks() {
    std::vector<WalkReport>& reports = movement.navigator().reports();
    // Hearing one report can add another.
    for (std::size_t next = 0; next < reports.size(); ++next) {  // NOLINT(modernize-loop-convert)
        const WalkReport report = reports[next];
        if (report.who == no_index) continue;
        const auto tell = [&](WalkEvent::Kind kind) {
            events.walks.push_back({clock.elapsed(), people.id_of(report.who), kind});
        };
        switch (report.outcome) {
            case WalkOutcome::arrived: tell(WalkEvent::Kind::arrived); break;
            case WalkOutcome::no_route: tell(WalkEvent::Kind::no_route); break;
            case WalkOutcome::stuck: tell(WalkEvent::Kind::stuck); break;
            case WalkOutcome::path_ended: break;
        }
        if (report.outcome != WalkOutcome::stuck) restore_pace(report.who);
        if (!routines.hear(report)) continue;
        tell(WalkEvent::Kind::left);
        remove(report.who);
    }
    reports.clear();
}

Body World::State::walking_body(Index who, float share_back) const {
    Body body{.id = people.id_of(who)};
    show(body, movement.motions()[who], routines.of(who), share_back, movement.cycle_seconds());
    return body;
}

Body World::State::body_of(Index who) const {
    Body body = walking_body(who, share_back());
    const auto player = std::ranges::find(players, who, &Player::who);
    if (player == players.end()) return body;
    body.position = player->reported.at;
    body.layer = static_cast<std::int8_t>(player->reported.layer);
    body.facing = player->facing;
    return body;
}

float World::State::share_back() const {
    return movement.share_to_come() +
           drawn_back / (movement.cycle_seconds() * static_cast<float>(clock.ticks_per_second));
}

void World::State::publish() {
    Stopwatch stopwatch{std::span(phase_times).last(1)};
    if (bodies_are_stale) {
        bodies.clear();
        for (Index who = 0; who < count_of(movement.motions()); ++who) {
            if (movement.motions()[who].moved != Moved::no_body) bodies.push_back({.id = people.id_of(who)});
        }
        bodies_are_stale = false;
    }
    for_each_chunk(parallel_for, count_of(bodies), [&](Index first, Index last) {
        const float back = share_back();
        const float seconds = movement.cycle_seconds();
        const std::span<const Motion> motions = movement.motions();
        const std::span<const Routines::Routine> doings = routines.all();
        for (Body& body : std::span(bodies).subspan(first, last - first)) {
            show(body, motions[body.id.index], doings[body.id.index], back, seconds);
        }
    });
    for (const Player& player : players) {
        *std::ranges::lower_bound(bodies, player.who, {}, [](const Body& body) { return body.id.index; }) =
            body_of(player.who);
    }
    stopwatch.lap();
}

std::string_view World::text_of(Name name) const {
    const auto index = static_cast<std::size_t>(name);
    if (index < first_doing) return role_names[index];
    if (index < first_animation) return doing_names[index - first_doing];
    return index - first_animation < animation_names.size() ? animation_names[index - first_animation] : "";
}

}  // namespace townsfolk
