#pragma once

#include "edits.hpp"

namespace townsfolk {

/// One scene file that needs no other. Its script makes the edits at the start, since who the made-up
/// residents are depends on the level that they were made in.
std::string edited_scene(const Scene& scene, const Playback& playback, const Edits& edits);

}  // namespace townsfolk
