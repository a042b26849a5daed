#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace townsfolk {

/// A week's opening times, from the common forms of OpenStreetMap's `opening_hours`.
class OpeningHours {
public:
    /// Minutes since the day's midnight. `to` passes 1440 for a place that closes after the next.
    struct Spell {
        int from = 0;
        int to = 0;
    };

    /// Empty text is always open. Rules for holidays and dates are passed over, as the town has no calendar.
    static std::optional<OpeningHours> parse(std::string_view text);

    /// `seconds` counts from midnight at the start of a Monday.
    [[nodiscard]] bool is_open(double seconds) const;

private:
    bool always_ = false;
    std::array<std::vector<Spell>, 7> days_;
};

}  // namespace townsfolk
