#include "map_writer.hpp"

namespace townsfolk::test {
namespace {

using testing::ElementsAre;

/// A footway along the x axis, with room for buildings north of it.
class OsmPlaces : public testing::Test {
protected:
    OsmPlaces() { map.way({{-50, 0}, {400, 0}}, "highway=footway"); }

    /// Of 20 by 10 m. Returns its place's id.
    std::string building(double west, const std::string& tags) {
        return "w" + std::to_string(map.ring(rectangle({west, 4}, {west + 20, 14}), tags));
    }

    [[nodiscard]] Place place(const std::string& id) const {
        for (const Place& each : map.import().level.places) {
            if (each.id == id) return each;
        }
        return {};
    }

    /// From west to east.
    [[nodiscard]] std::vector<std::string> kinds() const {
        std::vector<Place> places = map.import().level.places;
        std::ranges::stable_sort(places, {}, [](const Place& each) { return each.at.x; });
        std::vector<std::string> names;
        names.reserve(places.size());
        for (const Place& each : places) names.push_back(each.kind);
        return names;
    }

    MapWriter map;
};

TEST_F(OsmPlaces, ABuildingIsOnePlaceWithItsOwnId) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"building=church amenity=place_of_worship", "worship"},
        {"building=mosque", "worship"},
        {"building=church amenity=theatre", "work"},
        {"building=church amenity=pub", "pub"},
        {"building=yes amenity=restaurant", "cafe"},
        {"building=school", "school"},
        {"building=school amenity=kindergarten", "work"},
        {"building=school name=PS~1~(historical)", "work"},
        {"building=university", "work"},
        {"building=yes tourism=hotel", "work"},
        {"building=yes building:use=office", "work"},
        {"building=yes", "home"}};
    std::vector<std::string> ids;
    ids.reserve(cases.size());
    for (const auto& each : cases) ids.push_back(building(30.0 * count_of(ids), each.first));
    EXPECT_EQ(kinds().size(), cases.size());
    for (std::size_t index = 0; index < cases.size(); ++index)
        EXPECT_EQ(place(ids[index]).kind, cases[index].second) << cases[index].first;
}

TEST_F(OsmPlaces, EachThingHasItsKindOrNone) {
    double west = 0;
    for (const char* tags : {"amenity=pharmacy", "amenity=bank atm=yes", "amenity=bank atm=no",
                             "railway=tram_stop", "railway=subway_entrance"})
        map.node({west += 30, 3}, tags);
    for (const char* tags : {"power=substation", "man_made=storage_tank", "man_made=works"})
        building(west += 30, std::string("building=yes ") + tags);
    EXPECT_THAT(kinds(), ElementsAre("shop", "atm", "bus_stop", "bus_stop", "work"));

    map.node({62, 3}, "amenity=atm");
    map.way({{110, 2}, {130, 2}}, "public_transport=platform tram=yes");
    EXPECT_THAT(kinds(), ElementsAre("shop", "atm", "bus_stop", "bus_stop", "work"));
}

TEST_F(OsmPlaces, HoursKeepWhatCanBeFollowedAndWarnOfTheRest) {
    for (const auto& [given, kept, warning] : std::vector<std::array<std::string, 3>>{
             {"Mo-Fr~08:00-18:00;~Dec~25~off", "Mo-Fr 08:00-18:00; Dec 25 off", ""},
             {"Mo-Fr~08:00-18:00;~Sa~noonish", "Mo-Fr 08:00-18:00", "is left out"},
             {"Mo-Fr~08:00-18:00;~Sa~08:00-sunset", "Mo-Fr 08:00-18:00; Sa 08:00-sunset", "set at 18:00"},
             {"Apr-Oct~10:00-18:00;~Mo~off", "", "always open"},
             {"mornings;~Mo~off", "", "always open"}}) {
        MapWriter with_shop = map;
        with_shop.node({10, 3}, "shop=bakery opening_hours=" + given);
        const ImportedMap imported = with_shop.import();
        EXPECT_EQ(imported.level.places.at(0).hours, kept);
        EXPECT_EQ(imported.warnings.size(), warning.empty() ? 0U : 1U) << given;
        for (const Error& each : imported.warnings) EXPECT_THAT(each.cause, HasSubstr(warning));
    }
}

TEST_F(OsmPlaces, AShopsBuildingKeepsBothItsIds) {
    const std::string id = building(0, "building=yes shop=bakery amenity=cafe");
    EXPECT_EQ(place(id).kind, "cafe");
    EXPECT_EQ(place(id + "-2").kind, "work");
    EXPECT_EQ(kinds().size(), 2U);
}

