#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "townsfolk/activity.hpp"
#include "townsfolk/handle.hpp"
#include "townsfolk/hazards.hpp"
#include "townsfolk/moving.hpp"
#include "townsfolk/personality.hpp"
#include "townsfolk/residents.hpp"
#include "townsfolk/street.hpp"
#include "townsfolk/urgency.hpp"
#include "townsfolk/vector.hpp"

namespace townsfolk {

struct PersonDefinition {
    /// Unique among those in the world; made up if empty.
    std::string name{};
    /// One of the content's roles.
    std::string role = "civilian";
    /// Anyone but a player or a dummy is moved from here to the nearest ground.
    Point at{};
    int layer = 0;
    float height = 0;
    /// Need not be a unit vector.
    Vec2 facing{1, 0};
    /// From 0.1 to 8 metres a second. Drawn at random, with a mean of 1.34, if absent.
    std::optional<float> pace{};
    /// Where it goes first. A walker stays there; for a commuter it is the far end.
    std::optional<Point> goal{};
    int goal_layer = 0;
    float goal_height = 0;
    /// Whether it is removed on reaching the goal.
    bool leaves_at_goal = false;
    /// Someone to walk with, in place of the role's own routine.
    PersonId companion{};
    /// Beyond the role's, or the role's with an urgency.
    std::vector<Urgency> needs{};
    Personality personality{};
    /// Where its role is played. For a role that needs one, the nearest of its kinds if this names nothing.
    PlaceId place{};
    /// For what it says and to whom. The role's, if empty.
    std::string faction{};
    std::string state{};
    std::vector<Resistance> resistances{};
    /// As the world's definition has it, if absent.
    std::optional<MovedBy> moved_by{};
    /// What others call it. With any of these three it has a record, whose rest is filled in.
    std::string full_name{};
    std::optional<int> age{};
    Sex sex = Sex::unset;
};

struct PlayerDefinition {
    /// Unique among those in the world; made up if empty.
    std::string name{};
    Point at{};
    int layer = 0;
    float height = 0;
    Vec2 facing{1, 0};
    View view{};
    std::string faction{};
    Personality personality{};
};

struct PlanProposal {
    PersonId who{};
    std::string name{};
    /// Whom to invite. If empty, the proposer chooses; so it does for the target and the place.
    std::vector<PersonId> with{};
    PersonId target{};
    PlaceId place{};
    /// If absent, it is public when the proposer expects to succeed.
    std::optional<bool> is_public{};
    /// It does not end until `decide_plan`.
    bool host_decides = false;
};

struct PlanMove {
    /// Unless a place is named, they look for a lonely one, or with this a busy one.
    bool is_public = false;
    PlaceId place{};
    /// Of the town clock, from 0 to 8,784. They part, and gather again then.
    double hours_later = 0;
};

enum class Gait : std::uint8_t { idle, walk, run };

/// What to draw for one person.
struct Body {
    PersonId id{};
    Point position{};
    /// In metres a second. For the host's controller, this and `facing` are what is wanted of it.
    Vec2 velocity{};
    /// A unit vector.
    Vec2 facing{};
    Name role{};
    Name activity{};
    /// `idle`, `walk`, `run`, or what an activity has the whole body play.
    Name animation{};
    /// An animation of the hands, to play on top of that; and the item in them. Either may be none.
    Name gesture{};
    Name carried{};
    Gait gait = Gait::idle;
    std::int8_t layer = 0;
    /// It has run off the walkable ground, or is on its way back.
    bool is_in_flight = false;
    MovedBy moved_by = MovedBy::library;
    /// That of the ground under it. In a flat level, and for a body that the host moves, as it was last
    /// given.
    float height = 0;
    /// Whom it looks at. If nobody, it looks the way that it faces.
    PersonId gaze{};
};

/// What a person wants of its legs, before others are avoided.
struct WalkIntent {
    /// In metres a second.
    Vec2 velocity{};
    /// The way that its route leads, as a unit vector; zero if it does not want to move.
    Vec2 route_direction{};
};

}  // namespace townsfolk
