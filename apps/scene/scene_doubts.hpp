#pragma once

#include "scene.hpp"

namespace townsfolk {

/// What a scene may say but that would do nothing: a name that nothing else has, a need that nothing here
/// offers, a zone off the ground.
std::vector<Error> doubts_about_scene(const Scene& scene, const World& world);

}  // namespace townsfolk
