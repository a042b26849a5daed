#include "talk.hpp"

#include <fmt/format.h>

#include "rush_hour.hpp"
#include "social_system.hpp"
#include "townsfolk/osm.hpp"

namespace townsfolk {
namespace {

/// The picker alone, so that nothing else of an update hides its cost.
double seconds_to_pick(int lines, std::string (*conditions)(int)) {
    std::string json = R"({"custom": {"test": [)";
    for (int line = 0; line < lines; ++line)
        json += fmt::format(R"({{"text": "Line {}.", "if": {}}},)", line, conditions(line));
    Content content;
    if (const Status added = content.add(json + "]}}"); !added)
        throw std::runtime_error(added.error().message());
    SocialSystem social(1, 1, {});
    if (const Status set = social.set_content(content); !set) throw std::runtime_error(set.error().message());
    for (int quest = 0; quest < 5; ++quest)
        social.lines().set_state(social.label(fmt::format("quest{}", quest)), true);
    SocialPerson speaker{.role = social.label("role3")};
    const Label category = social.label("test");
    constexpr int picks = 200'000;
    return seconds_taken([&] {
               for (speaker.id = 1; speaker.id <= picks; ++speaker.id) {
                   if (social.lines().pick(speaker, no_speaker, category, LinePicker::Hearing::heard) ==
                       nullptr)
                       throw std::runtime_error("no line holds");
               }
           }) /
           picks;
}

}  // namespace

void compare_line_counts() {
    fmt::print("Choosing one of 10,000 lines, against one of 100 (target: at most 3)\n");
    using Conditions = std::string (*)(int);
    for (const auto& [name, conditions] : std::initializer_list<std::pair<const char*, Conditions>>{
             {"with no conditions", [](int /*line*/) { return std::string("{}"); }},
             {"each with a fact of its own", [](int line) { return fmt::format(R"("quest{}")", line); }},
             {"with a role, a fact and an hour", [](int line) {
                  return fmt::format(R"("role=role{}; quest{}; hour>={}")", line % 10, line / 10, line % 7);
              }}}) {
        const double few = seconds_to_pick(100, conditions);
        const double many = seconds_to_pick(10'000, conditions);
        fmt::print("  {:<34}{:>5.0f} ns, {:.2f} times\n", name, 1e9 * many, many / few);
    }
    fmt::print("\n");
}

void compare_talk(const std::string& map, double seconds) {
    const Level level = value_of(import_osm(map)).level;
    RushHour unwatched({.level = level, .people = 10'000});
    std::vector<Body> near;
    const Body busiest = std::ranges::max(unwatched.world.bodies(), {}, [&](const Body& body) {
        unwatched.world.bodies_near({body.position, body.layer}, 15, near);
        return near.size();
    });
    RushHour watched(
        {.level = level, .people = 10'000},
        PlayerDefinition{.at = busiest.position, .layer = busiest.layer, .view = {.range = 5000}});
    const std::array towns{&unwatched, &watched};
    for (RushHour* const town : towns) town->run(30);
    fmt::print("Talk's share of a tick in {} (target: at most 5 %)\n", map);
    for (const char* name = "with no player"; const Costs& costs : costs_in_turns(towns, seconds)) {
        const double talk = std::ranges::find(costs.phases, "talk", &PhaseTime::name)->seconds;
        fmt::print("  {}, and {:.0f} bodies: {:.1f} %\n", std::exchange(name, "with one in the busiest spot"),
                   costs.bodies(), 100 * talk / (costs.mean() * static_cast<double>(costs.ticks.size())));
    }
    fmt::print("\n");
}

}  // namespace townsfolk
