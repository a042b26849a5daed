#include "saves.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cases.hpp"

namespace townsfolk {
namespace {

double median_of(std::vector<double> ratios) {
    std::ranges::sort(ratios);
    return ratios[ratios.size() / 2];
}

/// A street is gone, a building stands across another, and a home has moved.
Level with_edits(Level level) {
    level.roads.erase(level.roads.begin() + 5);
    const Point corner =
        level.roads[8].points.front() + (level.roads[8].points.back() - level.roads[8].points.front()) * 0.4;
    level.buildings.push_back({.outline = {corner + Point{-15, -15}, corner + Point{15, -15},
                                           corner + Point{15, 15}, corner + Point{-15, 15}}});
    std::ranges::find(level.places, "home", &Place::kind)->at = corner + Point{20, 20};
    return level;
}

/// Each ratio is the median of seven, whose two sides are timed in turn.
void compare_with(World& world, const WorldDefinition& definition) {
    const Level edited = with_edits(definition.level);
    World patched = value_of(World::create({.level = edited}));
    World same = value_of(World::create({.level = definition.level}));
    std::vector<double> saving;
    std::vector<double> saving_first;
    std::vector<double> loading;
    std::vector<double> patching;
    std::vector<double> replacing;
    std::vector<std::uint8_t> save;
    const auto must = [](const Status& status) {
        if (!status) throw std::runtime_error(status.error().message());
    };
    for (int turn = 0; turn < 7; ++turn) {
        const double tick = seconds_taken([&] {
                                for (int each = 0; each < 90; ++each) world.step();
                            }) /
                            90;
        save = {};
        const double first = seconds_taken([&] { save = world.save(); });
        double quickest = first;
        for (int again = 0; again < 2; ++again)
            quickest = std::min(quickest, seconds_taken([&] { static_cast<void>(world.save()); }));
        saving.push_back(quickest / tick);
        saving_first.push_back(first / tick);
        std::optional<World> made;
        const double making = seconds_taken([&] { made = value_of(World::create(definition)); });
        loading.push_back(seconds_taken([&] { must(same.load(save)); }) / making);
        patching.push_back(seconds_taken([&] { must(patched.load(save)); }) / making);
        must(made->load(save));
        replacing.push_back(seconds_taken([&] { must(made->replace_level(edited)); }) / making);
    }
    fmt::print(
        "  saving {} bodies and {} residents takes {:.1f} MB and {:.1f} ticks as the quickest of three, "
        "{:.1f} as the first\n",
        world.bodies().size(), world.standing().people().size(), static_cast<double>(save.size()) / 1e6,
        median_of(saving), median_of(saving_first));
    fmt::print(
        "  against making the world, loading takes {:.2f} times as long, into an edited level {:.2f}, and "
        "replacing the level {:.2f}\n",
        median_of(loading), median_of(patching), median_of(replacing));
}

}  // namespace

void compare_saves() {
    const WorldDefinition definition{
        .level = generate_town({12, 12}), .people = 10'000, .start_time = 17.5 * 3600};
    World world = value_of(World::create(definition));
    const auto run = [&] {
        for (int tick = 0; tick < 30 * 30; ++tick) world.step();
    };
    run();
    fmt::print(
        "Saves of a new town (targets: at most 12 ticks and 18 MB, and 2 times into an edited level)\n");
    compare_with(world, definition);
    world.skip(24);
    run();
    fmt::print("A day later, with that day's opinions and stories\n");
    compare_with(world, definition);
    fmt::print("\n");
}

}  // namespace townsfolk
