#include "archive.hpp"
#include "memory.hpp"
#include "state.hpp"
#include "text.hpp"

namespace townsfolk {
namespace {

Status status_of(const Result<PersonId>& result) {
    return result ? Status{} : result.error();
}

}  // namespace

World::World(std::unique_ptr<State> state) : state_(std::move(state)) {}
World::World(World&&) noexcept = default;
World& World::operator=(World&&) noexcept = default;
World::~World() = default;

Result<World> World::create(const WorldDefinition& definition) {
    for (const Status& check : {check_range("ticksPerSecond", definition.ticks_per_second, 10, 240),
                                check_range("start", definition.start_time, 0, 1e9),
                                check_range("dayLength", definition.day_length, 1, 1e9),
                                check_range("routeBudget", definition.route_budget, 0, 1e9)}) {
        if (!check) return check.error();
    }
    Result<Ground> ground = Ground::build(definition.level);
    if (!ground) return ground.error();
    auto state = std::make_unique<State>(definition, std::move(*ground));
    if (const Status added = state->add_crowd(definition); !added) return added.error();
    return World(std::move(state));
}

Status World::advance(double seconds) {
    constexpr double longest_frame = 0.25;
    if (!(seconds >= 0))
        return Error{.place = "seconds", .cause = "is " + to_text(seconds) + "; time cannot run back"};
    State& state = *state_;
    state.begin_step();
    state.ticks_owed += std::min(seconds, longest_frame) * state.clock.ticks_per_second;
    // Frames of exactly one tick would otherwise now and then run none, and then two.
    constexpr double rounding = 1e-4;
    const auto due = static_cast<int>(state.ticks_owed + rounding);
    for (int tick = 0; tick < due; ++tick) state.tick();
    state.ticks_owed -= due;
    state.drawn_back = static_cast<float>(1 - std::max(0.0, state.ticks_owed));
    state.publish();
    return {};
}

void World::step() {
    state_->begin_step();
    state_->tick();
    state_->drawn_back = 0;
    state_->publish();
}

std::span<const Body> World::bodies() const {
    if (state_->bodies_are_stale) state_->publish();
    return state_->bodies;
}

const Events& World::events() const {
    return state_->events;
}

Result<PersonId> World::add_person(const PersonDefinition& definition) {
    return state_->apply(definition);
}

Result<PersonId> World::add_player(const PlayerDefinition& definition) {
    return add_person({.name = definition.name,
                       .role = "player",
                       .at = definition.at,
                       .layer = definition.layer,
                       .facing = definition.facing});
}

Status World::remove_person(PersonId who) {
    return status_of(state_->apply(RemovePerson{who}));
}

Status World::move_player(PersonId who, Point position, Vec2 facing, std::optional<int> layer) {
    return status_of(state_->apply(MovePlayer{who, position, facing, layer}));
}

Status World::send_to(PersonId who, Location goal, std::optional<float> speed) {
    return status_of(state_->apply(SendTo{who, goal, speed}));
}

Status World::dash(PersonId who, Vec2 velocity, float seconds) {
    return status_of(state_->apply(Dash{who, velocity, seconds}));
}

Status World::set_closed(Location centre, double radius, bool closed) {
    return status_of(state_->apply(SetClosed{centre, radius, closed}));
}

Result<PersonId> World::find_person(std::string_view name) const {
    if (const auto id = state_->people.find(name)) return *id;
    return Error{.cause = "nobody is called \"" + std::string(name) + "\""};
}

std::string World::name_of(PersonId who) const {
    return state_->people.name_of(who);
}

Result<Body> World::body_of(PersonId who) const {
    if (!state_->people.holds(who)) return stale_handle();
    return state_->body_of(who.index);
}

WalkIntent World::intent_of(PersonId who) const {
    if (!state_->people.holds(who)) return {};
    const Navigator& navigator = state_->movement.navigator();
    const Intent& intent = navigator.intents()[who.index];
    return {intent.direction * intent.speed, navigator.route_direction(who.index)};
}

bool World::is_on_ground(Location location) const {
    return is_in_range(location.at) && state_->ground.surface.contains(location.at, location.layer);
}

Result<Location> World::nearest_ground(Location location) const {
    if (!is_in_range(location.at)) return Error{.place = "at", .cause = out_of_range(location.at)};
    const auto spot = state_->ground.surface.nearest_spot(location.at, location.layer);
    if (!spot) return Error{.place = "at", .cause = "has no ground near it"};
    return Location{to_point(spot->at), spot->layer};
}

bool World::has_sight(Location from, Location to) const {
    return is_in_range(from.at) && is_in_range(to.at) && state_->ground.has_sight(from, to);
}

std::span<const PlaceInfo> World::places() const {
    return state_->ground.places;
}

bool World::is_open(std::size_t place) const {
    return place < state_->ground.hours.size() && state_->ground.hours[place].is_open(town_time());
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

std::uint64_t World::hash() const {
    Hasher hasher;
    hasher(*state_);
    return hasher.hash();
}

std::span<const PhaseTime> World::phase_times() const {
    return state_->phase_times;
}

std::size_t World::movement_bytes() const {
    return state_->movement.bytes() + bytes_of(state_->bodies);
}

}  // namespace townsfolk
