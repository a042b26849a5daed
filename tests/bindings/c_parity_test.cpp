#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <vector>

#include "c_support.hpp"

// The calls of C++ that a small game can do without.

namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::StrEq;

template <class Item, class Function, class... Arguments>
std::vector<Item> all_from(Function function, Arguments... arguments) {
    const Item* first = nullptr;
    std::size_t count = 0;
    EXPECT_EQ(function(arguments..., &first, &count), TF_STATUS_OK) << tf_last_error();
    return {first, first + count};
}

template <class Value, class Function, class... Arguments>
Value one_from(Function function, Arguments... arguments) {
    Value value{};
    EXPECT_EQ(function(arguments..., &value), TF_STATUS_OK) << tf_last_error();
    return value;
}

template <class Definition>
Definition usual(tf_status (*fill)(Definition*, std::size_t)) {
    Definition definition;
    EXPECT_EQ(fill(&definition, sizeof definition), TF_STATUS_OK);
    return definition;
}

void run(tf_world* world, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) tf_world_step(world);
}

TEST(CApi, TwinsFollowAServer) {
    tf_world* const world = world_from(small_town());
    auto* const server = one_from<tf_snapshot_server*>(tf_snapshot_server_create);
    auto* const twins = one_from<tf_twins*>(tf_twins_create);
    const auto client = one_from<tf_client>(tf_snapshot_server_add_client, server);
    tf_interest_definition interest = usual(tf_interest_definition_default);
    interest.centre = all_from<tf_body>(tf_world_bodies, world).at(0).position;
    std::vector<tf_twin> shown;
    std::vector<std::size_t> sizes;
    for (int tick = 0; tick < 90; ++tick) {
        tf_world_step(world);
        tf_snapshot_server_watch(server, world);
        if (tick % 3 == 0) {
            const auto bytes =
                all_from<std::uint8_t>(tf_snapshot_server_write, server, client, world, &interest);
            EXPECT_EQ(tf_twins_receive(twins, bytes.data(), bytes.size() - 1), TF_STATUS_REFUSED);
            ASSERT_EQ(tf_twins_receive(twins, bytes.data(), bytes.size()), TF_STATUS_OK);
            const auto reply = all_from<std::uint8_t>(tf_twins_acknowledgement, twins);
            ASSERT_EQ(tf_snapshot_server_acknowledge(server, client, reply.data(), reply.size()),
                      TF_STATUS_OK);
            sizes.push_back(bytes.size());
        }
        shown = all_from<tf_twin>(tf_twins_advance, twins, 1.0 / 30);
    }
    EXPECT_LT(sizes.back(), sizes.front() / 2);
    EXPECT_NEAR(one_from<double>(tf_twins_time, twins), 2.9, 0.15);
    EXPECT_GT(shown.size(), 20U);
    for (const tf_twin& twin : shown) {
        tf_body body{};
        if (tf_world_body_of(world, twin.id, &body) != TF_STATUS_OK) continue;
        EXPECT_LT(std::hypot(twin.position.x - body.position.x, twin.position.y - body.position.y), 1);
        EXPECT_STREQ(twin.role, one_from<const char*>(tf_world_text_of, world, body.role));
    }
    EXPECT_EQ(tf_snapshot_server_remove_client(server, client), TF_STATUS_OK);
    EXPECT_EQ(tf_snapshot_server_remove_client(server, client), TF_STATUS_REFUSED);
    tf_twins_destroy(twins);
    tf_snapshot_server_destroy(server);
    tf_world_destroy(world);
}

TEST(CApi, ARecordingReplaysAndASaveCarriesTheHostsBytes) {
    tf_world_definition town = small_town();
    town.people = 100;
    town.records = true;
    tf_world* const world = world_from(town);
    run(world, 60);
    const auto recording = all_from<std::uint8_t>(tf_world_recording, world);
    auto replay = one_from<tf_replay>(tf_world_replay, recording.data(), recording.size());
    EXPECT_STREQ(replay.differs_in, "");
    EXPECT_EQ(replay.tick, 60U);
    EXPECT_EQ(replay.hash, hash_of(world));
    EXPECT_EQ(tf_world_replay(recording.data(), recording.size() / 2, &replay), TF_STATUS_REFUSED);

    const std::array<std::uint8_t, 3> own{7, 0, 9};
    const auto save = all_from<std::uint8_t>(tf_world_save_with, world, own.data(), own.size());
    EXPECT_TRUE(all_from<std::uint8_t>(tf_world_loaded_host_data, world).empty());
    ASSERT_EQ(tf_world_load(world, save.data(), save.size()), TF_STATUS_OK);
    EXPECT_THAT(all_from<std::uint8_t>(tf_world_loaded_host_data, world), ElementsAre(7, 0, 9));
    tf_world_destroy(world);
}

