#include "systems.hpp"

#include <fmt/format.h>

#include "cases.hpp"
#include "random.hpp"
#include "townsfolk/hazards.hpp"
#include "townsfolk/social.hpp"

namespace townsfolk {
namespace {

/// In microseconds.
template <class Work>
double best_of(int rounds, const Work& work) {
    double best = 1e9;
    for (int round = 0; round < rounds; ++round) best = std::min(best, seconds_taken(work));
    return 1e6 * best;
}

/// An update in which every zone ticks, and the same by testing every pair.
std::pair<double, double> hazard_costs(int scale) {
    const double side = 2000 * std::sqrt(scale);
    Dice dice(1, Purpose::spawn, 0);
    const auto anywhere = [&] { return Point{dice.between(0, side), dice.between(0, side)}; };
    Hazards hazards = *Hazards::create();
    std::vector<std::pair<Point, double>> circles;
    for (int zone = 0; zone < 200 * scale; ++zone) {
        const auto [at, radius] = circles.emplace_back(anywhere(), dice.between(5, 30));
        hazards.add_zone(
            {.id = std::to_string(zone), .type = "fire", .at = at, .radius = radius, .damage_per_second = 5});
    }
    std::vector<HazardEntity> entities(static_cast<std::size_t>(10'000 * scale));
    for (HazardEntity& entity : entities) entity.at = anywhere();
    const double ours = best_of(50, [&] { hazards.update(500, entities); });
    std::vector<HazardDamage> hits;
    const double pairs = best_of(scale == 1 ? 20 : 1, [&] {
        hits.clear();
        for (const HazardEntity& entity : entities) {
            for (const auto& [at, radius] : circles) {
                if (entity.is_alive && dot(entity.at - at, entity.at - at) <= radius * radius)
                    hits.push_back({entity.id, {}, {}, 2.5});
            }
        }
    });
    if (hits.size() != hazards.events().damage.size()) throw std::runtime_error("the two ways disagree");
    return {ours, pairs};
}

/// The mean of an update, at 30 a second, with a third of the people at gatherings and one player.
double social_cost(int scale) {
    Social social = *Social::create();
    std::vector<SocialPerson> people;
    for (int person = 0; person < 10'000 * scale; ++person) {
        const int terrain = person / 20;
        people.push_back({.id = people.size() + 1,
                          .at = {30.0 * terrain + person % 20, 0},
                          .state = social.label(person % 3 == 0 ? "camp" : "idle"),
                          .terrain = social.label(std::to_string(terrain)),
                          .is_target = person == 1});
    }
    constexpr int updates = 1800;
    return best_of(2,
                   [&] {
                       for (int update = 0; update < updates; ++update) social.update(1000.0 / 30, people);
                   }) /
           updates;
}

}  // namespace

void compare_systems_alone() {
    const auto [ours, pairs] = hazard_costs(1);
    fmt::print(
        "Hazards alone, 10,000 entities and 200 zones\n  {:.0f} us against {:.0f} us for every pair: {:.1f} "
        "times as fast (target: 10)\n",
        ours, pairs, pairs / ours);
    fmt::print("  ten times both cost {:.1f} times as much (target: at most 15)\n\n",
               hazard_costs(10).first / ours);
    const double social = social_cost(1);
    fmt::print(
        "Social alone, 10,000 people in 500 terrains\n  {:.0f} us an update; ten times both cost {:.1f} "
        "times as much (target: at most 15)\n\n",
        social, social_cost(10) / social);
}

}  // namespace townsfolk
