#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace townsfolk {

/// The parts of the state that a replay tells apart, in the order in which a tick comes to them.
enum class System : std::uint8_t { crowd, movement, needs, social, standing, hazards };
inline constexpr std::array<std::string_view, 6> system_names{"crowd",  "movement", "needs",
                                                              "social", "standing", "hazards"};

}  // namespace townsfolk
