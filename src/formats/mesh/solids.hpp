#pragma once

#include "baking.hpp"

namespace townsfolk::mesh {

/// Voxels hold only surfaces, so there is ground inside every pillar and slab that is tall enough. This drops
/// the islands that are shut in and either bare, or seen to be behind faces.
void drop_ground_inside_solids(std::vector<Island>& islands, std::span<const Triangle> source,
                               const TriangleGrid& grid, std::span<const Place> places);

}  // namespace townsfolk::mesh
