#include "needs_support.hpp"
#include "random.hpp"
#include "save_support.hpp"

// Saves that are loaded after the game has been patched.

namespace townsfolk::test {
namespace {

TEST(Patch, PlacesAreKnownByTheirSpotOrIdAndWhatIsGoneIsReported) {
    World world = world_of({.level = street_with({{.id = "old", .kind = "bench", .at = {10, 1.2}},
                                                  {.id = "moved", .kind = "bench", .at = {20, 1.2}},
                                                  {.id = "gone", .kind = "bench", .at = {30, 1.2}},
                                                  {.id = "smashed", .kind = "bench", .at = {40, 1.2}}})});
    std::map<std::string, PlaceId> places;
    std::map<std::string, PersonId> sitters;
    for (const PlaceInfo& place : std::vector(world.places().begin(), world.places().end())) {
        places[place.id] = place.handle;
        sitters[place.id] = world.add_person({.role = "idler", .at = {place.at.x, 0}});
        ASSERT_TRUE(world.use_place(sitters[place.id], place.handle));
    }
    ASSERT_TRUE(world.remove_place(places["smashed"]));
    const PlaceId built = world.add_place({.id = "cash", .kind = "bench", .at = {50, 1.2}});
    run_for(world, 5);

    World patched = world_of({.level = street_with({{.id = "cash", .kind = "atm", .at = {70, 1.2}},
                                                    {.id = "smashed", .kind = "bench", .at = {40, 1.2}},
                                                    {.id = "moved", .kind = "bench", .at = {25, 1.2}},
                                                    {.id = "new", .kind = "bench", .at = {10, 1.2}}})});
    ASSERT_TRUE(patched.load(world.save()));
    EXPECT_EQ(patched.name_of(places["old"]), "new");
    EXPECT_THAT(patched.use_of(places["old"]).slots, testing::Contains(sitters["old"]));
    EXPECT_EQ(*patched.find_place("moved"), places["moved"]);
    EXPECT_EQ(patched.name_of(built), "cash+");
    for (const char* const id : {"old", "gone", "smashed"}) EXPECT_FALSE(patched.find_place(id)) << id;
    EXPECT_EQ(warnings_of(patched),
              "places: \"gone\", a bench, is gone from the level\n"
              "places: the level now has a \"cash\", so the one added in play is \"cash+\"\n");

    ASSERT_TRUE(patched.use_place(sitters["moved"], places["moved"]));
    const PersonId payer = patched.add_person({.role = "idler", .at = {68, 0}, .needs = {{"use_atm", 1}}});
    run_for(patched, 8);
    EXPECT_NEAR(position_of(patched, sitters["moved"]).x, 25, 1);
    EXPECT_EQ(activity_of(patched, payer), "use_atm");
}

TEST(Patch, ResidentsKeepTheirDoorsAndANewStallGetsAVendor) {
    Level before = generate_town({3, 3});
    const Place stall = *std::ranges::find(before.places, "stall", &Place::kind);
    std::erase_if(before.places, [](const Place& place) { return place.kind == "stall"; });
    World world = world_of({.level = before, .people = 300});
    const PlaceId razed = world.whereabouts("#900")->home;
    Level after = before;
    after.places.erase(after.places.begin() + razed.index);
    after.places.insert(after.places.begin(), {stall, {.id = "newbuild", .kind = "home", .at = stall.at}});

    World patched = world_of({.level = after});
    ASSERT_TRUE(patched.load(world.save()));
    for (int number = 1; number < 2400; number += 7) {
        const std::string name = "#" + std::to_string(number);
        const Whereabouts was = *world.whereabouts(name);
        const Whereabouts now = *patched.whereabouts(name);
        ASSERT_NE(now.home, PlaceId{});
        ASSERT_EQ(now.home == was.home, was.home != razed) << name;
        ASSERT_TRUE(now.work == was.work || patched.name_of(now.work) == stall.id) << name;
    }
    const auto vendors_after_a_skip = [](World& town) {
        town.skip(0.5);
        return std::ranges::count(town.bodies(), "vendor",
                                  [&](const Body& body) { return town.text_of(body.role); });
    };
    EXPECT_EQ(vendors_after_a_skip(world), 0);
    EXPECT_EQ(vendors_after_a_skip(patched), 1);
}

TEST(Patch, PlansNeedsKindsAndLinesMayGo) {
    const Level town = street_with({{.kind = "hammock", .at = {30, 1.2}}});
    World world = world_of({.level = town, .content = content_of(R"({
        "needs": {"nap": {"steps": ["go_to", "wait"]}}, "objects": {"hammock": {"offers": ["nap"]}},
        "plans": {"yodel": {"risk": 0.1, "for": "5m"}}, "greetings": {"neutral": ["Yoo-hoo"]}})")});
    const PersonId who = world.add_person({.role = "idler", .at = {5, 0}, .needs = {{"nap", 0.1F}}});
    ASSERT_TRUE(world.propose_plan({.who = who, .name = "yodel"}));
    run_for(world, 20);
    ASSERT_EQ(activity_of(world, who), "yodel");

    World patched = world_of({.level = town});
    ASSERT_TRUE(patched.load(world.save()));
    for (const char* const loss : {"plans: \"yodel\"", "needs: \"nap\"", "objects: \"hammock\""})
        EXPECT_THAT(warnings_of(patched), HasSubstr(std::string(loss) + " is gone; 1 "));
    run_for(patched, 2);
    EXPECT_NE(activity_of(patched, who), "yodel");
    EXPECT_TRUE(patched.standing().plans().empty());
    ASSERT_TRUE(world.load(world.save()));
    EXPECT_THAT(warnings_of(world), testing::Not(HasSubstr("is gone")));
}

TEST(Patch, OneAfterAnotherLeavesATownThatRunsAndSavesExactly) {
    Level town = generate_town({3, 3});
    World world = world_of({.level = town, .people = 200});
    ASSERT_TRUE(world.add_player({.name = "player", .at = {5, 5}}));
    for (std::uint64_t round = 1; round <= 6; ++round) {
        run_for(world, 10, [&] { meddle(world, round); });
        Dice dice(round, Purpose::spawn, 0);
        std::vector<Place> places;
        for (Place place : town.places) {
            const Index fate = dice.below(12);
            if (fate == 0) place.id = "";
            if (fate == 1) place.at = place.at + Point{1, 1};
            if (fate == 2) place.slots = dice.below(3);
            if (fate == 3) places.push_back({.kind = place.kind, .at = place.at + Point{2, 0}});
            if (fate != 4) places.push_back(place);
        }
        town.places = places;
        World patched = world_of({.level = town});
        World again = world_of({.level = town});
        ASSERT_TRUE(patched.load(world.save()));
        for (const PlaceInfo& place : patched.places())
            ASSERT_EQ(*patched.find_place(place.id), place.handle);
        ASSERT_TRUE(again.load(patched.save()));
        for (World* const each : {&patched, &again}) run_for(*each, 10, [&] { meddle(*each, round); });
        ASSERT_EQ(again.hash(), patched.hash()) << round;
        world = std::move(patched);
    }
}

}  // namespace
}  // namespace townsfolk::test
