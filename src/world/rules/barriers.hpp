#pragma once

#include "commands/commands.hpp"
#include "output/event_queue.hpp"
#include "rule.hpp"
#include "services/locks.hpp"
#include "services/placed_obstacles.hpp"
#include "text.hpp"
#include "wording.hpp"

namespace townsfolk {

/// The host's obstacles and locks stop those who are on their way.
class BarrierRule final : public WorldRule {
public:
    static constexpr System system = System::movement;

    BarrierRule(const Bodies& bodies, const Places& places, Movement& movement, NeedsSystem& needs,
                PlacedObstacles& obstacles, Locks& locks, EventQueue& events)
        : ground_(movement.walkable().ground),
          bodies_(bodies),
          places_(places),
          movement_(movement),
          needs_(needs),
          obstacles_(obstacles),
          locks_(locks),
          events_(events) {}

    Status run(const ObstacleDefinition& obstacle) { return obstacles_.set(obstacle); }
    Status run(const RemoveObstacle& command) { return obstacles_.remove(command.id); }
    Status run(const SetLock& command) {
        Status done = locks_.set(command.id, command.lock);
        if (done && locks_.is_locked(command.id)) on_shut(command.id);
        return done;
    }

    /// Once a steering cycle.
    void tick() {
        locks_.follow_hours([&](const std::string& id) { on_shut(id); });
    }

    void on_removing_places(std::span<const PlaceIndex> places) override {
        // A load warns of those that it drops.
        if (places_.is_loading()) return;
        for (const PlaceIndex place : places) locks_.forget(places_[place].id);
    }

    [[nodiscard]] std::string explain(BodyIndex who) const override {
        const Walkers& walkers = movement_.navigator().walkers();
        const Walk& walk = walkers.walk(who);
        if (walk.is_at_link()) {
            const OffMeshLink& link = ground_.links[ground_.graph.off_mesh_of(walk.link)];
            const bool is_on = walk.mode() == WalkMode::riding;
            return headed_line(
                "Way", (is_on ? "On the way through " : "Waiting for ") + id_in_words(link.id, "a link") +
                           (is_on && link.host_answers
                                ? ", until the game answers."
                                : ", which takes " + std::to_string(link.capacity) + " at a time."));
        }
        const Motion& motion = movement_.motions()[who];
        const Trip& trip = walkers.trip(who);
        const Index slot = motion.moved == Moved::absent ? no_index : obstacle_near(who);
        if (slot != no_index && trip.route.ending() == Route::Ending::on_detour)
            return headed_line("Way", "Going round " + called(slot) + ".");
        if (slot != no_index)
            return headed_line("Way", "Near " + called(slot) + "; there is no way through.");
        if (motion.share_of_pace() > 0.9F || motion.velocity == Vec2{}) return {};
        return headed_line("Way", "Slowed to " +
                                      std::to_string(static_cast<int>(100 * motion.share_of_pace())) +
                                      " % of its pace by steps or a slope.");
    }

    void save(SavedWorld& saved) const override {
        obstacles_.save(saved.street);
        locks_.save(saved.street);
    }
    bool load(const SavedWorld& saved) override {
        return obstacles_.load(saved.street) && locks_.load(saved.street);
    }
    void archive(auto& a) { a(obstacles_, locks_); }

private:
    void on_shut(const std::string& id) {
        // Those bound for a gate or a link find it shut when they next look ahead.
        if (const Index way = locks_.way_named(id); way != no_index)
            return way < ground_.gates.size() ? movement_.make_way_for(way) : void();
        const PlaceIndex door = place_in(places_.find(id));
        Actors& actors = needs_.actors();
        for (BodyIndex who{0}; who < bodies_.size(); ++who) {
            const Run& run = actors[who].runs[0];
            const bool is_walking = run.is_on() && (run.phase == Phase::approach ||
                                                    run.phase == Phase::arrival || run.phase == Phase::queue);
            const bool is_sent_in =
                run.chain == chains::go_in && are_within(run.goal, actors.layouts()[door].front(), 0.1F);
            if (!bodies_.is_present(who) || !is_walking ||
                !locks_.is_shut(is_sent_in ? door : run.target.place, {who}))
                continue;
            events_.add_walk(bodies_.id_of(who), WalkEvent::Kind::no_route);
            actors.end(who, 0, Ending::no_route);
        }
    }

    /// The first on the straight line to its goal, or else the nearest within a few steps.
    [[nodiscard]] Index obstacle_near(BodyIndex who) const {
        const Walkable& walkable = movement_.walkable();
        const Walkers& walkers = movement_.navigator().walkers();
        const Site here = movement_.site_of(who);
        const bool is_on_detour = walkers.trip(who).route.ending() == Route::Ending::on_detour;
        const Site ahead =
            is_on_detour ? walkers.goal_of(who) : moved(here, movement_.motions()[who].facing * 6.0F);
        const Index slot = walkable.first_in_way(here, ahead, {who});
        return slot != no_index ? slot
                                : walkable.obstacles.nearest(to_point(here.at), here.floor(), {who}).slot;
    }

    [[nodiscard]] std::string called(Index slot) const {
        if (slot < ground_.gates.size())
            return id_in_words(ground_.gates[slot].id, "a gate") + ", which is locked";
        const std::string id(obstacles_.id_in(slot));
        return id.empty() ? "a vehicle that stands" : id_in_words(id, "an obstacle");
    }

    const Ground& ground_;
    const Bodies& bodies_;
    const Places& places_;
    Movement& movement_;
    NeedsSystem& needs_;
    PlacedObstacles& obstacles_;
    Locks& locks_;
    EventQueue& events_;
};

}  // namespace townsfolk
