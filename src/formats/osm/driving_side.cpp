#include <array>

#include "geometry.hpp"
#include "way_tags.hpp"

namespace townsfolk {
namespace {

/// Longitude and latitude. They stay inside the borders, and so miss some towns rather than claim others.
constexpr std::array<Box, 19> left_hand_lands{{
    {{-11, 49.8}, {1.0, 61}},        // Britain and Ireland
    {{1.0, 51.06}, {1.8, 53.2}},     // Kent and East Anglia
    {{14.1, 35.7}, {14.7, 36.2}},    // Malta
    {{32.2, 34.5}, {34.7, 35.8}},    // Cyprus
    {{129.6, 30}, {146, 41.5}},      // Japan
    {{139.5, 41.5}, {146, 45.6}},    // Hokkaido
    {{113.8, 22.1}, {114.5, 22.5}},  // Hong Kong
    {{112, -48}, {179, -10.5}},      // Australia and New Zealand
    {{95, -10.5}, {141, 4.5}},       // Indonesia and Singapore
    {{98, 4.5}, {104, 9.8}},         // Malaysia
    {{99.7, 9.8}, {102.3, 17.8}},    // Thailand
    {{66.5, 5.8}, {92.2, 28}},       // South Asia
    {{71.3, 28}, {79, 34.5}},        // The Punjab and Delhi
    {{11.5, -35}, {41, -17.5}},      // Southern Africa
    {{25, -17.5}, {41, -13.5}},      // Zambia and Malawi
    {{31, -13.5}, {41, 3.4}},        // East Africa
    {{57.2, -20.6}, {57.9, -19.9}},  // Mauritius
    {{-78.5, 17.6}, {-76.1, 18.6}},  // Jamaica
    {{-61.9, 10}, {-59.3, 14.2}},    // Trinidad to Saint Lucia
}};

}  // namespace

Side side_kept_in(const MapData& map) {
    const auto count = [&](std::string_view side) {
        return std::ranges::count_if(
            map.lines, [&](const MapData::Line& line) { return line.tags["driving_side"] == side; });
    };
    // On one street the tag marks an exception; it tells the rule only where it is common.
    const auto common = std::ssize(map.lines) / 10;
    if (count("left") > common) return Side::left;
    if (count("right") > common) return Side::right;
    const auto holds_map = [&](const Box& land) { return land.contains({map.origin.lon, map.origin.lat}); };
    return std::ranges::any_of(left_hand_lands, holds_map) ? Side::left : Side::right;
}

}  // namespace townsfolk
