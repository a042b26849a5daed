#include "checks.hpp"
#include "footprint.hpp"
#include "state.hpp"

namespace townsfolk {

Result<PersonId> World::find_person(std::string_view name) const {
    if (const auto id = state_->people.find(name)) return *id;
    if (const Result<Whereabouts> resident = whereabouts(name)) {
        if (resident->person != PersonId{}) return resident->person;
        return Error{.cause = "\"" + std::string(name) + "\" has no body now"};
    }
    return Error{.cause = "nobody is called \"" + std::string(name) + "\""};
}

std::string World::name_of(PersonId who) const {
    return state_->people.name_of(who);
}

Result<Body> World::body_of(PersonId who) const {
    if (!state_->people.holds(who)) return stale_handle();
    if (state_->needs.mind(who.index).is_inside)
        return Error{.cause = "\"" + name_of(who) + "\" is indoors, and has no body"};
    return state_->body_of(who.index);
}

Result<Whereabouts> World::whereabouts(std::string_view name) const {
    std::optional<Whereabouts> found = state_->crowd.whereabouts(state_->resident_named(name));
    if (!found) return Error{.cause = "nobody of the crowd is called \"" + std::string(name) + "\""};
    found->person = found->person.index == no_index ? PersonId{} : state_->people.id_of(found->person.index);
    return *found;
}

CrowdSummary World::crowd() const {
    CrowdSummary summary{.outdoors = state_->crowd.outdoors()};
    for (const Index role : state_->crowd.roles_left_out())
        summary.left_out.emplace_back(state_->needs.vocabulary().roles[role]);
    return summary;
}

void World::bodies_near(Location centre, float radius, std::vector<Body>& found) const {
    found.clear();
    if (!check_location("centre", centre) || !(radius >= 0)) return;
    const Movement& movement = state_->movement;
    const float reach = std::min(radius, static_cast<float>(2 * max_coordinate));
    const auto consider = [&](Index who) {
        if (movement.motions()[who].moved == Moved::absent) return;
        const Body body = state_->body_of(who);
        if (body.layer == centre.layer && distance(body.position, centre.at) <= radius) found.push_back(body);
    };
    movement.for_each_maybe_near(Site::of(centre), reach, consider);
    for (const auto& player : state_->players) consider(player.who);
    const auto index_of = [](const Body& body) { return body.id.index; };
    std::ranges::sort(found, {}, index_of);
    found.erase(std::ranges::unique(found, {}, index_of).begin(), found.end());
}

std::span<const CrossingInfo> World::crossings() const {
    return state_->ground.listed_crossings;
}

bool World::is_occupied(std::size_t crossing) const {
    return crossing < crossings().size() &&
           state_->roadway.is_occupied(state_->ground.crossing_listed_at[crossing]);
}

bool World::is_green(std::size_t crossing) const {
    return crossing < crossings().size() &&
           state_->movement.navigator().signals().is_green(state_->ground.crossing_listed_at[crossing]);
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
    if (!state_->people.holds(who)) return {};
    const Navigator& navigator = state_->movement.navigator();
    const Intent& intent = navigator.intents()[who.index];
    return {intent.direction * intent.speed, navigator.walkers().route_direction(who.index)};
}

std::vector<Point> World::route_of(PersonId who) const {
    return state_->people.holds(who) ? state_->movement.navigator().walkers().corners_ahead(who.index)
                                     : std::vector<Point>{};
}

float World::fear_of(PersonId who) const {
    return state_->people.holds(who) ? std::clamp(state_->needs.minds().fear(who.index), 0.0F, 1.0F) : 0;
}

PersonId World::leader_of(PersonId who) const {
    if (!state_->people.holds(who)) return {};
    const Trip& trip = state_->movement.navigator().walkers().trip(who.index);
    return trip.order == Order::accompany && trip.leader != no_index ? state_->people.id_of(trip.leader)
                                                                     : PersonId{};
}

bool World::is_on_ground(Location location) const {
    return is_in_range(location.at) && state_->ground.surface.contains(location.at, location.layer);
}

Result<Location> World::nearest_ground(Location location) const {
    if (const Status valid = check_location("at", location); !valid) return valid.error();
    const auto spot = state_->ground.surface.nearest_spot(Site::of(location));
    if (!spot) return Error{.place = "at", .cause = "has no ground near it"};
    return spot->site().location();
}

bool World::has_sight(Location from, Location to) const {
    return is_in_range(from.at) && is_in_range(to.at) && state_->ground.has_sight(from, to);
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
    return state_->places.find(place) != nullptr && state_->needs.is_open(place.index);
}

PlaceUse World::use_of(PlaceId place) const {
    PlaceUse use;
    if (state_->places.find(place) == nullptr) return use;
    const Occupancy& occupancy = state_->needs.actors().occupancy();
    for (const SlotUse& slot : occupancy[place.index].slots)
        use.slots.push_back(slot.is_taken() ? state_->people.id_of(slot.owner) : PersonId{});
    for (Index who = occupancy[place.index].first_queued; who != no_index; who = occupancy.next_in_queue(who))
        use.queue.push_back(state_->people.id_of(who));
    return use;
}

std::vector<Name> World::offers_of(PlaceId place) const {
    std::vector<Name> offers;
    if (state_->places.find(place) == nullptr) return offers;
    const NeedsSystem& needs = state_->needs;
    for (const Index need : needs.place_offers()[place.index].offers) {
        const Need& rule = needs.rules().needs[need];
        if (rule.condition.holds(needs.actors().states(), rule.condition.has)) offers.push_back(rule.name);
    }
    return offers;
}

Result<float> World::urgency_of(PersonId who, std::string_view need) const {
    if (!state_->people.holds(who)) return stale_handle();
    return state_->needs.urgency(who.index, need);
}

bool World::is_on(std::string_view state) const {
    return state_->needs.is_on(state);
}

Result<std::string> World::explain(PersonId who) const {
    if (!state_->people.holds(who)) return stale_handle();
    std::string text = state_->needs.explain(who.index, [&](Target target) {
        if (target.person != no_index) return name_of(state_->people.id_of(target.person));
        if (const PlaceInfo* const place = state_->place_at(target.place))
            return place->kind + " \"" + place->id + "\"";
        if (!state_->needs.actors().layouts().is_present(target.place))
            return std::string("a place that is gone");
        std::string kind = "a ";
        append_spaced(kind,
                      state_->needs.vocabulary().kinds[state_->needs.place_offers()[target.place].kind]);
        return kind;
    });
    const Index self = state_->characters[who.index].self;
    if (self == no_index) return text;
    return text + state_->wariness.explain(who.index) + state_->staging.explain(self) +
           *standing().explain(identity_of(who));
}

StandingView World::standing() const {
    return StandingView(state_->standing);
}

EntityId World::identity_of(PersonId who) const {
    return state_->people.holds(who) ? state_->standing.people().id_of(state_->characters[who.index].self)
                                     : 0;
}

EntityId World::identity_of(std::string_view name) const {
    if (const auto id = state_->people.find(name)) return identity_of(*id);
    const Index number = state_->resident_named(name);
    return number <= state_->standing.people().resident_count() ? number : 0;
}

std::string World::name_of_identity(EntityId identity) const {
    const Index self = state_->standing.people().find(identity, true);
    if (self == no_index) return {};
    return self < state_->standing.people().resident_count()
               ? "#" + std::to_string(identity)
               : std::string(state_->standing.people().name_of(self));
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
    return state_->warnings;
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
    return state_->phase_times;
}

std::size_t Footprint::of_movement(const World& world) {
    return world.state_->movement.bytes() + world.state_->bodies.capacity() * (sizeof(Body) - sizeof(Shown));
}

std::size_t Footprint::of_standing(const StandingView& standing) {
    return standing.view_->bytes();
}

}  // namespace townsfolk
