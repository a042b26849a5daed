#pragma once

#include <variant>

#include "townsfolk/ground.hpp"
#include "townsfolk/people.hpp"

// Every call that changes a world is one of these values, so a run is its definition and a list of them.

namespace townsfolk {

struct RemovePerson {
    PersonId who;
};

struct MovePlayer {
    PersonId who;
    Point position;
    Vec2 facing;
    std::optional<int> layer;
};

struct SendTo {
    PersonId who;
    Location goal;
    std::optional<float> speed;
};

struct Dash {
    PersonId who;
    Vec2 velocity;
    float seconds = 0;
};

struct SetClosed {
    Location centre;
    double radius = 0;
    bool closed = true;
};

using Command = std::variant<PersonDefinition, RemovePerson, MovePlayer, SendTo, Dash, SetClosed>;

}  // namespace townsfolk
