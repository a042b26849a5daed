#include "open_ground.hpp"

namespace townsfolk {
namespace {

/// Areas nearer than this, in metres, touch.
constexpr double seam = 0.01;
/// A path makes a mouth only where it reaches far enough past the rim to hold a body.
constexpr double mouth_depth = 0.45;

Segment shifted_out(const Segment& side, double metres) {
    const Point shift = left_of(side.direction()) * -metres;
    return {side.from + shift, side.to + shift};
}

std::vector<Interval> closed_parts(const Segment& rim, int layer, const Network& paths,
                                   const ShapeGrid& path_grid) {
    std::vector<Interval> closed;
    for (const double beyond : {2 * seam, mouth_depth}) {
        const Segment line = shifted_out(rim, beyond);
        std::vector<Interval> paved;
        for (const Index index : path_grid.along(line)) {
            const Network::Edge& edge = paths.edges[index];
            if (edge.layer != layer) continue;
            if (const auto part = part_within(line, paths.line(edge), edge.width / 2)) paved.push_back(*part);
        }
        for (const Interval part : remainder(std::move(paved))) closed.push_back(part);
    }
    return merged(std::move(closed));
}

}  // namespace

OpenGround::OpenGround(Polygons areas, const Network& paths) : areas_(std::move(areas)) {
    if (areas_.count() == 0) return;
    const ShapeGrid path_grid = paths.edge_grid();
    Groups regions(areas_.count());
    for (const Polygons::Side& side : areas_.sides()) {
        const Segment beyond = shifted_out(side.line, seam);
        const std::vector<Interval> covered = areas_.parts_inside(beyond, side.layer);
        for (const Interval part : covered) {
            const Index other = areas_.find(beyond.at((part.from + part.to) / 2), side.layer);
            if (other != no_index) regions.merge(side.polygon, other);
        }
        for (const Interval bare : remainder(covered)) {
            const Segment rim{side.line.at(bare.from), side.line.at(bare.to)};
            if (rim.length() < 2 * seam) continue;
            const std::vector<Interval> closed = closed_parts(rim, side.layer, paths, path_grid);
            for (const Interval part : closed)
                rims_.push_back({{rim.at(part.from), rim.at(part.to)}, side.layer, false});
            for (const Interval part : remainder(closed)) {
                rims_.push_back({{rim.at(part.from), rim.at(part.to)}, side.layer, true});
            }
        }
    }
    for (Index area = 0; area < areas_.count(); ++area) region_of_area_.push_back(regions.of(area));
    for (Index rim = 0; rim < count_of(rims_); ++rim) rim_grid_.add(rim, rims_[rim].line, Polygons::reach);
    rim_grid_.finish();
}

}  // namespace townsfolk