TEST_F(OsmPlaces, APointInItsOwnBuildingOnlyNamesIt) {
    const std::string church = building(0, "building=church");
    map.node({5, 9}, "amenity=place_of_worship name=St~Anne opening_hours=Su~09:00-12:00");
    building(100, "building=apartments");
    map.node({103, 9}, "amenity=place_of_worship");
    map.node({117, 9}, "amenity=bar name=Nook opening_hours=18:00-02:00");
    EXPECT_THAT(kinds(), ElementsAre("worship", "worship", "home", "pub"));
    EXPECT_EQ(place(church).name, "St Anne");
    EXPECT_EQ(place(church).hours, "Su 09:00-12:00");
}

TEST_F(OsmPlaces, ASchoolsGroundsGiveOneSchool) {
    building(0, "building=yes");
    const std::string main = building(100, "building=school building:levels=3");
    building(200, "building=school name=Gym");
    building(300, "building=yes");
    EXPECT_THAT(kinds(), ElementsAre("home", "school", "school", "home"));

    map.ring(rectangle({-5, 2}, {250, 60}), "amenity=school name=Hill~School");
    map.node({60, 30}, "amenity=school");
    EXPECT_THAT(kinds(), ElementsAre("work", "school", "work", "home"));
    EXPECT_EQ(place(main).name, "Hill School");
    EXPECT_NEAR(place(main).at.y, 4, 0.05);
    EXPECT_NEAR(place(main).floor_area, 600, 3);
}

TEST_F(OsmPlaces, GroundsWithNoBuildingHaveAGateAndACollegeIsNoSchool) {
    map.ring(rectangle({0, 5}, {100, 200}), "amenity=school");
    building(300, "building=school");
    EXPECT_THAT(kinds(), ElementsAre("school", "school"));
    map.ring(rectangle({290, 2}, {350, 60}), "amenity=college");
    EXPECT_THAT(kinds(), ElementsAre("school", "work"));
}

TEST_F(OsmPlaces, FloorIsFootprintTimesStoreys) {
    const std::vector<std::pair<std::string, double>> cases{{"building=yes building:levels=5 height=30", 5},
                                                            {"building=yes height=30", 10},
                                                            {"building=house", 2},
                                                            {"building=apartments building:levels=many", 4},
                                                            {"building=warehouse height=12", 1},
                                                            {"building=church height=60", 1},
                                                            {"building=yes building:levels=1e300", 200}};
    double west = 0;
    for (const auto& [tags, storeys] : cases)
        EXPECT_NEAR(place(building(west += 30, tags)).floor_area / 200, storeys, storeys / 100) << tags;
}

TEST_F(OsmPlaces, PartsAndTenantsShareABuildingsFloor) {
    const std::string id = building(0, "building=apartments building:levels=5");
    EXPECT_NEAR(place(id).floor_area, 1000, 5);
    const int cafe = map.node({3, 9}, "amenity=cafe");
    EXPECT_EQ(place("n" + std::to_string(cafe)).floor_area, 80);
    EXPECT_NEAR(place(id).floor_area, 920, 5);

    map.way({{7, 0}, {7, 30}}, "highway=footway tunnel=building_passage width=2");
    const std::array parts{place(id).floor_area, place(id + "-2").floor_area};
    EXPECT_NEAR(parts[0] + parts[1], 820, 5);
    EXPECT_NEAR(std::ranges::max(parts) / std::ranges::min(parts), 2, 0.05);
}

TEST_F(OsmPlaces, APassageDoesNotMakeTwoOfOne) {
    building(0, "building=school");
    building(200, "building=church");
    building(300, "building=house");
    for (const double x : {7, 207, 307})
        map.way({{x, 0}, {x, 30}}, "highway=footway tunnel=building_passage width=2");
    EXPECT_THAT(kinds(), ElementsAre("work", "school", "worship", "home", "home"));
}

TEST_F(OsmPlaces, ABuildingFullOfOfficesIsNotLivedIn) {
    const std::string block = building(0, "building=yes building:levels=20");
    const std::string flats = building(50, "building=apartments building:levels=20");
    for (const double x : {3, 6, 53, 56, 59}) map.node({x, 9}, "office=company");
    EXPECT_EQ(place(block).kind, "home");
    map.node({9, 9}, "office=company");
    EXPECT_EQ(place(block).kind, "work");
    EXPECT_EQ(place(flats).kind, "home");
}

}  // namespace
}  // namespace townsfolk::test
