// Saves that are loaded on other ground, and levels that are replaced while the world runs.
#include "holdings.hpp"
#include "meddling.hpp"
#include "needs_support.hpp"
#include "save_support.hpp"

namespace townsfolk::test {
namespace {

using testing::IsEmpty;

/// Two streets 40 m apart, joined at both ends.
Level two_streets(std::vector<Place> places = {}) {
    return {.paths = {{.points = {{0, 0}, {100, 0}}, .width = 3},
                      {.points = {{0, 40}, {100, 40}}, .width = 3},
                      {.points = {{0, 0}, {0, 40}}, .width = 3},
                      {.points = {{100, 0}, {100, 40}}, .width = 3}},
            .places = std::move(places)};
}

World lived_in(const Level& level, std::uint64_t seed) {
    World world = world_of(
        {.level = level, .people = 150, .seed = seed, .start_time = 3600.0 * static_cast<double>(seed % 24)});
    if (seed % 2 == 0) static_cast<void>(world.add_player({.name = "player", .at = level.places.front().at}));
    world.skip(30);
    run_for(world, 20, [&] {
        if (world.ticks() % 10 == 0) meddle(world, seed);
    });
    // Bodies show what the host last did to them only after a tick.
    world.step();
    return world;
}

TEST(LevelEdits, TheCasesGiveTheirAnswers) {
    const auto start = [](const std::string& name) {
        return *Playback::start(scene_from(project_file("tests/cases/saves/" + name)));
    };
    Playback before = start("order-before.json");
    Playback after = start("order-after.json");
    while (before.world().time() < 20) ASSERT_TRUE(before.step());
    ASSERT_TRUE(after.load(before.save()));
    for (int tick = 0; tick < 900; ++tick) ASSERT_TRUE(before.step() && after.step());
    EXPECT_EQ(after.world().hash(), before.world().hash());

    Playback home = start("home-before.json");
    Playback moved = start("home-after.json");
    const auto residents = [](const Playback& town) { return holdings_of(town.world())["residents"]; };
    EXPECT_NE(residents(moved), residents(home));
    ASSERT_TRUE(moved.load(home.save()));
    EXPECT_EQ(differences(residents(home), residents(moved)), "");
}

TEST(LevelEdits, TheOrderInTheFileIsNoOtherGround) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        Level level = generate_town({3, 3, seed});
        if (seed > 2) level = *lay_pavements(level);
        if (seed % 2 == 0) std::ranges::for_each(level.places, [](Place& place) { place.id.clear(); });
        World world = lived_in(level, seed);
        Dice dice(seed, Purpose::town, 0);
        World other = world_of({.level = shuffled(level, dice)});
        ASSERT_TRUE(other.load(world.save()));
        for (World* const each : {&world, &other}) run_for(*each, 20, [&] { meddle(*each, seed); });
        EXPECT_EQ(other.hash(), world.hash()) << seed;
    }
}

TEST(LevelEdits, CrossingsAreNumberedAsTheyWereDrawn) {
    Level level = two_streets();
    for (const double x : {70, 30, 50})
        level.paths.push_back({{{x, 0}, {x, 40}}, 3, PathKind::crossing, 0, true});
    World world = world_of({.level = level});
    ASSERT_EQ(world.crossings().size(), 3U);
    EXPECT_EQ(world.crossings()[0].from.x, 70);
    EXPECT_EQ(world.crossings()[1].from.x, 30);
    ASSERT_TRUE(world.set_signal(0, true) && world.set_signal(1, false) && world.set_signal(2, true));
    level.paths.pop_back();
    std::swap(level.paths[4], level.paths[5]);
    ASSERT_TRUE(world.replace_level(level));
    run_for(world, 60, [&] { ASSERT_TRUE(!world.is_green(0) && world.is_green(1)); });
    EXPECT_THAT(warnings_of(world),
                HasSubstr("crossings: the one at [50, 20], whose signal the game had set, is gone"));
}

