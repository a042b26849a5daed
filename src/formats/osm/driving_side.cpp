#include <array>

#include "importing.hpp"

namespace townsfolk {
namespace {

/// Longitude and latitude. They stay inside the borders, and so miss some towns rather than claim others.
constexpr auto left_hand_lands = std::to_array<Box>({
    {{-11, 49.8}, {-1.9, 61}},             // Ireland and the west of Britain
    {{-1.9, 50.45}, {1.0, 61}},            // The east of Britain
    {{1.0, 50.95}, {1.5, 53.2}},           // Kent
    {{1.5, 51.8}, {1.8, 53.2}},            // East Anglia
    {{-2.8, 49.1}, {-1.98, 49.75}},        // The Channel Islands
    {{14.1, 35.7}, {14.7, 36.2}},          // Malta
    {{32.2, 34.5}, {34.7, 35.8}},          // Cyprus
    {{122.9, 24}, {131.5, 30}},            // Okinawa
    {{128.6, 30}, {142, 34.68}},           // The south of Japan
    {{132, 34.68}, {142.2, 41.5}},         // Honshu
    {{139.3, 41.4}, {145.4, 45.55}},       // Hokkaido
    {{113.82, 22.15}, {114.45, 22.43}},    // Hong Kong
    {{113.98, 22.43}, {114.45, 22.49}},    // The New Territories
    {{114.09, 22.49}, {114.35, 22.525}},   // Their north
    {{113.532, 22.18}, {113.57, 22.213}},  // Macau
    {{113.549, 22.11}, {113.6, 22.18}},    // Taipa and Coloane
    {{112, -44}, {154, -10.5}},            // Australia
    {{166, -48}, {179, -34}},              // New Zealand
    {{176.8, -19.5}, {180, -16}},          // Fiji
    {{95, -11}, {163, -1}},                // The south of Indonesia to the Solomon Islands
    {{95, -1}, {131, 4.5}},                // The north of Indonesia, and Singapore
    {{109, 4.5}, {119, 7.1}},              // Brunei and Sabah
    {{95, 4.5}, {103.8, 9.8}},             // Aceh and Malaysia
    {{99.7, 9.8}, {102.3, 17.5}},          // The middle of Thailand
    {{98.6, 16.4}, {100.4, 19.65}},        // Its north
    {{102.3, 14.45}, {104.7, 17.5}},       // Its north-east
    {{66.5, 5.8}, {92.2, 27.8}},           // South Asia
    {{71.3, 27.8}, {78.4, 34.5}},          // The Punjab and Delhi
    {{78.4, 27.8}, {84.2, 28.6}},          // The west of Nepal
    {{11.5, -35}, {41, -18.1}},            // Southern Africa
    {{24, -18.1}, {41, -13.5}},            // Zambia and Malawi
    {{31, -13.5}, {41, 3.4}},              // East Africa
    {{57.2, -20.6}, {57.9, -19.9}},        // Mauritius
    {{-78.5, 17.6}, {-76.1, 18.6}},        // Jamaica
    {{-79.3, 23}, {-74, 27.3}},            // The Bahamas
    {{-61.8, 10}, {-59.3, 14.2}},          // Trinidad to Saint Lucia
    {{-59.5, 4}, {-54.5, 7.5}},            // Guyana and Suriname
});

/// In radians, anticlockwise.
double turning_of(std::span<const Point> points) {
    double sum = 0;
    for (std::size_t i = 2; i < points.size(); ++i) {
        const Point before = points[i - 1] - points[i - 2];
        const Point after = points[i] - points[i - 1];
        sum += std::atan2(cross(before, after), dot(before, after));
    }
    return sum;
}

}  // namespace

std::optional<Side> mapped_driving_side(const MapData& map) {
    const auto count = [&](std::string_view side) {
        return std::ranges::count_if(
            map.lines, [&](const MapData::Line& line) { return line.tags["driving_side"] == side; });
    };
    // On one street the tag marks an exception; it tells the rule only where it is common.
    const auto common = std::ssize(map.lines) / 10;
    if (count("left") > common) return Side::left;
    if (count("right") > common) return Side::right;

    // A roundabout is drawn the way that it is driven. Half a turn cannot be a slip of the hand.
    constexpr double least_turning = 3;
    double turning = 0;
    for (const MapData::Line& line : map.lines) {
        if (line.tags.is("junction", {"roundabout"}) && line.tags.is("oneway", {"", "yes"}))
            turning += turning_of(line.points);
    }
    if (std::abs(turning) < least_turning) return std::nullopt;
    return turning > 0 ? Side::right : Side::left;
}

Side driving_side_near(Origin origin) {
    const auto holds = [&](const Box& land) { return land.contains({origin.lon, origin.lat}); };
    return std::ranges::any_of(left_hand_lands, holds) ? Side::left : Side::right;
}

}  // namespace townsfolk
