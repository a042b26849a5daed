#include <utility>

#include "state.hpp"
#include "stopwatch.hpp"

namespace townsfolk {

WorldState::WorldState(std::shared_ptr<const BuiltLevel> built, std::shared_ptr<const Ground> placed,
                       const WorldDefinition& definition, const Clock& start)
    : level(std::move(built)),
      shared_ground(std::move(placed)),
      ground(*shared_ground),
      seed(definition.seed),
      clock(start),
      usual_mover(definition.moved_by),
      detail(definition.detail),
      movement(ground, seed, clock.ticks_per_second, detail),
      legs(ground, movement, seed),
      needs(*this, seed, clock.start_time),
      crowd(ground, street, *this, seed),
      roadway(ground, movement),
      social(seed, definition.units_per_metre, definition.social),
      hazards(seed, definition.hazards),
      standing(seed, clock.town_time(), &staging),
      parallel_for(definition.parallel_for),
      sight(definition.sight),
      warnings(ground.warnings) {
    social.set_relationships(mingling);
    needs.run_routines();
}

void WorldState::tick() {
    if (recorder) recorder->begin_call();
    Stopwatch stopwatch(phase_times);
    const bool starts_cycle = movement.share_to_come() == 0;
    const Millis before = clock.millis();
    ++clock.ticks;
    social.pass_time(static_cast<double>(clock.millis() - before));
    if (starts_cycle) {
        follow_players();
        watch_road();
        board_buses();
        legs.hold_back_dog_walkers(street.lead);
    }
    deliver_shocks();
    perform();
    stopwatch.lap(starts_cycle ? roadway.vehicle_count() : 0);

    if (std::exchange(has_jumped, false)) crowd.fill_round(watchers());
    crowd.tick(clock.millis(), clock.town_time(), 86'400 / clock.day_length, watchers());
    perform();
    stopwatch.lap(static_cast<std::size_t>(crowd.outdoors()));

    movement.move_and_decide(parallel_for);
    stopwatch.lap(starts_cycle ? people.count() : 0);

    const std::size_t steps = needs.advance(clock.millis(), clock.town_time());
    perform();
    hear_walks();
    if (starts_cycle) legs.update_wanderers();
    stopwatch.lap(steps);

    // The host's sight test is for its own thread alone.
    const std::size_t looks = sight ? needs.sense() : needs.sense(parallel_for);
    perform();
    stopwatch.lap(looks);

    stopwatch.lap(talk(before));

    live_in_society(before);
    perform();
    stopwatch.lap(standing.plans().all().size());

    endanger(clock.millis() - before);
    perform();
    stopwatch.lap(hazards.zones().size());

    const auto suited_budget =
        static_cast<int>((4000 + std::int64_t{people.count()}) * 30 / clock.ticks_per_second);
    const Movement::Searched searched =
        movement.steer_and_search(parallel_for, route_budget > 0 ? route_budget : suited_budget);
    tell_destinations();
    stopwatch.split_off(searched.seconds, static_cast<std::size_t>(searched.links));
    stopwatch.lap(starts_cycle ? 0 : movement.neighbours().count);
    if (recorder) recorder->note_tick(*this);
}

void WorldState::end_step() {
    journal.deliver(needs.vocabulary());
    if (recorder) recorder->note_end_of_step();
    people.age_removed();
    places.age_removed();
    publish();
}

void WorldState::follow_players() {
    constexpr float teleport_speed = 15;
    for (Player& player : players) {
        Vec2 velocity = to_vec(player.reported.at - player.before) * (1 / movement.cycle_seconds());
        if (length(velocity) > teleport_speed) velocity = {};
        player.before = player.reported.at;
        // Everybody else is steered from where they will be at the end of the cycle.
        const Point soon = player.reported.at + to_point(velocity * movement.cycle_seconds());
        movement.place(player.who, {soon, player.reported.layer, player.reported.height}, player.facing,
                       velocity);
    }
}

}  // namespace townsfolk
