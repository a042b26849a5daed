#pragma once

#include "townsfolk/world.hpp"

namespace townsfolk {

struct EventLine {
    std::uint32_t order = 0;
    /// A constant, which outlives the world.
    std::string_view type;
    PersonId who;
    /// One object, as docs/command-line.md describes it.
    std::string json;
};

/// The events of the last step, in order.
std::vector<EventLine> event_lines(const World& world);

/// Seconds to a thousandth, without trailing zeros.
std::string time_text(double seconds);

}  // namespace townsfolk
