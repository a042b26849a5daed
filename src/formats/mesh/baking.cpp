#include "baking.hpp"

#include <map>

#include "draping.hpp"
#include "limits.hpp"
#include "tiling.hpp"

namespace townsfolk::mesh {
namespace {

/// In square metres: the top of a table or a crate.
constexpr double largest_speck = 1.5;

/// Cutting stops paying at `most` triangles, and then corners are only snapped.
void lay_on_source(std::vector<Patch>& patches, const Draper& draper, std::size_t most) {
    std::vector<Triangles> draped(patches.size());
    std::size_t count = 0;
    for (std::size_t patch = 0; patch < patches.size(); ++patch) {
        for (const Triangle& triangle : patches[patch].triangles) {
            if (count + draped[patch].size() < most) draper.drape(triangle, draped[patch]);
        }
        count += draped[patch].size();
    }
    for (std::size_t patch = 0; patch < patches.size(); ++patch) {
        if (count < most) {
            patches[patch].triangles = std::move(draped[patch]);
        } else {
            for (Triangle& triangle : patches[patch].triangles) triangle = draper.snapped(triangle);
        }
    }
}

struct Seam {
    Index patch = 0;
    /// Along the border.
    Interval span;
    Interval heights;
};

/// By the border that they lie on: whether it runs north, and where in centimetres.
std::map<std::pair<bool, long>, std::vector<Seam>> seams_of(std::span<const Patch> patches, Point origin) {
    std::map<std::pair<bool, long>, std::vector<Seam>> borders;
    for (Index patch = 0; patch < patches.size(); ++patch) {
        for (const auto& [a, b] : patches[patch].seams) {
            const bool runs_north = a.x == b.x;
            const auto [from, to] = runs_north ? std::minmax(a.y, b.y) : std::minmax(a.x, b.x);
            borders[{runs_north, std::lround((runs_north ? a.x - origin.x : a.y - origin.y) * 100 + 0.123)}]
                .push_back({patch, {from, to}, {std::min(a.z, b.z), std::max(a.z, b.z)}});
        }
    }
    return borders;
}

std::vector<Island> join(std::span<const Patch> patches, Point origin, double step) {
    Groups groups(count_of(patches));
    for (auto& [border, seams] : seams_of(patches, origin)) {
        std::ranges::sort(seams, {}, [](const Seam& seam) { return seam.span.from; });
        for (auto a = seams.begin(); a != seams.end(); ++a) {
            for (auto b = a + 1; b != seams.end() && b->span.from < a->span.to - 0.01; ++b) {
                if (b->heights.from <= a->heights.to + step && a->heights.from <= b->heights.to + step)
                    groups.merge(a->patch, b->patch);
            }
        }
    }
    std::vector<Island> joined(patches.size());
    for (Index patch = 0; patch < patches.size(); ++patch)
        std::ranges::copy(patches[patch].triangles, std::back_inserter(joined[groups.of(patch)]));
    std::multimap<double, Island, std::greater<>> by_area;
    for (Island& island : joined) {
        if (const double area = plan_area_of(island); area > largest_speck)
            by_area.emplace(area, std::move(island));
    }
    std::vector<Island> islands;
    for (auto& entry : by_area) islands.push_back(std::move(entry.second));
    return islands;
}

}  // namespace

Result<Baked> bake(std::span<const Triangle> source, const TriangleGrid& grid, const MeshOptions& agent,
                   Heights heights) {
    const Tiling tiling(source, grid, agent);
    const Result<std::vector<Tile>> tiles = tiling.tiles();
    if (!tiles) return tiles.error();
    if (tiles->empty()) return Baked{};
    // A step that a world would not join has to stay a slope.
    const std::size_t most_draped = agent.agent_step > highest_joined_step
                                        ? 0
                                        : std::min<std::size_t>(most_triangles / 2 / tiles->size(), 100'000);
    Baked baked;
    std::vector<Patch> patches;
    std::size_t triangles = 0;
    for (const Tile& tile : *tiles) {
        const Triangles near = tiling.triangles_in(tile);
        if (near.empty()) continue;
        Result<std::vector<Patch>> found = bake_tile(near, tile, agent);
        if (!found) return found.error();
        if (heights == Heights::exact)
            lay_on_source(*found, Draper(near, tile.box(), agent.agent_step), most_draped);
        if (std::ranges::any_of(
                near, [](const Triangle& triangle) { return triangle.is_steeper_than(wall_slope); }))
            baked.cell = std::max(baked.cell, tile.cell());
        for (Patch& patch : *found) {
            triangles += patch.triangles.size();
            patches.push_back(std::move(patch));
        }
        if (triangles > most_triangles)
            return Error{.cause = "bakes to more than 2 million triangles; split the level"};
    }
    baked.islands = join(patches, tiles->front().low, agent.agent_step);
    return baked;
}

}  // namespace townsfolk::mesh
