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

TEST(Text, AWeekdayMayComeBeforeATime) {
    constexpr double day = 86'400;
    EXPECT_EQ(parse_time_of_week("09:00"), 9 * 3600);
    EXPECT_EQ(parse_time_of_week("Mo 09:00"), 9 * 3600);
    for (const char* text : {"Sa 09:00", "SA 9:00", " saturday  09:00 ", "Sat 09:00"})
        EXPECT_EQ(parse_time_of_week(text), 5 * day + 9 * 3600) << text;
    EXPECT_EQ(parse_time_of_week("Su 23:59"), 7 * day - 60);
    for (const char* bad :
         {"", "Sa", "S 09:00", "Samstag 09:00", "Sa 25:00", "09:00 Sa", "Mo-Fr 09:00", "-9:00"})
        EXPECT_FALSE(parse_time_of_week(bad)) << bad;
}

}  // namespace
}  // namespace townsfolk::test
