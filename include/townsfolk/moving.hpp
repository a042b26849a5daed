#pragma once

#include <cstdint>
#include <optional>

#include "townsfolk/activity.hpp"
#include "townsfolk/ground.hpp"

namespace townsfolk {

/// Who moves a person's body. In both of the host's ways it calls `World::report_bodies` every frame.
enum class MovedBy : std::uint8_t {
    library,
    /// The host takes `Body::velocity` and `Body::facing` as what is wanted, with others already avoided.
    host_controller,
    /// The host takes each `Destination`, finds its own way there, and answers its ticket.
    host_navigation
};

/// Where the host's body really is.
struct BodyReport {
    PersonId who{};
    Point position{};
    float height = 0;
    /// The storey. If absent it stays, or changes as the level's paths do.
    std::optional<int> layer{};
};

/// What is asked of the host's navigation. Each takes the place of the last.
struct Destination {
    enum class Kind : std::uint8_t {
        /// Stand, and turn to `Body::facing`.
        stop,
        /// To be answered: `done` on coming within `tolerance`, or as near as the host's ground allows.
        go,
        /// Keeping up with a companion, and running from danger. Neither needs an answer.
        follow,
        flee
    };

    Kind kind = Kind::stop;
    /// It may be a little off the host's ground, and for `flee` a long way.
    Location to{};
    /// In metres, and metres a second.
    float tolerance = 0;
    float speed = 0;
    Ticket ticket{};
};

}  // namespace townsfolk
