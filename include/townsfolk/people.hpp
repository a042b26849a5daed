#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "townsfolk/vector.hpp"

namespace townsfolk {

/// Names one thing in a world. After that thing is removed the handle is stale, and never names another.
template <class Thing>
struct Handle {
    static constexpr bool is_handle = true;

    /// Small, and unique among the things that exist, so it can index an array of your own.
    std::uint32_t index = 0;
    /// 0 names nothing.
    std::uint32_t generation = 0;

    friend constexpr bool operator==(Handle, Handle) = default;
};

using PersonId = Handle<struct Person>;

/// A role, an activity or an animation. `World::text_of` gives its text.
enum class Name : std::uint16_t {};

struct PersonDefinition {
    /// Unique among those in the world; made up if empty.
    std::string name{};
    /// `civilian`, `walker`, `idler` or `player`.
    std::string role = "civilian";
    /// Anyone but a player is moved from here to the nearest ground.
    Point at{};
    int layer = 0;
    /// Need not be a unit vector.
    Vec2 facing{1, 0};
    /// In metres a second. Drawn at random, with a mean of 1.34, if absent.
    std::optional<float> pace{};
    /// Where it goes first. A walker stays there.
    std::optional<Point> goal{};
    int goal_layer = 0;
    /// Whether it is removed on reaching the goal.
    bool leaves_at_goal = false;
    /// Someone to walk with, in place of the role's own routine.
    PersonId companion{};
};

struct PlayerDefinition {
    /// Unique among those in the world; made up if empty.
    std::string name{};
    Point at{};
    int layer = 0;
    Vec2 facing{1, 0};
};

/// What to draw for one person.
struct Body {
    PersonId id{};
    Point position{};
    /// In metres a second.
    Vec2 velocity{};
    /// A unit vector.
    Vec2 facing{};
    Name role{};
    Name activity{};
    /// `idle`, `walk` or `run`.
    Name animation{};
    std::int8_t layer = 0;
    /// It has run off the walkable ground, or is on its way back.
    bool is_in_flight = false;
};

/// What a person wants of its legs, before others are avoided.
struct WalkIntent {
    /// In metres a second.
    Vec2 velocity{};
    /// The way that its route leads, as a unit vector; zero if it does not want to move.
    Vec2 route_direction{};
};

}  // namespace townsfolk
