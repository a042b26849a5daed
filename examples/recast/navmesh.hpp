#pragma once

#include <recastnavigation/DetourNavMesh.h>

#include <array>
#include <memory>
#include <vector>

/// As Recast has it: y is up, and z is south.
using Vertex = std::array<float, 3>;
/// Anticlockwise, seen from above.
using Floor = std::array<Vertex, 4>;

template <auto Free>
struct Freeing {
    void operator()(auto* thing) const { Free(thing); }
};

using NavMesh = std::unique_ptr<dtNavMesh, Freeing<dtFreeNavMesh>>;

/// Null if Recast fails.
NavMesh build_navmesh(const std::vector<Floor>& floors);
