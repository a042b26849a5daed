#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "calendar.hpp"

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
    /// The cause of the error for a text that `parse` refuses.
    static std::string unreadable(const std::string& text);

    /// `seconds` counts from midnight at the start of a Monday.
    [[nodiscard]] bool is_open(double seconds) const;
    [[nodiscard]] bool is_always_open() const { return always_; }
    [[nodiscard]] bool is_ever_open() const;
    static constexpr std::string_view taken_as_open =
        "what cannot be read, or holds only on some dates, is taken as always open";
    /// What had to be assumed in reading it; empty if nothing was.
    [[nodiscard]] std::string_view doubt() const { return doubt_; }
    /// When it next closes, or `limit` if that comes first; `time` itself if it is closed.
    [[nodiscard]] Seconds open_until(Seconds time, Seconds limit) const;
    /// Calls `visit` with the part of each spell that lies within `period`. They may overlap.
    void for_each_spell(Period period, const auto& visit) const {
        if (always_) return visit(period);
        for (Seconds day = day_of(period.from) - 1; day * seconds_a_day < period.until; ++day) {
            for (const Spell spell : days_[weekday_of(day)]) {
                const Period part = period.within({day * seconds_a_day + Seconds{60} * spell.from,
                                                   day * seconds_a_day + Seconds{60} * spell.to});
                if (part.length() > 0) visit(part);
            }
        }
    }

private:
    bool always_ = false;
    std::string_view doubt_;
    std::array<std::vector<Spell>, 7> days_;
};

}  // namespace townsfolk
