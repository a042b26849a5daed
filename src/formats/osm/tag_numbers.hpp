#pragma once

#include <optional>
#include <string_view>

namespace townsfolk {

/// The number that a tag's value starts with.
std::optional<double> number_in(std::string_view text);
/// From metres, another unit, or feet and inches as in 16'3".
std::optional<double> metres_in(std::string_view text);

}  // namespace townsfolk
