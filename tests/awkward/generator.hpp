#pragma once

#include <cstdint>
#include <string>

namespace townsfolk::test {

/// By this time, in seconds, whatever a generated scene has put in the way is gone, and its walkers are sent
/// again.
inline constexpr double all_clear = 80;
inline constexpr double awkward_seconds = 260;

struct AwkwardScene {
    /// A scene file.
    std::string json;
    /// A scene file cannot say this.
    double detail = 1;
};

AwkwardScene generate_awkward_scene(std::uint64_t seed);

}  // namespace townsfolk::test
