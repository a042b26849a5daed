#include "tiling.hpp"

#include "text.hpp"

namespace townsfolk::mesh {
namespace {

constexpr double most_tiles = 100'000;
/// In columns of voxels. Each triangle that touches one adds a tenth.
constexpr double most_work = 100e6;

/// Voxels along a tile with walls in it, and along one with none. Open land gives way first.
struct Fineness {
    int built_up = 0;
    int open = 0;
    /// What it may cost beyond the coarsest.
    double extra_work = 0;
};
constexpr std::array<Fineness, 5> finenesses{
    {{384, 384, 6e6}, {384, 128, 12e6}, {384, 64, 30e6}, {256, 64, 30e6}, {128, 64, 0}}};

struct Load {
    Tile tile;
    bool has_walls = false;
    /// How many times over triangles cover it.
    double layers = 0;

    [[nodiscard]] int cells(Fineness fineness) const { return has_walls ? fineness.built_up : fineness.open; }
};

double work_of(std::span<const Load> loads, Fineness fineness) {
    double work = 0;
    for (const Load& load : loads) work += square(load.cells(fineness)) * (0.9 + load.layers / 10);
    return work;
}

Error too_large_to_bake(Point size) {
    return {.cause = "is too large to bake, at " + to_text(std::round(size.x)) + " by " +
                     to_text(std::round(size.y)) +
                     " m; state its scale if that is wrong, leave out sky and sea, or give its navmesh"};
}

}  // namespace

Result<std::vector<Tile>> Tiling::tiles() const {
    // At the finest, three voxels to the radius keep a door of 0.75 m open.
    const double side = 128 * std::clamp(agent_.agent_radius, 0.15, 0.3);
    Bounds floors;
    for (const Triangle& triangle : source_) {
        if (!triangle.is_steeper_than(agent_.agent_slope + 0.5)) floors.add(triangle.corners);
    }
    if (floors.size().x < 0) return std::vector<Tile>{};
    // Off the round numbers, on which a wall would fill the voxels on both of its sides.
    const Box box = floors.plan(side / 1000);
    const double columns = std::ceil(box.size().x / side);
    const double rows = std::ceil(box.size().y / side);
    if (columns * rows > most_tiles) return too_large_to_bake(box.size());

    std::vector<Load> loads;
    double least_work = 0;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            Load load{{box.low + Point{column * side, row * side}, side, finenesses.back().open}};
            bool has_floor = false;
            for (const Triangle& triangle : triangles_in(load.tile)) {
                const Vec3 size = triangle.bounds().size();
                const double outline = std::min(size.x + size.y, 2 * side) * side / 128;
                load.layers += std::min((triangle.plan_area() + outline) / square(side), 1.0);
                load.has_walls = load.has_walls || triangle.is_steeper_than(wall_slope);
                has_floor = has_floor || !triangle.is_steeper_than(wall_slope);
            }
            least_work += work_of({&load, 1}, finenesses.back()) * (has_floor || load.has_walls ? 1 : 0);
            if (least_work > most_work) return too_large_to_bake(box.size());
            if (has_floor) loads.push_back(load);
        }
    }
    const Fineness fineness = *std::find_if(finenesses.begin(), finenesses.end() - 1, [&](Fineness tried) {
        return work_of(loads, tried) <= std::min(least_work + tried.extra_work, most_work);
    });
    std::vector<Tile> tiles;
    for (const Load& load : loads) tiles.push_back({load.tile.low, side, load.cells(fineness)});
    return tiles;
}

Triangles Tiling::triangles_in(const Tile& tile) const {
    const Box box = tile.box(margin_of(tile, agent_));
    Triangles found;
    for (const Index index : grid_.in(box)) {
        if (source_[index].bounds().plan().overlaps(box)) found.push_back(source_[index]);
    }
    return found;
}

}  // namespace townsfolk::mesh
