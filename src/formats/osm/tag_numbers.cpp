#include "tag_numbers.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "text.hpp"

namespace townsfolk {
namespace {

/// Takes the number that the text starts with. A decimal comma will do.
std::optional<double> take_number(std::string_view& text) {
    text = trimmed(text);
    if (text.starts_with('+')) text.remove_prefix(1);
    std::string digits(text.substr(0, 32));
    std::ranges::replace(digits, ',', '.');
    double value = 0;
    const auto [end, error] = fast_float::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error != std::errc() || !std::isfinite(value)) return std::nullopt;
    text = trimmed(text.substr(static_cast<std::size_t>(end - digits.data())));
    return value;
}

}  // namespace

std::optional<double> number_in(std::string_view text) {
    return take_number(text);
}

std::optional<double> metres_in(std::string_view text) {
    constexpr double inch = 0.0254;
    constexpr std::array<std::pair<std::string_view, double>, 8> units{{{"km", 1000},
                                                                        {"cm", 0.01},
                                                                        {"mm", 0.001},
                                                                        {"mi", 1609.344},
                                                                        {"ft", 12 * inch},
                                                                        {"feet", 12 * inch},
                                                                        {"in", inch},
                                                                        {"\"", inch}}};
    const auto number = take_number(text);
    if (!number || *number < 0) return std::nullopt;
    if (text.starts_with('\'')) return (*number * 12 + number_in(text.substr(1)).value_or(0)) * inch;
    const auto unit =
        std::ranges::find_if(units, [&](const auto& known) { return text.starts_with(known.first); });
    return *number * (unit == units.end() ? 1 : unit->second);
}

}  // namespace townsfolk
