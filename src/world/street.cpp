#include "checks.hpp"
#include "state.hpp"

// Vehicles, buses and gunfire.

namespace townsfolk {
namespace {

/// Everybody takes up to this long to react.
constexpr Index slowest_reaction = 200;

}  // namespace

Status WorldState::run(const ReportVehicles& command) {
    for (std::size_t index = 0; index < command.vehicles.size(); ++index) {
        const Vehicle& vehicle = command.vehicles[index];
        const Status valid = all_of({check_location("at", {vehicle.at, vehicle.layer}),
                                     check_range("speed", length(vehicle.velocity), 0, 200),
                                     check_range("length", vehicle.length, 0, 500),
                                     check_range("width", vehicle.width, 0, 50)});
        if (!valid)
            return Error{.place = item_name("vehicles", index) + "." + valid.error().place,
                         .cause = valid.error().cause};
    }
    roadway.report(command.vehicles);
    return {};
}

Status WorldState::run(const SetSignal& command) {
    if (command.crossing >= ground.crossings.size())
        return Error{.place = "crossing",
                     .cause = "there is no crossing " + std::to_string(command.crossing)};
    using Light = CrossingSignals::Light;
    movement.navigator().signals().set_light(ground.crossing_listed_at[command.crossing],
                                             !command.is_green   ? Light::own
                                             : *command.is_green ? Light::green
                                                                 : Light::red);
    return {};
}

void WorldState::report_to_host(Site site, Incident what, PersonId about) {
    for (Index who = 0; who < count_of(movement.motions()); ++who) {
        const Mind& mind = needs.mind(who);
        if (!are_within(where(who), site, street.report_radius) || !street.roles[mind.role].reports) continue;
        if (!mind.is_present || mind.is_inside || mind.is_dead || people.id_of(who) == about ||
            !has_sight(where(who), site))
            continue;
        journal.pending().reports.push_back(
            {journal.next(clock.elapsed(), people.id_of(who)), what, site.location(), about});
    }
}

Status WorldState::run(const ReportAlarm& command) {
    if (Status valid = all_of({check_location("from", command.from), check_location("to", command.to)});
        !valid)
        return valid;
    const std::size_t first = shocks.size();
    const std::array ends{Site::of(command.from), Site::of(command.to)};
    for (Index who = 0; who < count_of(movement.motions()); ++who) {
        // It is heard, so walls and layers are no shelter.
        const Site here = where(who);
        const Site nearer = distance(here, ends[0]) <= distance(here, ends[1]) ? ends[0] : ends[1];
        const float away = distance(here, nearer);
        if (away > street.alarm_radius || movement.motions()[who].moved == Moved::absent) continue;
        const auto delay =
            static_cast<Millis>(Dice(seed, Purpose::routine, who, ~clock.ticks).below(slowest_reaction));
        shocks.push_back({people.id_of(who), nearer, clock.millis() + delay});
    }
    // In a large crowd the alarm spreads outwards, and so does the work, over about a second.
    const double reactions_a_millisecond = 0.5 + people.count() / 10'000.0;
    const double spread =
        std::min(1200.0, static_cast<double>(shocks.size() - first) / reactions_a_millisecond);
    for (PendingShock& shock : std::span(shocks).subspan(first)) {
        shock.due += static_cast<Millis>(spread * square(distance(where(shock.who.index), shock.source) /
                                                         std::max(1.0F, street.alarm_radius)));
    }
    const std::size_t reports = journal.pending().reports.size();
    report_to_host(ends[0], command.what, {});
    if (command.what == Incident::shot && journal.pending().reports.size() == reports)
        report_to_host(ends[1], command.what, {});
    return {};
}

void WorldState::deliver_shocks() {
    std::erase_if(shocks, [&](const PendingShock& shock) {
        if (shock.due > clock.millis()) return false;
        if (!people.holds(shock.who)) return true;
        needs.reactions().shock(shock.who.index, Shock::alarm, shock.source);
        needs.reactions().frighten(shock.who.index, 1);
        return true;
    });
}

void WorldState::watch_road() {
    movement.navigator().signals().set_time(clock.elapsed());
    roadway.warn_crossings(street.least_gap);
    roadway.for_each_hit([&](Index who, const Vehicle& vehicle) {
        if (!needs.reactions().shock(who, Shock::hit, Site::of({vehicle.at, vehicle.layer}))) return;
        const PersonId id = people.id_of(who);
        journal.pending().knock_downs.push_back(
            {journal.next(clock.elapsed(), id), length(vehicle.velocity - movement.motions()[who].velocity)});
        report_to_host(where(who), Incident::knock_down, id);
    });
}

Status WorldState::run(const BusArrives& command) {
    const PlaceInfo* const stop = places.find(command.stop);
    if (stop == nullptr) return stale_place();
    const int layer = needs.actors().layouts()[command.stop.index].site.layer;
    const Location door{command.door.value_or(stop->at + to_point(stop->facing)), layer};
    if (Status valid = all_of({check_location("door", door), check_range("room", command.room, 0, 1e6)});
        !valid)
        return valid;
    run(BusLeaves{command.stop});
    const auto last = std::ranges::find(buses, command.stop, &Bus::stop);
    Bus& bus = last == buses.end() ? buses.emplace_back() : *last;
    bus = {command.stop, Site::of(door), command.room,
           people.holds(bus.boarding) ? bus.boarding : PersonId{}};
    return {};
}

Status WorldState::run(const BusLeaves& command) {
    if (places.find(command.stop) == nullptr) return stale_place();
    const auto bus = std::ranges::find(buses, command.stop, &Bus::stop);
    if (bus == buses.end()) return {};
    if (people.holds(bus->boarding) && needs.actors()[bus->boarding.index].runs[0].chain == chains::board) {
        needs.actors().end(bus->boarding.index, 0, Ending::no_room);
    }
    bus->room = 0;
    return {};
}

/// In a slot or the queue of the stop, or on the way to one.
bool WorldState::waits_for_bus(Index who, PlaceId stop) {
    const Run& run = needs.actors()[who].runs[0];
    if (!run.is_on() || run.target.place != stop.index || run.tier >= Tier::duty) return false;
    const Name waiting = needs.word("wait_for_bus");
    const std::vector<Step>& steps = needs.rules().chains[run.chain].steps;
    return run.activity == Name{} ? std::ranges::find(steps, waiting, &Step::shown) != steps.end()
                                  : run.activity == waiting;
}

/// One at a time, so that nobody who came later can get on first.
void WorldState::board_buses() {
    std::erase_if(buses, [&](const Bus& bus) {
        return places.find(bus.stop) == nullptr || (bus.room <= 0 && !people.holds(bus.boarding));
    });
    Actors& actors = needs.actors();
    for (Bus& bus : buses) {
        const Index first = people.holds(bus.boarding) ? bus.boarding.index : no_index;
        if (first != no_index && actors[first].runs[0].chain == chains::board) {
            // Those who wait can leave no gap to the door.
            const bool is_held_up = clock.millis() - actors[first].runs[0].began > 3000 &&
                                    length(movement.motions()[first].velocity) < 0.3F;
            if (is_held_up && are_within(where(first), bus.door, 2.5F))
                actors.answer_legs(first, Ending::done);
            continue;
        }
        if (bus.boarding != PersonId{} && first == no_index) --bus.room;
        const bool keeps_turn = first != no_index && !bus.has_tried && waits_for_bus(first, bus.stop);
        if (first == no_index || bus.room > 0) bus.boarding = {};
        if (bus.room <= 0) continue;
        const Index next =
            keeps_turn ? BodyIndex{first} : actors.occupancy().first_comer(bus.stop.index, [&](Index who) {
                return waits_for_bus(who, bus.stop);
            });
        if (next == no_index) continue;
        actors.propose(next, {.chain = chains::board, .tier = Tier::duty, .goal = bus.door});
        bus.boarding = people.id_of(next);
        bus.has_tried = true;
    }
}

}  // namespace townsfolk
