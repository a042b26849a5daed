#include "townsfolk/level_file.hpp"
#include "support.hpp"

namespace townsfolk::test {
namespace {

const std::string plain_level =
    R"({"paths": [{"points": [[0, 0], [9, 0]], "width": 2}], "credit": "Zoë, // ]"})";

std::string as_utf16(const std::string& latin, bool is_big_endian) {
    std::string bytes = is_big_endian ? "\xfe\xff" : "\xff\xfe";
    for (const char letter : latin)
        bytes += is_big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
    return bytes;
}

TEST(LevelFile, ReadsBackWhatItWrote) {
    Level town = generate_town();
    town.keep = Side::left;
    town.origin = Origin{60.17, 24.94};
    town.places[0].name = "\"Ж\"\n";
    town.paths[0].signals = true;
    const Result<Level> read = parse_level(to_json(town));
    ASSERT_TRUE(read) << read.error().message();
    EXPECT_EQ(to_json(*read), to_json(town));
    EXPECT_EQ(world_of({.level = *read, .people = 50}).hash(),
              world_of({.level = town, .people = 50}).hash());
}

TEST(LevelFile, TheFirstFormatStillOpensWhole) {
    const Result<Level> level = read_level(project_file("tests/fixtures/level-format-1.json"));
    ASSERT_TRUE(level) << level.error().message();
    EXPECT_EQ(level->keep, Side::left);
    EXPECT_EQ(level->roads.at(0).pavement_sides, Sides::right);
    EXPECT_TRUE(level->paths.at(0).signals);
    EXPECT_EQ(level->areas.at(0).holes.size(), 1U);
    EXPECT_EQ(level->places.at(0).hours, "8:00-17:30");
    EXPECT_EQ(level->terrains.at(0).radius, 30);
    EXPECT_EQ(world_of({.level = *level}).places()[0].slots.size(), 2U);
}

TEST(LevelFile, AnUnusualSpellingGivesTheSameLevel) {
    std::string latin = plain_level;
    latin.replace(latin.find("ë"), 2, "\xeb");
    const std::string commented =
        "// a \"level\r\n{\"paths\": [{\"points\": [[0.0, 0,], [9e0, 0]], \"width\": 2, /* m, */ },],\r\n"
        "\"credit\": \"Zoë, // ]\", \"origin\": null, \"format\": 1.0,}";
    for (const std::string& text :
         {"\xef\xbb\xbf" + plain_level, latin, as_utf16(latin, false), as_utf16(latin, true), commented}) {
        const Result<Level> level = parse_level(text);
        ASSERT_TRUE(level) << level.error().message();
        EXPECT_EQ(to_json(*level), to_json(*parse_level(plain_level)));
    }
}

TEST(LevelFile, AFaultIsNamedWithItsPlaceAndCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"({"paths": [{"points": [[0, 0], [9, 0]], "widht": 2}]})",
         R"(paths[0].widht: unknown key "widht"; did you mean "width"?)"},
        {R"({"roads": [{"points": [[0, 0], [9, 0]], "width": -7}]})", "roads[0].width: is -7"},
        {"{\"paths\": [\n{\"points\": [[NaN, 0]]}]}", "line 2, column 14: NaN is not allowed"},
        {R"({"paths": [{"points": [[1e999, 0]]}]})", "1e999 is too large"},
        {R"({"paths": [{"points": [[0, 0], [9, "a"]]}]})", "paths[0].points[1]: must be a point"},
        {R"({"paths": [{"points": [[0, 0], [0, 0]]}]})", "needs at least 2 different points"},
        {R"({"paths": [{"points": [[0, 0], [9, 0)", "cut off"},
        {R"({"paths": [], "paths": []})", "given twice"},
        {R"({"format": 2})", "reads only format 1"},
        {std::string(100, '['), "nested more than 64 deep"},
        {R"({"areas": [{"outline": [[0, 0], [10, 10], [10, 0], [0, 10]]}]})",
         "areas[0].outline: crosses itself at [5, 5]"},
        {R"({"areas": [{"outline": [[0, 0], [5, 5], [20, 20], [20, -10], [5, 5], [0, 10]]}]})",
         "areas[0].outline: crosses itself"},
        {R"({"areas": [{"outline": [[0, 0], [9, 0], [0, 9]], "holes": [[[20, 0], [22, 0], [20, 2]]]}]})",
         "areas[0].holes[0]: lies outside the outline"},
        {R"({"areas": [{"outline": [[0, 0], [9, 0], [0, 9]], "holes": [[[1, 1], [22, 1], [1, 2]]]}]})",
         "areas[0].holes[0]: crosses the outline"},
        {R"({"places": [{"id": "a", "kind": "atm", "at": [0, 0]}, {"id": "a", "kind": "atm", "at": [0, 0]}]})",
         "already the id of places[0]"},
        {R"({"places": [{"kind": "shop", "at": [0, 0], "hours": "often"}]})", "places[0].hours: cannot read"},
        {R"({"places": [{"kind": "home", "at": [0, 0], "floorArea": -1}]})", "places[0].floorArea"},
        {R"({"places": [{"kind": "home", "at": [0, 0], "floorArea": 2e7}]})", "places[0].floorArea"},
    };
    for (const auto& [text, message] : cases)
        EXPECT_THAT(parse_level(text).error().message(), HasSubstr(message));
}

TEST(LevelFile, TheLibrarysOwnWordsMayBeInAnyCase) {
    const auto keeping = [](const std::string& side) {
        return parse_level(R"({"keep": ")" + side + "\", " + plain_level.substr(1));
    };
    EXPECT_EQ(keeping(" LEFT")->keep, Side::left);
    EXPECT_FALSE(keeping("lift"));
}

TEST(LevelFile, APlaceKeepsItsHeight) {
    Level level = street(20, 3);
    level.places.push_back({.kind = "bench", .at = {5, 1}, .height = 2.5});
    EXPECT_EQ(parse_level(to_json(level))->places.at(0).height, 2.5);
}

}  // namespace
}  // namespace townsfolk::test