TEST(LongLevelEdits, AfterAnyEditNobodyIsLostOffTheGroundOrStuckAndNoOpinionChanges) {
    int moves = 0;
    for (std::uint64_t seed = 1; seed <= 24; ++seed) {
        const Level level = generate_town({3, 3, seed});
        const World world = lived_in(level, seed);
        Dice dice(seed, Purpose::town, 0);
        const Level edited = edited_at_random(level, dice);
        World patched = world_of({.level = edited});
        const Status loaded = patched.load(seed % 3 == 0 ? without_resume(world.save()) : world.save());
        ASSERT_TRUE(loaded) << seed << loaded.error().message();

        const nlohmann::json before = holdings_of(world);
        const nlohmann::json now = holdings_of(patched);
        EXPECT_EQ(differences(before["standing"]["people"], now["standing"]["people"]), "") << seed;
        EXPECT_EQ(now["outdoors"], before["outdoors"]) << seed;
        for (const auto& [name, was] : before["residents"].items()) {
            for (const char* const door : {"home", "work"}) {
                const auto id = was[door].get<std::string>();
                ASSERT_TRUE(id.empty() ||
                            (now["residents"][name][door] == id) == static_cast<bool>(patched.find_place(id)))
                    << seed << name;
                ASSERT_TRUE(id.empty() || !now["residents"][name][door].get<std::string>().empty())
                    << seed << name;
            }
        }
        for (const Body& body : world.bodies()) {
            const Result<Body> same = patched.body_of(body.id);
            ASSERT_TRUE(same) << seed << world.name_of(body.id);
            moves += distance(same->position, body.position) > 1 ? 1 : 0;
        }
        EXPECT_THAT(names_off_ground(patched), IsEmpty()) << seed;
        World again = world_of({.level = edited});
        ASSERT_TRUE(again.load(patched.save())) << seed;
        EXPECT_LT(longest_hold_up(patched, 120), 60) << seed;
        EXPECT_THAT(names_off_ground(patched), IsEmpty()) << seed;
        while (again.ticks() < patched.ticks()) again.step();
        EXPECT_EQ(again.hash(), patched.hash()) << seed;
    }
    EXPECT_GT(moves, 24);
}

TEST(LevelEdits, AfterACentimetreNobodyBreaksStrideOrLeavesTheQueue) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        Level level = two_streets({{.id = "cash", .kind = "atm", .at = {50, 41.5}}});
        World world = world_of({.level = level, .seed = seed});
        for (const double x : {47, 46, 45})
            ASSERT_TRUE(world.add_person({.role = "idler", .at = {x, 40}, .needs = {{"use_atm", 1}}}));
        const PersonId walker = add_walker(world, {10, 0}, {90, 0});
        run_for(world, 8 + static_cast<double>(seed) / 30);
        const PlaceUse use = world.use_of(world.find_place("cash"));
        ASSERT_EQ(use.queue.size(), 2U);
        for (Path& path : level.paths)
            std::ranges::for_each(path.points, [](Point& point) { point.y -= 0.01; });
        Body last = *world.body_of(walker);
        const double stride = length(last.velocity) / 30;
        ASSERT_TRUE(world.replace_level(level));
        run_for(world, 1, [&] {
            const Body body = *world.body_of(walker);
            EXPECT_NEAR(body.position.x - std::exchange(last, body).position.x, stride, 0.2 * stride) << seed;
            EXPECT_THAT(world.events().activities, IsEmpty());
        });
        EXPECT_EQ(world.use_of(world.find_place("cash")).queue, use.queue);
        EXPECT_EQ(warnings_of(world), "");
    }
}

TEST(LevelEdits, GoalsAreKeptWhereTheyStillExist) {
    Level level = two_streets();
    level.paths.push_back({.points = {{50, 0}, {50, -30}}});
    World world = world_of({.level = level});
    const PersonId round = world.add_person(
        {.name = "round", .role = "walker", .at = {10, 0}, .pace = 1.34F, .goal = Point{90, 0}});
    const PersonId lost =
        world.add_person({.name = "lost", .role = "walker", .at = {12, 0}, .goal = Point{50, -30}});
    const PersonId built_over = world.add_person({.name = "built over", .role = "idler", .at = {32, 0}});
    run_for(world, 2);
    level.paths.pop_back();
    level.buildings.push_back({.outline = rectangle({30, -5}, {40, 5})});
    ASSERT_TRUE(world.replace_level(level));
    EXPECT_EQ(warnings_of(world),
              "people: 1 has been moved by up to 3 m, from ground that is gone or cut off: \"built over\"\n"
              "people: the goal of \"lost\" at [50, -30] is gone\n");
    Watched watched = run_for(world, 240);
    EXPECT_LT(distance(position_of(world, round), Point{90, 0}), 0.5);
    EXPECT_GT(watched.metres_walked[round.index], 140);
    EXPECT_EQ(watched.events[WalkEvent::Kind::no_route], 1);
    EXPECT_FALSE(watched.arrivals.contains(lost.index) && position_of(world, lost).x > 30);
    EXPECT_NEAR(position_of(world, built_over).x, 29.5, 0.5);
}

