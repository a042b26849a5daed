#include "walls.hpp"

namespace townsfolk {
namespace {

/// Six times the volume of the tetrahedron. Its sign tells which side of the first three the fourth is on.
double volume_of(const MeshVertex& a, const MeshVertex& b, const MeshVertex& c, const MeshVertex& d) {
    return cross(b.at - a.at, c.at - a.at) * (d.height - a.height) +
           cross(c.at - a.at, d.at - a.at) * (b.height - a.height) +
           cross(d.at - a.at, b.at - a.at) * (c.height - a.height);
}

}  // namespace

Walls::Walls(const LevelMesh& mesh) {
    double outline = 0;
    for (std::size_t i = 0; i < mesh.walls.size(); i += 3) {
        const auto& [a, b, c] =
            triangles_.emplace_back(std::array{mesh.vertices[mesh.walls[i]], mesh.vertices[mesh.walls[i + 1]],
                                               mesh.vertices[mesh.walls[i + 2]]});
        outline +=
            distance(a.at, b.at) + distance(a.at, c.at) + std::abs(cross(b.at - a.at, c.at - a.at)) / 2;
    }
    grid_ = ShapeGrid(std::max(2.0, outline / (8.0 * static_cast<double>(triangles_.size()) + 50'000)));
    for (Index index = 0; index < count_of(triangles_); ++index) {
        const auto& [a, b, c] = triangles_[index];
        grid_.add_convex(index, std::array{a.at, b.at, c.at}, 0.001);
    }
    grid_.finish();
}

bool Walls::hide(Location from, Location to) const {
    constexpr float eye_height = 1.5F;
    if (triangles_.empty() || from.layer != 0) return false;
    const MeshVertex eye{from.at, from.height + eye_height};
    const MeshVertex target{to.at, to.height + eye_height};
    return grid_.any_along({from.at, to.at}, 0, [&](Index index) {
        const auto& [a, b, c] = triangles_[index];
        if (volume_of(a, b, c, eye) * volume_of(a, b, c, target) >= 0) return false;
        const auto [least, most] = std::minmax(
            {volume_of(eye, target, a, b), volume_of(eye, target, b, c), volume_of(eye, target, c, a)});
        return least >= 0 || most <= 0;
    });
}

}  // namespace townsfolk
