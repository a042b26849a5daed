#pragma once

#include <array>
#include <cstdint>

namespace townsfolk {

/// Whether an experiment's ground is made of paths or of areas.
enum class Built : std::uint8_t { of_paths, of_areas };

struct SpeedAtDensity {
    /// People to the square metre.
    double density = 0;
    /// In metres a second.
    double speed = 0;
};

/// From trajectories in Forschungszentrum Jülich's pedestrian dynamics archive: a one-way corridor 1.8 m
/// wide.
inline constexpr std::array<SpeedAtDensity, 5> measured_speeds{
    {{0.50, 1.34}, {0.67, 1.34}, {1.56, 0.99}, {2.06, 0.64}, {3.06, 0.30}}};

/// Fills a long corridor, sends everybody to its far end, and measures its middle once they have settled.
SpeedAtDensity walk_corridor(double density, Built built, std::uint64_t seed);

/// People per metre of width and second as a room empties through one exit, leaving out the first and
/// last 20.
double exit_flow(double width, Built built, std::uint64_t seed);

struct Counterflow {
    /// From 0, where every strip of the corridor has as many going one way as the other, to 1, where each has
    /// one stream.
    double order_at_start = 0;
    double order = 0;
    /// In metres a second.
    double speed = 0;
};

/// Two streams of so many people to the square metre between them start mixed up in a corridor 4 m wide.
Counterflow walk_both_ways(double density, Built built, std::uint64_t seed);

struct Crossing {
    /// Of those who were sent.
    double share_across = 0;
    /// The longest that anybody took over the 4 m, in seconds.
    double longest = 0;
};

/// Two corridors 4 m wide cross at a right angle, each with a stream of so many people to the square metre.
Crossing cross_streams(double density, Built built, std::uint64_t seed);

/// The median distance to the nearest companion, in metres, on a street `width` metres wide.
double companion_spacing(double width, std::uint64_t seed);

}  // namespace townsfolk
