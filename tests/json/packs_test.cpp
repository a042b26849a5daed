#include <set>

#include "content_layers.hpp"
#include "json_text.hpp"
#include "needs_support.hpp"
#include "social_rules.hpp"
#include "standing_rules.hpp"

namespace townsfolk::test {
namespace {

using testing::Contains;
using testing::IsEmpty;
using testing::Not;

Content packs_of(const std::string& packs, const std::string& more = "{}") {
    Content content = content_of(R"({"packs": )" + packs + "}");
    EXPECT_TRUE(content.add(more, "more.json"));
    return content;
}

std::string first_fault(const Content& content) {
    const std::vector<Error> faults = find_faults(content);
    return faults.empty() ? "" : faults.front().message();
}

std::set<std::string> names_in(const Content& content, std::string_view section) {
    std::vector<Error> faults;
    std::set<std::string> names;
    for (const auto& entry : ContentLayers(content, faults).entries(section)) names.insert(entry.name);
    return names;
}

/// How many lines each category has.
std::map<std::string, std::size_t> categories_in(const Content& content) {
    Labels labels;
    std::vector<Error> faults;
    std::map<std::string, std::size_t> counts;
    const SocialRules rules = read_social_rules(content, 1, labels, faults);
    for (const auto& [category, lines] : rules.lines)
        if (!labels.text_of(category).starts_with("chat:"))
            counts[std::string(labels.text_of(category))] = lines.lines.size();
    EXPECT_THAT(faults, IsEmpty());
    return counts;
}

StandingRules standing_in(const Content& content) {
    NameTable topics;
    std::vector<Error> faults;
    StandingRules rules = read_standing_rules(content, topics, faults);
    EXPECT_THAT(faults, IsEmpty());
    return rules;
}

/// Every key and text of a pack's files, with the keys that lead to it.
std::vector<std::string> texts_in(const std::string& pack) {
    std::vector<std::string> texts;
    for (const EmbeddedFile& file : embedded_content()) {
        if (!file.name.starts_with(pack + "/") || !file.name.ends_with(".json")) continue;
        const Json flat = parse_json(file.text)->flatten();
        for (const auto& leaf : flat.items()) {
            if (leaf.key() != "/$schema")
                texts.push_back(leaf.key() + "=" +
                                (leaf.value().is_string() ? leaf.value().get<std::string>() : ""));
        }
    }
    return texts;
}

std::set<std::string> modern_words_in(const std::vector<std::string>& texts) {
    const std::set<std::string> modern{"phone",   "bus",       "car",     "coffee", "tea",      "forecast",
                                       "police",  "atm",       "cash",    "ticket", "terminal", "bike",
                                       "bicycle", "cigarette", "smoker",  "jog",    "jogger",   "clock",
                                       "offices", "cinema",    "officer", "machine"};
    std::set<std::string> found;
    for (const std::string& text : texts) {
        std::string word;
        for (const char letter : lower_case(text) + " ") {
            if (letter >= 'a' && letter <= 'z') {
                word += letter;
                continue;
            }
            if (modern.contains(word)) found.insert(word);
            word.clear();
        }
    }
    return found;
}

/// What is said and done on the built-in town.
struct Evening {
    std::vector<std::string> said, done;

    explicit Evening(const Content& content, double seconds = 120) {
        World world = world_of(
            {.level = generate_town(), .content = content, .people = 200, .start_time = 18.5 * 3600});
        run_for(world, seconds, [&] {
            for (const SpeechEvent& event : world.events().speech) said.emplace_back(event.text);
            for (const ActivityEvent& event : world.events().activities)
                done.emplace_back(world.text_of(event.activity));
        });
    }
};

TEST(Packs, TheLastFileThatNamesThemChooses) {
    EXPECT_THAT(names_in({}, "roles"), testing::AllOf(Contains("jogger"), Not(Contains("pedlar"))));
    const Content village = packs_of(R"(["core", "modern"])", R"({"packs": ["core", "village"]})");
    EXPECT_THAT(names_in(village, "roles"), testing::AllOf(Contains("pedlar"), Not(Contains("jogger"))));
    EXPECT_EQ(names_in(packs_of(R"("village")"), "roles"), names_in(village, "roles"))
        << "the core is implied";
    EXPECT_THAT(names_in(packs_of("[]"), "roles"), testing::ElementsAre("player"));
    EXPECT_EQ(first_fault(packs_of(R"(["village", "modern", "core"])")), "");

    Content opened = ContentLayers::with_built_in({});
    ASSERT_TRUE(opened.add(R"({"packs": "village"})"));
    EXPECT_EQ(names_in(opened, "roles"), names_in(village, "roles"));
}

TEST(Packs, AnUnknownOneIsAFault) {
    EXPECT_EQ(first_fault(packs_of(R"(["core", "vilage"])")),
              R"(test.json: packs[1]: unknown pack "vilage"; did you mean "village"?)");
    EXPECT_THAT(first_fault(packs_of("[true]")), HasSubstr("packs[0]: must be text"));
}

TEST(Packs, AWorldCanStartFromNothing) {
    World world = world_of({.level = street_with({{.id = "post", .kind = "post", .at = {8, 1}}}),
                            .content = packs_of("[]", R"({"objects": {"post": {}}, "roles": {
                                "monk": {"share": 1, "routine": ["wander"]},
                                "guard": {"place": "post", "routine": ["go_to", "wait"]}}})"),
                            .people = 6});
    ASSERT_TRUE(world.add_player({.at = {2, 0}}));
    const PersonId guard = world.add_person({.role = "guard", .at = {5, 0}});
    EXPECT_FALSE(world.add_person({.role = "civilian"}));
    run_for(world, 20);
    EXPECT_GT(world.crowd().outdoors, 0);
    EXPECT_TRUE(world.remove_place(*world.find_place("post")));
    run_for(world, 20);
    EXPECT_TRUE(world.explain(guard));
    EXPECT_THAT(Evening(packs_of("[]"), 5).done, IsEmpty());
}

