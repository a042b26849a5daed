#include "hilly_levels.hpp"
#include "geometry.hpp"
#include "random.hpp"

namespace townsfolk {

float hill_height(Point at) {
    return static_cast<float>(30 + 5 * direction_at(0.7 * at.x).x + 4 * direction_at(at.y).y);
}

Level on_hills(Level level, float scale, double spacing) {
    const auto raise = [&](std::vector<Point>& points, bool is_ring, std::vector<float>& heights) {
        const std::vector<Point> given = std::exchange(points, {});
        for (std::size_t i = 0; i < given.size(); ++i) {
            const Segment side = side_of(given, i);
            const int pieces =
                is_ring || i + 1 < given.size() ? 1 + static_cast<int>(side.length() / spacing) : 1;
            for (int piece = 0; piece < pieces; ++piece)
                heights.push_back(
                    scale * hill_height(points.emplace_back(side.at(static_cast<double>(piece) / pieces))));
        }
    };
    for (Road& road : level.roads) raise(road.points, false, road.heights);
    for (Path& path : level.paths) raise(path.points, false, path.heights);
    for (Area& area : level.areas) {
        raise(area.outline, true, area.heights);
        for (Ring& hole : area.holes) raise(hole, true, area.heights);
    }
    return level;
}

void add_quad(LevelMesh& mesh, const std::array<MeshVertex, 4>& corners) {
    const Index first = count_of(mesh.vertices);
    mesh.vertices.insert(mesh.vertices.end(), corners.begin(), corners.end());
    for (const Index corner : {0U, 1U, 2U, 0U, 2U, 3U}) mesh.triangles.push_back(first + corner);
}

LevelMesh hills(int side, int holes, std::uint64_t seed) {
    LevelMesh mesh;
    Dice dice(seed, Purpose::town, 0);
    const auto corner = [](double x, double y) {
        return MeshVertex{
            {x, y},
            static_cast<float>(40 + 2 * direction_at(9 * x).x + 1.5 * direction_at(13 * y + 5 * x).y)};
    };
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            if (holes == 0 || dice.below(holes) != 0)
                add_quad(mesh, {corner(column, row), corner(column + 1, row), corner(column + 1, row + 1),
                                corner(column, row + 1)});
        }
    }
    return mesh;
}

}  // namespace townsfolk
