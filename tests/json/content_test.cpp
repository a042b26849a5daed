#include "chain_reader.hpp"
#include "content_layers.hpp"
#include "files.hpp"
#include "json_text.hpp"
#include "lives_rules.hpp"
#include "needs_support.hpp"
#include "rules_reader.hpp"
#include "standing_rules.hpp"
#include "street_rules.hpp"

namespace townsfolk::test {
namespace {

std::string fault_in(const std::string& json) {
    const std::vector<Error> faults = find_faults(content_of(json));
    EXPECT_LE(faults.size(), 1U) << json;
    return faults.empty() ? "" : faults.front().message();
}

std::string fault_in_steps(const std::string& steps) {
    return fault_in(R"({"needs": {"sit": {"steps": )" + steps + "}}}");
}

TEST(Content, AFaultNamesTheFileThePathTheCauseAndTheNearestName) {
    EXPECT_EQ(fault_in("{}"), "");
    EXPECT_EQ(fault_in(R"({"needs": {"sit": {"chanse": 1}}})"),
              R"(test.json: needs.sit.chanse: unknown key "chanse"; did you mean "chance"?)");
    EXPECT_EQ(fault_in(R"({"roles": {"idler": {"needs": ["sit", "use_amt"]}}})"),
              R"(test.json: roles.idler.needs[1]: unknown need "use_amt"; did you mean "use_atm"?)");
    EXPECT_THAT(fault_in(R"({"needs": {"sit": {"chance": 1.5}}})"), HasSubstr("needs.sit.chance: is 1.5"));
    EXPECT_THAT(fault_in(R"({"needs": {"siit": {"chance": 1}}})"),
                HasSubstr(R"(did you mean the need "sit"?)"));
    EXPECT_THAT(fault_in(R"({"needs": {"sit": {"when": "rian"}}})"), HasSubstr(R"(did you mean "rain"?)"));
    EXPECT_THAT(fault_in(R"({"needs": {"sit": {"cooldown": "soon"}}})"),
                HasSubstr("needs.sit.cooldown: must be seconds"));
    EXPECT_THAT(fault_in(R"({"need": {}})"), HasSubstr(R"(did you mean "needs"?)"));
    EXPECT_THAT(fault_in(R"({"roles": {"a": {"like": "civilain"}}})"),
                HasSubstr(R"(did you mean "civilian"?)"));
    EXPECT_THAT(fault_in(R"({"roles": {"a": {"like": "b"}, "b": {"like": "a"}}})"), HasSubstr("circle"));
    EXPECT_THAT(fault_in(R"({"roles": {"a": {"routine": ["go_to"]}}})"),
                HasSubstr("no object or person to go to"));
    EXPECT_THAT(fault_in_steps(R"([{"do": "pley"}])"),
                HasSubstr(R"(steps[0].do: unknown step "pley"; did you mean "play"?)"));
    EXPECT_THAT(fault_in_steps(R"(["play"])"), HasSubstr(R"("animation" is missing)"));
    EXPECT_THAT(fault_in_steps(R"([{"do": "wait", "for": [5, 2]}])"), HasSubstr("least above its most"));
    EXPECT_THAT(fault_in_steps(R"([{"do": "take", "item": "fone"}])"), HasSubstr(R"(did you mean "phone"?)"));
}

TEST(Content, AChainThatLoopsWithoutTakingTimeIsRefused) {
    EXPECT_EQ(fault_in_steps(R"([{"do": "wait", "for": 1}, "repeat"])"), "");
    for (const char* steps :
         {R"(["face", "repeat"])", R"([{"do": "wait", "for": 1, "chance": 0.5}, "repeat"])",
          R"([{"do": "wait", "for": 1}, {"do": "face", "label": "x"}, {"do": "repeat", "from": "x"}])"})
        EXPECT_THAT(fault_in_steps(steps), HasSubstr("loops without taking time")) << steps;
    EXPECT_THAT(fault_in(R"({"roles": {"a": {"routine": ["face"]}}})"),
                HasSubstr("roles.a.routine: loops without taking time"));
    EXPECT_THAT(fault_in_steps(R"([{"do": "wait", "for": 0}, "repeat"])"), HasSubstr("must be above 0"));
}

TEST(Content, ARoutineThatIsAlreadyWhereItGoesDoesNotSpin) {
    World world = world_of(
        {.level = street(20, 3),
         .content = content_of(
             R"({"roles": {"a": {"routine": [{"do": "go_to", "to": "post"}, {"do": "event", "name": "lap"}]}}})")});
    ASSERT_TRUE(world.add_person({.role = "a", .at = {5, 0}}));
    Diary diary;
    diary.follow(world, 10);
    EXPECT_THAT(diary.raised.size(), testing::AllOf(testing::Gt(0U), testing::Lt(40U)));
}

TEST(Content, LaterFilesAreLaidOverEarlierOnesKeyByKey) {
    Content content = content_of(
        "\xEF\xBB\xBF// With a mark, a comment and commas to spare.\n"
        R"({"roles": {"tourist": {"like": "civilian", "needs": {"sit": false,},},},})");
    ASSERT_TRUE(content.add(
        R"({"roles": {"civilian": {"needs": "gawk"}}, "needs": {"greet": false, "gawk": {"alone": true, "steps": ["wait"]}}})"));
    World world = world_of({.level = street(20, 3), .content = content});
    const std::string tourist = *world.explain(world.add_person({.role = "tourist"}));
    EXPECT_THAT(tourist, testing::AllOf(HasSubstr("gawk"), HasSubstr("use_atm"),
                                        testing::Not(HasSubstr("sit ")), testing::Not(HasSubstr("greet"))));
    EXPECT_THAT(*world.explain(world.add_person({.role = "civilian"})), HasSubstr("sit "));
}

TEST(Content, WhatIsSuspectIsWarnedOf) {
    const World world = world_of({.level = street_with({{.kind = "bensh", .at = {5, 1}}}),
                                  .content = content_of(R"({"needs": {"nap": {"steps": ["wait"]}}})")});
    std::string all;
    for (const Error& warning : world.warnings()) all += warning.message() + "\n";
    EXPECT_THAT(all, testing::AllOf(HasSubstr("needs.nap: nothing offers it"),
                                    HasSubstr(R"(did you mean "bench"?)")));
}

TEST(Content, AReloadTakesEffectAndAFaultyOneChangesNothing) {
    World world = world_of({.level = street_with({{.kind = "bench", .at = {6, 1.2}},
                                                  {.kind = "vending_machine", .at = {30, 1.8}}})});
    const PersonId sitter = world.add_person({.role = "idler", .at = {5, 0}, .needs = {{"sit", 1}}});
    const PersonId civilian = world.add_person({.at = {40, 0}});
    Diary diary;
    diary.follow(world, 5);
    const std::uint64_t before = world.hash();
    EXPECT_FALSE(world.reload(content_of(R"({"needs": {"thirst": {"steps": ["drink"]}}})")));
    EXPECT_EQ(world.hash(), before);
    EXPECT_FALSE(world.set_urgency(civilian, "thirst", 1));

    Content thirst;
    ASSERT_TRUE(thirst.add_file(project_file("examples/content/thirst.json")));
    ASSERT_TRUE(world.reload(thirst));
    ASSERT_TRUE(world.set_urgency(civilian, "thirst", 1));
    diary.follow(world, 15);
    EXPECT_EQ(activity_of(world, sitter), "sit") << "what the reload did not change goes on";
    diary.follow(world, 120);
    EXPECT_EQ(diary.count("thirst", Ending::done), 1);
    EXPECT_EQ(diary.count("drink", Ending::done), 1);
}

TEST(Content, TheSchemaHasExactlyTheKeysThatAreRead) {
    const Json schema = *parse_json(*read_bytes(project_file("content/schema/content.schema.json")));
    const auto expect_keys = [](const Json& object, const std::vector<std::string_view>& keys) {
        std::vector<std::string_view> found;
        for (const auto& member : object["properties"].items()) {
            // These two are taken off a file before its keys are read.
            if (member.key() != "$schema" && member.key() != "data") found.emplace_back(member.key());
        }
        EXPECT_THAT(found, testing::UnorderedElementsAreArray(keys));
    };
    const auto list = [](const auto& keys) {
        return std::vector<std::string_view>(keys.begin(), keys.end());
    };
    const auto section = [&](const char* name) -> const Json& {
        return schema["properties"][name]["additionalProperties"];
    };
    expect_keys(schema, list(content_keys));
    expect_keys(schema["properties"]["street"], list(street_keys));
    expect_keys(schema["properties"]["crowd"], list(crowd_keys));
    expect_keys(schema["properties"]["standing"], list(standing_keys));
    expect_keys(schema["definitions"]["deed"], list(deed_keys));
    expect_keys(schema["definitions"]["plan"], list(plan_keys));
    expect_keys(section("roles"), list(role_keys));
    expect_keys(section("objects"), list(kind_keys));
    expect_keys(section("items"), list(item_keys));
    expect_keys(schema["properties"]["lives"], list(lives_keys));
    expect_keys(section("households"), list(household_keys));
    expect_keys(section("ties"), list(tie_keys));
    expect_keys(section("jobs"), list(job_keys));
    expect_keys(section("pastimes"), list(pastime_keys));
    expect_keys(schema["definitions"]["shift"], list(shift_keys));
    expect_keys(schema["definitions"]["schedule"]["items"], list(schedule_keys));
    expect_keys(section("states"), list(state_keys));
    expect_keys(schema["definitions"]["offer"], list(pairing_keys));
    std::vector<std::string_view> of_needs = list(need_keys);
    of_needs.insert(of_needs.end(), pairing_keys.begin(), pairing_keys.end());
    expect_keys(schema["definitions"]["need"], of_needs);
    const Json& steps = schema["definitions"]["step"]["anyOf"];
    ASSERT_EQ(steps.size(), 1 + act_names.size());
    for (std::size_t act = 0; act < act_names.size(); ++act) {
        EXPECT_EQ(steps[act + 1]["properties"]["do"]["const"], act_names[act]);
        expect_keys(steps[act + 1], keys_of(static_cast<Act>(act)));
    }
}

}  // namespace
}  // namespace townsfolk::test
