#include "map_shapes.hpp"

#include <algorithm>

#include "geometry.hpp"

namespace townsfolk {

std::vector<MeshBand> bands_of(const LevelMesh& mesh) {
    constexpr double most_bands = 16;
    if (mesh.triangles.empty()) return {};
    const auto height_of = [&](std::uint32_t index) { return double{mesh.vertices[index].height}; };
    const auto [lowest, highest] = std::ranges::minmax(mesh.triangles, {}, height_of);
    const double range = std::max(4.0, height_of(highest) - height_of(lowest));
    std::vector<MeshBand> bands(static_cast<std::size_t>(most_bands) + 1);
    for (std::size_t first = 0; first < mesh.triangles.size(); first += 3) {
        Ring ring;
        double height = 0;
        for (const std::uint32_t index : std::span(mesh.triangles).subspan(first, 3)) {
            ring.push_back(mesh.vertices[index].at);
            height += (height_of(index) - height_of(lowest)) / 3;
        }
        if (signed_area(ring) < 0) std::ranges::reverse(ring);
        const double number = std::floor(most_bands * height / range);
        MeshBand& band = bands[static_cast<std::size_t>(number)];
        band.shade = number / most_bands;
        band.triangles.push_back(std::move(ring));
        band.height +=
            (height_of(lowest) + height - band.height) / static_cast<double>(band.triangles.size());
    }
    std::erase_if(bands, [](const MeshBand& band) { return band.triangles.empty(); });
    return bands;
}

std::vector<Ring> barriers_of(const Level& level, const World& world) {
    std::vector<Ring> rings;
    for (const ObstacleDefinition& obstacle : world.obstacles()) {
        Ring& ring = rings.emplace_back(obstacle.outline);
        for (int degrees = 0; obstacle.outline.empty() && degrees < 360; degrees += 20)
            ring.push_back(obstacle.at + direction_at(degrees) * obstacle.radius);
    }
    for (const Gate& gate : level.gates) {
        if (world.is_locked(gate.id)) rings.push_back({gate.from.at, gate.to.at});
    }
    return rings;
}

}  // namespace townsfolk
