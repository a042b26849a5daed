#include "support.hpp"

namespace townsfolk::test {
namespace {

TEST(QualityMeter, CountsEachFaultAndNothingElse) {
    QualityMeter meter;
    for (int second = 0; second < 20; ++second) {
        meter.add(
            second,
            {{.id = {0, 1}, .position = {0, 0.9}, .velocity = {}, .route_direction = {}},
             {.id = {1, 1}, .position = {-0.3, 1.2}, .velocity = {}, .route_direction = {1, 0}},
             {.id = {2, 1},
              .position = {0, 0.9},
              .layer = 1,
              .velocity = {},
              .route_direction = {},
              .is_off_ground = true},
             {.id = {3, 1}, .position = {0.5 + second, 0.9}, .velocity = {1, 1}, .route_direction = {1, 0}}});
    }
    EXPECT_EQ(meter.quality().overlap, 0.5);
    EXPECT_EQ(meter.quality().off_ground, 0.25);
    EXPECT_EQ(meter.quality().stuck, 0.125);
    EXPECT_EQ(meter.quality().progress, 0.5);
}

TEST(QualityMeter, TimeIndoorsIsNotTimeStuck) {
    const QualityMeter::Sample at_door{
        .id = {0, 1}, .position = {}, .velocity = {}, .route_direction = {1, 0}};
    for (const bool goes_in : {true, false}) {
        QualityMeter meter;
        meter.add(0, {at_door});
        meter.add(10, goes_in ? std::vector<QualityMeter::Sample>{} : std::vector{at_door});
        meter.add(20, {at_door});
        EXPECT_EQ(meter.is_stuck(at_door.id), !goes_in);
    }
}

}  // namespace
}  // namespace townsfolk::test
