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

/// The median distance to the nearest companion, in metres, on a street `width` metres wide.
double companion_spacing(double width, std::uint64_t seed);

}  // namespace townsfolk
