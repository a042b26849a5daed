#include "clipping.hpp"

#include <polyclipping/clipper.hpp>

#include "polygon_faults.hpp"

namespace townsfolk {
namespace {

namespace clip = ClipperLib;

constexpr double units_per_metre = 100;

clip::Path to_clipper(std::span<const Point> points) {
    clip::Path path;
    for (const Point point : points)
        path.emplace_back(std::llround(point.x * units_per_metre), std::llround(point.y * units_per_metre));
    return path;
}

clip::Paths to_clipper(std::span<const Ring> rings) {
    clip::Paths paths;
    for (const Ring& ring : rings) paths.push_back(to_clipper(ring));
    return paths;
}

Ring from_clipper(const clip::Path& path) {
    Ring ring;
    for (const clip::IntPoint point : path) {
        ring.push_back(
            {static_cast<double>(point.X) / units_per_metre, static_cast<double>(point.Y) / units_per_metre});
    }
    return ring;
}

std::vector<Ring> from_clipper(const clip::Paths& paths) {
    std::vector<Ring> rings;
    for (const clip::Path& path : paths) rings.push_back(from_clipper(path));
    return rings;
}

clip::Paths offset_by(const clip::Paths& paths, double metres, clip::EndType ends) {
    clip::ClipperOffset offset;
    offset.AddPaths(paths, clip::jtMiter, ends);
    clip::Paths result;
    offset.Execute(result, metres * units_per_metre);
    return result;
}

std::vector<Building> polygons_of(const clip::Paths& paths, double least_area) {
    clip::Clipper clipper;
    clipper.AddPaths(paths, clip::ptSubject, true);
    clip::PolyTree tree;
    clipper.Execute(clip::ctUnion, tree, clip::pftNonZero, clip::pftNonZero);
    std::vector<Building> polygons;
    for (const clip::PolyNode* node = tree.GetFirst(); node != nullptr; node = node->GetNext()) {
        Building polygon{.outline = from_clipper(node->Contour)};
        if (node->IsHole() || signed_area(polygon.outline) < least_area) continue;
        for (const clip::PolyNode* hole : node->Childs) {
            if (Ring ring = from_clipper(hole->Contour); signed_area(ring) < -0.05)
                polygon.holes.push_back(std::move(ring));
        }
        polygons.push_back(std::move(polygon));
    }
    return polygons;
}

}  // namespace

Region Region::inside(std::span<const Ring> rings) {
    clip::Paths paths = to_clipper(rings);
    clip::SimplifyPolygons(paths, clip::pftEvenOdd);
    Region region;
    region.rings_ = from_clipper(paths);
    return region;
}

Region Region::along(std::span<const Point> line, double width) {
    Region region;
    region.rings_ = from_clipper(offset_by({to_clipper(line)}, width / 2, clip::etOpenButt));
    return region;
}

void Region::add_ring(Ring ring, bool is_hole) {
    if ((signed_area(ring) < 0) != is_hole) std::ranges::reverse(ring);
    rings_.push_back(std::move(ring));
}

Box Region::bounds() const {
    Box box;
    for (const Ring& ring : rings_) {
        for (const Point point : ring) box.add(point);
    }
    return box;
}

std::size_t Region::corner_count() const {
    std::size_t count = 0;
    for (const Ring& ring : rings_) count += ring.size();
    return count;
}

Region Region::grown(double metres) const {
    Region region;
    region.rings_ = from_clipper(offset_by(to_clipper(rings_), metres, clip::etClosedPolygon));
    return region;
}

Region Region::without(const Region& other) const {
    clip::Clipper clipper;
    clipper.AddPaths(to_clipper(rings_), clip::ptSubject, true);
    clipper.AddPaths(to_clipper(other.rings_), clip::ptClip, true);
    clip::Paths result;
    clipper.Execute(clip::ctDifference, result, clip::pftNonZero, clip::pftNonZero);
    Region region;
    region.rings_ = from_clipper(result);
    return region;
}

Region Region::without_slivers(double width) const {
    // Growing back a little less keeps mitred corners from poking into what was cut away.
    clip::Paths paths = offset_by(offset_by(to_clipper(rings_), -width / 2, clip::etClosedPolygon),
                                  width / 2 - 0.02, clip::etClosedPolygon);
    clip::CleanPolygons(paths, 0.05 * units_per_metre);
    Region region;
    region.rings_ = from_clipper(paths);
    return region;
}

std::vector<Building> Region::polygons(double least_area) const {
    std::vector<Building> valid;
    for (Building& polygon : polygons_of(to_clipper(rings_), least_area)) {
        if (!find_polygon_fault(polygon.outline, polygon.holes)) {
            valid.push_back(std::move(polygon));
            continue;
        }
        // Rounding can make the two sides of a sliver cross, so slivers of either kind are taken out.
        constexpr double half_a_sliver = 0.02;
        clip::Paths paths = to_clipper(Region::of(polygon).rings_);
        for (const double metres : {half_a_sliver, -2 * half_a_sliver, half_a_sliver})
            paths = offset_by(paths, metres, clip::etClosedPolygon);
        for (Building& mended : polygons_of(paths, least_area)) {
            std::erase_if(mended.holes,
                          [](const Ring& hole) { return find_polygon_fault(hole, {}).has_value(); });
            if (!find_polygon_fault(mended.outline, mended.holes)) valid.push_back(std::move(mended));
        }
    }
    return valid;
}

}  // namespace townsfolk
