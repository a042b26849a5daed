#pragma once

#include "body_list.hpp"
#include "motion.hpp"
#include "townsfolk/people.hpp"

namespace townsfolk {

/// The parts of a `Body` that do not come from its motion. With no animation, the gait is shown.
struct Appearance {
    Name role{}, activity{}, animation{}, gesture{}, carried{};
    PersonId gaze{};
    std::uint32_t generation = 0;
};

/// What is the same for every body of a step.
struct PoseFrame {
    /// Above these, in metres a second, a body walks and runs.
    static constexpr float walks_from = 0.1F;
    static constexpr float runs_from = 2.3F;

    std::span<const Motion> motions;
    std::span<const Appearance> appearances;
    /// By `Gait`.
    std::array<Name, 3> gaits;
    /// How far before the end of the steering cycle bodies are shown, as a share of it.
    float share_back = 0;
    float cycle_seconds = 0;
};

/// Writes a `Body` for each of a list in rising order, in vector code, as if the library moved them all over
/// even ground. False if that is not so.
bool write_poses(const BodyList& list, const PoseFrame& frame, std::span<Body> bodies);

}  // namespace townsfolk
