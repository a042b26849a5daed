#include "recast_tile.hpp"

#include <recastnavigation/Recast.h>

#include <map>
#include <memory>

#include "lists.hpp"
#include "text.hpp"

namespace townsfolk::mesh {
namespace {

constexpr int corners_per_polygon = 6;

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

int erosion_of(const Tile& tile, const MeshOptions& agent) {
    return static_cast<int>(std::ceil(agent.agent_radius / tile.cell() - 0.01));
}

int border_of(const Tile& tile, const MeshOptions& agent) {
    return erosion_of(tile, agent) + 3;
}

/// Recast works in floats with y up, so it is given coordinates from the tile's own corner.
class TileBaker {
public:
    TileBaker(std::span<const Triangle> source, const Tile& tile, const MeshOptions& agent)
        : source_(source), tile_(tile), agent_(agent), border_(border_of(tile, agent)) {
        const Bounds bounds = bounds_of(source);
        const Point corner = tile.box(margin_of(tile, agent)).low;
        // Off the round numbers, on which floors lie and would round either way.
        origin_ = {corner.x, corner.y, std::floor(bounds.low.z) - 0.013};
        top_ = bounds.high.z - origin_.z + 1;
        cell_height_ = std::max(0.025, top_ / RC_SPAN_MAX_HEIGHT);
    }

