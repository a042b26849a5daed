#include <set>
#include "meshes.hpp"
#include "save_support.hpp"
#include "text.hpp"

namespace townsfolk::test {
namespace {

enum class Room : std::uint8_t { behind_a_link, through_the_door, not_ground };

/// A long street with homes at one end and an inn at the other.
Level inn_street(Room room) {
    Level level = street(400, 4);
    level.places = {{.id = "inn", .kind = "pub", .at = {390, 2}, .facing = -90}};
    for (int home = 0; home < 8; ++home)
        level.places.push_back(
            {.id = "home" + std::to_string(home), .kind = "home", .at = {300.0 + 8 * home, -2}});
    const Point corner = room == Room::behind_a_link ? Point{3000, 3000} : Point{384, 5};
    if (room != Room::not_ground) level.areas = {{.outline = rectangle(corner, corner + Point{12, 10})}};
    if (room == Room::through_the_door) level.paths.push_back({.points = {{390, 0}, {390, 6}}, .width = 2});
    if (room == Room::behind_a_link)
        level.links = {{.id = "door", .from = {{390, 1.5}}, .to = {corner + Point{6, 0.5}}}};
    for (const double x : {2.5, 9.5})
        level.places.push_back(
            {.id = "table" + to_text(x), .kind = "table", .at = corner + Point{x, 6}, .in = "inn"});
    return level;
}

std::set<std::string> seated_in(const World& world) {
    std::set<std::string> names;
    for (const PlaceInfo& place : world.places()) {
        for (const PersonId who :
             place.in.empty() ? std::vector<PersonId>{} : world.use_of(place.handle).slots) {
            if (who != PersonId{} && world.text_of(world.body_of(who)->animation) == "sit")
                names.insert(world.name_of(who));
        }
    }
    return names;
}

void add_guests(World& world, int count) {
    for (int guest = 0; guest < count; ++guest) {
        ASSERT_TRUE(world.add_resident({.id = "guest" + std::to_string(guest),
                                        .home = "home" + std::to_string(guest % 8),
                                        .schedule = R"([{"hours": "19:00-19:30", "at": "inn"}])"}));
    }
}

TEST(Insides, GuestsSitAtTheTablesWhileAPlayerIsNearAndAreThereWhenItReturns) {
    for (const Room room : {Room::behind_a_link, Room::through_the_door}) {
        for (const std::uint64_t seed : {1, 2}) {
            const Level level = inn_street(room);
            World world = world_of({.level = level, .seed = seed, .start_time = 18.9 * 3600});
            const Point inside = level.areas[0].outline[0] + Point{6, 8};
            const PersonId player = world.add_player({.at = seed == 1 ? inside : Point{0, 0}});
            add_guests(world, 6);
            run_for(world, 480);
            ASSERT_TRUE(world.move_player(player, inside, {1, 0}));
            run_for(world, 10);
            const std::set<std::string> guests = seated_in(world);
            EXPECT_EQ(guests.size(), 6);
            EXPECT_FALSE(world.whereabouts("guest0")->is_outdoors);
            EXPECT_EQ(world.name_of(world.whereabouts("guest0")->inside), "inn");
            EXPECT_EQ(world.crowd().outdoors, 0);
            EXPECT_THAT(*world.explain_by_id("guest0"), HasSubstr("Has a place at a table"));
            const Point seat = position_of(world, world.find_person("guest3"));
            run_for(world, 400, [&] { ASSERT_EQ(seated_in(world), guests) << world.time(); });

            ASSERT_TRUE(world.move_player(player, {0, 0}, {1, 0}));
            run_for(world, 30);
            EXPECT_EQ(world.bodies().size(), 1);
            EXPECT_EQ(world.people_at("inn")->size(), 6);
            ASSERT_TRUE(world.load(without_resume(world.save())));
            ASSERT_TRUE(world.move_player(player, inside, {1, 0}));
            run_for(world, 5);
            EXPECT_EQ(seated_in(world), guests);
            EXPECT_LT(distance(position_of(world, world.find_person("guest3")), seat), 0.4);

            const Watched leaving = run_for(world, 1700);
            EXPECT_EQ(leaving.events.at(WalkEvent::Kind::came_out), 6);
            EXPECT_EQ(world.name_of(world.whereabouts("guest3")->inside), "home3");
        }
    }
}

TEST(Insides, GuestsAreThereForAPlayerWhoComesFast) {
    for (const std::uint64_t seed : {1, 2}) {
        World world =
            world_of({.level = inn_street(Room::through_the_door), .seed = seed, .start_time = 18.9 * 3600});
        const PersonId player = world.add_player({.at = {0, 12}});
        add_guests(world, 6);
        run_for(world, 480);
        ASSERT_THAT(seated_in(world), testing::IsEmpty());
        double x = 0;
        run_for(world, 15, [&] { world.move_player(player, {x = std::min(385.0, x + 7), 12}, {1, 0}); });
        EXPECT_EQ(seated_in(world).size(), 6U);
    }
}

TEST(Insides, NobodyIsGivenASeatThatIsCutOffOrInAFire) {
    for (const bool is_cut_off : {false, true}) {
        Level level = inn_street(Room::behind_a_link);
        if (is_cut_off) level.links.clear();
        World world = world_of({.level = level, .start_time = 18.9 * 3600});
        ASSERT_TRUE(world.add_player({.at = {3006, 3009}}));
        ASSERT_TRUE(world.add_player({.at = {380, 0}}));
        ASSERT_TRUE(world.add_zone(
            {.id = "fire", .type = "fire", .at = {3002.5, 3006}, .radius = 1.5, .damage_per_second = 1}));
        add_guests(world, 4);
        run_for(world, 540);
        EXPECT_EQ(seated_in(world).size(), is_cut_off ? 0U : 4U);
        EXPECT_EQ(world.bodies().size(), is_cut_off ? 2U : 6U);
    }
}

TEST(Insides, NobodyFleesOffTheFloorOfARoomBehindALink) {
    for (const std::uint64_t seed : {1, 2}) {
        World world =
            world_of({.level = inn_street(Room::behind_a_link), .seed = seed, .start_time = 18.9 * 3600});
        ASSERT_TRUE(world.add_player({.at = {3006, 3009}}));
        add_guests(world, 6);
        run_for(world, 480);
        ASSERT_TRUE(world.report_shot({{3006, 3006}}, {{3006, 3009}}));
        int fleeing = 0;
        run_for(world, 15, [&] {
            for (const Body& body : world.bodies()) {
                fleeing += world.text_of(body.activity) == "flee" ? 1 : 0;
                ASSERT_TRUE(body.position.y < 2950 || world.is_on_ground({body.position}));
            }
        });
        EXPECT_GT(fleeing, 0);
    }
}

TEST(Insides, WhereItIsNotGroundGuestsHaveNoBodies) {
    World world = world_of({.level = inn_street(Room::not_ground), .start_time = 19.1 * 3600});
    add_guests(world, 3);
    run_for(world, 20);
    EXPECT_EQ(world.people_at("inn")->size(), 3);
    EXPECT_TRUE(world.bodies().empty());
}

TEST(Insides, ALockedLinkKeepsGuestsInSeenOrUnseen) {
    for (const bool is_seen : {false, true}) {
        const Level level = inn_street(Room::behind_a_link);
        World world = world_of({.level = level, .seed = is_seen ? 1U : 2U, .start_time = 18.9 * 3600});
        ASSERT_TRUE(
            world.add_player({.at = is_seen ? level.areas[0].outline[0] + Point{6, 8} : Point{0, 0}}));
        add_guests(world, 4);
        run_for(world, 900);
        ASSERT_TRUE(world.lock("door"));
        run_for(world, 1800);
        EXPECT_EQ(world.people_at("inn")->size(), 4);
        EXPECT_THAT(*world.explain_by_id("guest0"), HasSubstr("keeps it from the door"));
        ASSERT_TRUE(world.unlock("door"));
        run_for(world, 300);
        EXPECT_EQ(world.people_at("inn")->size(), 0);
    }
}

TEST(Insides, GuestsMoveFromATableThatIsCovered) {
    for (const std::uint64_t seed : {1, 2}) {
        const Level level = inn_street(Room::behind_a_link);
        World world = world_of({.level = level, .seed = seed, .start_time = 18.9 * 3600});
        ASSERT_TRUE(world.add_player({.at = level.areas[0].outline[0] + Point{6, 8}}));
        add_guests(world, 3);
        run_for(world, 600);
        const Point seat = position_of(world, world.find_person("guest0"));
        const Point table = level.areas[0].outline[0] + Point{seat.x < 3006 ? 2.5 : 9.5, 6};
        ASSERT_TRUE(world.set_obstacle({.id = "beam", .at = table, .radius = 1.5}));
        run_for(world, 60);
        EXPECT_EQ(seated_in(world).size(), 3);
        EXPECT_GT(distance(position_of(world, world.find_person("guest0")), table), 5);
    }
}

TEST(Insides, OneInAPlaceWithNoDoorGetsAWarning) {
    Level level = inn_street(Room::through_the_door);
    EXPECT_THAT(world_of({.level = level}).warnings(), testing::IsEmpty());
    level.places[0].kind = "bench";
    const World world = world_of({.level = level});
    ASSERT_THAT(world.warnings(), testing::Not(testing::IsEmpty()));
    EXPECT_THAT(world.warnings().back().cause, HasSubstr("is in bench \"inn\""));
}

TEST(Insides, AFullInnHasSomeStandAndTheRestUnseen) {
    World world = world_of({.level = inn_street(Room::behind_a_link), .start_time = 19.1 * 3600});
    add_guests(world, 15);
    run_for(world, 20);
    EXPECT_EQ(world.people_at("inn")->size(), 15);
    EXPECT_EQ(seated_in(world).size(), 8);
    EXPECT_EQ(world.bodies().size(), 12);
    // Those at a table that is taken away stay on.
    ASSERT_TRUE(world.remove_place(world.find_place("table2.5")));
    run_for(world, 90);
    EXPECT_EQ(world.people_at("inn")->size(), 15);
    EXPECT_EQ(seated_in(world).size(), 4);
}

TEST(Insides, ATownsOwnCrowdFillsAnInnAndNobodyElseStrollsIn) {
    for (const std::uint64_t seed : {1, 2}) {
        World world = world_of({.level = inn_street(Room::behind_a_link),
                                .people = 40,
                                .seed = seed,
                                .start_time = 4 * 86'400 + 20 * 3600});
        std::size_t most = 0;
        std::map<std::string, double> came_in;
        const Watched watched = run_for(world, 1800, [&] {
            if (world.ticks() % 30 != 0) return;
            most = std::max(most, seated_in(world).size());
            for (const Body& body : world.bodies()) {
                const std::string name = world.name_of(body.id);
                if (body.position.x < 1000 || !world.whereabouts(name)->is_outdoors)
                    came_in[name] = world.time();
                // It may be on its way out.
                ASSERT_LT(world.time() - came_in.try_emplace(name, world.time()).first->second, 90)
                    << *world.explain(body.id);
            }
        });
        EXPECT_GE(most, 4);
        EXPECT_LE(watched.quality.stuck, 0.001);
    }
}

TEST(Insides, AHouseholdSleepsInItsBeds) {
    Level level = inn_street(Room::through_the_door);
    level.places[0].kind = "home";
    level.places.push_back({.id = "bed", .kind = "bed", .at = {390, 13}, .in = "inn"});
    World world = world_of({.level = level, .start_time = 21 * 3600, .day_length = 7200});
    ASSERT_TRUE(world.add_resident({.id = "ada", .home = "inn", .schedule = "[]"}));
    for (const auto& [seconds, animation] :
         {std::pair(60, "sit"), std::pair(1200, "sleep"), std::pair(2100, "sit")}) {
        run_for(world, seconds);
        ASSERT_TRUE(world.find_person("ada")) << *world.explain_by_id("ada");
        EXPECT_EQ(world.text_of(world.body_of(world.find_person("ada"))->animation), animation)
            << *world.explain_by_id("ada");
    }
}

}  // namespace
}  // namespace townsfolk::test
