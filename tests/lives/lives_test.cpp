#include <numeric>
#include <set>

#include "needs_support.hpp"

namespace townsfolk::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

constexpr double at(int day, double hour) {
    return (24 * day + hour) * 3600;
}

Lives town_of(int residents, std::uint64_t seed = 1, const std::string& content = "{}") {
    Result<Lives> lives = Lives::create(
        {.level = generate_town(), .content = content_of(content), .residents = residents, .seed = seed});
    EXPECT_TRUE(lives) << lives.error().message();
    return std::move(*lives);
}

Lives hamlet(const std::string& content = "{}") {
    const Level level{.places = {{.id = "cottage", .kind = "home", .at = {0, 0}},
                                 {.id = "manor", .kind = "home", .at = {50, 0}},
                                 {.id = "forge", .kind = "work", .at = {200, 0}},
                                 {.id = "inn", .kind = "pub", .at = {100, 0}, .hours = "11:00-23:00"},
                                 {.id = "abbey", .kind = "worship", .at = {6000, 0}}}};
    Result<Lives> lives = Lives::create({.level = level, .content = content_of(content)});
    EXPECT_TRUE(lives) << lives.error().message();
    return std::move(*lives);
}

std::string place_at(Lives& lives, const std::string& who, double time) {
    lives.set_town_time(time);
    return lives.whereabouts(who)->at;
}

class LivesOnASeed : public testing::TestWithParam<std::uint64_t> {};
INSTANTIATE_TEST_SUITE_P(Lives, LivesOnASeed, testing::Values(1, 2));

