#pragma once

#include "json_value.hpp"
#include "scene.hpp"

namespace townsfolk {

inline constexpr std::array<std::string_view, 15> scene_keys{
    "level",   "tiled", "content", "seed",           "start",    "dayLength", "crowd", "people",
    "traffic", "zones", "script",  "ticksPerSecond", "meshFile", "focus",     "osm"};

/// Everything in a scene but its `level`.
void read_scene(const JsonValue& value, Scene& scene);

Scene::Step read_step(const JsonValue& value);

}  // namespace townsfolk
