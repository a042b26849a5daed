#pragma once

#include "checks.hpp"
#include "commands/commands.hpp"
#include "crowd/crowd.hpp"
#include "movement.hpp"
#include "needs_system.hpp"
#include "people/bodies.hpp"
#include "places/places.hpp"
#include "rule.hpp"

namespace townsfolk {

/// Those who wait at a stop board the host's bus one at a time, so that nobody who came later gets on first.
class BusRule final : public WorldRule {
public:
    BusRule(const Clock& clock, const Bodies& bodies, const Places& places, const Movement& movement,
            NeedsSystem& needs, Crowd& crowd)
        : clock_(clock),
          bodies_(bodies),
          places_(places),
          movement_(movement),
          needs_(needs),
          crowd_(crowd) {}

    void reserve(Index /*bodies*/) override { buses_.reserve(256); }

    Status run(const BusArrives& command) {
        const PlaceInfo* const stop = places_.find(command.stop);
        if (stop == nullptr) return stale_place();
        const Floor floor = needs_.actors().layouts()[place_in(command.stop)].site.floor();
        const Location door{command.door.value_or(stop->at + to_point(stop->facing)), floor.layer,
                            floor.height};
        if (Status valid = all_of({check_location("door", door), check_range("room", command.room, 0, 1e6)});
            !valid)
            return valid;
        run(BusLeaves{command.stop});
        const auto last = std::ranges::find(buses_, command.stop, &Bus::stop);
        Bus& bus = last == buses_.end() ? buses_.emplace_back() : *last;
        bus = {command.stop, Site::of(door), command.room,
               bodies_.holds(bus.boarding) ? bus.boarding : PersonId{}};
        crowd_.on_bus(bus.door);
        return {};
    }

    Status run(const BusLeaves& command) {
        if (places_.find(command.stop) == nullptr) return stale_place();
        const auto bus = std::ranges::find(buses_, command.stop, &Bus::stop);
        if (bus == buses_.end()) return {};
        if (const BodyIndex who = bodies_.find(bus->boarding); is_boarding(who))
            needs_.actors().end(who, 0, Ending::no_room);
        bus->room = 0;
        return {};
    }

    /// Once a steering cycle.
    void tick() {
        std::erase_if(buses_, [&](const Bus& bus) {
            return places_.find(bus.stop) == nullptr || (bus.room <= 0 && !bodies_.holds(bus.boarding));
        });
        for (Bus& bus : buses_) {
            const BodyIndex first = bodies_.find(bus.boarding);
            is_boarding(first) ? help_aboard(first, bus) : call_next(first, bus);
        }
    }

    void save(SavedWorld& saved) const override {
        for (const Bus& bus : buses_)
            saved.street.buses.push_back({bus.stop, bus.door, bus.room, bus.boarding, bus.has_tried});
    }
    bool load(const SavedWorld& saved) override {
        for (const SavedStreet::Bus& bus : saved.street.buses)
            buses_.push_back({bus.stop, bus.door, bus.room, bus.boarding, bus.has_tried});
        return true;
    }
    void archive(auto& a) { a(buses_); }

private:
    /// It stays, with no room, after it has left someone on the way to its door, who is then first for the
    /// next.
    struct Bus {
        PlaceId stop;
        Site door;
        int room = 0;
        PersonId boarding;
        /// `boarding` has set off for this bus, and not for an earlier one.
        bool has_tried = false;

        void archive(auto& a) {
            a(stop, door, room, boarding, has_tried);
            a.require(room > -1000);
        }
    };

    [[nodiscard]] bool is_boarding(BodyIndex who) const {
        return who != no_body && needs_.actors()[who].runs[0].chain == chains::board;
    }

    /// In a slot or the queue of the stop, or on the way to one.
    bool is_waiting_at(BodyIndex who, PlaceId stop) {
        const Run& run = needs_.actors()[who].runs[0];
        if (!run.is_on() || run.target.place != place_in(stop) || run.tier >= Tier::duty) return false;
        const Name waiting = needs_.word("wait_for_bus");
        const std::vector<Step>& steps = needs_.rules().chains[run.chain].steps;
        return run.activity == Name{} ? std::ranges::find(steps, waiting, &Step::shown) != steps.end()
                                      : run.activity == waiting;
    }

    /// Those who wait can leave no gap to the door.
    void help_aboard(BodyIndex who, const Bus& bus) {
        const bool is_held_up = clock_.millis() - needs_.actors()[who].runs[0].began > 3000 &&
                                length(movement_.motions()[who].velocity) < 0.3F;
        if (is_held_up && are_within(movement_.site_of(who), bus.door, 2.5F))
            needs_.actors().answer_walk(who, Ending::done);
    }

    /// `last` was called before, and has no body if it has boarded.
    void call_next(BodyIndex last, Bus& bus) {
        if (bus.boarding != PersonId{} && last == no_body) --bus.room;
        const bool keeps_turn = last != no_body && !bus.has_tried && is_waiting_at(last, bus.stop);
        if (last == no_body || bus.room > 0) bus.boarding = {};
        if (bus.room <= 0) return;
        const auto waits = [&](BodyIndex who) { return is_waiting_at(who, bus.stop); };
        const BodyIndex next =
            keeps_turn ? last : needs_.actors().occupancy().first_comer(place_in(bus.stop), waits);
        if (next == no_body) return;
        needs_.actors().propose(next, {.chain = chains::board, .tier = Tier::duty, .goal = bus.door});
        bus.boarding = bodies_.id_of(next);
        bus.has_tried = true;
    }

    const Clock& clock_;
    const Bodies& bodies_;
    const Places& places_;
    const Movement& movement_;
    NeedsSystem& needs_;
    Crowd& crowd_;
    std::vector<Bus> buses_;
};

}  // namespace townsfolk