TEST(LevelEdits, ThoseWhoAreWalledInOrOutAreNamedAndTheCrowdLeavesTheYard) {
    for (const std::uint64_t seed : {1U, 2U, 3U}) {
        Level level{
            .paths = {{.points = {{88, 50}, {97, 50}}}},
            .areas = {{.outline = rectangle({0, 0}, {90, 60})}, {.outline = rectangle({95, 0}, {150, 60})}}};
        World world = world_of({.level = level, .seed = seed});
        ASSERT_TRUE(
            world.add_person({.name = "in", .role = "idler", .at = {10, 10}}) &&
            world.add_person({.name = "boxed", .role = "idler", .at = {102, 10}}) &&
            world.add_person({.name = "out", .role = "walker", .at = {50, 10}, .goal = Point{12, 12}}) &&
            world.add_person({.name = "by", .role = "walker", .at = {50, 20}, .goal = Point{2, 30}}));
        World crowded = world_of({.level = level, .people = 300, .seed = seed});
        const auto count_in_yard = [&] {
            return std::ranges::count_if(crowded.bodies(), [](const Body& body) {
                return distance(body.position, Point{16, 14}) < 9;
            });
        };
        run_for(world, 1);
        EXPECT_GT(count_in_yard(), 0) << seed;
        level.buildings = {
            {.outline = rectangle({4, 3}, {28, 25}), .holes = {rectangle({6, 5}, {26, 23})}},
            {.outline = rectangle({99, 7}, {107, 15}), .holes = {rectangle({100, 8}, {106, 14})}}};
        ASSERT_TRUE(world.replace_level(level) && crowded.replace_level(level));
        EXPECT_THAT(warnings_of(world),
                    testing::EndsWith("gone or cut off: \"boxed\"\n"
                                      "people: left on ground that is now cut off: \"in\"\n"
                                      "people: left with no way to where they were going: \"out\"\n"));
        EXPECT_EQ(count_in_yard(), 0) << seed;
    }
}

TEST(LongLevelEdits, InATownCutInTwoEachKeepsToOneSideAndKeepsHomeAndJob) {
    for (const std::uint64_t seed : {1U, 2U, 3U}) {
        Level level = generate_town({3, 3, seed});
        World world = world_of({.level = level, .people = 100, .seed = seed, .start_time = 8 * 3600});
        run_for(world, 30);
        const nlohmann::json before = holdings_of(world)["residents"];
        level.buildings.push_back({.outline = rectangle({135, -100}, {139, 400})});
        ASSERT_TRUE(world.replace_level(level));
        EXPECT_THAT(warnings_of(world), HasSubstr("there is no way between home and work for"));
        const nlohmann::json after = holdings_of(world)["residents"];
        for (const auto& [name, now] : after.items())
            ASSERT_TRUE(now["home"] == before[name]["home"] && now["work"] == before[name]["work"]) << name;
        run_for(world, 60);
        Watched watched = run_for(world, 600);
        EXPECT_LT(watched.events[WalkEvent::Kind::no_route], 10) << seed;
    }
}