TEST(Packs, TheCoreHasNoWordsAndNothingModern) {
    const auto has_words =
        testing::AnyOf(HasSubstr("/text"), HasSubstr("Text="), testing::StartsWith("/names"));
    EXPECT_THAT(texts_in("core"), Not(Contains(has_words)));
    EXPECT_THAT(texts_in("modern"), Contains(has_words));
    EXPECT_THAT(categories_in(packs_of(R"("core")")), IsEmpty());
    EXPECT_THAT(modern_words_in(texts_in("core")), IsEmpty());
    const Evening evening(packs_of(R"("core")"));
    EXPECT_THAT(evening.said, IsEmpty());
    EXPECT_THAT(evening.done, Contains("sit"));
}

TEST(Packs, AVillageSaysAndDoesNothingModern) {
    std::vector<std::string> texts = texts_in("village");
    // It has words of its own for modern places, so their kinds are among its keys.
    for (std::string& text : texts) text.erase(0, text.starts_with("/names/places/") ? text.find('=') : 0);
    EXPECT_THAT(modern_words_in(texts), IsEmpty());
    const Evening village(packs_of(R"("village")"));
    EXPECT_GT(village.said.size(), 10U);
    EXPECT_THAT(modern_words_in(village.said), IsEmpty());
    EXPECT_THAT(modern_words_in(village.done), IsEmpty());
    EXPECT_THAT(modern_words_in(Evening({}).done), Contains("phone"));
}

TEST(Packs, TheVillageHasAsMuchToSayAsTheTown) {
    const Content village = packs_of(R"("village")");
    auto own = categories_in(village);
    for (const auto& [category, count] : categories_in({})) EXPECT_GE(own[category], count) << category;
    const StandingRules rules = standing_in(village);
    EXPECT_GE(rules.plans.size(), 20U);
    for (const Deed& deed : rules.deeds) EXPECT_NE(rules.wordings[deed.topic].good, "") << deed.name;
}

TEST(Packs, VillagersWorkOutOfDoors) {
    World world = world_of({.level = street_with({{.kind = "field", .at = {10, 1}},
                                                  {.kind = "forge", .at = {30, 1.5}},
                                                  {.kind = "well", .at = {50, 1.5}}}),
                            .content = packs_of(R"("village")")});
    EXPECT_THAT(world.warnings(), IsEmpty());
    ASSERT_TRUE(world.add_person({.role = "farmhand", .at = {8, 0}}));
    ASSERT_TRUE(world.add_person({.role = "smith", .at = {28, 0}}));
    ASSERT_TRUE(world.add_person({.role = "idler", .at = {48, 0}, .needs = {{"draw_water", 1}}}));
    std::set<std::string> seen;
    run_for(world, 30, [&] {
        for (const Body& body : world.bodies()) seen.emplace(world.text_of(body.animation));
    });
    EXPECT_THAT(seen, testing::IsSupersetOf({"hoe", "hammer", "draw_water"}));
}

TEST(Packs, AReloadCanChangeThem) {
    World world = world_of({.level = generate_town(), .people = 100});
    for (const char* packs : {R"("village")", R"("core")", "[]", R"("modern")"}) {
        run_for(world, 10);
        ASSERT_TRUE(world.reload(packs_of(packs))) << packs;
    }
    run_for(world, 10);
    EXPECT_TRUE(world.add_person({.role = "jogger"}));
}

TEST(Packs, EachHasNamesForATown) {
    for (const std::string pack : {"modern", "village"}) {
        std::map<std::string, std::set<std::string>> lists;
        std::set<std::string> given;
        for (const std::string& text : texts_in(pack)) {
            if (!text.starts_with("/names/")) continue;
            const std::string key = text.substr(7, text.find('/', 7) - 7);
            const std::string name = text.substr(text.find('=') + 1);
            lists[key].insert(name);
            EXPECT_TRUE(!key.ends_with("male") || given.insert(name).second) << name;
        }
        EXPECT_GE(std::min(lists["female"].size(), lists["male"].size()), 100U) << pack;
        EXPECT_GE(lists["surnames"].size(), 210U) << pack;
    }
}

