#include "random.hpp"
#include "support.hpp"

namespace townsfolk::test {
namespace {

TEST(Dice, DependOnEveryPartOfTheirKeyAndNothingElse) {
    const auto roll = [](std::uint64_t seed, Purpose purpose, std::uint64_t who, std::uint64_t tick) {
        return Dice(seed, purpose, who, tick).bits();
    };
    const std::uint64_t first = roll(1, Purpose::turn, 2, 3);
    EXPECT_EQ(first, roll(1, Purpose::turn, 2, 3));
    EXPECT_THAT(first,
                testing::Not(testing::AnyOf(roll(2, Purpose::turn, 2, 3), roll(1, Purpose::spawn, 2, 3),
                                            roll(1, Purpose::turn, 3, 2), roll(1, Purpose::turn, 2, 4))));
}

}  // namespace
}  // namespace townsfolk::test