TEST(LevelEdits, ChangingBetweenTwoLevelsUsesTheSameRoomAgain) {
    std::array levels{generate_town({2, 2, 1}), generate_town({2, 3, 2})};
    for (Place& place : levels[1].places)
        place.id = "other " + std::to_string(&place - levels[1].places.data());
    World world = world_of({.level = levels[0], .people = 20});
    std::set<std::pair<Index, Index>> gone;
    const auto has = [&](PlaceId place) {
        return std::ranges::count(world.places(), place, &PlaceInfo::handle) == 1;
    };
    Index highest = 0;
    for (std::size_t times = 1; times <= 12; ++times) {
        const std::vector<PlaceInfo> before(world.places().begin(), world.places().end());
        ASSERT_TRUE(world.replace_level(levels[times % 2]));
        ASSERT_EQ(world.places().size(), levels[times % 2].places.size());
        for (const PlaceInfo& place : world.places()) {
            EXPECT_FALSE(gone.contains({place.handle.index, place.handle.generation}));
            highest = std::max(highest, place.handle.index);
        }
        for (const PlaceInfo& place : before) {
            if (!has(place.handle)) gone.emplace(place.handle.index, place.handle.generation);
        }
        run_for(world, 1);
        const auto resident = world.whereabouts("#1");
        ASSERT_TRUE(resident);
        EXPECT_TRUE(has(resident->home));
    }
    EXPECT_GT(gone.size(), 5 * levels[0].places.size());
    EXPECT_LT(highest, 3 * (levels[0].places.size() + levels[1].places.size()));
    World loaded = world_of({.level = levels[0]});
    ASSERT_TRUE(loaded.load(world.save()));
    EXPECT_EQ(warnings_of(loaded), "");
    EXPECT_EQ(loaded.hash(), world.hash());
}

TEST(LevelEdits, WhatWasRemovedInPlayNeitherHoldsItsIdNorHidesANewPlace) {
    Level level = two_streets({{.id = "cart", .kind = "stall", .at = {20, 1.5}},
                               {.id = "burnt", .kind = "stall", .at = {40, 1.5}},
                               {.id = "inn", .kind = "shop", .at = {60, 1.5}}});
    World world = world_of({.level = level});
    ASSERT_TRUE(world.remove_place(world.find_place("cart")) &&
                world.remove_place(world.find_place("burnt")));
    const PlaceId cart = world.add_place({.id = "cart", .kind = "stall", .at = {80, 1.5}});
    level.places[1] = {.id = "quest", .kind = "stall", .at = {43, 1.5}};
    level.places[2] = {.id = "bar", .kind = "shop", .at = {63, 1.5}};
    ASSERT_TRUE(world.replace_level(level));
    EXPECT_EQ(world.name_of(cart), "cart");
    EXPECT_TRUE(world.find_place("quest"));
    EXPECT_EQ(world.places().size(), 3);
    EXPECT_EQ(warnings_of(world), "places: \"inn\" is taken to be the shop near it, \"bar\"\n");
}

TEST(LevelEdits, FloorAreasAreSavedAndFollowTheLevel) {
    Level level = two_streets({{.id = "flats", .kind = "home", .at = {20, 1.5}, .floor_area = 900}});
    World world = world_of({.level = level});
    ASSERT_TRUE(world.add_place({.id = "mill", .kind = "work", .at = {60, 1.5}, .floor_area = 250}));
    World loaded = world_of({.level = level});
    ASSERT_TRUE(loaded.load(world.save()));
    const auto area_of = [&](std::string_view id) {
        return std::ranges::find(loaded.places(), id, &PlaceInfo::id)->floor_area;
    };
    EXPECT_EQ(area_of("flats"), 900);
    EXPECT_EQ(area_of("mill"), 250);

    level.places[0].floor_area = 1200;
    ASSERT_TRUE(loaded.replace_level(level));
    EXPECT_EQ(area_of("flats"), 1200);
    level.paths[0].points = {{0, 0}, {50, -4}, {70, -4}, {100, 0}};
    ASSERT_TRUE(loaded.replace_level(level));
    EXPECT_EQ(area_of("mill"), 250);
}

