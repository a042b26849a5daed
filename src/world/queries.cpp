#include "checks.hpp"
#include "footprint.hpp"
#include "state.hpp"

namespace townsfolk {

Result<PersonId> World::find_person(std::string_view name) const {
    if (const auto known = state_->people.find(name); known && !state_->people.is_of_crowd(known->who))
        return state_->bodies.id_of(known->who);
    if (const Result<Whereabouts> resident = whereabouts(name)) {
        if (resident->person != PersonId{}) return resident->person;
        return Error{.cause = "\"" + std::string(name) + "\" has no body now"};
    }
    return Error{.cause = "nobody is called \"" + std::string(name) + "\""};
}

std::string World::name_of(PersonId who) const {
    return state_->bodies.name_of(who);
}

Result<Body> World::body_of(PersonId who) const {
    if (!state_->bodies.holds(who)) return stale_handle();
    if (state_->needs.mind(body_in(who)).is_inside)
        return Error{.cause = "\"" + name_of(who) + "\" is indoors, and has no body"};
    return state_->publisher.body_of(body_in(who));
}

Result<Whereabouts> World::whereabouts(std::string_view name) const {
    const std::optional<Whereabouts> found = state_->locator.whereabouts(name);
    if (!found) return Error{.cause = "nobody of the crowd is called \"" + std::string(name) + "\""};
    return *found;
}

CrowdSummary World::crowd() const {
    CrowdSummary summary{.outdoors = state_->crowd.quotas().outdoors()};
    for (const Index role : state_->crowd.quotas().roles_left_out())
        summary.left_out.emplace_back(state_->needs.vocabulary().roles[role]);
    return summary;
}

void World::bodies_near(Location centre, float radius, std::vector<Body>& found) const {
    found.clear();
    if (!check_location("centre", centre) || !(radius >= 0)) return;
    const Movement& movement = state_->movement;
    const float reach = std::min(radius, static_cast<float>(2 * max_coordinate));
    const auto consider = [&](BodyIndex who) {
        const Body body = state_->publisher.body_of(who);
        if (body.layer == centre.layer && distance(body.position, centre.at) <= radius) found.push_back(body);
    };
    movement.for_each_near(Site::of(centre), reach, consider);
    for (const auto& player : state_->players.all()) consider(player.who);
    const auto index_of = [](const Body& body) { return body.id.index; };
    std::ranges::sort(found, {}, index_of);
    found.erase(std::ranges::unique(found, {}, index_of).begin(), found.end());
}

std::span<const CrossingInfo> World::crossings() const {
    return state_->ground.listed_crossings;
}

bool World::is_occupied(std::size_t crossing) const {
    return crossing < crossings().size() &&
           state_->road_traffic.is_occupied(state_->ground.crossing_listed_at[crossing]);
}

bool World::is_green(std::size_t crossing) const {
    return crossing < crossings().size() &&
           state_->movement.navigator().signals().is_green(state_->ground.crossing_listed_at[crossing]);
}

Destination World::destination_of(PersonId who) const {
    return state_->bodies.holds(who) ? state_->movement.destination_of(body_in(who)) : Destination{};
}

void World::zones_avoided_by(PersonId who, std::vector<const Zone*>& found) const {
    found.clear();
    if (!state_->bodies.holds(who)) return;
    for (const Index zone : state_->known_hazards.avoided_by(body_in(who))) {
        if (zone != no_index) found.push_back(&zones()[zone]);
    }
}

std::span<const Zone> World::zones() const {
    return state_->hazards.zones();
}

std::span<const Artefact> World::artefacts() const {
    return state_->hazards.artefacts();
}

const Zone* World::zone_at(Location location) const {
    return state_->hazards.zone_at(location.at, location.layer);
}

WalkIntent World::intent_of(PersonId who) const {
    if (!state_->bodies.holds(who)) return {};
    const Navigator& navigator = state_->movement.navigator();
    const Intent& intent = navigator.intents()[body_in(who)];
    return {intent.direction * intent.speed, navigator.walkers().route_direction(body_in(who))};
}

std::vector<Point> World::route_of(PersonId who) const {
    return state_->bodies.holds(who) ? state_->movement.navigator().walkers().corners_ahead(body_in(who))
                                     : std::vector<Point>{};
}

float World::fear_of(PersonId who) const {
    return state_->bodies.holds(who) ? std::clamp(state_->needs.minds().fear(body_in(who)), 0.0F, 1.0F) : 0;
}

PersonId World::leader_of(PersonId who) const {
    if (!state_->bodies.holds(who)) return {};
    const Trip& trip = state_->movement.navigator().walkers().trip(body_in(who));
    return trip.order == Order::accompany && trip.leader != no_body ? state_->bodies.id_of(trip.leader)
                                                                    : PersonId{};
}

bool World::is_on_ground(Location location) const {
    return is_in_range(location.at) &&
           state_->ground.surface.contains(location.at, floor_of(state_->ground.surface.grounded(location)));
}

Result<Location> World::nearest_ground(Location location) const {
    if (const Status valid = check_location("at", location); !valid) return valid.error();
    const auto spot = state_->ground.surface.nearest_spot(Site::of(location));
    if (!spot) return Error{.place = "at", .cause = "has no ground near it"};
    return spot->site().location();
}

bool World::has_sight(Location from, Location to) const {
    const Surface& surface = state_->ground.surface;
    return check_location("from", from) && check_location("to", to) &&
           state_->sight.is_clear_in_level(Site::of(surface.grounded(from)), Site::of(surface.grounded(to)));
}

std::vector<ObstacleDefinition> World::obstacles() const {
    return state_->placed_obstacles.all();
}

bool World::is_locked(std::string_view id) const {
    return state_->locks.is_locked(id);
}

std::span<const PlaceInfo> World::places() const {
    return state_->places.all();
}

Result<PlaceId> World::find_place(std::string_view id) const {
    if (const PlaceId place = state_->places.find(id); place != PlaceId{}) return place;
    return Error{.cause = "no place has the id \"" + std::string(id) + "\""};
}

std::string World::name_of(PlaceId place) const {
    const PlaceInfo* const found = state_->places.find_even_removed(place);
    return found == nullptr ? std::string() : found->id;
}

bool World::is_open(PlaceId place) const {
    return state_->places.find(place) != nullptr && state_->needs.is_open(place_in(place));
}

PlaceUse World::use_of(PlaceId place) const {
    PlaceUse use;
    if (state_->places.find(place) == nullptr) return use;
    const Occupancy& occupancy = state_->needs.actors().occupancy();
    for (const SlotUse& slot : occupancy[place_in(place)].slots)
        use.slots.push_back(slot.is_taken() ? state_->bodies.id_of(slot.owner) : PersonId{});
    for (BodyIndex who = occupancy[place_in(place)].first_queued; who != no_body;
         who = occupancy.next_in_queue(who))
        use.queue.push_back(state_->bodies.id_of(who));
    return use;
}

std::vector<Name> World::offers_of(PlaceId place) const {
    std::vector<Name> offers;
    if (state_->places.find(place) == nullptr) return offers;
    const NeedsSystem& needs = state_->needs;
    for (const Index need : needs.place_offers()[place_in(place)].offers) {
        const Need& rule = needs.rules().needs[need];
        if (rule.condition.holds(needs.actors().states(), rule.condition.has)) offers.push_back(rule.name);
    }
    return offers;
}

Result<float> World::urgency_of(PersonId who, std::string_view need) const {
    if (!state_->bodies.holds(who)) return stale_handle();
    return state_->needs.urgency(body_in(who), need);
}

bool World::is_on(std::string_view state) const {
    return state_->needs.is_on(state);
}

LivesView World::lives() const {
    return LivesView(state_->lives);
}

Result<std::vector<std::string>> World::people_at(std::string_view place) const {
    const Result<PlaceIndex> row = state_->lives.places().named("place", place);
    if (!row) return row.error();
    return state_->locator.people_at(*row);
}

Result<std::string> World::knowledge_of(std::string_view who) const {
    const Result<PersonIndex> person = person_called(state_->people, "who", who);
    return person ? Result<std::string>(state_->knowledge.of(*person)) : person.error();
}

Result<Renown> World::reputation_of(std::string_view who, std::string_view faction,
                                    std::string_view district) const {
    const Result<PersonIndex> person = person_called(state_->people, "who", who);
    return person ? state_->public_opinion.of(*person, faction, district) : person.error();
}

bool World::will_serve(PlaceId place, PersonId customer) const {
    return state_->places.find(place) != nullptr && state_->bodies.holds(customer) &&
           state_->refusals.refuser(place_in(place), state_->bodies[body_in(customer)].person) == no_person;
}

StandingView World::standing() const {
    return StandingView(state_->standing);
}

EntityId World::identity_of(PersonId who) const {
    return state_->bodies.holds(who) ? state_->standing.people().id_of(state_->bodies[body_in(who)].person)
                                     : 0;
}

EntityId World::identity_of(std::string_view name) const {
    const std::optional<CrowdName> known = state_->people.find(name);
    return known && !known->is_dog ? state_->standing.people().id_of(known->who) : 0;
}

std::string World::name_of_identity(EntityId identity) const {
    const PersonIndex person = state_->standing.people().find(identity, true);
    if (person == no_person) return {};
    // Standing still knows the name of someone who is remembered after it has gone.
    return state_->people.is_numbered(person) ? state_->people.name_of(person)
                                              : std::string(state_->standing.people().name_of(person));
}

Result<Location> World::location_of(PlanId plan) const {
    const Result<ActivePlan*> found = state_->standing.plans().under_way(plan);
    return found ? Result<Location>((*found)->site.location()) : found.error();
}

std::string_view World::text_of(Name name) const {
    return state_->needs.vocabulary().text_of(name);
}

const GroundSummary& World::ground() const {
    return state_->ground.summary;
}

std::span<const Error> World::warnings() const {
    return state_->warnings.all();
}

std::uint64_t World::ticks() const {
    return state_->clock.ticks;
}

double World::time() const {
    return state_->clock.elapsed();
}

double World::town_time() const {
    return state_->clock.town_time();
}

std::span<const PhaseTime> World::phase_times() const {
    return state_->timer.all();
}

std::size_t Footprint::of_movement(const World& world) {
    return world.state_->movement.bytes() + world.state_->publisher.bytes();
}

std::size_t Footprint::of_standing(const StandingView& standing) {
    return standing.view_->bytes();
}

}  // namespace townsfolk
