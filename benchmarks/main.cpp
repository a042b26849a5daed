#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "cases.hpp"
#include "city.hpp"
#include "everything.hpp"
#include "hosting.hpp"
#include "import.hpp"
#include "living.hpp"
#include "network.hpp"
#include "packaged.hpp"
#include "real_ground.hpp"
#include "saves.hpp"
#include "society.hpp"
#include "systems.hpp"
#include "talk.hpp"
#include "town_fire.hpp"
#include "wrongs.hpp"

namespace townsfolk {
namespace {

struct Options {
    double seconds = 600;
    double detour_seconds = 20;
    double large_seconds = 120;
    std::string plot;
    std::string godot;
    std::string packaged;
    std::vector<std::string> maps;
    std::vector<std::string> only;

    [[nodiscard]] bool wants(std::string_view part) const {
        return only.empty() || std::ranges::find(only, part) != only.end();
    }
};

Measurement show(std::string_view name, const Measurement& result) {
    const Quality& quality = result.quality;
    fmt::print(
        "  {:<22}{:>8.1f} ns {:>5.0f} s   overlap {:>6.3f} %  stuck {:>6.3f} %  off ground {:.3f} %  "
        "progress {:.2f} m/s\n",
        name, result.nanoseconds_per_person_tick, result.seconds_simulated, 100 * quality.overlap,
        100 * quality.stuck, 100 * quality.off_ground, quality.progress);
    static_cast<void>(std::fflush(stdout));
    return result;
}

double ratio(const Measurement& a, const Measurement& b) {
    return a.nanoseconds_per_person_tick / b.nanoseconds_per_person_tick;
}

Measurement compare_with_detour(std::string_view name, const Level& level, int target,
                                const Options& options) {
    constexpr int people = 10'000;
    fmt::print("{}, {} people\n", name, people);
    const Measurement ours = show("Townsfolk", measure_townsfolk(level, people, options.seconds));
    const Measurement at_30 =
        show("DetourCrowd, 30 Hz", measure_detour(level, people, options.detour_seconds, 30));
    const Measurement at_10 =
        show("DetourCrowd, 10 Hz", measure_detour(level, people, options.detour_seconds, 10));
    if (!options.godot.empty()) {
        const Measurement godot = measure_godot(options.godot, level, people, options.detour_seconds);
        fmt::print(
            "  Godot's NavigationServer takes {:.0f} ns, {:.1f} times ours, with progress {:.2f} m/s\n",
            godot.nanoseconds_per_person_tick, ratio(godot, ours), godot.quality.progress);
    }
    const Measurement limit = measure_vector_loop(people, options.seconds);
    fmt::print("  a plain vector loop with no avoidance takes {:.2f} ns; ours is {:.0f} times that\n",
               limit.nanoseconds_per_person_tick, ratio(ours, limit));
    fmt::print("  {:.1f} times as fast (target: {}); {:.1f} times against 10 Hz\n\n", ratio(at_30, ours),
               target, ratio(at_10, ours));
    return ours;
}

void compare_crowds(const Options& options) {
    fmt::print("Cost per person and 30th of a second, on one thread, and the time simulated.\n\n");
    const Level dense = grid_level(5, 4);
    const Measurement on_paths = compare_with_detour("grid-dense", dense, 40, options);
    compare_with_detour("grid-sparse", grid_level(10, 10), 25, options);

    fmt::print("grid-100k, against grid-dense over the same time\n");
    const Measurement small = show("10,000 people", measure_townsfolk(dense, 10'000, options.large_seconds));
    const Measurement large =
        show("100,000 people", measure_townsfolk(grid_level(14, 14), 100'000, options.large_seconds));
    fmt::print(
        "  {:.2f} times the cost (target: at most 1.5); {:.0f} bytes a person (target: at most 256)\n\n",
        ratio(large, small), large.bytes_per_person);

    fmt::print("Open ground at grid-dense's density, 10,000 people\n");
    const double area = World::create({.level = dense})->ground().area;
    const Measurement in_open =
        show("Townsfolk", measure_townsfolk(open_level(area), 10'000, options.seconds));
    fmt::print("  {:.2f} times the cost on pavements (target: at most 2)\n\n", ratio(in_open, on_paths));
}

}  // namespace
}  // namespace townsfolk

int main(int argc, char** argv) {
    try {
        townsfolk::Options options;
        CLI::App app("Measures Townsfolk side by side with DetourCrowd and libosmium.");
        app.add_option("maps", options.maps, "OpenStreetMap files to import and to live in");
        app.add_option("--only", options.only,
                       "The parts to run; talk, everything, city, needs and import take maps")
            ->check(
                CLI::IsMember({"walking",  "hosts",      "network",   "saves", "alone",  "peaks",   "places",
                               "standing", "sizes",      "residents", "skip",  "ground", "fire",    "talk",
                               "wrongs",   "everything", "city",      "needs", "import", "packaged"}))
            ->allow_extra_args(false);
        app.add_option("--seconds", options.seconds, "Time to simulate")->capture_default_str();
        app.add_option("--detour-seconds", options.detour_seconds, "The same for DetourCrowd")
            ->capture_default_str();
        app.add_option("--large-seconds", options.large_seconds, "The same for large and living towns")
            ->capture_default_str();
        app.add_option("--plot", options.plot, "An SVG file for the cost against the crowd's size");
        app.add_option("--godot", options.godot, "Godot 4, to measure its NavigationServer too")
            ->check(CLI::ExistingFile);
        app.add_option("--packaged", options.packaged,
                       "A packaged C library, to measure against this build's")
            ->check(CLI::ExistingFile);
        CLI11_PARSE(app, argc, argv);
        if (options.wants("walking")) townsfolk::compare_crowds(options);
        if (options.wants("hosts")) townsfolk::compare_movers(options.large_seconds);
        if (options.wants("network")) townsfolk::compare_snapshots();
        if (options.wants("saves")) townsfolk::compare_saves();
        if (options.wants("alone")) townsfolk::compare_systems_alone();
        if (options.wants("peaks")) townsfolk::compare_peaks();
        if (options.wants("places")) townsfolk::compare_place_counts(options.large_seconds);
        if (options.wants("standing")) townsfolk::compare_standing();
        if (options.wants("sizes")) townsfolk::compare_sizes(options.large_seconds, options.plot);
        if (options.wants("residents")) townsfolk::compare_residents(options.large_seconds);
        if (options.wants("skip")) townsfolk::compare_skip();
        if (options.wants("ground")) townsfolk::compare_ground(options.large_seconds);
        if (options.wants("fire")) townsfolk::compare_town_fire();
        if (options.wants("wrongs")) townsfolk::compare_wrongs();
        if (options.wants("talk")) townsfolk::compare_line_counts();
        if (options.wants("packaged") && !options.packaged.empty())
            townsfolk::compare_packaged(std::filesystem::absolute(options.packaged), options.large_seconds);
        for (const std::string& map : options.maps) {
            if (options.wants("talk")) townsfolk::compare_talk(map, options.large_seconds);
            if (options.wants("import")) townsfolk::compare_import(map);
            if (options.wants("import")) townsfolk::compare_import_growth(map);
            if (options.wants("needs")) townsfolk::compare_needs(map, options.large_seconds);
            if (options.wants("everything"))
                townsfolk::compare_everything(map, options.large_seconds, options.detour_seconds);
            if (options.wants("city"))
                townsfolk::compare_city(map, options.large_seconds / 4, options.detour_seconds);
        }
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << '\n';
        return 1;
    }
}
