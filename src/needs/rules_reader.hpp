#pragma once

#include <array>
#include <string_view>

namespace townsfolk {

/// Of a need, and of an offer that differs from the usual.
inline constexpr std::array<std::string_view, 13> pairing_keys{
    "steps",    "answer",       "uses", "chance", "range", "cooldown", "least",
    "patience", "longestQueue", "when", "unless", "has",   "lacks"};
inline constexpr std::array<std::string_view, 7> need_keys{"alone",        "growsIn",     "lowest", "highest",
                                                           "leastBravery", "despiteFear", "tier"};
inline constexpr std::array<std::string_view, 6> role_keys{"like",    "needs",       "offers",
                                                           "routine", "restsAtGoal", "bravery"};
inline constexpr std::array<std::string_view, 3> kind_keys{"needs", "offers", "slots"};
inline constexpr std::array<std::string_view, 2> item_keys{"needs", "offers"};
inline constexpr std::array<std::string_view, 2> state_keys{"from", "to"};

}  // namespace townsfolk