TEST(CApi, AWorldTellsOfItsCrowdGroundAndPlaces) {
    tf_world* const world = world_from(small_town());
    run(world, 30);
    const auto bodies = all_from<tf_body>(tf_world_bodies, world);
    EXPECT_NEAR(one_from<int32_t>(tf_world_people_outdoors, world), static_cast<double>(bodies.size()), 150);
    EXPECT_EQ(one_from<tf_ground_summary>(tf_world_ground, world).crossings,
              std::ssize(all_from<tf_crossing>(tf_world_crossings, world)));
    const auto wants_to_walk = [&](const tf_body& body) {
        const tf_vec2 wanted = one_from<tf_walk_intent>(tf_world_intent_of, world, body.id).velocity;
        return std::hypot(wanted.x, wanted.y) > 0.5F;
    };
    EXPECT_GT(std::ranges::count_if(bodies, wants_to_walk), 500);

    tf_place_definition seat = usual(tf_place_definition_default);
    seat.id = "seat";
    seat.kind = "bench";
    seat.location.at = bodies[0].position;
    const auto place = one_from<tf_place>(tf_world_add_place, world, &seat);
    EXPECT_STREQ(one_from<const char*>(tf_world_name_of_place, world, place), "seat");
    const tf_name offer = all_from<tf_name>(tf_world_offers_of, world, place).at(0);
    EXPECT_STREQ(one_from<const char*>(tf_world_text_of, world, offer), "sit");
    const char* name = nullptr;
    EXPECT_EQ(tf_world_name_of_place(world, 0, &name), TF_STATUS_REFUSED);

    tf_world_definition starved = small_town();
    starved.route_budget = 5;
    tf_world* const other = world_from(starved);
    tf_world* const fed = world_from(small_town());
    const auto links_searched = [](tf_world* in) {
        std::uint64_t links = 0;
        for (int tick = 0; tick < 90; ++tick) {
            tf_world_step(in);
            for (const tf_phase_time& phase : all_from<tf_phase_time>(tf_world_phase_times, in))
                links += phase.name == std::string("route") ? phase.count : 0;
        }
        return links;
    };
    EXPECT_LT(2 * links_searched(other), links_searched(fed));
    tf_world_destroy(fed);
    tf_world_destroy(other);
    tf_world_destroy(world);
}

TEST(CApi, FaultsAreFoundWithoutAWorld) {
    auto* const content = one_from<tf_content*>(tf_content_create);
    EXPECT_TRUE(all_from<const char*>(tf_content_find_faults, content).empty());
    tf_content_add(content, R"({"roles": {"mime": {"routine": ["wnader"]}}})", "mime.json");
    EXPECT_THAT(all_from<const char*>(tf_content_find_faults, content), Contains(HasSubstr("wnader")));
    auto* const level = one_from<tf_level*>(tf_level_generate, 3, 3, 1);
    EXPECT_TRUE(all_from<const char*>(tf_level_find_faults, level).empty());
    auto* const paved = one_from<tf_level*>(tf_level_lay_pavements, level);
    EXPECT_THAT(one_from<const char*>(tf_level_to_json, paved), HasSubstr("\"paths\""));
    tf_level_add_terrain(level, "hole", {0, 0}, -1);
    EXPECT_THAT(all_from<const char*>(tf_level_find_faults, level), Contains(HasSubstr("radius")));
    tf_level_destroy(paved);
    tf_level_destroy(level);
    tf_content_destroy(content);
}

TEST(CApi, HazardsTakeArtefactsZonesAndAnImportedSave) {
    const tf_hazards_definition definition = usual(tf_hazards_definition_default);
    auto* const hazards = one_from<tf_hazards*>(tf_hazards_create, &definition);
    const char* const type = "ice";
    tf_artefact_definition shard = usual(tf_artefact_definition_default);
    shard.id = "shard";
    shard.zone_types = &type;
    shard.zone_types_count = 1;
    shard.custom = R"({"price":3})";
    ASSERT_EQ(tf_hazards_register_artefact(hazards, &shard), TF_STATUS_OK);
    EXPECT_STREQ(one_from<tf_artefact_kind>(tf_hazards_definition_of, hazards, "shard").custom, shard.custom);
    EXPECT_THAT(all_from<const char*>(tf_hazards_zone_types_of, hazards, "shard"), ElementsAre(StrEq("ice")));

    const auto zone = [](const std::string& id) {
        return R"({"id": ")" + id + R"(", "type": "ice", "x": 200, "y": 0, "radius": 40, "damagePerSecond": 1,
            "artefactChance": 1, "artefactSpawnCycleMs": 1000, "maxArtefacts": 3})";
    };
    ASSERT_EQ(tf_hazards_parse_zones(hazards, ("[" + zone("pit") + "]").c_str(), 20), TF_STATUS_OK)
        << tf_last_error();
    EXPECT_EQ(tf_hazards_parse_zones(hazards, ("[" + zone("new") + "," + zone("pit") + "]").c_str(), 20),
              TF_STATUS_REFUSED);
    EXPECT_EQ(all_from<tf_zone>(tf_hazards_zones_near, hazards, tf_point{13, 0}, 1.5, 0).size(), 1U);
    EXPECT_EQ(all_from<tf_zone>(tf_hazards_zones_near, hazards, tf_point{13, 0}, 0.5, 0).size(), 0U);

    ASSERT_EQ(tf_hazards_import_save(
                  hazards, R"({"elapsedMs": 9000, "zones": [{"zoneId": "pit", "artefactTimer": 950}]})"),
              TF_STATUS_OK);
    tf_hazards_update(hazards, 100, nullptr, 0);
    EXPECT_STREQ(all_from<tf_artefact>(tf_hazards_artefacts, hazards).at(0).definition, "shard");
    tf_hazards_destroy(hazards);
}

