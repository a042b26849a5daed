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

/// Someone who acts by a role, for `World::add_person`.
struct PersonDefinition {
    /// Its name, unique in the world. One is made up if this is empty.
    std::string name{};
    /// One of the content's roles. Default: `civilian`.
    std::string role = "civilian";
    /// Where it starts, in metres. Anyone but a player or a dummy is moved from there to the nearest ground.
    Point at{};
    /// The storey or bridge deck that it is on, from -8 to 15. The street is 0.
    int layer = 0;
    /// Metres up, from -8,000 to 8,000. In a level with heights it picks the floor.
    float height = 0;
    /// The way that it faces, of any length. Default: east.
    Vec2 facing{1, 0};
    /// Its walking speed, from 0.1 to 8 metres a second. Drawn at random, with a mean of 1.34, if absent.
    std::optional<float> pace{};
    /// Where it goes first, in metres; nowhere if absent. A walker stays there; for a commuter it is the far
    /// end.
    std::optional<Point> goal{};
    /// The storey or bridge deck of `goal`, from -8 to 15.
    int goal_layer = 0;
    /// The height of `goal`, from -8,000 to 8,000 m.
    float goal_height = 0;
    /// Whether it is removed on reaching `goal`, which must then be given.
    bool leaves_at_goal = false;
    /// Someone to walk with, in place of the role's own routine; nobody by default. It cannot be given with a
    /// `goal`.
    PersonId companion{};
    /// Needs beyond the role's, or of the role's, each with its urgency at the start.
    std::vector<Urgency> needs{};
    /// Its confidence, temper and attributes, for standing and plans.
    Personality personality{};
    /// Where its role is played. For a role that needs one, the nearest of its kinds if this names nothing.
    PlaceId place{};
    /// Its faction, for what it says and to whom. If empty, the role's.
    std::string faction{};
    /// Its state for speech, such as `camp` or `patrol`. If empty, the role's.
    std::string state{};
    /// For each type of hazard, the share of the damage that it is spared. None by default.
    std::vector<Resistance> resistances{};
    /// Who moves its body. If absent, as `WorldDefinition::moved_by` has it.
    std::optional<MovedBy> moved_by{};
    /// What others call it. With this, an age or a sex it has a record, whose rest is filled in.
    std::string full_name{};
    /// Its age in years, from 0 to 120. If absent, a record's is left to the dice.
    std::optional<int> age{};
    /// Its sex. With `unset`, a record's is left to its name or the dice.
    Sex sex = Sex::unset;
};

/// Someone whom the host moves, for `World::add_player`.
struct PlayerDefinition {
    /// Its name, unique in the world. One is made up if this is empty.
    std::string name{};
    /// Where it starts, in metres.
    Point at{};
    /// The storey or bridge deck that it is on, from -8 to 15. The street is 0.
    int layer = 0;
    /// Metres up, from -8,000 to 8,000. In a level with heights it picks the floor.
    float height = 0;
    /// The way that it faces, of any length. Default: east.
    Vec2 facing{1, 0};
    /// What it can see: 70 m all round by default. No body appears or goes in that, except at a door.
    View view{};
    /// Its faction, for how others greet it; may be empty.
    std::string faction{};
    /// Its confidence, temper and attributes, for standing and plans.
    Personality personality{};
};

/// A plan for someone in a world to propose.
struct PlanProposal {
    /// Who proposes it.
    PersonId who{};
    /// The plan's name, from the content or from `add_plan`.
    std::string name{};
    /// Whom to invite. If there are none, the proposer chooses.
    std::vector<PersonId> with{};
    /// Whom it is aimed at. If this names nobody, the proposer chooses.
    PersonId target{};
    /// Where it is carried out. If this names nothing, the proposer chooses.
    PlaceId place{};
    /// Whether it is carried out where others can see. If absent, it is when the proposer expects to succeed.
    std::optional<bool> is_public{};
    /// Whether it goes on until the host ends it with `decide_plan`.
    bool host_decides = false;
};

/// Where and when a plan is to be carried out instead, for `World::move_plan`.
struct PlanMove {
    /// Whether it is to be seen. Unless a `place` is named, they then look for a busy one, and otherwise a
    /// lonely one.
    bool is_public = false;
    /// Where to carry it out. If this names nothing, they look for a place.
    PlaceId place{};
    /// By how many hours of the town clock it is put off, from 0 to 8,784. They part, and gather again then.
    double hours_later = 0;
};

/// How fast a body moves its legs.
enum class Gait : std::uint8_t { idle, walk, run };

/// What to draw for one person.
struct Body {
    /// Whose body it is.
    PersonId id{};
    /// Where it is, in metres.
    Point position{};
    /// Its velocity in metres a second. For the host's controller, the velocity that is wanted of it.
    Vec2 velocity{};
    /// The way that it faces, as a unit vector. For the host's controller, the way that is wanted of it.
    Vec2 facing{};
    /// Its role, for `World::text_of`.
    Name role{};
    /// What it is doing, for `World::text_of`.
    Name activity{};
    /// What the whole body plays, for `World::text_of`: `idle`, `walk`, `run` or an activity's animation.
    Name animation{};
    /// An animation of the hands to play on top of `animation`, for `World::text_of`; or none.
    Name gesture{};
    /// The item in its hands, for `World::text_of`; or none.
    Name carried{};
    /// Whether it stands, walks or runs.
    Gait gait = Gait::idle;
    /// The storey or bridge deck that it is on, from -8 to 15. The street is 0.
    std::int8_t layer = 0;
    /// Whether it has run off the walkable ground, or is on its way back.
    bool is_in_flight = false;
    /// Who moves it: the library or the host.
    MovedBy moved_by = MovedBy::library;
    /// The height of the ground under it, in metres. In a flat level, and for a body that the host moves, as
    /// it was last given.
    float height = 0;
    /// Whom it looks at. If nobody, it looks the way that it faces.
    PersonId gaze{};
};

/// What a person wants of its legs, before others are avoided.
struct WalkIntent {
    /// The velocity that it wants, in metres a second.
    Vec2 velocity{};
    /// The way that its route leads, as a unit vector; zero if it does not want to move.
    Vec2 route_direction{};
};

}  // namespace townsfolk
