#pragma once

#include <chrono>
#include <stdexcept>

#include "quality.hpp"

namespace townsfolk {

/// Blocks 80 m across with 3 m pavements, as in the `grid-*` scenes.
Level grid_level(int columns, int rows);

/// One square of open ground with some buildings to walk round.
Level open_level(double square_metres);

struct Measurement {
    double nanoseconds_per_person_tick = 0;
    double seconds_simulated = 0;
    Quality quality;
    double bytes_per_person = 0;
};

/// Walkers on one thread, route search and publishing included.
Measurement measure_townsfolk(const Level& level, int people, double seconds);

/// DetourCrowd at its fastest useful setting, on a level from `grid_level`. The cost is per 30th of a
/// second whatever the rate, and leaves out the code that tells its agents where to go.
Measurement measure_detour(const Level& grid, int people, double seconds, int steps_per_second);

/// Godot's NavigationServer2D, run by `program`. The cost is that of avoidance and its callbacks alone, and
/// of the quality only the progress is measured.
Measurement measure_godot(const std::string& program, const Level& grid, int people, double seconds);

/// The limit: following routes with no avoidance, no ground and no turning.
Measurement measure_vector_loop(int people, double seconds);

template <class T>
T value_of(Result<T> result) {
    if (!result) throw std::runtime_error(result.error().message());
    return std::move(*result);
}

template <class Work>
double seconds_taken(Work&& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace townsfolk
