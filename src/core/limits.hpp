#pragma once

#include <cstdint>
#include <string>

// What is refused as too much, before it can cost much time or memory. docs/limits.md lists them.

namespace townsfolk {

inline constexpr std::uint64_t mebibyte = 1U << 20U;
inline constexpr std::uint64_t largest_text = 256 * mebibyte;
inline constexpr std::uint64_t largest_save = 2047 * mebibyte;

inline constexpr std::size_t deepest_nesting = 64;
inline constexpr std::size_t most_values = 20'000'000;
inline constexpr std::size_t longest_list = 2'000'000;
inline constexpr std::size_t most_messages = 10'000;

/// Zones, obstacles, artefacts, and the names in one section of the content.
inline constexpr std::size_t most_of_a_kind = 20'000;
inline constexpr std::size_t most_roles = 1000;
inline constexpr std::size_t most_triangles = 2'000'000;
/// To cut an area into triangles takes the square of this.
inline constexpr std::size_t most_points_with_heights = 10'000;
/// In metres; a gate too.
inline constexpr double widest_obstacle = 1000;
inline constexpr std::size_t most_obstacle_points = 256;
/// With room for the vehicles that stand.
inline constexpr std::size_t most_obstacle_slots = 10 * most_of_a_kind;

inline std::string one_too_many(std::size_t most) {
    return "is one too many; there can be " + std::to_string(most);
}

inline std::string too_large(std::uint64_t largest) {
    return "is larger than the limit of " + std::to_string(largest / mebibyte) + " MiB";
}

}  // namespace townsfolk
