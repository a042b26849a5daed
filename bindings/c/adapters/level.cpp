#include <algorithm>

#include "adapters.hpp"

namespace townsfolk::c {

Content content_create() {
    return {};
}

Level level_create() {
    return {};
}

Result<Level> level_parse(std::string_view json) {
    return parse_level(json);
}

Result<Level> level_generate(int columns, int rows, std::uint64_t seed) {
    if (std::min(columns, rows) < 3 || std::max(columns, rows) > 200)
        return Error{.cause = "a generated town has 3 to 200 blocks each way"};
    return generate_town({columns, rows, seed});
}

void level_add_path(Level& level, Path path) {
    level.paths.push_back(std::move(path));
}

void level_add_road(Level& level, Road road) {
    level.roads.push_back(std::move(road));
}

void level_add_place(Level& level, Place place) {
    level.places.push_back(std::move(place));
}

void level_add_area(Level& level, Ring outline, int layer) {
    level.areas.push_back({.outline = std::move(outline), .layer = layer});
}

void level_add_slope(Level& level, Ring outline, std::vector<float> heights, int layer) {
    level.areas.push_back({.outline = std::move(outline), .layer = layer, .heights = std::move(heights)});
}

Status level_add_mesh(Level& level, const tf_mesh_definition& mesh) {
    const std::span triangles(mesh.triangles, mesh.triangles_count);
    const std::span walls(mesh.walls, mesh.walls_count);
    const std::size_t count = mesh.vertices_count / 3;
    // What is wrong with one tile could not be told once the next was added.
    if (mesh.vertices_count % 3 != 0)
        return Error{.cause = "`vertices` must have three numbers for each vertex"};
    for (const auto& [name, indices] : {std::pair("`triangles`", triangles), std::pair("`walls`", walls)}) {
        if (indices.size() % 3 != 0)
            return Error{.cause = std::string(name) + " must have three indices for each triangle"};
        if (indices.empty() || std::ranges::max(indices) < count) continue;
        return Error{.cause = std::string(name) + " has the index " +
                              std::to_string(std::ranges::max(indices)) + ", but there are only " +
                              std::to_string(count) + " vertices"};
    }
    if (!(mesh.shrunk_by >= 0 && mesh.shrunk_by <= 10))
        return Error{.cause = "`shrunk_by` must be from 0 to 10 m"};
    LevelMesh& whole = level.mesh;
    const auto first = static_cast<std::uint32_t>(whole.vertices.size());
    whole.shrunk_by = first == 0 ? mesh.shrunk_by : std::min(whole.shrunk_by, mesh.shrunk_by);
    for (std::size_t vertex = 0; vertex < count; ++vertex) {
        const std::span<const float> xyz(mesh.vertices + 3 * vertex, 3);
        whole.vertices.push_back(
            mesh.axes == TF_MESH_AXES_Z_UP
                ? MeshVertex{{xyz[0], xyz[1]}, xyz[2]}
                : MeshVertex{{xyz[0], mesh.axes == TF_MESH_AXES_Y_UP ? -xyz[2] : xyz[2]}, xyz[1]});
    }
    for (const std::uint32_t index : triangles) whole.triangles.push_back(first + index);
    for (const std::uint32_t index : walls) whole.walls.push_back(first + index);
    return {};
}

void level_add_gate(Level& level, Gate gate) {
    level.gates.push_back(std::move(gate));
}

void level_add_link(Level& level, OffMeshLink link) {
    level.links.push_back(std::move(link));
}

void level_add_building(Level& level, Ring outline, int layer) {
    level.buildings.push_back({.outline = std::move(outline), .layer = layer});
}

void level_add_terrain(Level& level, std::string_view id, Point at, double radius) {
    level.terrains.push_back({std::string(id), at, radius});
}

}  // namespace townsfolk::c
