#pragma once

#include <cstdint>
#include <optional>

#include "townsfolk/activity.hpp"
#include "townsfolk/ground.hpp"

namespace townsfolk {

/// Who moves a person's body. In both of the host's ways it calls `World::report_bodies` every frame.
enum class MovedBy : std::uint8_t {
    /// The library moves it, and the host only draws it.
    library,
    /// The host takes `Body::velocity` and `Body::facing` as what is wanted, with others already avoided.
    host_controller,
    /// The host takes each `Destination`, finds its own way there, and answers its ticket.
    host_navigation
};

/// Where the host's body really is.
struct BodyReport {
    /// Whose body it is.
    PersonId who{};
    /// Where it is, in metres.
    Point position{};
    /// Metres up, from -8,000 to 8,000. In a level with heights it picks the floor.
    float height = 0;
    /// The storey that it is on, from -8 to 15. If absent it stays, or changes as the level's paths do.
    std::optional<int> layer{};
};

/// What is asked of the host's navigation. Each takes the place of the last.
struct Destination {
    /// What the host's navigation is to do.
    enum class Kind : std::uint8_t {
        /// Stand, and turn to `Body::facing`.
        stop,
        /// Go there, and answer `done` on coming within `tolerance`, or as near as the host's ground allows.
        go,
        /// Keep up with a companion. It needs no answer.
        follow,
        /// Run from danger. It needs no answer.
        flee
    };

    /// Whether to stop, go, keep up with a companion or run from danger.
    Kind kind = Kind::stop;
    /// Where to go. It may be a little off the host's ground, and for `flee` a long way.
    Location to{};
    /// How near counts as having arrived, in metres.
    float tolerance = 0;
    /// How fast to go, in metres a second.
    float speed = 0;
    /// What to give to `World::answer` when a `go` has arrived or failed.
    Ticket ticket{};
};

}  // namespace townsfolk
