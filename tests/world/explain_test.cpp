#include <regex>

#include "random.hpp"
#include "support.hpp"

namespace townsfolk::test {
namespace {

/// Less what is there to look things up by: an id after a name, a step's key, and the list of needs.
std::string prose_of(const std::string& explanation) {
    const std::regex keys(R"( \(#\d+\)| \(step \d+ of [\w.]+\)|\n(Needs|Offers|Has) .*(\n {13}.*)*|"\w+")");
    return std::regex_replace(explanation, keys, "");
}

TEST(Explanations, OfEightyPeopleNoneHasACoordinateARollOrAnIdForAName) {
    const std::regex raw(R"(\[|\broll\b|#\d|[a-z]\d|\{)");
    for (const auto& [seed, pack] :
         {std::pair(1U, "modern"), std::pair(2U, "modern"), std::pair(3U, "village")}) {
        WorldDefinition definition{
            .level = generate_town({.seed = seed}), .people = 600, .seed = seed, .start_time = 17 * 3600};
        ASSERT_TRUE(definition.content.add("{\"packs\": \"" + std::string(pack) + "\"}"));
        World world = world_of(definition);
        run_for(world, 120);
        const std::vector<std::string> residents = world.lives().residents();
        for (std::uint64_t nth = 0; nth < 80; ++nth) {
            const std::uint64_t dice = scramble(nth + std::uint64_t{seed} * 100);
            const std::string id = nth % 4 == 0
                                       ? residents[dice % residents.size()]
                                       : world.name_of(world.bodies()[dice % world.bodies().size()].id);
            const std::string text = *world.explain_by_id(id);
            EXPECT_FALSE(std::regex_search(prose_of(text), raw)) << text;
            EXPECT_FALSE(std::regex_search(text, std::regex(R"("[a-z_]+\d+")"))) << text;
            EXPECT_THAT(text, HasSubstr("\nNow  "));
        }
    }
    EXPECT_TRUE(std::regex_search(prose_of("greet with #93"), raw));
}

TEST(Explanations, OpenOnWhatWhereAndWhy) {
    for (const std::uint64_t seed : {1U, 2U}) {
        World world = world_of({.level = {.paths = {{.points = {{0, 0}, {60, 0}}, .width = 4}},
                                          .places = {{.kind = "atm", .at = {30, 2.2}},
                                                     {.kind = "pub", .at = {50, 2.2}, .name = "The Bell"}}},
                                .seed = seed});
        const PersonId ada =
            *world.add_person({.at = {22, 0}, .needs = {{"use_atm", 1}}, .sex = Sex::female});
        const PersonId still = *world.add_person({.role = "idler", .at = {5, 0}, .sex = Sex::male});
        run_for(world, 2);
        EXPECT_THAT(
            *world.explain(ada),
            HasSubstr("Walking to a cash machine near The Bell to draw cash, because the need was urgent."));
        EXPECT_THAT(*world.explain(still),
                    HasSubstr("near The Bell, because that is what he does when nothing"));
    }
}

}  // namespace
}  // namespace townsfolk::test
