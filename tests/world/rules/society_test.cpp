#include <set>

#include "needs_support.hpp"

namespace townsfolk::test {
namespace {

Level yard() {
    Level level;
    level.areas.push_back({.outline = rectangle({0, 0}, {120, 60})});
    level.places.push_back({.id = "seat", .kind = "bench", .at = {60, 50}});
    return level;
}

PersonId add_idler(World& world, Point at, float confidence = 0.7F) {
    return *world.add_person({.role = "idler", .at = at, .personality = {.confidence = confidence}});
}

Opinion opinion_of(const World& world, PersonId who, PersonId of) {
    return *world.standing().opinion(world.identity_of(who), world.identity_of(of));
}

/// What was said and what befell people.
struct Chronicle {
    struct Line {
        double time = 0;
        std::string who, to, category, text;
    };
    std::vector<Line> lines;
    std::vector<StandingEvent> events;

    void read(const World& world) {
        for (const SpeechEvent& event : world.events().speech) {
            lines.push_back({event.time, world.name_of(event.who), world.name_of(event.to),
                             std::string(world.text_of(event.category)), std::string(event.text)});
        }
        events.insert(events.end(), world.events().standing.begin(), world.events().standing.end());
    }
    Chronicle& follow(World& world, double seconds) {
        for (const double end = world.time() + seconds; world.time() < end;) {
            world.step();
            read(world);
        }
        return *this;
    }
    [[nodiscard]] int count(StandingKind kind, PersonId who) const {
        return static_cast<int>(std::ranges::count_if(
            events, [&](const StandingEvent& event) { return event.kind == kind && event.who == who; }));
    }
    [[nodiscard]] int count(std::string_view category) const {
        return static_cast<int>(std::ranges::count(lines, category, &Line::category));
    }
};

TEST(Witnesses, AreThoseWithinTwentyMetresOnTheLayerWithNothingBetween) {
    const auto faces = [](Point at, int layer, bool has_wall, bool host_blinds) {
        WorldDefinition definition{.level = yard()};
        if (has_wall) definition.level.buildings.push_back({.outline = rectangle({14, 5}, {16, 25})});
        definition.level.paths.push_back({.points = {{20, 0}, {20, 30}}, .width = 3, .layer = 1});
        if (host_blinds) definition.sight = [](Location, Location) { return false; };
        World world = world_of(definition);
        const PersonId who = add_idler(world, {10, 15});
        const PersonId onlooker = *world.add_person({.role = "idler", .at = at, .layer = layer});
        world.report_face(who, -0.5);
        EXPECT_EQ(opinion_of(world, onlooker, who).leadership < 0,
                  world.standing().feelings_of(world.identity_of(who))->mood < 0);
        return Chronicle().follow(world, 1).count(StandingKind::face, who);
    };
    EXPECT_EQ(faces({20, 15}, 0, false, false), 1);
    EXPECT_EQ(faces({29.5, 15}, 0, false, false), 1);
    EXPECT_EQ(faces({30.5, 15}, 0, false, false), 0);
    EXPECT_EQ(faces({20, 15}, 0, true, false), 0);
    EXPECT_EQ(faces({20, 15}, 1, false, false), 0);
    EXPECT_EQ(faces({20, 15}, 0, false, true), 0);
}

TEST(Witnesses, SeeSomeoneRunAwayOrComeToHelp) {
    World world = world_of({.level = yard()});
    const PersonId coward = add_idler(world, {30, 30}, 0.2F);
    const PersonId officer = *world.add_person({.role = "foot_officer", .at = {36, 30}});
    world.report_shot({{28, 30}}, {{29, 31}});
    Chronicle().follow(world, 5);
    EXPECT_LT(opinion_of(world, officer, coward).leadership, 0);
    EXPECT_EQ(opinion_of(world, coward, officer).leadership, 0);

    World other = world_of({.level = yard()});
    const PersonId hurt = add_idler(other, {30, 30});
    const PersonId helper = *other.add_person({.at = {34, 30}, .personality = {.confidence = 0.85F}});
    const PersonId bystander = add_idler(other, {30, 36}, 0.2F);
    other.set_hurt(hurt, true);
    Chronicle().follow(other, 60);
    EXPECT_GT(opinion_of(other, hurt, helper).mentor, 0);
    EXPECT_GT(opinion_of(other, bystander, helper).leadership, 0);
    EXPECT_EQ(opinion_of(other, hurt, bystander).mentor, 0);
}

TEST(Gossip, ThoseWhoWereNotThereSpeakOfADeedAndAHermitDoesNot) {
    const auto an_hour_later = [](std::uint64_t seed, bool does_deed) {
        Scene scene = scene_from(project_file("examples/scenes/word-gets-round.json"));
        scene.world.seed = seed;
        scene.world.ticks_per_second = 10;
        if (!does_deed) scene.script.erase(scene.script.begin());
        Playback playback = *Playback::start(scene);
        Chronicle chronicle;
        while (playback.world().time() < 3900) {
            playback.step();
            chronicle.read(playback.world());
        }
        std::map<std::string, std::set<std::string>> speakers;
        for (const Chronicle::Line& line : chronicle.lines) {
            const bool is_story = line.text.find("Robin pulled a child") != std::string::npos;
            EXPECT_TRUE(!is_story || speakers["told"].insert(line.to).second) << line.to << " is told twice";
            if (line.who.starts_with("witness")) continue;
            if (is_story) speakers["story"].insert(line.who);
            if (line.to == "Robin") speakers[line.category].insert(line.who);
        }
        return speakers;
    };
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        auto speakers = an_hour_later(seed, true);
        EXPECT_FALSE(speakers["story"].empty());
        EXPECT_FALSE(speakers["story"].contains("hermit"));
        EXPECT_FALSE(speakers["greeting_admiring"].empty());
        EXPECT_THAT(speakers["greeting_neutral"], testing::ElementsAre("hermit"));
    }
    auto control = an_hour_later(1, false);
    EXPECT_TRUE(control["story"].empty());
    EXPECT_TRUE(control["greeting_admiring"].empty());
}

TEST(Gossip, IsLearntAtADiscount) {
    World world = world_of({.level = yard()});
    const PersonId player = world.add_player({.name = "Robin", .at = {5, 5}});
    const PersonId witness = add_idler(world, {10, 5});
    const PersonId stranger = add_idler(world, {60, 5});
    world.report_face(player, 0.8, {}, "caught a thief");
    world.send_to(witness, {{58, 5}});
    Chronicle().follow(world, 70);
    EXPECT_NEAR(opinion_of(world, stranger, player).leadership,
                0.7 * opinion_of(world, witness, player).leadership, 1e-4);
    EXPECT_EQ(
        world.standing().reasons(world.identity_of(stranger), world.identity_of(player)).at(0).retellings, 1);
}

TEST(Gossip, DoesNotNameAPlaceThatIsGoneNorOneBuiltSince) {
    for (const bool is_removed : {false, true}) {
        std::string said;
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            World world = world_of({.level = yard(), .seed = seed});
            const PlaceId well = *world.add_place({.kind = "sign", .at = {5, 9}, .name = "the old well"});
            const PersonId player = world.add_player({.name = "Robin", .at = {5, 5}});
            const PersonId witness = add_idler(world, {10, 5});
            add_idler(world, {60, 5});
            world.report_face(player, 1, {}, "caught a thief");
            ASSERT_TRUE(!is_removed || world.remove_place(well));
            Chronicle chronicle;
            chronicle.follow(world, 1);
            ASSERT_TRUE(world.add_place({.kind = "sign", .at = {115, 55}, .name = "the new pump"}));
            world.send_to(witness, {{58, 5}});
            for (const Chronicle::Line& line : chronicle.follow(world, 70).lines) said += line.text + "\n";
        }
        EXPECT_THAT(said, HasSubstr("caught a thief"));
        EXPECT_EQ(said.find("the old well") == std::string::npos, is_removed) << said;
        EXPECT_THAT(said, testing::Not(HasSubstr("the new pump")));
    }
}

