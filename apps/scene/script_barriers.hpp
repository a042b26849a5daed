#pragma once

#include <span>
#include <vector>
#include "scene.hpp"

namespace townsfolk {

/// An `obstacle`, `lock` or `unlock` step.
Status play_barrier(const Scene::Step& step, World& world);

/// The faults that those steps would meet, in a world that has `level` now.
std::vector<Error> check_barriers(std::span<const Scene::Step> script, const Level& level,
                                  const World& world);

}  // namespace townsfolk