TEST(CApi, AnImportedCooldownHoldsBackOnlyWhomItNames) {
    const auto greets = [](const char* name) {
        const tf_social_definition definition = usual(tf_social_definition_default);
        auto* const social = one_from<tf_social*>(tf_social_create, &definition);
        const tf_imported_id id{name, 1};
        EXPECT_EQ(tf_social_import_save(social, R"({"meetCooldowns": [["bob", 20000]]})", 0, &id, 1),
                  TF_STATUS_OK);
        std::array<tf_social_person, 2> people{};
        people[0].id = 1;
        people[1].id = 2;
        people[1].is_target = true;
        tf_social_update(social, 1000, people.data(), people.size());
        const bool has_spoken = !all_from<tf_speech>(tf_social_speech, social).empty();
        tf_social_destroy(social);
        return has_spoken;
    };
    EXPECT_FALSE(greets("bob"));
    EXPECT_TRUE(greets("ann"));
}

TEST(CApi, APlanOfTheHostsShowsInTheSummary) {
    const tf_standing_definition definition = usual(tf_standing_definition_default);
    auto* const standing = one_from<tf_standing*>(tf_standing_create, &definition);
    tf_standing_person_definition person = usual(tf_standing_person_definition_default);
    for (person.id = 1; person.id <= 6; ++person.id) tf_standing_add_person(standing, &person);
    const char* const place = "pub";
    tf_plan_definition juggle = usual(tf_plan_definition_default);
    juggle.name = "juggle";
    juggle.places = &place;
    juggle.places_count = 1;
    juggle.reward = 2;
    juggle.effect.state = "rain";
    juggle.text = "juggled knives";
    ASSERT_EQ(tf_standing_add_plan(standing, &juggle), TF_STATUS_OK) << tf_last_error();
    const auto plans = all_from<tf_known_plan>(tf_standing_known_plans, standing);
    const auto known = std::ranges::find(plans, std::string("juggle"), &tf_known_plan::name);
    ASSERT_NE(known, plans.end());
    EXPECT_EQ(known->seconds, 300);
    EXPECT_STREQ(known->effect.state, "rain");
    EXPECT_FALSE(known->effect.switches_off);
    EXPECT_THAT(all_from<const char*>(tf_standing_places_for_plan, standing, "juggle"),
                ElementsAre(StrEq("pub")));

    tf_plan_proposal proposal = usual(tf_plan_proposal_default);
    proposal.who = 1;
    proposal.name = "juggle";
    const auto plan = one_from<tf_plan>(tf_standing_propose_plan, standing, &proposal);
    const std::array<tf_entity, 4> audience{2, 3, 4, 5};
    ASSERT_EQ(tf_standing_decide_plan(standing, plan, audience.data(), audience.size(), TF_CHOICE_YES),
              TF_STATUS_OK);
    EXPECT_EQ(all_from<tf_plan_count>(tf_standing_summary_plans, standing, 5U).at(0).succeeded, 1U);
    EXPECT_EQ(all_from<tf_leader>(tf_standing_summary_leaders, standing, 5U).at(0).who, 1U);
    const tf_story story = all_from<tf_story>(tf_standing_summary_stories, standing, 5U).at(0);
    EXPECT_THAT(story.text, HasSubstr("juggled knives"));
    EXPECT_TRUE(one_from<bool>(tf_standing_has_heard, standing, 2U, story.number));
    EXPECT_FALSE(one_from<bool>(tf_standing_has_heard, standing, 6U, story.number));

    EXPECT_TRUE(all_from<tf_circle_member>(tf_standing_summary_circles, standing, 5U).empty());
    tf_occasion favour = usual(tf_occasion_default);
    favour.what = "was saved from drowning";
    for (favour.who = 4; favour.who <= 6; ++favour.who) {
        for (favour.by = 4; favour.by <= 6; ++favour.by) {
            if (favour.who != favour.by) tf_standing_report_gain(standing, 2, &favour);
        }
    }
    EXPECT_EQ(all_from<tf_circle_member>(tf_standing_summary_circles, standing, 5U).size(), 3U);
    tf_standing_destroy(standing);
}

}  // namespace
