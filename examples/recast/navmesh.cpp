// Recast's usual steps. Nothing here knows of Townsfolk.
#include "navmesh.hpp"

#include <recastnavigation/DetourNavMeshBuilder.h>
#include <recastnavigation/Recast.h>

#include <algorithm>

namespace {

// Metres, and then cells.
constexpr float cell = 0.15F;
constexpr float cell_height = 0.1F;
constexpr int headroom = 18;
constexpr int climb = 4;
constexpr int radius = 2;

NavMesh navmesh_of(const rcPolyMesh& mesh, const rcPolyMeshDetail& detail) {
    std::fill_n(mesh.flags, mesh.npolys, 1);
    dtNavMeshCreateParams tile{};
    tile.verts = mesh.verts;
    tile.vertCount = mesh.nverts;
    tile.polys = mesh.polys;
    tile.polyAreas = mesh.areas;
    tile.polyFlags = mesh.flags;
    tile.polyCount = mesh.npolys;
    tile.nvp = mesh.nvp;
    tile.detailMeshes = detail.meshes;
    tile.detailVerts = detail.verts;
    tile.detailVertsCount = detail.nverts;
    tile.detailTris = detail.tris;
    tile.detailTriCount = detail.ntris;
    tile.walkableHeight = headroom * cell_height;
    tile.walkableRadius = radius * cell;
    tile.walkableClimb = climb * cell_height;
    rcVcopy(tile.bmin, mesh.bmin);
    rcVcopy(tile.bmax, mesh.bmax);
    tile.cs = cell;
    tile.ch = cell_height;
    tile.buildBvTree = true;

    unsigned char* data = nullptr;
    int size = 0;
    NavMesh navmesh(dtAllocNavMesh());
    if (!dtCreateNavMeshData(&tile, &data, &size) ||
        dtStatusFailed(navmesh->init(data, size, DT_TILE_FREE_DATA)))
        return {};
    return navmesh;
}

}  // namespace

NavMesh build_navmesh(const std::vector<Floor>& floors) {
    std::vector<float> vertices;
    std::vector<int> triangles;
    for (const Floor& floor : floors) {
        const auto first = static_cast<int>(vertices.size() / 3);
        for (const Vertex& corner : floor) vertices.insert(vertices.end(), corner.begin(), corner.end());
        triangles.insert(triangles.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
    }
    const auto vertex_count = static_cast<int>(vertices.size() / 3);
    const std::vector<unsigned char> areas(triangles.size() / 3, RC_WALKABLE_AREA);
    Vertex low;
    Vertex high;
    rcCalcBounds(vertices.data(), vertex_count, low.data(), high.data());
    high[1] += 1;
    int width = 0;
    int depth = 0;
    rcCalcGridSize(low.data(), high.data(), cell, &width, &depth);

    rcContext context(false);
    const std::unique_ptr<rcHeightfield, Freeing<rcFreeHeightField>> solid(rcAllocHeightfield());
    const std::unique_ptr<rcCompactHeightfield, Freeing<rcFreeCompactHeightfield>> open(
        rcAllocCompactHeightfield());
    const std::unique_ptr<rcContourSet, Freeing<rcFreeContourSet>> contours(rcAllocContourSet());
    const std::unique_ptr<rcPolyMesh, Freeing<rcFreePolyMesh>> mesh(rcAllocPolyMesh());
    const std::unique_ptr<rcPolyMeshDetail, Freeing<rcFreePolyMeshDetail>> detail(rcAllocPolyMeshDetail());
    if (!rcCreateHeightfield(&context, *solid, width, depth, low.data(), high.data(), cell, cell_height) ||
        !rcRasterizeTriangles(&context, vertices.data(), vertex_count, triangles.data(), areas.data(),
                              static_cast<int>(areas.size()), *solid, climb))
        return {};
    rcFilterWalkableLowHeightSpans(&context, headroom, *solid);
    const bool is_built = rcBuildCompactHeightfield(&context, headroom, climb, *solid, *open) &&
                          rcErodeWalkableArea(&context, radius, *open) &&
                          rcBuildDistanceField(&context, *open) &&
                          rcBuildRegions(&context, *open, 0, 64, 400) &&
                          rcBuildContours(&context, *open, 1.3F, 80, *contours) &&
                          rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, *mesh) &&
                          rcBuildPolyMeshDetail(&context, *mesh, *open, 6 * cell, cell_height, *detail);
    return is_built ? navmesh_of(*mesh, *detail) : NavMesh{};
}
