#pragma once

#include "state.hpp"

namespace townsfolk {

std::vector<std::uint8_t> save_world(WorldState& world, std::span<const std::uint8_t> host_data);

/// The world that was saved, in `level`, with the content and the callbacks of `host`.
Result<std::unique_ptr<WorldState>> load_world(std::span<const std::uint8_t> bytes,
                                               const std::shared_ptr<const BuiltLevel>& level,
                                               const WorldState& host);

}  // namespace townsfolk
