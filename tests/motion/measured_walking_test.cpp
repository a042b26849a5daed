#include "experiments.hpp"
#include "support.hpp"

namespace townsfolk::test {
namespace {

// The defaults were fitted with other seeds than this.
constexpr std::uint64_t unfitted_seed = 1001;

TEST(LongMeasuredWalking, SpeedFallsWithDensityAsInTheCorridor) {
    for (const Built built : {Built::of_paths, Built::of_areas}) {
        for (const SpeedAtDensity measured : measured_speeds) {
            const SpeedAtDensity simulated = walk_corridor(measured.density, built, unfitted_seed);
            EXPECT_NEAR(simulated.speed, measured.speed, 0.1) << measured.density;
            EXPECT_NEAR(simulated.density / measured.density, 1, 0.15);
        }
    }
}

TEST(LongMeasuredWalking, AnExitPassesTheMeasuredFlow) {
    for (const Built built : {Built::of_paths, Built::of_areas}) {
        EXPECT_NEAR(exit_flow(1.2, built, unfitted_seed) / 1.94, 1, 0.15);
        EXPECT_NEAR(exit_flow(0.7, built, unfitted_seed) / 2.32, 1, 0.15);
    }
}

TEST(LongMeasuredWalking, LanesFormByThemselvesInATwoWayCorridor) {
    for (const Built built : {Built::of_paths, Built::of_areas}) {
        const Counterflow flow = walk_both_ways(1, built, unfitted_seed);
        EXPECT_LT(flow.order_at_start, 0.4);
        EXPECT_GT(flow.order, 0.8);
        EXPECT_GT(flow.speed, 0.9);
    }
}

TEST(LongMeasuredWalking, TwoStreamsCrossWithoutLocking) {
    for (const Built built : {Built::of_paths, Built::of_areas}) {
        const Crossing crossing = cross_streams(1.5, built, unfitted_seed);
        EXPECT_EQ(crossing.share_across, 1);
        EXPECT_LT(crossing.longest, 25);
    }
}

TEST(MeasuredWalking, CompanionsKeepTheMeasuredDistance) {
    EXPECT_THAT(companion_spacing(4, unfitted_seed), testing::AllOf(testing::Ge(0.68), testing::Le(0.87)));
}

}  // namespace
}  // namespace townsfolk::test