    Result<std::vector<Patch>> bake() {
        const Owned<rcCompactHeightfield> open(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
        const Owned<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
        const Owned<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
        const Owned<rcPolyMeshDetail> detail(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
        const Error failure{.place = "near " + to_text(tile_.low + Point{tile_.side, tile_.side} * 0.5),
                            .cause = "Recast cannot bake geometry this intricate; export a simpler model"};
        const auto cells_in = [&](double metres) { return static_cast<int>(metres / tile_.cell()); };
        // Draping makes heights exact, unless steps are too high for it.
        const bool is_draped = agent_.agent_step <= highest_joined_step;
        const auto sample_every = static_cast<float>(std::max(is_draped ? 0.5 : 0.25, 2 * tile_.cell()));
        if (!find_open_space(*open) || !rcErodeWalkableArea(&context_, erosion_of(tile_, agent_), *open) ||
            !rcBuildDistanceField(&context_, *open) ||
            !rcBuildRegions(&context_, *open, border_, square(cells_in(0.7)), square(cells_in(3))) ||
            !rcBuildContours(&context_, *open, 1.1F, cells_in(std::max(8.0, 32 * tile_.cell())), *contours))
            return failure;
        if (contours->nconts == 0) return std::vector<Patch>{};
        if (!rcBuildPolyMesh(&context_, *contours, corners_per_polygon, *polygons) ||
            !rcBuildPolyMeshDetail(&context_, *polygons, *open, sample_every, is_draped ? 0.2F : 0.05F,
                                   *detail))
            return failure;
        return patches_of(*polygons, *detail);
    }

private:
    bool find_open_space(rcCompactHeightfield& open) {
        const int headroom = static_cast<int>(agent_.agent_height / cell_height_);
        const int climb = std::max(1, static_cast<int>(agent_.agent_step / cell_height_ + 0.01));
        const int side = tile_.cells + 2 * border_;
        const auto cell = static_cast<float>(tile_.cell());
        const std::array<float, 3> low{};
        const std::array<float, 3> high{cell * static_cast<float>(side), static_cast<float>(top_),
                                        cell * static_cast<float>(side)};
        const Owned<rcHeightfield> solid(rcAllocHeightfield(), rcFreeHeightField);
        if (!rcCreateHeightfield(&context_, *solid, side, side, low.data(), high.data(), cell,
                                 static_cast<float>(cell_height_)))
            return false;
        for (const Triangle& triangle : source_) {
            std::array<std::array<float, 3>, 3> corners{};
            std::ranges::transform(triangle.corners, corners.begin(), [&](Vec3 corner) {
                const Vec3 local = corner - origin_;
                return std::array{static_cast<float>(local.x), static_cast<float>(local.z),
                                  static_cast<float>(local.y)};
            });
            // A ramp that was drawn at just the limit must not be lost to rounding.
            const unsigned char area =
                triangle.is_steeper_than(agent_.agent_slope + 0.5) ? RC_NULL_AREA : RC_WALKABLE_AREA;
            if (!rcRasterizeTriangle(&context_, corners[0].data(), corners[1].data(), corners[2].data(), area,
                                     *solid, climb))
                return false;
        }
        rcFilterLowHangingWalkableObstacles(&context_, climb, *solid);
        // Recast's filter of ledges is left out: erosion keeps off them anyway, and it takes steep stairs
        // too.
        rcFilterWalkableLowHeightSpans(&context_, headroom, *solid);
        return rcBuildCompactHeightfield(&context_, headroom, climb, *solid, open);
    }

    [[nodiscard]] std::vector<Patch> patches_of(const rcPolyMesh& polygons,
                                                const rcPolyMeshDetail& detail) const {
        const auto corner_at = [&](std::size_t vertex) {
            const unsigned short* const voxel = &polygons.verts[3 * vertex];
            return Vec3{tile_.low.x + voxel[0] * tile_.cell(), tile_.low.y + voxel[2] * tile_.cell(),
                        origin_.z + voxel[1] * cell_height_};
        };
        const auto count = static_cast<Index>(polygons.npolys);
        const auto corners_of = [&](Index polygon) {
            const unsigned short* const first = &polygons.polys[polygon * 2 * corners_per_polygon];
            return std::span(first, std::find(first, first + corners_per_polygon, RC_MESH_NULL_IDX));
        };
        const auto beyond = [&](Index polygon, std::size_t edge) -> Index {
            return polygons.polys[(polygon * 2 + 1) * corners_per_polygon + edge];
        };
        Groups groups(count);
        for (Index polygon = 0; polygon < count; ++polygon) {
            for (std::size_t edge = 0; edge < corners_of(polygon).size(); ++edge) {
                if (beyond(polygon, edge) < count) groups.merge(polygon, beyond(polygon, edge));
            }
        }
        std::map<Index, Patch> patches;
        for (Index polygon = 0; polygon < count; ++polygon) {
            Patch& patch = patches[groups.of(polygon)];
            add_detail(detail, polygon, patch.triangles);
            const auto corners = corners_of(polygon);
            for (std::size_t edge = 0; edge < corners.size(); ++edge) {
                if (beyond(polygon, edge) >= count && beyond(polygon, edge) != RC_MESH_NULL_IDX)
                    patch.seams.push_back(
                        {corner_at(corners[edge]), corner_at(corners[(edge + 1) % corners.size()])});
            }
        }
        std::vector<Patch> all;
        for (auto& entry : patches) all.push_back(std::move(entry.second));
        return all;
    }

    void add_detail(const rcPolyMeshDetail& detail, Index polygon, Triangles& into) const {
        const unsigned* const part = &detail.meshes[4 * polygon];
        for (unsigned index = part[2]; index < part[2] + part[3]; ++index) {
            Triangle triangle;
            for (unsigned corner = 0; corner < 3; ++corner) {
                const float* const at = &detail.verts[3 * (part[0] + detail.tris[4 * index + corner])];
                triangle.corners[corner] = origin_ + Vec3{at[0], at[2], at[1] - 1.5 * cell_height_};
            }
            if (triangle.normal().z < 0) std::swap(triangle.corners[1], triangle.corners[2]);
            if (triangle.plan_area() > 1e-5) into.push_back(triangle);
        }
    }

    std::span<const Triangle> source_;
    const Tile& tile_;
    const MeshOptions& agent_;
    int border_;
    Vec3 origin_;
    double top_ = 0;
    double cell_height_ = 0;
    rcContext context_{false};
};

}  // namespace

double margin_of(const Tile& tile, const MeshOptions& agent) {
    return border_of(tile, agent) * tile.cell();
}

Result<std::vector<Patch>> bake_tile(std::span<const Triangle> source, const Tile& tile,
                                     const MeshOptions& agent) {
    return TileBaker(source, tile, agent).bake();
}

}  // namespace townsfolk::mesh
