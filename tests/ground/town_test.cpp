#include <set>

#include "opening_hours.hpp"
#include "polygons.hpp"
#include "random.hpp"
#include "support.hpp"

namespace townsfolk::test {
namespace {

/// Of its shapes and its first `places` places.
std::uint64_t checksum_of(const Level& level, std::size_t places) {
    std::uint64_t sum = 0;
    const auto add = [&](double value) {
        sum = scramble(sum + static_cast<std::uint64_t>(std::llround(value * 1e6)));
    };
    const auto add_points = [&](const std::vector<Point>& points) {
        for (const Point point : points) {
            add(point.x);
            add(point.y);
        }
    };
    for (const Road& road : level.roads) add_points(road.points);
    for (const Path& path : level.paths) add_points(path.points);
    for (const Area& area : level.areas) add_points(area.outline);
    for (const Building& building : level.buildings) add_points(building.outline);
    for (const Place& place : std::span(level.places).first(places)) {
        add_points({place.at});
        for (const char letter : place.id + place.kind + place.hours + place.name) add(letter);
    }
    return sum;
}

std::vector<Place> places_of_kind(const Level& level, std::string_view kind) {
    std::vector<Place> places = level.places;
    std::erase_if(places, [&](const Place& place) { return place.kind != kind; });
    return places;
}

TEST(Town, KeepsWhatTheFirstReleaseMade) {
    Level town = generate_town();
    EXPECT_EQ(checksum_of(town, 534), 0x8036011773cb84d2U);
    EXPECT_EQ(checksum_of(generate_town({3, 3}), 155), 0x942b06ea979abc55U);
    EXPECT_EQ(checksum_of(generate_town({9, 7, 3}), 1153), 0x78dc43e3b997c4bcU);
    town.places[533].at.x += 0.01;
    EXPECT_NE(checksum_of(town, 534), 0x8036011773cb84d2U);
}

TEST(Town, HasCafesPubsSchoolsAndWorshipInProportion) {
    for (const auto& [kind, count] : {std::pair("cafe", 14U), {"pub", 7U}, {"school", 2U}, {"worship", 2U}}) {
        std::set<std::string> names;
        for (const Place& place : places_of_kind(generate_town(), kind)) names.insert(place.name);
        EXPECT_EQ(names.size(), count) << kind;
        EXPECT_EQ(places_of_kind(generate_town({12, 10}), kind).size(), 4 * count) << kind;
        EXPECT_FALSE(places_of_kind(generate_town({3, 3}), kind).empty()) << kind;
    }
}

TEST(Town, EveryDoorIsOnAWallWithFloorBehindIt) {
    const std::set<std::string> doors{"home", "work", "shop", "cafe", "pub", "school", "worship"};
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        const Level town = generate_town({.seed = seed});
        const Polygons walls(town.buildings);
        for (const Place& place : town.places) {
            EXPECT_EQ(place.floor_area > 30, doors.contains(place.kind)) << place.id;
            if (!doors.contains(place.kind)) continue;
            EXPECT_TRUE(walls.has_side_near({place.at, place.at + Point{0.01, 0.01}}, 0, 0.05)) << place.id;
            const auto crowds_it = [&](const Place& other) {
                return !place.name.empty() && &other != &place && distance(other.at, place.at) < 1.5;
            };
            EXPECT_TRUE(std::ranges::none_of(town.places, crowds_it)) << place.id;
        }
    }
}

TEST(Town, PubsStayOpenLaterAtWeekends) {
    for (const Place& pub : places_of_kind(generate_town(), "pub")) {
        const OpeningHours hours = OpeningHours::parse(pub.hours).value_or(OpeningHours{});
        for (int night = 0; night < 7; ++night) {
            EXPECT_TRUE(hours.is_open((night * 24 + 23.9) * 3600)) << pub.hours;
            EXPECT_EQ(hours.is_open((night * 24 + 25.9) * 3600), night == 4 || night == 5) << pub.hours;
        }
    }
}

}  // namespace
}  // namespace townsfolk::test