TEST(Packs, NamesBySexStandInForGivenOnes) {
    const StandingRules own =
        standing_in(content_of(R"({"names": {"female": ["A"], "male": ["B"], "surnames": ["C"]}})"));
    EXPECT_THAT(own.given_names, testing::ElementsAre("A", "B"));
    EXPECT_THAT(own.family_names, testing::ElementsAre("C"));
    EXPECT_EQ(standing_in({}).given_names.size(), 64U);

    const World world =
        world_of({.level = generate_town(), .content = content_of(R"({"names": false})"), .people = 5});
    const auto first = world.standing().people().front();
    EXPECT_EQ(world.standing().called(first), "#" + std::to_string(first));
}

TEST(SwitchingOff, EveryEntryAndSectionOfEveryPackCanGoAlone) {
    for (const char* packs : {R"("modern")", R"("village")"}) {
        const Content whole = ContentLayers::with_built_in(packs_of(packs));
        const auto without = [&](const Json& off) {
            Content content = whole;
            EXPECT_TRUE(content.add(off.dump()));
            EXPECT_EQ(first_fault(content), "") << packs << off;
            return content;
        };
        for (const char* section : {"needs", "roles", "objects", "items", "states", "deeds", "plans", "jobs",
                                    "pastimes", "ties", "households"}) {
            for (const std::string& name : names_in(whole, section))
                EXPECT_THAT(names_in(without({{section, {{name, false}}}}), section), Not(Contains(name)));
            EXPECT_THAT(names_in(without({{section, false}}), section), IsEmpty());
        }
        for (const auto& category : categories_in(whole)) {
            EXPECT_FALSE(
                categories_in(without({{"custom", {{category.first, false}}}})).contains(category.first));
        }
        EXPECT_THAT(categories_in(without({{"greetings", false},
                                           {"remarks", false},
                                           {"campfire", false},
                                           {"custom", false},
                                           {"exchanges", false},
                                           {"lines", false}})),
                    IsEmpty());
    }
}

TEST(SwitchingOff, WhatCannotDoWithoutItGoesToo) {
    const auto left = [](const std::string& json, std::string_view section) {
        return names_in(content_of(json), section);
    };
    EXPECT_THAT(left(R"({"roles": {"dog": false}})", "roles"), Not(Contains("dog_walker")));
    EXPECT_THAT(left(R"({"roles": {"passer_by": false}})", "roles"), Contains("civilian"));
    EXPECT_THAT(left(R"({"objects": {"bench": false}})", "plans"),
                testing::AllOf(Not(Contains("play_chess")), Not(Contains("build_a_bench")),
                               Contains("have_a_picnic")));
    EXPECT_THAT(left(R"({"states": {"rain": false}})", "needs"),
                testing::AllOf(Not(Contains("shelter")), Contains("sit")));
    EXPECT_THAT(left(R"({"items": {"phone": false}})", "needs"), Contains("check_phone"));
    EXPECT_THAT(left(R"({"objects": {"shop": false}})", "roles"), Not(Contains("shopkeeper")));
    EXPECT_THAT(left(R"({"objects": {"shop": false}, "roles": {"shopkeeper": {"place": "stall"}}})", "roles"),
                Contains("shopkeeper"));
    EXPECT_THAT(names_in(packs_of(R"("modern")", R"({"roles": {"dog": {}}})"), "roles"),
                Contains("dog_walker"));
}

TEST(SwitchingOff, ALaterFileCanBringItBackOrStartAfresh) {
    Content content =
        content_of(R"({"roles": {"dog": false}, "plans": false, "greetings": {"friendly": false}})");
    ASSERT_TRUE(content.add(R"({"roles": {"dog": {}}, "plans": {"nap": {}}})"));
    EXPECT_THAT(names_in(content, "roles"), Contains("dog_walker"));
    EXPECT_THAT(names_in(content, "plans"), testing::ElementsAre("nap"));
    EXPECT_FALSE(categories_in(content).contains("greeting_friendly"));
    EXPECT_TRUE(categories_in(content).contains("greeting_neutral"));
}

TEST(SwitchingOff, ItIsNoLongerDoneAndMistakesAreTold) {
    EXPECT_THAT(
        Evening(content_of(R"({"needs": {"check_phone": false}, "objects": {"bench": false, "kerb": false},
                                      "states": false, "items": false, "greetings": false})"))
            .done,
        testing::AllOf(Contains("look_around"), Not(Contains("check_phone")), Not(Contains("sit")),
                       Not(Contains("cross_road"))));
    EXPECT_THAT(first_fault(content_of(R"({"roles": {"dog": false, "mine": {"leads": "dog"}}})")),
                HasSubstr(R"(roles.mine.leads: unknown role "dog")"));
    const World world =
        world_of({.level = street(20, 3),
                  .content = content_of(R"({"roles": {"joger": false}, "objects": {"atm": false}})")});
    ASSERT_EQ(world.warnings().size(), 1U);
    EXPECT_THAT(world.warnings().front().message(), HasSubstr(R"(did you mean "jogger"?)"));
}

}  // namespace
}  // namespace townsfolk::test
