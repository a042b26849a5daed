#pragma once

#include "input.hpp"

namespace townsfolk::format1 {

/// What the format held by the numbers of the ground's path edges and crossings.
struct Numbered {
    /// Someone who was walking an edge, and so shows where that lay.
    struct Walker {
        Index edge = 0;
        Site site;
    };
    enum class Light : std::uint8_t { own, red, green };

    std::vector<std::uint8_t> is_closed;
    std::vector<Light> lights;
    std::vector<Walker> walkers;
};

/// Reads the movement and the legs into `saved.bodies`, given its settings and characters.
Numbered read_walking(Input& in, SavedWorld& saved);

/// Turns closed edges into circles. An edge's number holds on an edited level where the walkers on the edges
/// before and after it agree on how far the numbers have moved.
void find_closures(const Numbered& numbered, const LevelClues& level, bool is_same_ground,
                   std::vector<SavedStreet::Closure>& closures, std::vector<Error>& losses);

}  // namespace townsfolk::format1
