#include "open_ground.hpp"
#include "stitching.hpp"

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

std::vector<Interval> closed_parts(const Rim& rim, const Network& paths, const ShapeGrid& path_grid) {
    std::vector<Interval> closed;
    for (const double beyond : {2 * seam, mouth_depth}) {
        const Segment line = shifted_out(rim.line, beyond);
        std::vector<Interval> paved;
        for (const Index index : path_grid.along(line)) {
            const Network::Edge& edge = paths.edges[index];
            const auto part =
                edge.layer == rim.layer ? part_within(line, paths.line(edge), edge.width / 2) : std::nullopt;
            if (!part) continue;
            const double middle = (part->from + part->to) / 2;
            if (is_same_floor(rim.heights.at(middle), paths.height_near(edge, line.at(middle))))
                paved.push_back(*part);
        }
        for (const Interval part : remainder(std::move(paved))) closed.push_back(part);
    }
    return merged(std::move(closed));
}

bool blocks(const Rim& rim, const Segment& line) {
    // Less than the margin, so that someone pressed against a wall can still see along it.
    if (!rim.is_mouth) return come_within(line, rim.line, 0.8 * rim.margin);
    const bool leaves = cross(rim.line.to - rim.line.from, line.to - line.from) < 0;
    return leaves && come_within(line, rim.line, 0);
}

}  // namespace

OpenGround::OpenGround(Polygons areas, const Network& paths)
    : areas_(std::move(areas)), region_count_(areas_.count()) {
    if (empty()) return;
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
            const Rim rim = Rim{side.line, side.layer}.part(bare);
            if (rim.line.length() >= 2 * seam) add_rim(rim, paths, path_grid);
        }
    }
    for (Index area = 0; area < areas_.count(); ++area) region_of_.push_back(regions.of(area));
    index_rims();
}

OpenGround::OpenGround(TriangleGround triangles, const Network& paths) : triangles_(std::move(triangles)) {
    if (triangles_.empty()) return;
    Stitching stitching = stitch(triangles_);
    region_of_ = std::move(stitching.region_of);
    region_count_ = stitching.regions;
    const ShapeGrid path_grid = paths.edge_grid();
    for (Rim& rim : stitching.rims) {
        // A path may pass over it or under it.
        rim.is_stacked = rim.is_stacked || path_grid.any_along(rim.line, 0, [&](Index index) {
            const Network::Edge& edge = paths.edges[index];
            const auto part = part_within(rim.line, paths.line(edge), edge.width / 2 + edge_margin);
            return part && !is_same_floor(rim.heights.at(part->from),
                                          paths.height_near(edge, rim.line.at(part->from)));
        });
        add_rim(rim, paths, path_grid);
    }
    index_rims();
}

void OpenGround::add_rim(const Rim& rim, const Network& paths, const ShapeGrid& path_grid) {
    const std::vector<Interval> closed = closed_parts(rim, paths, path_grid);
    for (const Interval part : closed) rims_.push_back(rim.part(part));
    for (const Interval part : remainder(closed)) rims_.emplace_back(rim.part(part)).is_mouth = true;
}

void OpenGround::index_rims() {
    for (Index rim = 0; rim < count_of(rims_); ++rim) rim_grid_.add(rim, rims_[rim].line, Polygons::reach);
    rim_grid_.finish();
}

OpenGround::Patch OpenGround::at(Point point, Floor floor, float tolerance) const {
    if (triangles_.empty()) {
        const Index area = areas_.find(point, floor.layer);
        return {area == no_index ? no_index : region_of_[area], floor.height};
    }
    const TriangleGround::Hit hit = triangles_.find(point, floor, tolerance);
    // Beyond the edge, a rim is as near as the triangle. In a crack none is.
    const auto is_as_near = [&](Index index) {
        return rims_[index].line.distance_to(point) < hit.gap + 0.003 &&
               rims_[index].is_of_floor(point, {floor.layer, hit.height});
    };
    if (!hit || (hit.gap > 0 && std::ranges::any_of(rim_grid_.at(point), is_as_near))) return {};
    return {region_of_[hit.triangle], hit.height, hit.triangle};
}

bool OpenGround::is_clear(const Segment& line, Floor floor, std::optional<float> arrival) const {
    // The part of the line over which floors must be told apart.
    Interval doubt{1, 0};
    const bool is_blocked = rim_grid_.any_along(line, 0, [&](Index index) {
        const Rim& rim = rims_[index];
        if (rim.layer != floor.layer || !blocks(rim, line)) return false;
        const auto [first, last] =
            std::minmax({line.nearest_share(rim.line.from), line.nearest_share(rim.line.to)});
        doubt = {std::min(doubt.from, first), std::max(doubt.to, last)};
        return !rim.is_stacked;
    });
    if (is_blocked) return false;
    if (arrival && triangles_.has_storeys()) {
        const TriangleGround::Hit end = triangles_.find(line.to, {floor.layer, *arrival});
        if (end && triangles_.all()[end.triangle].is_stacked) doubt = {doubt.from, 1};
    }
    if (doubt.from > doubt.to) return true;
    // It is followed from the last point before that where there is only one floor.
    const double stride = 2 / std::max(1e-3, line.length());
    for (doubt.from -= stride; doubt.from > stride; doubt.from -= stride) {
        const TriangleGround::Hit hit = triangles_.find(line.at(doubt.from), floor, 2 * max_height);
        if (!hit || hit.gap > 0 || triangles_.all()[hit.triangle].is_stacked) continue;
        floor.height = hit.height;
        break;
    }
    const bool ends_early = doubt.to + stride < 1;
    return is_clear_by_steps({doubt.from > stride ? line.at(doubt.from) : line.from,
                              ends_early ? line.at(doubt.to + stride) : line.to},
                             floor, ends_early ? std::nullopt : arrival);
}

/// Follows the floor along the line, to tell which rims are its own.
bool OpenGround::is_clear_by_steps(const Segment& line, Floor floor, std::optional<float> arrival) const {
    constexpr double stride = 0.6;
    const int steps = 1 + static_cast<int>(line.length() / stride);
    Point here = line.from;
    for (int step = 1; step <= steps; ++step) {
        const Segment piece{here, line.at(static_cast<double>(step) / steps)};
        const auto is_in_the_way = [&](Index index) {
            return blocks(rims_[index], piece) && rims_[index].is_of_floor(here, floor);
        };
        if (std::ranges::any_of(rim_grid_.at(here), is_in_the_way)) return false;
        here = piece.to;
        if (const TriangleGround::Hit hit = triangles_.find(here, floor)) floor.height = hit.height;
    }
    return !arrival || is_same_floor(floor.height, *arrival);
}

const Rim* OpenGround::rim_crossed(const Segment& step, Floor floor) const {
    const Rim* first = nullptr;
    double least = 2;
    for (const Index index : rim_grid_.at(step.from)) {
        const Rim& rim = rims_[index];
        const double share = rim.is_mouth ? least : crossing_share(step, rim.line).value_or(least);
        if (share >= least || !rim.is_of_floor(step.from, floor)) continue;
        least = share;
        first = &rim;
    }
    return first;
}

}  // namespace townsfolk
