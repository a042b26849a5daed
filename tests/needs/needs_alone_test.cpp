#include "support.hpp"
#include "townsfolk/needs.hpp"

namespace townsfolk::test {
namespace {

Needs one_at_a_machine() {
    Needs needs = *Needs::create();
    EXPECT_TRUE(needs.add_object({.id = 100, .kind = "atm", .at = {5, 0}}));
    EXPECT_TRUE(needs.add_person({.id = 1ULL << 60U, .role = "idler", .needs = {{"use_atm", 1}}}));
    return needs;
}

std::optional<NeedsEvent> next(Needs& needs, NeedsEvent::Kind kind) {
    for (int update = 0; update < 10'000; ++update) {
        EXPECT_TRUE(needs.update(100, {}));
        const auto found = std::ranges::find(needs.events(), kind, &NeedsEvent::kind);
        if (found != needs.events().end()) return *found;
    }
    return std::nullopt;
}

TEST(NeedsAlone, TheHostsAnswerDecidesHowAnActionEnds) {
    const std::vector<std::pair<std::optional<Answer>, Ending>> cases{
        {Answer::done, Ending::done},
        {Answer::failed, Ending::failed},
        {Answer::interrupted, Ending::interrupted},
        {std::nullopt, Ending::timed_out}};
    for (const auto& [answer, ending] : cases) {
        Needs needs = one_at_a_machine();
        const NeedsEvent go = *next(needs, NeedsEvent::Kind::go);
        EXPECT_EQ(go.who, 1ULL << 60U);
        EXPECT_EQ(go.with, 100U);
        EXPECT_EQ(go.at.at, (Point{5, 0}));
        if (answer) needs.answer(go.ticket, *answer);
        EXPECT_EQ(next(needs, NeedsEvent::Kind::ended)->reason, ending);
    }
}

TEST(NeedsAlone, ALoadedCopyGoesOnAlike) {
    Needs needs = one_at_a_machine();
    const Ticket ticket = next(needs, NeedsEvent::Kind::go)->ticket;
    Needs copy = *Needs::create({.seed = 5});
    ASSERT_TRUE(copy.load(needs.save()));
    for (Needs* either : {&needs, &copy}) either->answer(ticket, Answer::done);
    EXPECT_EQ(next(copy, NeedsEvent::Kind::play)->seconds, next(needs, NeedsEvent::Kind::play)->seconds);
    EXPECT_EQ(copy.save(), needs.save());
    ASSERT_TRUE(copy.remove_object(100));
    EXPECT_EQ(next(copy, NeedsEvent::Kind::ended)->reason, Ending::object_removed);
}

TEST(NeedsAlone, ACallThatFailsChangesNothing) {
    Needs needs = one_at_a_machine();
    const auto before = needs.save();
    const std::array<EntityPosition, 2> positions{{{1ULL << 60U, {9, 9}}, {7, {0, 0}}}};
    EXPECT_FALSE(needs.update(100, positions));
    EXPECT_FALSE(needs.update(std::nan(""), {}));
    EXPECT_FALSE(needs.add_person({.id = 100}));
    EXPECT_FALSE(needs.add_person({.id = 2, .needs = {{"sit", 2}}}));
    EXPECT_FALSE(needs.add_object({.id = 3, .kind = "amt"}));
    EXPECT_FALSE(needs.set_urgency(100, "sit", 1));
    EXPECT_FALSE(needs.remove_object(7));
    EXPECT_EQ(needs.save(), before);
}

}  // namespace
}  // namespace townsfolk::test
