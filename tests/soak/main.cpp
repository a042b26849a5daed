#include <fmt/core.h>

#include "calendar.hpp"
#include "host.hpp"
#include "ledger.hpp"
#include "text.hpp"

// townsfolk_soak DAY_LENGTH PEOPLE [MAP]: four weeks of the town clock, with a line for each.

namespace townsfolk::soak {
namespace {

constexpr double seconds_a_week = 7.0 * seconds_a_day;

Result<std::vector<Week>> live_four_weeks(Playback& playback, int ticks_per_second) {
    World& world = playback.world();
    Host host(playback);
    Ledger ledger;
    std::vector<Week> weeks;
    const double start = world.town_time();
    double next_audit = start;
    fmt::print(
        "week  bodies  activities   lines  of talk  reports  leaked  lost  in a slot, s  heap, MB  stuck, "
        "s\n");
    while (weeks.size() < 4) {
        if (const Status acted = host.act(); !acted) return acted.error();
        for (int tick = 0; tick < ticks_per_second; ++tick) {
            if (const Status played = playback.step(); !played) return played.error();
            ledger.note_events(world);
        }
        ledger.note_bodies(world);
        if (world.town_time() >= next_audit) {
            ledger.audit(world, host.dead());
            next_audit += 600;
        }
        if (world.town_time() < start + seconds_a_week * static_cast<double>(weeks.size() + 1)) continue;
        const Week& week = weeks.emplace_back(ledger.close_week());
        fmt::print("{:4}{:8.0f}{:12}{:8}{:9}{:9}{:8}{:6}{:14.0f}{:10.2f}{:10.0f} at {}\n", weeks.size(),
                   week.body_seconds / (world.time() / static_cast<double>(weeks.size())), week.activities,
                   week.lines, week.talk, week.reports, week.leaked_slots, week.lost, week.longest_in_slot,
                   static_cast<double>(week.heap_bytes) / 1e6, week.longest_stuck, to_text(week.stuck_at));
        static_cast<void>(std::fflush(stdout));
    }
    fmt::print("{} were killed\n", host.dead().size());
    if (host.dead().empty()) return Error{.cause = "the player met nobody"};
    return weeks;
}

Status judge(const std::vector<Week>& weeks, double day_length) {
    const auto is_alike = [](double first, double last) { return last > 0.8 * first && last < 1.25 * first; };
    for (const Week& week : weeks) {
        if (week.leaked_slots > 0 || week.longest_in_slot > day_length)
            return Error{.cause = "a slot has leaked"};
        if (week.lost > 0) return Error{.cause = "somebody is lost"};
        if (week.longest_stuck > 180) return Error{.cause = "somebody is stuck"};
    }
    const Week& first = weeks.front();
    const Week& last = weeks.back();
    if (last.heap_bytes > first.heap_bytes + first.heap_bytes / 10) return Error{.cause = "memory has grown"};
    // Conversations vary by a quarter from week to week, and only their dying away is a fault.
    if (!is_alike(first.activities, last.activities) || !is_alike(first.lines, last.lines) ||
        last.talk < 0.8 * first.talk || !is_alike(first.body_seconds, last.body_seconds))
        return Error{.cause = "the last week is not as lively as the first"};
    return {};
}

Status soak(std::span<char*> arguments) {
    const auto day_length = parse_duration(arguments.size() < 3 ? "" : arguments[1]);
    if (!day_length) return Error{.cause = "usage: townsfolk_soak DAY_LENGTH PEOPLE [MAP]"};
    LoadedScene loaded = SceneSource{.files = {arguments.begin() + 3, arguments.end()},
                                     .people = std::stoi(arguments[2]),
                                     .start = 0.0}
                             .load();
    if (!loaded.faults.empty()) return loaded.faults.front();
    loaded.scene.world.day_length = *day_length;
    Result<Playback> playback = Playback::start(loaded.scene);
    const Result<std::vector<Week>> weeks =
        playback ? live_four_weeks(*playback, loaded.scene.world.ticks_per_second) : playback.error();
    return weeks ? judge(*weeks, *day_length) : weeks.error();
}

}  // namespace
}  // namespace townsfolk::soak

int main(int argc, char** argv) try {
    const townsfolk::Status passed = townsfolk::soak::soak({argv, static_cast<std::size_t>(argc)});
    if (!passed) fmt::print(stderr, "error: {}\n", passed.error().message());
    return passed ? 0 : 1;
} catch (const std::exception& error) {
    static_cast<void>(std::fputs(error.what(), stderr));
    return 1;
}
