#include "polygons.hpp"

namespace townsfolk {

Index Polygons::Polygon::band_at(double y) const {
    const double share = (y - box.low.y) / (box.size().y + 1e-6);
    return first_band + std::min(band_count - 1, static_cast<Index>(share * band_count));
}

void Polygons::add_ring(const Ring& ring, bool is_hole, int layer) {
    std::vector<Point> points = without_repeats(ring);
    if ((signed_area(points) < 0) != is_hole) std::ranges::reverse(points);
    const Index first = count_of(sides_);
    for (Index i = 0; i < count_of(points); ++i) {
        sides_.push_back({side_of(points, i), count(), first + (i + 1) % count_of(points), layer});
    }
}

void Polygons::add(const Ring& outline, const std::vector<Ring>& holes, int layer) {
    const Index first_side = count_of(sides_);
    add_ring(outline, false, layer);
    Box box = bounds_of(outline);
    for (const Ring& hole : holes) {
        add_ring(hole, true, layer);
        for (const Point point : hole) box.add(point);
    }
    const Index first_band =
        polygons_.empty() ? 0 : polygons_.back().first_band + polygons_.back().band_count;
    polygons_.push_back({box, layer, first_band, std::clamp((count_of(sides_) - first_side) / 4, 1U, 256U)});
}

void Polygons::finish() {
    if (polygons_.empty()) return;
    std::vector<Lists<Index>::Entry> entries;
    for (Index index = 0; index < count_of(sides_); ++index) {
        const Segment& line = sides_[index].line;
        const Polygon& polygon = polygons_[sides_[index].polygon];
        const Index last = polygon.band_at(std::max(line.from.y, line.to.y));
        for (Index band = polygon.band_at(std::min(line.from.y, line.to.y)); band <= last; ++band) {
            entries.emplace_back(band, index);
        }
        side_grid_.add(index, line, reach);
    }
    side_grid_.finish();
    bands_ = {polygons_.back().first_band + polygons_.back().band_count, entries};

    double covered = 0;
    for (const Polygon& polygon : polygons_) covered += polygon.box.size().x * polygon.box.size().y;
    constexpr double most_cells = 200'000;
    box_grid_ = ShapeGrid(std::max(8.0, std::sqrt(covered / most_cells)));
    for (Index index = 0; index < count(); ++index) box_grid_.add(index, box(index));
    box_grid_.finish();
}

Index Polygons::find(Point point, int layer) const {
    for (const Index index : box_grid_.at(point)) {
        const Polygon& polygon = polygons_[index];
        if (polygon.layer != layer || !polygon.box.contains(point)) continue;
        bool inside = false;
        for (const Index side : bands_[polygon.band_at(point.y)])
            inside = inside != passes_east_of(sides_[side].line, point);
        if (inside) return index;
    }
    return no_index;
}

bool Polygons::has_side_near(const Segment& line, int layer, double clearance) const {
    return !sides_.empty() && side_grid_.any_along(line, 0, [&](Index index) {
        return sides_[index].layer == layer && come_within(line, sides_[index].line, clearance);
    });
}

std::vector<Interval> Polygons::parts_inside(const Segment& line, int layer, double clearance) const {
    std::vector<Interval> parts;
    std::vector<double> cuts{0, 1};
    for (const Index index : side_grid_.along(line, std::max(0.0, clearance - reach))) {
        const Side& side = sides_[index];
        if (side.layer != layer || !come_within(line, side.line, clearance)) continue;
        if (const auto share = crossing_share(line, side.line)) cuts.push_back(*share);
        if (const auto near = part_within(line, side.line, clearance)) parts.push_back(*near);
    }
    std::ranges::sort(cuts);
    for (std::size_t i = 1; i < cuts.size(); ++i) {
        if (cuts[i] > cuts[i - 1] && contains(line.at((cuts[i - 1] + cuts[i]) / 2), layer)) {
            parts.push_back({cuts[i - 1], cuts[i]});
        }
    }
    return merged(std::move(parts));
}

double Polygons::free_share(const Segment& line, int layer) const {
    double free = 1;
    side_grid_.any_along(line, 0, [&](Index index) {
        if (sides_[index].layer == layer)
            free = std::min(free, crossing_share(line, sides_[index].line).value_or(1));
        return false;
    });
    return free;
}

}  // namespace townsfolk
