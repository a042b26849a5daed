#pragma once

#include <fast_float/fast_float.h>

#include <charconv>
#include <optional>
#include <string_view>

namespace townsfolk {

/// Nothing unless all of the text is one number. It is for the map readers, since Apple's `from_chars` reads
/// no fractions.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
    Number number = 0;
    const char* const last = text.data() + text.size();
    const auto [end, error] = [&] {
        if constexpr (std::is_floating_point_v<Number>) {
            return fast_float::from_chars(text.data(), last, number);
        } else {
            return std::from_chars(text.data(), last, number);
        }
    }();
    return error == std::errc() && end == last ? std::optional(number) : std::nullopt;
}

}  // namespace townsfolk