TEST(LevelEdits, ClosuresHoldWhereTheyWereMade) {
    Level level = two_streets();
    World world = world_of({.level = level});
    ASSERT_TRUE(world.set_closed({{50, 0}}, 4, true) && world.set_closed({{100, 20}}, 4, true));
    for (int times = 0; times < 3; ++times)
        ASSERT_TRUE(world.set_closed({{50, 40}}, 4, true) && world.set_closed({{50.1, 40}}, 6, false));
    const std::size_t size = world.save().size();
    ASSERT_TRUE(world.set_closed({{50, 40}}, 4, true) && world.set_closed({{50.1, 40}}, 6, false));
    EXPECT_EQ(world.save().size(), size);

    level.paths[0].points = {{0, 0}, {20, 2}, {100, 2}};
    level.paths[3].points = {{100, 2}, {120, 20}, {100, 40}};
    ASSERT_TRUE(world.replace_level(level));
    EXPECT_EQ(warnings_of(world), "closures: no path is left in the one at [100, 20]\n");
    const auto metres_to_pass = [&] {
        const PersonId who = add_walker(world, {10, 1}, {104, 5.6});
        Watched watched = run_for(world, 260);
        EXPECT_TRUE(watched.arrivals.contains(who.index) && world.remove_person(who));
        return watched.metres_walked[who.index];
    };
    EXPECT_GT(metres_to_pass(), 190);
    ASSERT_TRUE(world.set_closed({{50, 0}}, 4, false));
    EXPECT_LT(metres_to_pass(), 100);
}

TEST(LevelEdits, ThoseWhoAreGoingInFollowADoorThatMoves) {
    Level level = two_streets(
        {{.id = "inn", .kind = "shop", .at = {80, 1.5}}, {.id = "hut", .kind = "home", .at = {60, 1.5}}});
    World world = world_of({.level = level});
    const PersonId guest = world.add_person({.name = "guest", .role = "idler", .at = {10, 0}});
    const PersonId hermit = world.add_person({.name = "hermit", .role = "idler", .at = {59, 0}});
    ASSERT_TRUE(world.send_inside(guest, world.find_place("inn")) &&
                world.send_inside(hermit, world.find_place("hut")));
    run_for(world, 5);
    ASSERT_FALSE(world.body_of(hermit));
    level.places = {{.id = "inn", .kind = "shop", .at = {20, 41.5}}};
    ASSERT_TRUE(world.replace_level(level));
    EXPECT_TRUE(world.body_of(hermit));
    EXPECT_THAT(warnings_of(world), HasSubstr("the door that \"hermit\" was sent in at is gone"));
    Point last;
    run_for(world, 120, [&] { last = world.body_of(guest) ? position_of(world, guest) : last; });
    EXPECT_FALSE(world.body_of(guest));
    EXPECT_LT(distance(last, Point{20, 41}), 2);
}

TEST(LevelEdits, TheHostsBodiesMoveOnlyIfTheyStoodOnTheGround) {
    Level level = two_streets();
    World world = world_of({.level = level});
    const PersonId player = world.add_player({.at = {50, 0}});
    const PersonId sniper = world.add_person({.role = "dummy", .at = {50, 20}});
    level.buildings.push_back({.outline = rectangle({48, -5}, {60, 25})});
    ASSERT_TRUE(world.replace_level(level));
    run_for(world, 1);
    EXPECT_NEAR(position_of(world, player).x, 47.5, 0.5);
    EXPECT_EQ(position_of(world, sniper), (Point{50, 20}));
}

TEST(LevelEdits, AMapWithAnotherOriginTakesEverybodyWithIt) {
    Level level = generate_town({3, 3});
    level.origin = {60, 25};
    World world = world_of({.level = level, .people = 100});
    ASSERT_TRUE(world.add_zone({.id = "pit", .type = "fire", .at = {5, 5}, .radius = 1}));
    run_for(world, 30);
    constexpr Point way{-310, 42};
    const auto shift = [&](std::vector<Point>& points) {
        std::ranges::for_each(points, [&](Point& at) { at = at + way; });
    };
    for (Road& road : level.roads) shift(road.points);
    for (Path& path : level.paths) shift(path.points);
    for (Area& area : level.areas) {
        shift(area.outline);
        std::ranges::for_each(area.holes, shift);
    }
    for (Building& building : level.buildings) shift(building.outline);
    for (Place& place : level.places) place.at = place.at + way;
    for (const bool has_new_origin : {false, true}) {
        if (has_new_origin) level.origin = {59.9996, 25.0056};
        World imported = world_of({.level = level});
        ASSERT_TRUE(imported.load(world.save()));
        const auto has_come_along = [&](const Body& body) {
            return distance(position_of(imported, body.id), body.position + way) < 0.5;
        };
        EXPECT_EQ(std::ranges::all_of(world.bodies(), has_come_along), has_new_origin);
        EXPECT_EQ(imported.zone_at({Point{5, 5} + way}) != nullptr, has_new_origin);
        EXPECT_EQ(warnings_of(imported) ==
                      "origin: the map has moved by [-310, 42], and all that was saved with it\n",
                  has_new_origin);
    }
}

