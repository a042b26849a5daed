#pragma once

#include <vector>
#include "rim.hpp"
#include "triangle_ground.hpp"

namespace townsfolk {

/// What is left of triangles' sides once they are joined.
struct Stitching {
    std::vector<Rim> rims;
    /// By triangle. Those that can be walked between share a number, which is below `regions`.
    std::vector<Index> region_of;
    Index regions = 0;
};

/// Joins triangles wherever a side has ground beyond it, over cracks, T-junctions and steps.
Stitching stitch(const TriangleGround& ground);

}  // namespace townsfolk
