#include "records.hpp"

namespace townsfolk {
namespace {

SavedFooting footing_of(const WorldState& world, Index who, Site site) {
    // Asking the ground about all of them would take as long as the rest of the save.
    if (world.crowd.has_body(who) && !world.crowd.is_fixed() &&
        world.movement.moved_by(who) == MovedBy::library)
        return SavedFooting::on_network;
    const auto spot = world.ground.surface.nearest_spot(site, 0.5);
    if (!spot) return SavedFooting::off_ground;
    return world.ground.is_cut_off(*spot) ? SavedFooting::on_island : SavedFooting::on_network;
}

void save_people(const WorldState& world, SavedWorld& saved) {
    saved.characters.make_each(world.people.size(), [&world](Index who, SavedCharacter& record) {
        const Character& own = world.characters[who];
        world.people.save(who, record);
        record.person = own.self;
        record.faction = static_cast<Index>(own.faction);
        record.state = static_cast<Index>(own.state);
        record.resistances = own.resistances;
        record.talks_from = own.talks_from;
        record.orders_from = own.orders_from;
        record.last_deed = own.last_deed;
        record.last_deed_at = own.last_deed_at;
        record.dares = own.dares;
    });
    saved.bodies.make_each(world.people.size(), [&world](Index who, SavedBody& record) {
        record.is_present = world.people.holds(world.people.id_of(who));
        if (!record.is_present) return;
        world.legs.save(who, record);
        if (const Player* const player = world.player_at(who)) record.site = Site::of(player->reported);
        record.footing = footing_of(world, who, record.site);
    });
    for (const Player& player : world.players)
        saved.players.push_back({player.who, player.reported, player.facing, player.before, player.view});
}

void save_places(const WorldState& world, SavedWorld& saved) {
    for (const PlaceInfo& place : world.places.all())
        saved.places.records.push_back({place, world.is_of_level(place.handle)});
    for (const PlaceInfo& place : world.ground.places) {
        if (!is_gone(place) && !world.has_place(place.handle.index))
            saved.places.records.push_back({place, true, true});
    }
}

SavedStreet street_of(const WorldState& world) {
    SavedStreet street;
    for (const Closures::Circle& circle : world.closures.all())
        street.closures.push_back({circle.centre, circle.radius, circle.is_closed});
    for (Index number = 0; number < count_of(world.ground.crossings); ++number) {
        const CrossingInfo& crossing = world.ground.crossings[number];
        const CrossingSignals::Light light = world.movement.navigator().signals().light_of(number);
        if (light == CrossingSignals::Light::own) continue;
        street.signals.push_back({Site::of({(crossing.from + crossing.to) * 0.5, crossing.layer}),
                                  light == CrossingSignals::Light::green});
    }
    for (const Bus& bus : world.buses)
        street.buses.push_back({bus.stop, bus.door, bus.room, bus.boarding, bus.has_tried});
    for (const PendingShock& shock : world.shocks)
        street.alarms.push_back({shock.who, shock.source, shock.due});
    street.deeds = world.onlookers.save();
    return street;
}

void load_people(WorldState& world, const SavedWorld& saved) {
    world.people.load(saved.characters.records, saved.settings.next_number);
    world.body_of_self.assign(saved.standing.people.size(), no_index);
    for (const SavedCharacter& own : saved.characters.records) {
        Character& character = world.characters.emplace_back();
        if (!own.is_present) continue;
        character = {Label{own.faction.number},
                     Label{own.state.number},
                     {},
                     own.resistances,
                     own.person,
                     own.talks_from,
                     own.orders_from,
                     own.last_deed,
                     own.last_deed_at,
                     own.dares};
        if (own.person != no_index) world.body_of_self[own.person] = count_of(world.characters) - 1;
    }
    for (const SavedPlayer& player : saved.players)
        world.players.push_back({player.who, player.reported, player.facing, player.before, player.view});
}

}  // namespace

SavedWorld records_of(const WorldState& world) {
    SavedWorld saved;
    saved.settings = {world.seed,
                      world.clock,
                      world.detail,
                      world.route_budget,
                      world.usual_mover,
                      world.ground.fingerprint,
                      world.level->level.origin,
                      world.people.next_number()};
    save_places(world, saved);
    save_people(world, saved);
    saved.street = street_of(world);
    world.staging.save(saved);
    saved.known_zones = world.wariness.save();
    saved.requests = {world.journal.pending().raised, world.journal.pending().host_steps};
    world.crowd.save(saved.crowd);
    world.needs.save(saved.needs);
    world.social.save(saved.social);
    world.standing.save(saved.standing);
    world.hazards.save(saved.hazards);
    return saved;
}

bool are_aligned(const SavedWorld& saved) {
    const std::size_t people = saved.characters.size();
    if (saved.bodies.size() != people || saved.needs.minds.size() != people) return false;
    const auto is_one_person = [&](Index who) {
        const bool is_present = saved.characters.records[who].is_present;
        return saved.bodies.records[who].is_present == is_present &&
               saved.needs.minds.records[who].is_present == is_present;
    };
    std::vector<Index> of_level;
    for (const SavedPlace& place : saved.places.records) {
        if (place.info.handle.index >= saved.needs.objects.size()) return false;
        if (place.is_of_level) of_level.push_back(place.info.handle.index);
    }
    return for_all_below(people, is_one_person) &&
           are_distinct(of_level, saved.needs.objects.size(), [](Index) { return true; });
}

bool load_records(WorldState& world, const SavedWorld& saved) {
    world.route_budget = saved.settings.route_budget;
    world.host_data = saved.host_data;
    world.has_begun = true;
    for (const SavedPlace& place : saved.places.records) {
        if (!place.is_removed) world.places.add(place.info);
    }
    load_people(world, saved);
    for (const SavedStreet::Bus& bus : saved.street.buses)
        world.buses.push_back({bus.stop, bus.door, bus.room, bus.boarding, bus.has_tried});
    for (const SavedStreet::Alarm& alarm : saved.street.alarms)
        world.shocks.push_back({alarm.who, alarm.source, alarm.due});
    world.onlookers.load(saved.street.deeds);
    return world.needs.load(saved.needs) && world.social.load(saved.social) &&
           world.standing.load(saved.standing) && world.hazards.load(saved.hazards) &&
           world.staging.load(saved) && world.wariness.load(saved.known_zones) &&
           world.crowd.load(saved.crowd, world.people.size(), world.clock.millis());
}

bool load_bodies(WorldState& world, const SavedWorld& saved) {
    Movement& movement = world.movement;
    // Its dice go by the cycle.
    movement.navigator().set_cycle(static_cast<std::uint32_t>(
        static_cast<std::uint64_t>(world.clock.elapsed() / movement.cycle_seconds())));
    movement.navigator().signals().set_time(world.clock.elapsed());
    for (Index who = 0; who < count_of(saved.bodies); ++who) {
        const SavedBody& body = saved.bodies.records[who];
        const SavedMind& mind = saved.needs.minds.records[who];
        world.legs.add(who, body.is_present ? body.pace : 0);
        if (!body.is_present) {
            movement.add_placed(who, {}, {1, 0});
            movement.remove(who);
        } else if (mind.is_passive) {
            movement.add_placed(who, body.site.location(), body.facing);
        } else {
            movement.add(who, {.at = body.site.at, .layer = body.site.layer, .height = body.site.height},
                         body.facing, body.pace);
            movement.set_moved_by(who, body.moved_by);
            mind.is_inside ? movement.set_indoors(who, true)
                           : movement.set_in_motion(who, body.velocity, body.is_in_flight);
        }
    }
    return world.legs.load_companies(saved.bodies.records);
}

void load_requests(WorldState& world, const SavedRequests& saved) {
    const auto load = [&](std::span<const ContentEvent> events, std::vector<ContentEvent>& pending) {
        for (const ContentEvent& event : events)
            pending.emplace_back(event).order = world.journal.next(0, {}).order;
    };
    load(saved.raised, world.journal.pending().raised);
    load(saved.host_steps, world.journal.pending().host_steps);
}

}  // namespace townsfolk
