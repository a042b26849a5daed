#pragma once

#include <functional>
#include <string>
#include <vector>

#include "json_value.hpp"
#include "opening_hours.hpp"

namespace townsfolk {

inline constexpr std::array<std::string_view, 6> schedule_keys{"hours", "at", "do", "when", "unless", "if"};

/// Game states that must be on and off, and facts that must hold.
struct Circumstances {
    std::vector<std::string> when, unless;
    std::vector<std::pair<std::string, std::string>> facts;

    [[nodiscard]] bool is_empty() const { return when.empty() && unless.empty() && facts.empty(); }
    /// Whether these hold whenever `other` do.
    [[nodiscard]] bool follow_from(const Circumstances& other) const;
};

/// What is done at a place, out of doors. With neither, the place is used as it offers.
struct Doing {
    std::string need;
    /// As JSON.
    std::string steps;

    [[nodiscard]] bool is_given() const { return !need.empty() || !steps.empty(); }
};

struct ScheduleEntry {
    OpeningHours hours;
    /// A place's id, or a kind. `home` and `work` are the person's own.
    std::string at;
    Doing doing;
    Circumstances circumstances;
    /// The file and the place in it, for messages.
    Error source;
};

/// The first entry that holds wins.
using Schedule = std::vector<ScheduleEntry>;

inline bool has_conditions(const Schedule& schedule) {
    return std::ranges::any_of(schedule,
                               [](const ScheduleEntry& entry) { return !entry.circumstances.is_empty(); });
}

/// What only the owner of activities can check. Each reports faults at the value, and may be empty.
struct ScheduleChecks {
    std::function<void(const JsonValue&)> state;
    std::function<void(const JsonValue&)> doing;
};

OpeningHours read_hours(const JsonValue& value);
/// The keys `when`, `unless` and `if`, where present.
void read_circumstances(const JsonValue& object, const ScheduleChecks& checks, Circumstances& into);
Doing read_doing(const JsonValue& value, const ScheduleChecks& checks);
Schedule read_schedule(const JsonValue& list, const ScheduleChecks& checks);
/// The host's. Its faults are at `schedule`.
Result<Schedule> parse_schedule(std::string_view json, const ScheduleChecks& checks);

}  // namespace townsfolk
