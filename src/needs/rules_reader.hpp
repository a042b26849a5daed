#pragma once

#include <array>
#include <string_view>

namespace townsfolk {

/// Of a need, and of an offer that differs from the usual.
inline constexpr std::array<std::string_view, 14> pairing_keys{
    "reserves", "steps",    "answer",       "uses", "chance", "range", "cooldown",
    "least",    "patience", "longestQueue", "when", "unless", "has",   "lacks"};
inline constexpr std::array<std::string_view, 14> need_keys{
    "state",   "on",           "otherwise",   "everybody", "alone",    "growsIn",    "lowest",
    "highest", "leastBravery", "despiteFear", "tier",      "idleOnly", "metIndoors", "purpose"};
/// From `pace` on, they are read by the pedestrians, and `schedule` by lives.
inline constexpr std::array<std::string_view, 24> role_keys{
    "like",        "needs",   "offers", "routine", "restsAtGoal",   "bravery", "pace",       "place",
    "onePerPlace", "wants",   "kerbs",  "leads",   "fixed",         "reports", "share",      "commutes",
    "state",       "faction", "speaks", "plans",   "residentsOnly", "errands", "atWeekends", "schedule"};
inline constexpr std::array<std::string_view, 4> kind_keys{"needs", "offers", "slots", "door"};
inline constexpr std::array<std::string_view, 3> item_keys{"needs", "offers", "leftAtHome"};
inline constexpr std::array<std::string_view, 2> state_keys{"from", "to"};

}  // namespace townsfolk
