#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "townsfolk/result.hpp"
#include "townsfolk/vector.hpp"

namespace townsfolk {

/// With at most two decimals, whatever the locale.
std::string to_text(double value);
std::string to_text(Point point);

/// The cause to give for a point that is not finite or is too far out.
std::string out_of_range(Point point);
Error out_of_range(std::string_view place, double value, double low, double high);

/// Fails, at `place`, for a value that is outside `low` to `high` or is not a number.
inline Status check_range(std::string_view place, double value, double low, double high) {
    return value >= low && value <= high ? Status{} : out_of_range(place, value, low, high);
}

/// `list[index]`
std::string item_name(std::string_view list, std::size_t index);

std::string lower_case(std::string_view text);
/// `bus_stop` as `bus stop`.
void append_spaced(std::string& text, std::string_view name);
/// `the smith house` for `smith_house`. An id that is not made of words, such as `shop12`, gives `otherwise`.
std::string id_in_words(std::string_view id, std::string_view otherwise);
/// `a bench` or `an inn`.
std::string with_article(std::string_view name);
/// `1 gate` or `2 gates`. With no `more`, the plural ends in s.
std::string counted(std::size_t count, std::string_view one, std::string_view more = {});
std::string capitalised(std::string text);
std::string_view trimmed(std::string_view text);

/// The known name that `name` is most likely a slip for, if any is close.
std::optional<std::string_view> nearest_name(std::string_view name, std::span<const std::string_view> known);
/// The end of a message, from its semicolon. Empty with no name.
std::string did_you_mean(std::optional<std::string_view> name);

/// `unknown <what> "<name>"`, then the nearest known name, or else all of them.
std::string unknown_name(std::string_view what, std::string_view name,
                         std::span<const std::string_view> known);

/// Minutes since midnight for `H:MM` or `HH:MM`. Hours run up to 48, for times after the next midnight.
std::optional<int> parse_clock_time(std::string_view text);

/// Seconds for `90s`, `10m`, `2h`, `30d`, `1h30m` or a bare number of seconds.
std::optional<double> parse_duration(std::string_view text);
/// Seconds since midnight for `HH:MM`.
std::optional<double> parse_time_of_day(std::string_view text);

/// The town clock starts on the first.
inline constexpr std::array<std::string_view, 7> weekday_names{"Monday", "Tuesday",  "Wednesday", "Thursday",
                                                               "Friday", "Saturday", "Sunday"};
/// Days since Monday, for a day's name or its first two letters or more, in any case.
std::optional<std::size_t> parse_weekday(std::string_view word);
/// Seconds since midnight at the start of Monday for `Sa 09:00`. A time with no day is on the Monday.
std::optional<double> parse_time_of_week(std::string_view text);

/// The milliseconds for which a line of speech stays up: 80 a character of UTF-8, and at least 2,000.
std::int64_t time_to_read(std::string_view text);

}  // namespace townsfolk
