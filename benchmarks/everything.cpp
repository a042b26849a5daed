#include "everything.hpp"

#include <fmt/format.h>
#include <malloc.h>

#include "rush_hour.hpp"
#include "size_plot.hpp"
#include "threads.hpp"
#include "townsfolk/osm.hpp"

namespace townsfolk {
namespace {

constexpr double warming = RushHour::warming;

/// Runs tasks on the caller's thread, and times them.
struct TaskTimes {
    double all = 0;
    /// Of the longest of each call, which no number of threads could beat.
    double longest = 0;

    void run(const Tasks& tasks) {
        double most = 0;
        for (std::uint32_t task = 0; task < tasks.count; ++task) {
            const double seconds = seconds_taken([&] { tasks.run(task); });
            all += seconds;
            most = std::max(most, seconds);
        }
        longest += most;
    }
};

double heap_bytes() {
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
}

}  // namespace

void compare_everything(const std::string& map, double seconds, double detour_seconds) {
    const Level level = value_of(import_osm(map)).level;
    RushHour large({.level = level, .people = 10'000});
    RushHour again({.level = level, .people = 10'000});
    RushHour threaded({.level = level, .people = 10'000, .parallel_for = make_thread_pool(2)});
    RushHour small({.level = level, .people = 200});
    RushHour coarse({.level = level, .people = 10'000, .detail = 0.5});
    TaskTimes in_tasks;
    RushHour watched(
        {.level = level, .people = 10'000, .parallel_for = [&](const Tasks& tasks) { in_tasks.run(tasks); }});
    RushHour focused({.level = level, .people = 10'000});
    focused.focus_on_somebody();
    const std::array towns{&large, &again, &threaded, &small, &coarse, &watched, &focused};
    for (RushHour* const town : towns) town->run(warming);
    in_tasks = {};
    const std::vector<Costs> costs = costs_in_turns(towns, seconds);
    const Measurement detour = measure_detour(grid_level(10, 10), 10'000, detour_seconds, 30);

    const Costs& ours = costs[0];
    Costs best = ours;
    std::ranges::transform(ours.ticks, costs[1].ticks, best.ticks.begin(),
                           [](double a, double b) { return std::min(a, b); });
    fmt::print("All systems in {} at 08:30, {:.0f} bodies\n", map, ours.bodies());
    fmt::print(
        "  {:.1f} ns a body, {:.2f} ms a tick; DetourCrowd on grid-sparse takes {:.0f} ns, {:.1f} times that "
        "(target: 14)\n",
        ours.nanoseconds_each(), 1000 * ours.mean(), detour.nanoseconds_per_person_tick,
        detour.nanoseconds_per_person_tick / ours.nanoseconds_each());
    ours.show_phases();
    fmt::print(
        "  the 99th percentile is {:.2f} times the mean (target: at most 1.5); {:.2f} for each tick's better "
        "of two runs\n",
        ours.percentile(0.99) / ours.mean(), best.percentile(0.99) / best.mean());
    // Taking turns leaves one tick in 30 with a cold cache.
    const Costs alone = costs_in_turns(std::array{&again}, seconds).front();
    fmt::print("  and {:.2f} with no other town taking turns\n", alone.percentile(0.99) / alone.mean());
    fmt::print("  {} of {} ticks allocated (target: none)\n", ours.ticks_that_allocated, ours.ticks.size());
    fmt::print("  two threads are {:.2f} times as fast (target: 1.75), with {} hash\n",
               ours.mean() / costs[2].mean(),
               large.world.hash() == threaded.world.hash() ? "the same" : "ANOTHER");
    const double whole = costs[5].mean() * static_cast<double>(costs[5].ticks.size());
    fmt::print(
        "  {:.0f} % of a tick is outside tasks (target: at most 10), and {:.0f} % more in the longest of "
        "them\n",
        100 * (1 - in_tasks.all / whole), 100 * in_tasks.longest / whole);
    fmt::print("  each of {:.0f} bodies costs {:.2f} times as much (target: at most 2)\n", costs[3].bodies(),
               costs[3].nanoseconds_each() / ours.nanoseconds_each());
    fmt::print("  with one focus a body costs {:.2f} times as much\n",
               costs[6].nanoseconds_each() / ours.nanoseconds_each());
    const auto overlap_in = [](RushHour& town) {
        QualityMeter meter;
        for (int tick = 0; tick < 600; ++tick) {
            town.tick();
            meter.watch(town.world);
        }
        return 100 * meter.quality().overlap;
    };
    fmt::print("  half the detail costs {:.2f} times as much, with {:.2f} % overlap against {:.2f} %\n",
               costs[4].mean() / ours.mean(), overlap_in(coarse), overlap_in(large));
    fmt::print("\n");
}

void compare_sizes(double seconds, const std::string& plot) {
    fmt::print("All systems in generated towns of one density, in ns a body\n");
    RushHour usual({.level = town_for(10'000), .people = 10'000});
    usual.run(warming);
    std::vector<SizeCost> points;
    for (const int people : {200, 1000, 3000, 30'000, 100'000}) {
        RushHour town({.level = town_for(people), .people = people});
        town.run(warming);
        const std::vector<Costs> costs = costs_in_turns(std::array{&usual, &town}, seconds / 4);
        if (people == 30'000) points.push_back({costs[0].bodies(), costs[0].nanoseconds_each()});
        points.push_back({costs[1].bodies(), costs[1].nanoseconds_each()});
        fmt::print("  {:>7.0f} bodies {:>6.1f}, {:.2f} times the {:.1f} of 10,000{}\n", costs[1].bodies(),
                   costs[1].nanoseconds_each(), costs[1].nanoseconds_each() / costs[0].nanoseconds_each(),
                   costs[0].nanoseconds_each(), people == 100'000 ? " (target: at most 1.5)" : "");
        if (people == 100'000) costs[1].show_phases();
    }
    if (!plot.empty()) write_size_plot(points, plot);
    fmt::print("\n");
}

void compare_residents(double seconds) {
    constexpr int out_at_once = 125'000;
    const Level city = town_for(out_at_once);
    const double before = heap_bytes();
    RushHour watched({.level = city, .people = out_at_once, .bodies_need_a_player = true},
                     PlayerDefinition{.at = {2300, 2300}, .view = {.range = 290}});
    watched.run(warming);
    const auto bodies = static_cast<int>(watched.world.bodies().size());
    RushHour alone({.level = town_for(bodies), .people = bodies});
    alone.run(warming);
    const std::vector<Costs> costs = costs_in_turns(std::array{&watched, &alone}, seconds);
    const double bytes = heap_bytes() - before;
    const auto residents = static_cast<double>(watched.world.lives().residents().size());
    fmt::print("{:.0f} residents and one player\n", residents);
    fmt::print(
        "  with {:.0f} bodies a tick takes {:.2f} ms, {:.2f} times that of as many alone (target: at most "
        "3)\n",
        costs[0].bodies(), 1000 * costs[0].mean(), costs[0].nanoseconds_each() / costs[1].nanoseconds_each());
    costs[0].show_phases();
    fmt::print(
        "  {:.0f} bytes a resident, with the ground and with room for full memories (target: at most "
        "2304)\n\n",
        bytes / residents);
}

void compare_skip() {
    RushHour usual({.level = town_for(10'000), .people = 10'000});
    usual.run(warming);
    const double tick = costs_in_turns(std::array{&usual}, 10).front().mean();
    RushHour town({.level = town_for(12'500), .people = 12'500, .bodies_need_a_player = true},
                  PlayerDefinition{.at = {700, 700}});
    town.world.skip(24);
    town.run(1);
    const double whole = seconds_taken([&] { town.world.skip(8); });
    fmt::print(
        "Skipping 8 hours with {} residents\n  takes {:.0f} ms, {:.0f} ticks of 10,000 bodies (target: at "
        "most 4000)\n",
        town.world.lives().residents().size(), 1000 * whole, whole / tick);
    town.world.skip(16);
    constexpr int parts = 120;
    double longest = 0;
    for (int part = 1; part < parts; ++part)
        longest = std::max(longest, seconds_taken([&] { town.world.skip(8.0 / parts, true); }));
    fmt::print(
        "  in {} parts each takes at most {:.1f} ms, and the last, which fills the streets, {:.0f} ms\n\n",
        parts, 1000 * longest, 1000 * seconds_taken([&] { town.world.skip(8.0 / parts); }));
}

}  // namespace townsfolk
