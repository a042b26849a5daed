#include "text.hpp"
#include "support.hpp"

namespace townsfolk::test {
namespace {

TEST(Text, SuggestsANameOnlyWhenOneIsClose) {
    const std::array<std::string_view, 2> known{"width", "points"};
    EXPECT_THAT(unknown_name("key", "Widht", known), HasSubstr("did you mean \"width\""));
    EXPECT_THAT(unknown_name("key", "colour", known), HasSubstr("one of width, points"));
}

TEST(SceneFile, DurationsTakeUnits) {
    EXPECT_EQ(parse_duration("90s"), 90);
    EXPECT_EQ(parse_duration("1h30m"), 5400);
    EXPECT_EQ(parse_duration("30d"), 30 * 86'400);
    EXPECT_EQ(parse_duration("0.5"), 0.5);
    for (const char* bad : {"", "-1s", "ten", "5x", "nan", "1h30"}) EXPECT_FALSE(parse_duration(bad)) << bad;
}

}  // namespace
}  // namespace townsfolk::test
