#pragma once

#include <span>
#include <vector>

#include "geometry.hpp"
#include "townsfolk/level.hpp"

namespace townsfolk {

/// Part of the plane, as anticlockwise outlines and clockwise holes, to the centimetre.
class Region {
public:
    Region() = default;
    /// What lies inside an odd number of the rings, however they cross.
    static Region inside(std::span<const Ring> rings);
    /// Everything within half of `width` of the line, cut off square at its ends.
    static Region along(std::span<const Point> line, double width);

    template <class Shape>
    static Region of(const Shape& shape) {
        Region region;
        region.add_ring(shape.outline, false);
        for (const Ring& hole : shape.holes) region.add_ring(hole, true);
        return region;
    }

    void add(const Region& other) { rings_.insert(rings_.end(), other.rings_.begin(), other.rings_.end()); }
    [[nodiscard]] bool empty() const { return rings_.empty(); }
    [[nodiscard]] Box bounds() const;
    [[nodiscard]] std::size_t corner_count() const;
    /// For a region whose parts do not overlap, as `without` leaves it.
    [[nodiscard]] Region grown(double metres) const;
    [[nodiscard]] Region without(const Region& other) const;
    /// Without the parts that are less than `width` across.
    [[nodiscard]] Region without_slivers(double width) const;
    /// As valid polygons of at least `least_area` square metres.
    [[nodiscard]] std::vector<Building> polygons(double least_area) const;

private:
    void add_ring(Ring ring, bool is_hole);

    std::vector<Ring> rings_;
};

}  // namespace townsfolk