TEST(LevelEdits, AWhollyUnrelatedLevelWorksAndWarnsPlainly) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        World world = lived_in(generate_town({4, 4, seed}), seed + 10);
        // Each order of the host's that can no longer be followed has a warning of its own.
        for (const Body& body : std::vector(world.bodies().begin(), world.bodies().end()))
            world.hand_back(body.id);
        Level far{.paths = {{.points = {{5000, 0}, {5000, seed > 2 ? 30.0 : 400.0}}, .width = 4}}};
        if (seed % 2 == 1) far.places = {{.id = "inn", .kind = "home", .at = {5002, 20}}};
        World other = world_of({.level = far});
        ASSERT_TRUE(other.load(world.save()));
        EXPECT_THAT(warnings_of(other),
                    HasSubstr("level: it has little in common with the one that was saved"));
        EXPECT_EQ(
            warnings_of(other).find("the level has room for 60 of the crowd's 150") != std::string::npos,
            seed > 2);
        EXPECT_LT(other.warnings().size(), 12U) << warnings_of(other);
        nlohmann::json people = holdings_of(world.standing())["people"];
        const nlohmann::json kept = holdings_of(other.standing())["people"];
        // A visitor for whom there is no room goes, unless it has an opinion.
        for (const EntityId who : world.standing().people()) {
            const std::string key = std::to_string(who);
            if (!world.lives().day_of(world.name_of_identity(who), 0) && !people[key].contains("opinions") &&
                !kept.contains(key))
                people.erase(key);
        }
        EXPECT_EQ(differences(people, kept), "");
        EXPECT_THAT(names_off_ground(other), IsEmpty());
        EXPECT_GT(closest_pair(other), 0.1) << seed;
        const Quality quality = run_for(other, 120).quality;
        EXPECT_EQ(quality.off_ground, 0);
        EXPECT_LT(quality.stuck, 0.02) << seed;
        // Nobody may appear in view of a player, who sees all of a short path. Meddling can leave it raining.
        other.remove_person(other.find_person("player"));
        other.set_state("rain", false);
        run_for(other, 10);
        EXPECT_GT(other.bodies().size(), 10U) << seed;
    }
}

TEST(LevelEdits, ReplacingALevelIsLoadingASaveInItAndCanBeReplayed) {
    const Level level = generate_town({3, 3});
    World world = world_of({.level = level, .people = 100, .records = true});
    run_for(world, 5, [&] { meddle(world, 1); });
    const std::uint64_t before = world.hash();
    EXPECT_EQ(world.replace_level({.paths = {{.points = {{0, 0}}}}}).error().place, "paths[0].points");
    EXPECT_THAT(world.replace_level({.places = {{.kind = "home"}}}).error().cause,
                HasSubstr("nothing to walk on"));
    ASSERT_TRUE(world.replace_level(level));
    EXPECT_EQ(world.hash(), before);

    Dice dice(3, Purpose::town, 0);
    const Level edited = edited_at_random(level, dice);
    World loaded = world_of({.level = edited});
    ASSERT_TRUE(loaded.load(world.save()));
    ASSERT_TRUE(world.replace_level(edited));
    EXPECT_NE(world.hash(), before);
    EXPECT_EQ(world.hash(), loaded.hash());
    run_for(world, 6, [&] { meddle(world, 1); });
    const Replay replay = *World::replay(world.recording());
    EXPECT_EQ(replay.differs_in, "");
    EXPECT_EQ(replay.hash, world.hash());
}

}  // namespace
}  // namespace townsfolk::test
