#include "opening_hours.hpp"

#include <limits>

#include "support.hpp"

namespace townsfolk::test {
namespace {

bool is_open(const std::string& hours, int day, double hour) {
    const auto parsed = OpeningHours::parse(hours);
    if (!parsed) throw std::runtime_error("unread: " + hours);
    return parsed->is_open((day * 24 + hour) * 3600);
}

TEST(OpeningHours, FollowTheCommonForms) {
    struct Case {
        std::string hours;
        std::pair<int, double> open;
        std::pair<int, double> closed;
    };
    for (const Case& known : std::vector<Case>{
             {"Mo-Fr 08:00-18:00; Sa 10:00-14:00", {5, 13.9}, {5, 14}},
             {"Mo-Fr 08:00-12:00,13:00-17:30", {2, 17.2}, {2, 12.5}},
             {"Fr-Mo 9:00-17:00", {6, 10}, {1, 10}},
             {"Mo,We 08:00-18:00", {2, 9}, {1, 9}},
             {"Su 22:00-04:00", {7, 3}, {6, 3}},
             {"24/7; Tu off", {0, 23}, {1, 12}},
             {"Mo-Sa 08:00-20:00; We 08:00-12:00", {1, 15}, {2, 15}},
             {"Mo-Fr 10:00-20:00, Sa 10:00-18:00; PH off; Dec 24 off", {5, 11}, {6, 11}},
             {"Mon - Fri 9\u201317 \"ring the bell\"", {4, 16}, {4, 8}},
             {"Su,PH 18:00+", {6, 23}, {0, 23}},
         }) {
        EXPECT_TRUE(is_open(known.hours, known.open.first, known.open.second)) << known.hours;
        EXPECT_FALSE(is_open(known.hours, known.closed.first, known.closed.second)) << known.hours;
    }
    EXPECT_TRUE(is_open("", 3, 3));
}

TEST(OpeningHours, RefuseWhatTheyCannotFollow) {
    for (const char* hours :
         {"sunrise-noon", "Mo 25:61-26:00", "by appointment", "Mo 08:00-", "Jun-Aug 10:00-18:00"}) {
        EXPECT_FALSE(OpeningHours::parse(hours)) << hours;
    }
}

TEST(OpeningHours, FollowModifiersFallbacksAndRulesThatNeedACalendar) {
    struct Case {
        std::string hours;
        /// In hours since Monday began.
        double open;
        double closed;
    };
    constexpr double saturday = 5 * 24;
    for (const Case& known : std::vector<Case>{
             {R"(Mo-Fr 11:00-15:00 open "lunch; no dogs")", 12, 16},
             {"Mo-Fr 08:00-18:00; 12:00-13:00 off", 13, 12.5},
             {"Mo-Fr 08:00-18:00; Mo 12:00-13:00 off", 24 + 12.5, 12.5},
             {"Mo-Fr 08:00-18:00 || 10:00-12:00", 9, saturday + 9},
             {"Mo-Fr 08:00-18:00 || 10:00-12:00", saturday + 11, saturday + 13},
             {"Mo-Fr 08:00-18:00 || closed", 9, 19},
             {"Mo-Fr 08:00-18:00; SH Mo,Tu 19:00-20:00", 24 + 9, 24 + 19.5},
             {"Mo-Fr 08:00-18:00; PH,Sa 10:00-12:00", saturday + 11, saturday + 9},
             {"Mo-Fr 08:00-18:00; Sa[1,3] 10:00-12:00", 9, saturday + 11},
             {"Mo-Fr 08:00-18:00; 2031 Jul 1-2031 Aug 8 off; week 20 off", 9, 19},
             {"Mo-Fr 08:00-18:00, Dec 24 10:00-20:00", 9, 19},
             {"Mo-Fr 08:00-18:00; Dec 25 off, Sa 10:00-14:00", saturday + 11, saturday + 15},
             {"Mo 08:00-18:00; Dec 24,31 Fr,Sa 06:00-07:00,20:00-22:00, Su 10:00-14:00", saturday + 35,
              saturday + 21},
             {R"(Mo-Fr 08:00-18:00; Sa "by appointment")", 9, saturday + 3},
             {R"(Mo-Sa 08:00-18:00; Sa unknown)", 9, saturday + 11},
             {R"(Mo-Fr 08:00-18:00; Sa open "all night")", saturday + 3, 3},
             {R"(Mo-Fr 08:00-18:00; "or ring")", 9, 3},
             {"Mo-Fr 08:00-18:00; Sa sunrise-sunset", saturday + 7, saturday + 19},
             {"Mo 10:00-(sunset+01:30)", 19, 20},
         }) {
        const auto hours = OpeningHours::parse(known.hours);
        ASSERT_TRUE(hours) << known.hours;
        EXPECT_TRUE(hours->is_open(known.open * 3600)) << known.hours;
        EXPECT_FALSE(hours->is_open(known.closed * 3600)) << known.hours;
    }
}

TEST(OpeningHours, AnswerForAnyTimeAndRefuseEndlessText) {
    const OpeningHours sundays = OpeningHours::parse("Su").value();
    EXPECT_TRUE(sundays.is_open(-1));
    EXPECT_FALSE(sundays.is_open(0));
    EXPECT_FALSE(sundays.is_open(std::numeric_limits<double>::quiet_NaN()));
    EXPECT_TRUE(OpeningHours::parse("24/7")->is_open(1e300));
    EXPECT_EQ(OpeningHours::unreadable(std::string(9000, 'x')),
              "is too long; hours can have 2000 characters");
    EXPECT_TRUE(OpeningHours::parse("Su" + std::string(1998, ';')));
    EXPECT_FALSE(OpeningHours::parse("Su" + std::string(1999, ';')));
}

}  // namespace
}  // namespace townsfolk::test