TEST(Plans, PeopleGatherWalkToThePlaceDoItAndTheTownChanges) {
    for (const bool succeeds : {true, false}) {
        World world = world_of({.level = yard()});
        const PersonId ada = add_idler(world, {10, 10});
        const PersonId ben = add_idler(world, {22, 10});
        const PersonId passer = add_idler(world, {66, 44});
        const PersonId absent = add_idler(world, {110, 5});
        ASSERT_TRUE(world.add_plan({.name = "paint_the_bench",
                                    .risk = succeeds ? 0.0F : 0.3F,
                                    .places = {"bench"},
                                    .least_party = 2,
                                    .most_party = 2,
                                    .seconds = 20,
                                    .effect = {.state = "bunting", .event = "painted"}}));
        const PlanId plan = *world.propose_plan(
            {.who = ada, .name = "paint_the_bench", .with = {ben}, .host_decides = !succeeds});
        Diary diary;
        double apart = 0;
        for (int second = 0; second < 150 && world.location_of(plan); ++second) {
            diary.follow(world, 1);
            if (position_of(world, ada).x > 30)
                apart = std::max(apart, distance(position_of(world, ada), position_of(world, ben)));
        }
        EXPECT_LT(apart, 5);
        EXPECT_LT(distance(position_of(world, ben), {60, 50}), 6);
        if (!succeeds) {
            ASSERT_TRUE(world.decide_plan(plan, false));
        }
        diary.follow(world, 1);
        EXPECT_EQ(world.is_on("bunting"), succeeds);
        EXPECT_EQ(diary.raised.size(), succeeds ? 1U : 0U);
        EXPECT_EQ(diary.count("paint_the_bench", Ending::done), 2);
        const double sign = succeeds ? 1 : -1;
        EXPECT_GT(sign * opinion_of(world, passer, ada).leadership, 0);
        EXPECT_GT(sign * opinion_of(world, ben, ada).mentor, 0);
        EXPECT_EQ(opinion_of(world, absent, ada).trust(), 0);
    }
}

