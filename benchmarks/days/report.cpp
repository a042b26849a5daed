// Lives through a Friday and a Saturday, and prints what docs/lives.md says of them.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>

#include "day_watch.hpp"
#include "scene.hpp"

namespace townsfolk {
namespace {

constexpr int friday = 4;

void print_day(const DayFigures& figures, int day, int people) {
    double peak = 0;
    double least_company = 1;
    double most_company = 0;
    double least_residents = 1;
    std::array<std::string, 3> rows;
    for (int nth = 0; nth < 24; ++nth) {
        const DayFigures::Hour& hour = figures.hours.at(24 * day + nth);
        const double company = hour.in_company / std::max(1e-9, hour.outdoors);
        const double residents = hour.residents / std::max(1e-9, hour.outdoors);
        peak = std::max(peak, hour.outdoors);
        if (nth >= 10 && nth < 20) least_company = std::min(least_company, company);
        if (nth >= 10 && nth < 20) most_company = std::max(most_company, company);
        if (nth >= 12 && nth < 18) least_residents = std::min(least_residents, residents);
        rows[0] += fmt::format("{:4.0f}", 100 * hour.outdoors / people);
        rows[1] += fmt::format("{:4.0f}", 100 * residents);
        rows[2] += fmt::format("{:4.0f}", 100 * company);
    }
    fmt::print(
        "{}: r {:.3f}, peak {:.0f} % of people, in company {:.0f} to {:.0f} %, residents in the afternoon at "
        "least {:.0f} %\n",
        day == friday ? "Friday" : "Saturday", figures.correlation_on(day), 100 * peak / people,
        100 * least_company, 100 * most_company, 100 * least_residents);
    fmt::print("  outdoors  {}\n  residents {}\n  company   {}\n", rows[0], rows[1], rows[2]);
}

int report(WorldDefinition definition, int people, bool tells_why) {
    definition.ticks_per_second = 10;
    definition.people = people;
    Result<World> world = World::create(definition);
    if (!world) return fmt::print(stderr, "{}\n", world.error().message()), 1;
    DayWatch watch(*world);
    double least_same = 1;
    // At the end of the morning's rush, in the evening's, and on Saturday afternoon.
    for (const int hours : {9, 17, 39, 48}) {
        while (world->time() < hours * 3600) {
            world->step();
            watch.watch(*world);
        }
        World skipped = *World::create(definition);
        skipped.skip(hours);
        least_same = std::min(least_same, share_in_same_place(*world, skipped));
    }
    const DayFigures figures = watch.figures();
    const auto residents = static_cast<double>(world->lives().residents().size());
    std::array<double, 5> shares = household_shares(*world);
    for (double& share : shares) share *= 100;
    fmt::print("{} people, {} residents, households {:.1f} %\n", people, residents, fmt::join(shares, ", "));
    fmt::print(
        "out of a door {:.2f} times a day; out of another door {} of {}; shopkeepers astray {} of {}\n",
        figures.exits_of_residents / residents / 2, figures.wrong_doors, figures.exits, figures.stray_keepers,
        figures.keepers);
    fmt::print("on time {:.1f} % of {}; skipped against lived at least {:.1f} %\n",
               100.0 * figures.on_time / figures.appointments, figures.appointments, 100 * least_same);
    for (const int day : {friday, friday + 1}) print_day(figures, day, people);
    if (tells_why) fmt::print("{}\n", fmt::join(figures.oddities, "\n"));
    return 0;
}

int run(int argc, char** argv) {
    SceneSource source{.start = friday * 86'400};
    int people = 400;
    bool tells_why = false;
    CLI::App app("Measures people's days over a Friday and a Saturday.");
    app.add_option("files", source.files, "A level or a map, and content; none is the built-in town");
    app.add_option("--people", people);
    app.add_option("--seed", source.seed);
    app.add_flag("--why", tells_why, "Explain the first few who were late or astray");
    CLI11_PARSE(app, argc, argv);
    const LoadedScene loaded = source.load();
    if (!loaded.faults.empty()) return fmt::print(stderr, "{}\n", loaded.faults.front().message()), 1;
    return report(loaded.scene.world, people, tells_why);
}

}  // namespace
}  // namespace townsfolk

int main(int argc, char** argv) try {
    return townsfolk::run(argc, argv);
} catch (const std::exception& error) {
    static_cast<void>(std::fputs(error.what(), stderr));
    return 1;
}
