#include "records.hpp"

namespace townsfolk {
namespace {

SavedFooting footing_of(const WorldState& world, BodyIndex who, Site site) {
    // Asking the ground about all of them would take as long as the rest of the save.
    if (world.bodies.is_of_crowd(who) && !world.crowd.size().is_fixed() &&
        world.movement.moved_by(who) == MovedBy::library)
        return SavedFooting::on_network;
    const auto spot = world.ground.surface.nearest_spot(site, 0.5);
    if (!spot) return SavedFooting::off_ground;
    return world.ground.is_cut_off(*spot) ? SavedFooting::on_island : SavedFooting::on_network;
}

void save_bodies(WorldState& world, SavedWorld& saved) {
    saved.characters.make_each(world.bodies.size(), [&world](Index row, SavedCharacter& record) {
        world.bodies.save(BodyIndex{row}, record);
        world.rules.for_each([&](const auto& rule) { rule.save_body(BodyIndex{row}, record); });
    });
    saved.bodies.make_each(world.bodies.size(), [&world](Index row, SavedBody& record) {
        const BodyIndex who{row};
        record.is_present = world.bodies.is_present(who);
        if (!record.is_present) return;
        world.locomotion.save(who, record);
        if (const Player* const player = world.players.find(who)) record.site = player->site();
        record.footing = footing_of(world, who, record.site);
    });
}

void save_street(const WorldState& world, SavedStreet& street) {
    for (const Closures::Circle& circle : world.walkable.closures.all())
        street.closures.push_back({circle.centre, circle.radius, circle.is_closed});
    for (Index number = 0; number < count_of(world.ground.crossings); ++number) {
        const CrossingInfo& crossing = world.ground.crossings[number];
        const CrossingSignals::Light light = world.movement.navigator().signals().light_of(number);
        if (light == CrossingSignals::Light::own) continue;
        street.signals.push_back({Site::of({(crossing.from + crossing.to) * 0.5, crossing.layer}),
                                  light == CrossingSignals::Light::green});
    }
}

}  // namespace

SavedWorld records_of(WorldState& world) {
    SavedWorld saved;
    const WorldSettings& settings = world.settings;
    saved.settings = {settings.seed,
                      world.clock,
                      settings.detail,
                      settings.route_budget,
                      settings.moved_by,
                      world.ground.fingerprint,
                      world.level->level.origin};
    saved.settings.has_heights = world.ground.surface.has_heights();
    saved.requests = {world.events.pending().raised, world.events.pending().host_steps};
    world.people.save(saved.settings);
    world.players.save(saved);
    world.places.save(saved);
    save_bodies(world, saved);
    save_street(world, saved.street);
    world.rules.for_each([&](const WorldRule& rule) { rule.save(saved); });
    world.crowd.save(saved.crowd);
    world.belongings.save(saved.crowd);
    world.lives.save(saved.lives);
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

bool leave_missing_places(SavedWorld& saved) {
    std::vector<const PlaceInfo*> places(saved.needs.objects.size());
    for (const SavedPlace& place : saved.places.records) {
        if (!place.is_removed) places[place.info.handle.index] = &place.info;
    }
    bool has_left = false;
    const auto leave = [&](auto& place) {
        if (place == no_index || places[place] != nullptr) return;
        place = no_index;
        has_left = true;
    };
    for (SavedRecord& record : saved.lives.records.records) leave(record.work);
    for (SavedWhereabouts& person : saved.crowd.people.records) leave(person.at);
    for (SavedHousehold& household : saved.lives.households.records) leave(household.home);
    for (SavedOuting& outing : saved.crowd.outings.records) {
        const Index place = outing.goal.place;
        leave(outing.goal.place);
        if (outing.goal.place != place) outing.goal.until = outing.goal.due;
    }
    return has_left;
}

bool load_records(WorldState& world, const SavedWorld& saved) {
    world.host_data = saved.host_data;
    world.places.load(saved);
    world.players.load(saved);
    bool is_true = world.people.load(saved) && world.bodies.load(saved.characters.records) &&
                   world.needs.load(saved.needs) && world.social.load(saved.social) &&
                   world.standing.load(saved.standing) && world.hazards.load(saved.hazards) &&
                   world.lives.load(saved.lives) && world.belongings.load(saved.crowd) &&
                   world.crowd.load(saved.crowd);
    world.rules.for_each([&](auto& rule) {
        is_true = is_true && rule.load(saved);
        for (BodyIndex who{0}; is_true && who < world.bodies.size(); ++who)
            rule.load_body(who, saved.characters.records[who]);
    });
    return is_true;
}

bool load_bodies(WorldState& world, const SavedWorld& saved) {
    Movement& movement = world.movement;
    // Its dice go by the cycle.
    movement.navigator().set_cycle(static_cast<std::uint32_t>(
        static_cast<std::uint64_t>(world.clock.elapsed() / movement.cycle_seconds())));
    movement.navigator().signals().set_time(world.clock.elapsed());
    for (BodyIndex who{0}; who < count_of(saved.bodies); ++who) {
        const SavedBody& body = saved.bodies.records[who];
        const SavedMind& mind = saved.needs.minds.records[who];
        world.locomotion.add(who, body.is_present ? body.pace : 0);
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
    return world.locomotion.load_companies(saved.bodies.records);
}

void load_requests(WorldState& world, const SavedRequests& saved) {
    const auto load = [&](std::span<const ContentEvent> events, std::vector<ContentEvent>& pending) {
        for (const ContentEvent& event : events)
            pending.emplace_back(event).order = world.events.next({}).order;
    };
    load(saved.raised, world.events.pending().raised);
    load(saved.host_steps, world.events.pending().host_steps);
}

}  // namespace townsfolk