TEST(Plans, OneThatIsMovedOutOfSightRisksNoFace) {
    const auto faces = [](bool is_public) {
        World world = world_of({.level = yard()});
        const PersonId ada = add_idler(world, {30, 30}, 0.95F);
        for (int onlooker = 0; onlooker < 6; ++onlooker) add_idler(world, {20.0 + onlooker, 34});
        const PlanId plan = *world.propose_plan({.who = ada, .name = "juggle_with_fire"});
        Chronicle chronicle;
        chronicle.follow(world, 1);
        EXPECT_TRUE(world.move_plan(plan, {.is_public = is_public}));
        EXPECT_EQ(chronicle.follow(world, 330).count(StandingKind::gain, ada), 1);
        return chronicle.count(StandingKind::face, ada);
    };
    EXPECT_EQ(faces(false), 0);
    EXPECT_EQ(faces(true), 1);
}

TEST(Plans, APlayerIsInvitedRefusedAndOrderedAbout) {
    World world = world_of({.level = yard()});
    const PersonId player = world.add_player({.at = {30, 30}});
    const PersonId ada = add_idler(world, {32, 30}, 0.6F);
    const PersonId mouse = add_idler(world, {30, 33}, 0.1F);
    Chronicle chronicle;
    EXPECT_EQ(chronicle.follow(world, 20).count(StandingKind::ordered, ada), 0);

    ASSERT_TRUE(world.propose_plan({.who = player, .name = "kick_a_ball_about", .with = {mouse}}));
    EXPECT_EQ(chronicle.follow(world, 5).count(StandingKind::refused, mouse), 1);
    EXPECT_EQ(chronicle.count("refusal_timid"), 1);

    ASSERT_TRUE(world.report_deed("gift", ada, player));
    ASSERT_TRUE(world.report_deed("praise", ada, player));
    EXPECT_EQ(chronicle.follow(world, 20).count(StandingKind::ordered, ada), 1);
    EXPECT_EQ(chronicle.count("order"), 1);

    const PlanId plan = *world.propose_plan({.who = ada, .name = "mend_a_bicycle"});
    EXPECT_EQ(chronicle.follow(world, 2).count(StandingKind::invited, player), 1);
    ASSERT_TRUE(world.answer_invitation(plan, player, true));
    world.move_player(player, world.location_of(plan)->at + Point{1.5, 0}, {1, 0});
    EXPECT_EQ(chronicle.follow(world, 480).count(StandingKind::gain, player), 1);
}

TEST(Company, SomeoneHumiliatedGreetsColdlyAndKeepsAwayAndSomeonePraisedComesOver) {
    // How far from the player the activity takes her, if she takes it up. Where she roams afterwards is
    // chance.
    const auto after = [](const char* deed, std::string_view activity, StandingKind told) {
        World world = world_of({.level = yard()});
        const PersonId player = world.add_player({.at = {30, 30}});
        const PersonId ada =
            *world.add_person({.role = "roamer", .at = {35, 30}, .personality = {.confidence = 0.4F}});
        add_idler(world, {40, 42});
        world.report_deed(deed, ada, player);
        Chronicle chronicle;
        std::optional<double> metres;
        run_for(world, 20, [&] {
            chronicle.read(world);
            if (activity_of(world, ada) == activity && chronicle.count(told, ada) == 1)
                metres = distance(position_of(world, ada), {30, 30});
        });
        return metres;
    };
    EXPECT_THAT(after("humiliate", "avoid", StandingKind::avoided), testing::Optional(testing::Gt(7)));
    EXPECT_THAT(after("praise", "seek_company", StandingKind::sought), testing::Optional(testing::Lt(3)));
    EXPECT_FALSE(after("praise", "avoid", StandingKind::avoided));
    EXPECT_FALSE(after("humiliate", "seek_company", StandingKind::sought));

    World world = world_of({.level = yard()});
    const PersonId player = world.add_player({.at = {30, 30}});
    const PersonId ada = add_idler(world, {40, 30});
    add_idler(world, {40, 42});
    world.report_deed("humiliate", ada, player);
    world.take_over(ada);
    world.move_player(player, {38, 30}, {1, 0});
    EXPECT_EQ(Chronicle().follow(world, 5).count("greeting_cold"), 1);
}

