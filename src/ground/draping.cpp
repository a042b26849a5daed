#include "draping.hpp"
#include <algorithm>
#include "floors.hpp"
#include "shape_grid.hpp"

namespace townsfolk {
namespace {

class RoadHeights {
public:
    explicit RoadHeights(std::span<const Road> roads) {
        for (const Road& road : roads) {
            for (std::size_t i = 1; i < road.points.size(); ++i) {
                const Segment line{road.points[i - 1], road.points[i]};
                // Links between dead ends stray this far.
                grid_.add(count_of(pieces_), line, road.width / 2 + road.pavement_width + 25);
                pieces_.push_back(
                    {line, road.heights.empty() ? Incline{} : Incline{road.heights[i - 1], road.heights[i]},
                     road.layer, &road});
            }
        }
        grid_.finish();
    }

    /// The nearest road counts for most. Taking it alone would make a step at each corner.
    [[nodiscard]] float at(Point point, int layer) const {
        struct NearestRoad {
            const Road* road;
            double weight;
            float height;
        };
        std::vector<NearestRoad> roads;
        for (const Index index : grid_.around(point, 0)) {
            const Piece& piece = pieces_[index];
            const double share = piece.line.nearest_share(point);
            const Point way = piece.line.at(share) - point;
            const NearestRoad near{piece.road,
                                   (piece.layer == layer ? 1 : 1e-6) / square(square(dot(way, way) + 1)),
                                   piece.heights.at(share)};
            if (roads.empty() || roads.back().road != piece.road) roads.push_back(near);
            if (near.weight > roads.back().weight) roads.back() = near;
        }
        double sum = 0;
        double weights = 0;
        for (const NearestRoad& near : roads) {
            sum += near.weight * near.height;
            weights += near.weight;
        }
        return roads.empty() ? 0 : static_cast<float>(sum / weights);
    }

private:
    struct Piece {
        Segment line;
        Incline heights;
        int layer = 0;
        const Road* road = nullptr;
    };

    std::vector<Piece> pieces_;
    ShapeGrid grid_{16};
};

}  // namespace

void drape_over_roads(std::span<Path> paths, std::span<const Road> roads) {
    constexpr double sample_spacing = 2;
    // Each bend is a node that searches go through.
    constexpr double tolerance = 0.1;
    if (std::ranges::all_of(roads, [](const Road& road) { return road.heights.empty(); })) return;
    const RoadHeights heights(roads);
    for (Path& path : paths) {
        const std::vector<Point> flat = std::exchange(path.points, {path.points.front()});
        path.heights = {heights.at(flat.front(), path.layer)};
        for (std::size_t i = 1; i < flat.size(); ++i) {
            const Segment line{flat[i - 1], flat[i]};
            if (line.length() == 0) continue;
            const int pieces = 1 + static_cast<int>(line.length() / sample_spacing);
            // Seen from the side.
            std::vector<Point> profile;
            for (int piece = 0; piece <= pieces; ++piece) {
                const double share = static_cast<double>(piece) / pieces;
                profile.push_back({share * line.length(), heights.at(line.at(share), path.layer)});
            }
            const std::vector<Point> bends = simplified(profile, tolerance);
            for (const Point bend : std::span(bends).subspan(1)) {
                path.points.push_back(bend == bends.back() ? line.to : line.at(bend.x / line.length()));
                path.heights.push_back(static_cast<float>(bend.y));
            }
        }
    }
}

}  // namespace townsfolk
