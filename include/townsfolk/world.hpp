#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "townsfolk/events.hpp"
#include "townsfolk/ground.hpp"
#include "townsfolk/level.hpp"
#include "townsfolk/people.hpp"
#include "townsfolk/result.hpp"
#include "townsfolk/tasks.hpp"

namespace townsfolk {

struct RoleShare {
    std::string role{};
    /// Relative to the other roles' weights.
    double weight = 1;
};

struct WorldDefinition {
    Level level{};
    /// How many to spread over the ground; absent suits the level's size.
    std::optional<int> people = 0;
    std::uint64_t seed = 1;
    /// The mix of those people; empty is an everyday one.
    std::vector<RoleShare> roles{};
    /// The share of them, 0 to 1, who walk in twos and threes. If absent, 0.3 in the everyday mix and 0 in
    /// others.
    std::optional<double> in_company{};
    /// The town clock at the start, in seconds since midnight on a Monday.
    double start_time = 12 * 3600;
    /// The seconds that a day of the town clock takes.
    double day_length = 24 * 3600;
    /// From 10 to 240.
    int ticks_per_second = 30;
    /// Links that route searches may look at in one tick; 0 suits the number of people.
    int route_budget = 0;
    ParallelFor parallel_for{};
};

/// What the last tick spent in one of its phases.
struct PhaseTime {
    std::string_view name;
    double seconds = 0;
};

/// A town and its people. The same definition and calls give the same world, bit for bit.
/// Use it from one thread at a time. What it returns by view lasts until the next call that is not const.
class World {
public:
    static Result<World> create(const WorldDefinition& definition);

    World(World&&) noexcept;
    World& operator=(World&&) noexcept;
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World();

    /// Runs as many ticks as are due after `seconds` more, up to a quarter of a second's worth, so that one
    /// slow frame does not cause another. Bodies are then placed between ticks, for smooth drawing.
    Status advance(double seconds);
    /// Runs exactly one tick.
    void step();

    [[nodiscard]] std::span<const Body> bodies() const;
    [[nodiscard]] const Events& events() const;
    [[nodiscard]] std::string_view text_of(Name name) const;

    Result<PersonId> add_person(const PersonDefinition& definition);
    /// A body that the host moves and others step round.
    Result<PersonId> add_player(const PlayerDefinition& definition);
    Status remove_person(PersonId who);
    /// The player stays on its layer unless one is given.
    Status move_player(PersonId who, Point position, Vec2 facing, std::optional<int> layer = {});
    /// Sends someone to the ground nearest `goal`, at `speed` metres a second or else its own pace.
    Status send_to(PersonId who, Location goal, std::optional<float> speed = {});
    /// Makes someone run straight for up to 25 seconds, off the ground if need be. Buildings stop it.
    /// It then returns to the nearest ground and takes up what it was doing.
    Status dash(PersonId who, Vec2 velocity, float seconds);
    /// Closes, or reopens, the stretches of path that come within `radius` metres of a point.
    Status set_closed(Location centre, double radius, bool closed);

    [[nodiscard]] Result<PersonId> find_person(std::string_view name) const;
    /// Also known for someone who left in the last step. Empty for other stale handles.
    [[nodiscard]] std::string name_of(PersonId who) const;
    [[nodiscard]] Result<Body> body_of(PersonId who) const;
    /// All zero for a stale handle.
    [[nodiscard]] WalkIntent intent_of(PersonId who) const;

    [[nodiscard]] bool is_on_ground(Location location) const;
    [[nodiscard]] Result<Location> nearest_ground(Location location) const;
    /// Whether two points are on one layer with no building between them.
    [[nodiscard]] bool has_sight(Location from, Location to) const;
    [[nodiscard]] std::span<const PlaceInfo> places() const;
    /// By its hours and the town clock. `place` counts along `places()`.
    [[nodiscard]] bool is_open(std::size_t place) const;
    [[nodiscard]] const GroundSummary& ground() const;
    /// What is legal but suspect, in the level and in calls so far.
    [[nodiscard]] std::span<const Error> warnings() const;

    [[nodiscard]] std::uint64_t ticks() const;
    /// Seconds since the world began.
    [[nodiscard]] double time() const;
    /// The town clock, in seconds since midnight on the first Monday.
    [[nodiscard]] double town_time() const;
    /// Of the whole state: equal for two worlds that have had the same history.
    [[nodiscard]] std::uint64_t hash() const;
    [[nodiscard]] std::span<const PhaseTime> phase_times() const;
    /// The memory held for moving people, bodies and routes included.
    [[nodiscard]] std::size_t movement_bytes() const;

private:
    struct State;
    explicit World(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace townsfolk