TEST(Company, InTheEveningPeopleGatherRoundAFireUntilAShot) {
    for (const double hour : {20, 12}) {
        Level level = yard();
        level.places = {{.kind = "campfire", .at = {30, 30}}};
        level.terrains.push_back({.id = "green", .at = {60, 30}, .radius = 70});
        World world =
            world_of({.level = level, .people = 40, .roles = {{"civilian"}}, .start_time = hour * 3600});
        const auto round_fire = [&] {
            return std::ranges::count_if(world.bodies(), [&](const Body& body) {
                return world.text_of(body.activity) == "gather" && distance(body.position, {30, 30}) < 4;
            });
        };
        Chronicle chronicle;
        chronicle.follow(world, 300);
        // Few of those who pass stop, so a circle can be slow to form.
        while (hour == 20 && round_fire() < 3 && world.time() < 900) chronicle.follow(world, 60);
        EXPECT_EQ(round_fire() >= 3, hour == 20);
        if (hour != 20) continue;
        EXPECT_GT(chronicle.count("campfire_story") + chronicle.count("campfire_joke"), 0);
        world.report_shot({{26, 30}}, {{34, 34}});
        chronicle.follow(world, 8);
        EXPECT_EQ(round_fire(), 0);
    }
}

TEST(Society, GoesOnFarFromPlayersAndThroughASkip) {
    const auto plans_done = [](const World& world) {
        std::uint64_t total = 0;
        for (const SocietySummary::PlanCount& plan : world.standing().summary(100).plans)
            total += plan.succeeded + plan.failed;
        return total;
    };
    World world = world_of({.level = generate_town({3, 3}), .people = 200, .day_length = 24 * 60});
    ASSERT_TRUE(world.add_player({.at = {5000, 5000}}));
    EXPECT_EQ(plans_done(world), 0U);
    EXPECT_EQ(world.standing().summary().circle_count, 0U);
    Chronicle().follow(world, 240);
    EXPECT_EQ(world.bodies().size(), 1U);
    const std::uint64_t unseen = plans_done(world);
    EXPECT_GT(unseen, 20U);
    const std::size_t circles = world.standing().summary().circle_count;
    world.skip(24 * 20);
    EXPECT_GT(plans_done(world), 20 * unseen);
    EXPECT_GT(world.standing().summary().circle_count, circles + 5);
    EXPECT_FALSE(world.standing().summary().leaders.empty());
}

TEST(Society, BadCallsAreRefusedWithTheCauseAndChangeNothing) {
    World world = world_of({.level = yard()});
    const PersonId ada = add_idler(world, {30, 30});
    const PersonId gone = add_idler(world, {32, 30});
    world.remove_person(gone);
    const std::uint64_t before = world.hash();
    const auto cause = [](const auto& result) { return result ? "accepted" : result.error().message(); };
    EXPECT_THAT(cause(world.report_gain(gone, 1)), HasSubstr("who"));
    EXPECT_THAT(cause(world.report_face(ada, 1, gone, "new words")), HasSubstr("by"));
    EXPECT_THAT(cause(world.report_gain(ada, std::nan(""), {}, "new words")), HasSubstr("amount"));
    EXPECT_THAT(cause(world.add_plan({.name = "nap", .places = {"bnech"}})), HasSubstr("bench"));
    EXPECT_THAT(cause(world.add_plan({.name = "nap", .attribute = "carft"})), HasSubstr("craft"));
    EXPECT_THAT(cause(world.propose_plan({.who = ada, .name = "ask_for_a_rise"})),
                HasSubstr("finds no work"));
    EXPECT_THAT(cause(world.decide_plan(PlanId{3}, true)), HasSubstr("not under way"));
    EXPECT_EQ(world.hash(), before);
}

}  // namespace
}  // namespace townsfolk::test