TEST_P(LivesOnASeed, NamesAreUniqueAndFamiliesShareASurname) {
    for (const char* const content : {"{}", R"({"packs": "village"})"}) {
        const Lives lives = town_of(20'000, GetParam(), content);
        const LivesView view = lives.view();
        std::set<std::string> names;
        std::map<bool, std::vector<float>> paces;
        for (const std::string& id : view.residents()) {
            const PersonRecord record = *view.record_of(id);
            names.insert(record.name);
            if (record.age < 8 || record.age > 80 || record.age == 35)
                paces[record.age == 35].push_back(record.pace);
            const std::vector<TieInfo> ties = *view.ties_of(id);
            for (const TieInfo& tie : ties) {
                if (tie.kind != "parent") continue;
                const PersonRecord parent = *view.record_of(tie.other);
                ASSERT_EQ(parent.household, record.household);
                ASSERT_GE(parent.age, record.age + 20) << id;
                ASSERT_EQ(parent.name.substr(parent.name.rfind(' ')),
                          record.name.substr(record.name.rfind(' ')));
            }
        }
        EXPECT_EQ(names.size(), 20'000U) << content;
        const auto mean = [](const std::vector<float>& all) {
            return std::accumulate(all.begin(), all.end(), 0.0) / static_cast<double>(all.size());
        };
        EXPECT_LT(mean(paces[false]), mean(paces[true]) - 0.2);
    }
}

TEST_P(LivesOnASeed, AWeekHasNoGapsAndNoJumps) {
    const Lives lives = town_of(1500, GetParam());
    int stays = 0;
    for (const std::string& id : lives.view().residents()) {
        StayInfo last = lives.view().day_of(id, at(0, 12))->back();
        for (int day = 1; day <= 7; ++day) {
            const std::vector<StayInfo> own = *lives.view().day_of(id, at(day, 12));
            ASSERT_EQ(own.front().place, last.place) << id << " on day " << day;
            for (const StayInfo& stay : own) {
                ++stays;
                ASSERT_LE(stay.from, stay.until) << id;
                if (&stay != &own.front()) {
                    ASSERT_EQ(stay.sets_out, last.until) << id << ": " << stay.text;
                    ASSERT_TRUE(stay.place == last.place || stay.from > stay.sets_out)
                        << id << ": " << stay.text;
                }
                last = stay;
            }
        }
    }
    EXPECT_GT(stays, 1500 * 7 * 3);
}

TEST_P(LivesOnASeed, PeopleHaveHabitsAndWeekendsDiffer) {
    const Lives lives = town_of(2000, GetParam());
    std::array<int, 7> at_work{};
    int coffees = 0;
    int at_the_usual = 0;
    for (const std::string& id : lives.view().residents()) {
        std::map<std::string, int> cafes;
        for (int day = 0; day < 56; ++day) {
            const std::vector<StayInfo> stays = *lives.view().day_of(id, at(day, 12));
            at_work[static_cast<std::size_t>(day % 7)] +=
                std::ranges::count(stays, "work", &StayInfo::purpose) > 0 ? 1 : 0;
            for (const StayInfo& stay : stays) cafes[stay.place] += stay.purpose == "coffee" ? 1 : 0;
        }
        for (const auto& cafe : cafes) coffees += cafe.second;
        at_the_usual +=
            std::ranges::max_element(cafes, {}, &std::pair<const std::string, int>::second)->second;
    }
    EXPECT_GT(at_work[2], 3 * at_work[5]);
    EXPECT_GT(at_work[5], at_work[6]);
    EXPECT_THAT(static_cast<double>(at_the_usual) / coffees,
                testing::AllOf(testing::Gt(0.55), testing::Lt(0.95)));
}

TEST_P(LivesOnASeed, FriendsMeetAndYoungChildrenAreTakenToSchool) {
    Lives lives = town_of(2000, GetParam());
    int meetings = 0;
    int children = 0;
    int taken = 0;
    for (const std::string& id : lives.view().residents()) {
        const PersonRecord record = *lives.view().record_of(id);
        const std::vector<StayInfo> stays = *lives.view().day_of(id, at(2, 12));
        for (const StayInfo& stay : stays) {
            const std::vector<TieInfo> ties = *lives.view().ties_of(id);
            const auto is_there = [&](const TieInfo& tie) {
                return tie.kind == "friend" &&
                       place_at(lives, tie.other, (stay.from + stay.until) / 2) == stay.place;
            };
            if (stay.purpose == "night_out" || stay.purpose == "coffee_with_a_friend") {
                ++meetings;
                EXPECT_TRUE(std::ranges::any_of(ties, is_there)) << id << " " << stay.text;
            }
        }
        if (record.age > 9) continue;
        ++children;
        lives.set_town_time(at(2, 12));
        taken += lives.explain(id)->find("School; walks there with") != std::string::npos ? 1 : 0;
    }
    EXPECT_GT(meetings, 40);
    EXPECT_GT(taken, children * 9 / 10);
}

TEST(Lives, TheFirstEntryThatHoldsWins) {
    Lives lives = hamlet();
    ASSERT_TRUE(lives.add_resident({.id = "smith", .home = "cottage", .schedule = R"([
        {"hours": "12:00-13:00", "at": "pub", "unless": "rain"},
        {"at": "manor", "if": {"summoned": true}},
        {"hours": "Mo-Sa 08:00-18:00", "at": "forge"}])"}));
    EXPECT_EQ(place_at(lives, "smith", at(0, 8.01)), "forge");
    EXPECT_EQ(place_at(lives, "smith", at(0, 7.99)), "");
    EXPECT_EQ(place_at(lives, "smith", at(0, 12.5)), "inn");
    EXPECT_EQ(place_at(lives, "smith", at(0, 20)), "cottage");
    EXPECT_EQ(place_at(lives, "smith", at(6, 10)), "cottage");
    EXPECT_EQ(lives.view().next_stay("smith")->place, "inn");
    lives.set_state("rain", true);
    EXPECT_EQ(place_at(lives, "smith", at(0, 12.5)), "forge");
    lives.set_fact("summoned", "true", "smith");
    EXPECT_EQ(place_at(lives, "smith", at(0, 10)), "manor");
    EXPECT_THAT(*lives.people_at("manor"), ElementsAre("smith"));
    EXPECT_THAT(*lives.people_at("forge"), IsEmpty());
}

TEST(Lives, JobsRolesAndHouseholdsHaveSchedules) {
    Lives lives =
        hamlet(R"({"households": {"topers": {"schedule": [{"hours": "Su 12:00-14:00", "at": "inn"}]}},
        "roles": {"steward": {"schedule": [{"hours": "Tu 09:00-11:00", "at": "manor"}]}},
        "jobs": {"stoker": {"at": "work", "schedule": [{"hours": "We 01:00-03:00", "at": "work"}]}}, "pastimes": false})");
    ASSERT_TRUE(lives.add_resident(
        {.id = "a", .home = "cottage", .job = "stoker", .household = "topers", .role = "steward"}));
    ASSERT_TRUE(lives.add_resident({.id = "b", .age = 90, .home = "cottage"}));
    EXPECT_EQ(place_at(lives, "b", at(6, 13)), "inn");
    EXPECT_EQ(place_at(lives, "a", at(1, 10)), "manor");
    EXPECT_EQ(place_at(lives, "b", at(1, 10)), "cottage");
    EXPECT_EQ(place_at(lives, "a", at(2, 2)), "forge");
}

TEST_P(LivesOnASeed, AnEmptyPostIsFilledAndANewHouseFills) {
    Lives lives = town_of(3000, GetParam());
    const std::vector<std::string> ids = lives.view().residents();
    const std::string keeper = *std::ranges::find(
        ids, "shopkeeper", [&](const std::string& id) { return lives.view().record_of(id)->job; });
    const std::string shop = lives.view().record_of(keeper)->work;
    const std::size_t staff = lives.view().working_at(shop)->size();
    ASSERT_TRUE(lives.remove_resident(keeper));
    EXPECT_THAT(*lives.view().working_at(shop),
                testing::AllOf(testing::SizeIs(staff), Not(Contains(keeper))));
    EXPECT_FALSE(lives.whereabouts(keeper));

    ASSERT_TRUE(lives.add_place({.id = "new", .kind = "home", .at = {100, 100}}));
    ASSERT_TRUE(lives.add_place({.id = "seat", .kind = "bench", .at = {100, 100}}));
    EXPECT_THAT(*lives.view().living_at("new"), Not(IsEmpty()));
    EXPECT_THAT(*lives.view().living_at("seat"), IsEmpty());
}

TEST(Lives, WithNobodyOutOfWorkAPostGoesToSomeoneWhoHoldsNone) {
    const Level level{.places = {{.kind = "home"},
                                 {.id = "forge", .kind = "forge", .at = {90, 0}},
                                 {.kind = "field", .at = {0, 90}}}};
    Lives lives =
        *Lives::create({.level = level,
                        .content = content_of(
                            R"({"packs": "village", "lives": {"inWork": 1}, "jobs": {"apprentice": false}})"),
                        .residents = 30});
    const std::vector<std::string> smiths = *lives.view().working_at("forge");
    ASSERT_EQ(smiths.size(), 1U);
    ASSERT_TRUE(lives.remove_resident(smiths.front()));
    EXPECT_THAT(*lives.view().working_at("forge"), testing::AllOf(testing::SizeIs(1), testing::Ne(smiths)));
}

TEST_P(LivesOnASeed, ARareJobStaysRareWhereItIsTheOnlyWork) {
    const Level level{.places = {{.kind = "home"}, {.id = "chapel", .kind = "worship", .at = {90, 0}}}};
    const Lives lives = *Lives::create({.level = level,
                                        .content = content_of(R"({"packs": "village"})"),
                                        .residents = 400,
                                        .seed = GetParam()});
    const auto watchmen =
        std::ranges::count(lives.view().residents(), "watchman",
                           [&](const std::string& id) { return lives.view().record_of(id)->job; });
    EXPECT_THAT(watchmen, testing::AllOf(testing::Ge(1), testing::Le(12)));
}

TEST_P(LivesOnASeed, StrollsGoAllOverTheTown) {
    const Lives lives = town_of(3000, GetParam());
    std::map<std::string, int> corners;
    int count = 0;
    for (const std::string& id : lives.view().residents()) {
        const std::vector<StayInfo> stays = *lives.view().day_of(id, at(2, 12));
        for (const StayInfo& stay : stays) {
            if (stay.purpose != "afternoon_walk") continue;
            ++corners[stay.place];
            ++count;
        }
    }
    EXPECT_GT(count, 300);
    EXPECT_THAT(corners, testing::Each(testing::Pair(testing::_, testing::Lt(count / 20))));
}

TEST(Lives, BadInputNamesThePlaceAndTheNearestNameAndChangesNothing) {
    Lives lives = hamlet();
    ASSERT_TRUE(lives.add_resident({.id = "smith", .home = "cottage"}));
    ASSERT_TRUE(lives.add_resident({.id = "weaver", .home = "cottage"}));
    const std::vector<std::uint8_t> before = lives.save();
    const auto fault = [](const auto& result) { return result ? "" : result.error().message(); };
    const auto has = [](const char* place, const char* hint) {
        return testing::AllOf(testing::StartsWith(place), HasSubstr(hint));
    };
    EXPECT_THAT(fault(lives.add_resident({.home = "cotage"})), has("home", "\"cottage\""));
    EXPECT_THAT(fault(lives.add_resident({.job = "clerck"})), has("job", "\"clerk\""));
    EXPECT_THAT(fault(lives.add_resident({.id = "smith"})), has("id", "in use"));
    EXPECT_THAT(fault(lives.add_resident({.age = 200})), has("age", "120"));
    EXPECT_THAT(fault(lives.set_schedule("smith", R"([{"hours": "8 to 5", "at": "forge"}])")),
                has("schedule[0].hours", "8 to 5"));
    EXPECT_THAT(fault(lives.set_schedule("smith", R"([{"at": "inn"}, {"at": "froge"}])")),
                has("schedule[1].at", "\"forge\""));
    EXPECT_THAT(fault(lives.set_tie("smith", "waever", "partner")), has("other", "\"weaver\""));
    EXPECT_THAT(fault(lives.set_tie("smith", "weaver", "partnr")), has("kind", "\"partner\""));
    EXPECT_THAT(fault(lives.set_job("smith", "vendor", "")), has("job", "no place"));
    EXPECT_THAT(fault(lives.reload(content_of(R"({"jobs": {"cook": {"at": "pbu"}}})"))),
                has("test.json", "jobs.cook.at"));
    EXPECT_EQ(lives.save(), before);
}

TEST(Lives, WhatCanNeverHoldOrBeReachedOrBeFilledIsDoubted) {
    Lives lives = hamlet(R"({"jobs": {"porter": {"at": "school", "perPlace": 1, "shifts": "08:00-16:00"}}})");
    ASSERT_TRUE(lives.add_resident({.id = "a", .home = "cottage"}));
    const auto doubts = [&](const char* schedule) {
        EXPECT_TRUE(lives.set_schedule("a", schedule));
        std::string text;
        const std::vector<Error> all = *lives.view().doubts_about("a");
        for (const Error& doubt : all) text += doubt.message();
        return text;
    };
    EXPECT_EQ(doubts(R"([{"hours": "12:00-13:00", "at": "inn"}, {"hours": "08:00-18:00", "at": "forge"}])"),
              "");
    EXPECT_THAT(doubts(R"([{"hours": "08:00-18:00", "at": "forge"}, {"hours": "12:00-13:00", "at": "inn"}])"),
                HasSubstr("schedule[1]: can never hold: earlier"));
    EXPECT_THAT(doubts(R"([{"hours": "07:00-09:00", "at": "inn"}])"), HasSubstr("is closed"));
    EXPECT_THAT(doubts(R"([{"hours": "11:00-12:00", "at": "inn"}, {"hours": "12:00-13:00", "at": "abbey"}])"),
                HasSubstr("cannot be reached in time"));
    ASSERT_EQ(lives.view().find_doubts().size(), 1U);
    EXPECT_THAT(lives.view().find_doubts().front().message(), HasSubstr("jobs.porter: nobody can fill"));
}

TEST(Lives, ASaveKeepsEverybodyAndAGoneHomeIsReplaced) {
    Lives lives = town_of(300);
    ASSERT_TRUE(lives.add_resident(
        {.id = "ada", .schedule = R"([{"hours": "09:00-11:00", "at": "cafe", "if": {"rich": 1}}])"}));
    ASSERT_TRUE(lives.set_tie("ada", "#7", "parent"));
    ASSERT_TRUE(lives.set_fact("rich", "1"));
    ASSERT_TRUE(lives.remove_resident("#9"));
    const std::vector<std::uint8_t> save = lives.save();

    Lives other = town_of(0, 5);
    ASSERT_TRUE(other.load(save));
    EXPECT_EQ(other.save(), save);
    for (const char* const id : {"ada", "#7", "#200"}) EXPECT_EQ(*other.explain(id), *lives.explain(id));
    EXPECT_FALSE(other.load(std::span(save).first(save.size() / 2)));

    Level level = generate_town();
    const std::string home = lives.view().record_of("#7")->home;
    std::erase_if(level.places, [&](const Place& place) { return place.id == home; });
    Lives patched = *Lives::create({.level = level});
    ASSERT_TRUE(patched.load(save));
    EXPECT_THAT(patched.view().record_of("#7")->home, testing::AllOf(testing::Ne(home), testing::Ne("")));
    EXPECT_EQ(patched.view().record_of("#200")->home, lives.view().record_of("#200")->home);
}

TEST_P(LivesOnASeed, ASmallShopHasFewAssistantsAndTheyLeaveWhenItShuts) {
    const auto village = [&](const std::string& content) {
        return *Lives::create(
            {.level = {.places = {{.id = "row", .kind = "home", .at = {0, 0}},
                                  {.id = "shop", .kind = "shop", .at = {50, 0}, .hours = "08:00-13:00"}}},
             .content = content_of(content),
             .residents = 300,
             .seed = GetParam()});
    };
    Lives lives = village("{}");
    Lives control = village(R"({"jobs": {"shop_assistant": {"areaEach": 0, "shifts": "10:00-17:00"}}})");
    EXPECT_EQ(lives.view().working_at("shop")->size(), 8U);
    EXPECT_GT(control.view().working_at("shop")->size(), 50U);
    for (Lives* const each : {&lives, &control}) {
        each->set_town_time(at(2, 12));
        EXPECT_GE(each->people_at("shop")->size(), 6U);
        each->set_town_time(at(2, 13.5));
        EXPECT_EQ(each->people_at("shop")->empty(), each == &lives);
    }
}

TEST_P(LivesOnASeed, FalseSwitchesOffDogsAndRivals) {
    for (const bool is_off : {true, false}) {
        const Lives lives =
            town_of(400, GetParam(), is_off ? R"({"lives": {"dogs": false, "rivals": false}})" : "{}");
        int found = 0;
        for (const std::string& id : lives.view().residents()) {
            const std::string text = *lives.explain(id);
            found +=
                text.find("the dog") != std::string::npos || text.find("rival") != std::string::npos ? 1 : 0;
        }
        EXPECT_EQ(found == 0, is_off);
    }
}

}  // namespace
}  // namespace townsfolk::test
