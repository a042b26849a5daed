#include "tick.hpp"

#include "recording.hpp"
#include "state.hpp"

namespace townsfolk {
namespace {

/// People steer, and so some steps are taken, only once in a cycle of several ticks.
enum class When : std::uint8_t { every_tick, cycle_start };

/// One row of the table. A step may return how many things it dealt with, for `World::phase_times`.
struct TickStep {
    template <class Work>
    constexpr TickStep(TickPhase its_phase, When its_when, Work /*work*/)
        : phase(its_phase), when(its_when), run([](WorldState& world) -> std::size_t {
              if constexpr (std::is_void_v<decltype(Work{}(world))>) {
                  Work{}(world);
                  return 0;
              } else {
                  return Work{}(world);
              }
          }) {}

    TickPhase phase;
    When when;
    std::size_t (*run)(WorldState& world);
};

std::size_t move_and_decide(WorldState& w) {
    const bool starts_cycle = w.movement.share_to_come() == 0;
    w.movement.move_and_decide(w.settings.parallel_for);
    return starts_cycle ? w.bodies.count() : 0;
}

/// The two run side by side when there are threads.
std::size_t steer_and_route(WorldState& w) {
    const bool starts_cycle = w.movement.share_to_come() == 0;
    const int budget = w.settings.route_budget_for(w.bodies.count(), w.clock.ticks_per_second);
    const RoutePlanner::Spent searched = w.movement.steer_and_search(w.settings.parallel_for, budget);
    w.timer.split_off(TickPhase::route, searched.seconds, static_cast<std::size_t>(searched.links));
    return starts_cycle ? 0 : w.movement.steered_count();
}

using enum When;

// clang-format off
constexpr std::array<TickStep, 36> tick_steps{{
    {TickPhase::road,     every_tick,  [](auto& w) { w.social.pass_time(w.clock.millis_in_tick()); }},
    {TickPhase::road,     cycle_start, [](auto& w) { w.players.place_bodies(); }},
    {TickPhase::road,     cycle_start, [](auto& w) { return w.rules.traffic.tick(); }},
    {TickPhase::road,     cycle_start, [](auto& w) { w.rules.barriers.tick(); }},
    {TickPhase::road,     cycle_start, [](auto& w) { w.rules.buses.tick(); }},
    {TickPhase::road,     cycle_start, [](auto& w) { w.locomotion.hold_back_dog_walkers(w.street.lead); }},
    {TickPhase::road,     every_tick,  [](auto& w) { w.rules.alarms.tick(); }},
    {TickPhase::road,     cycle_start, [](auto& w) { w.rules.bumps.tick(); }},
    {TickPhase::crowd,    every_tick,  [](auto& w) { return w.crowd.tick(); }},
    {TickPhase::move,     every_tick,  [](auto& w) { return move_and_decide(w); }},
    {TickPhase::move,     every_tick,  [](auto& w) { w.reporter.report_links(w.publisher); }},
    {TickPhase::act,      every_tick,  [](auto& w) { return w.needs.advance(w.clock.millis(), w.clock.town_time()); }},
    {TickPhase::act,      every_tick,  [](auto& w) { w.rules.body_control.tick(); }},
    {TickPhase::act,      every_tick,  [](auto& w) { w.rules.companions.tick(); }},
    {TickPhase::act,      cycle_start, [](auto& w) { w.locomotion.update_wanderers(); }},
    {TickPhase::sense,    every_tick,  [](auto& w) { return w.needs.sense(w.sight.threads_of(w.settings.parallel_for)); }},
    {TickPhase::talk,     every_tick,  [](auto& w) { w.rules.dialogue.tick(); }},
    {TickPhase::talk,     every_tick,  [](auto& w) { w.rules.conversations.tick(); }},
    {TickPhase::talk,     every_tick,  [](auto& w) { return w.rules.street_talk.tick(); }},
    {TickPhase::talk,     every_tick,  [](auto& w) { w.rules.line_effects.tick(); }},
    {TickPhase::standing, every_tick,  [](auto& w) { w.standing.advance(w.clock.town_time()); }},
    {TickPhase::standing, every_tick,  [](auto& w) { return w.rules.plans.tick(); }},
    {TickPhase::standing, every_tick,  [](auto& w) { w.rules.deeds.tick(); }},
    {TickPhase::standing, every_tick,  [](auto& w) { w.rules.plan_remarks.tick(); }},
    {TickPhase::standing, every_tick,  [](auto& w) { w.rules.witness_reports.tick(); }},
    {TickPhase::standing, every_tick,  [](auto& w) { w.rules.keep_away.tick(); }},
    {TickPhase::standing, every_tick,  [](auto& w) { w.rules.discovery.tick(); }},
    {TickPhase::standing, every_tick,  [](auto& w) { w.rules.aftermath.tick(); }},
    {TickPhase::standing, every_tick,  [](auto& w) { w.rules.opinion_acts.tick(); }},
    {TickPhase::standing, every_tick,  [](auto& w) { w.look_rounds.tick(w.settings.parallel_for); }},
    {TickPhase::standing, every_tick,  [](auto& w) { w.rules.far_gossip.tick(); }},
    {TickPhase::hazards,  every_tick,  [](auto& w) { return w.rules.hazard_damage.tick(); }},
    {TickPhase::hazards,  every_tick,  [](auto& w) { w.rules.hazard_spotting.tick(w.settings.parallel_for); }},
    {TickPhase::steer,    every_tick,  [](auto& w) { w.rules.cameras.tick(); }},
    {TickPhase::steer,    every_tick,  [](auto& w) { return steer_and_route(w); }},
    {TickPhase::steer,    every_tick,  [](auto& w) { w.reporter.report_destinations(); }},
}};
// clang-format on

}  // namespace

void run_tick(WorldState& world) {
    if (world.recorder) world.recorder->begin_call();
    world.timer.start(TickPhase::road, TickPhase::steer);
    const bool starts_cycle = world.movement.share_to_come() == 0;
    ++world.clock.ticks;
    for (const TickStep& step : tick_steps) {
        if (step.when == cycle_start && !starts_cycle) continue;
        world.timer.enter(step.phase);
        world.signals.run([&] { world.timer.count(step.run(world)); });
    }
    world.timer.stop();
    if (world.recorder) record_tick(world);
}

void publish_bodies(WorldState& world) {
    world.timer.start(TickPhase::publish, TickPhase::publish);
    world.publisher.publish(world.settings.parallel_for);
    world.timer.count(world.publisher.all().size());
    world.timer.stop();
}

void end_step(WorldState& world) {
    world.events.deliver(world.needs.vocabulary());
    if (world.recorder) world.recorder->note_end_of_step();
    world.bodies.age_removed();
    world.places.age_removed();
    publish_bodies(world);
}

}  // namespace townsfolk
