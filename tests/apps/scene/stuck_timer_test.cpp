#include "stuck_timer.hpp"

#include "support.hpp"

namespace townsfolk::test {
namespace {

TEST(StuckTimer, RunsUntilThePersonGetsAwayRestsOrIsReplaced) {
    const auto seconds_after = [](PersonId who, Point position, bool wants_to_move, double metres = 0.5) {
        StuckTimer timer(metres);
        for (const double time : {100, 104}) {
            timer.start_sample(time);
            timer.add({3, 1}, {}, true);
        }
        timer.start_sample(110);
        return timer.add(who, position, wants_to_move);
    };
    EXPECT_EQ(seconds_after({3, 1}, {0.4, 0}, true), 10);
    EXPECT_EQ(seconds_after({3, 1}, {0.6, 0}, true), 0);
    EXPECT_EQ(seconds_after({3, 1}, {0.6, 0}, true, 1), 10);
    EXPECT_EQ(seconds_after({3, 1}, {}, false), 0);
    EXPECT_EQ(seconds_after({3, 2}, {}, true), 0);
}

}  // namespace
}  // namespace townsfolk::test
