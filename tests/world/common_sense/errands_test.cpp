#include "turned_scene.hpp"

namespace townsfolk::test {
namespace {

class Errands : public testing::TestWithParam<std::uint64_t> {};
INSTANTIATE_TEST_SUITE_P(Seeds, Errands, testing::Values(1, 2, 3));

Json stall_at(const char* start) {
    Json scene = Json::parse(R"({"level": {"areas": [{"outline": [[0, 0], [60, 0], [60, 30], [0, 30]]}],
        "places": [{"id": "stall", "kind": "stall", "at": [30, 29], "hours": "09:00-17:00"}]},
        "content": [{"roles": {"idler": {"needs": "buy"}}, "needs": {"buy": {"chance": 1, "despiteFear": true}}}],
        "people": [{"id": "vendor", "role": "vendor", "at": [28, 25], "place": "stall"},
                   {"id": "buyer", "role": "idler", "at": [40, 24], "needs": {"buy": 1}}]})");
    scene["start"] = start;
    return scene;
}

TEST_P(Errands, AListedVendorKeepsItsHoursAndLeavesTheCounterFree) {
    TurnedScene noon(stall_at("12:00"), GetParam());
    noon.run(90);
    EXPECT_EQ(noon.diary.count("buy", Ending::done), 1);
    EXPECT_LT(distance(noon.position("vendor"), {30, 29}), 2.5);
    for (const auto& [start, is_open] : {std::pair{"12:00", true}, {"03:00", false}}) {
        TurnedScene scene(stall_at(start), GetParam());
        bool has_tended = false;
        scene.run(60, [&] { has_tended = has_tended || scene.activity("vendor") == "tend_stall"; });
        EXPECT_EQ(has_tended, is_open) << start;
    }
}

TEST_P(Errands, NobodyIsServedWhileTheKeeperIsAwayOrDown) {
    for (const bool is_down : {false, true}) {
        Json written = stall_at("12:00");
        if (is_down)
            written["script"] = Json::parse(R"([{"time": 1, "do": "dead", "who": "vendor", "value": true}])");
        TurnedScene scene(written, GetParam());
        scene.run(90);
        EXPECT_EQ(scene.diary.count("buy", Ending::done), is_down ? 0 : 1);
    }
}

TEST_P(Errands, AnUrgentNeedGoesByTheWalkAndNotAsTheCrowFlies) {
    Json written = Json::parse(R"({"level": {
        "paths": [{"points": [[0, 0], [40, 0], [200, 0], [200, 8], [40, 8], [0, 8]], "width": 3}],
        "places": [{"id": "across", "kind": "atm", "at": [40, 9.4]}, {"id": "along", "kind": "atm", "at": [15, -1.4]}]},
        "people": [{"role": "idler", "at": [40, 0], "needs": {"use_atm": 1}}]})");
    const auto first_used = [&] {
        TurnedScene scene(written, GetParam());
        scene.run(10);
        const auto entry = std::ranges::find(scene.diary.entries, "use_atm", &Diary::Entry::activity);
        return entry == scene.diary.entries.end() ? "" : entry->place;
    };
    EXPECT_EQ(first_used(), "along");
    written["level"]["paths"].push_back(Json::parse(R"({"points": [[40, 0], [40, 8]], "width": 2})"));
    EXPECT_EQ(first_used(), "across");
}

}  // namespace
}  // namespace townsfolk::test
