#pragma once

#include <optional>
#include <vector>

#include "open_ground.hpp"
#include "site.hpp"
#include "validation.hpp"

namespace townsfolk {

/// A body's centre keeps this far from a kerb or wall, in metres. Shoulders may overhang a little.
inline constexpr double edge_margin = 0.2;

/// How far from a path's centre line a body's centre may go.
constexpr double usable_half_width(double width) {
    return std::max(width / 2 - edge_margin, width / 4);
}

/// The ground at one point.
struct Footing {
    /// Metres to where a body's centre may no longer be; negative beyond that.
    double depth = -Polygons::reach;
    /// Away from the nearest edge.
    Point inward{1, 0};
    /// Metres that can be walked in any direction without asking again.
    double slack = 0;
    /// The path edge that the point is deepest in, if it is in any.
    Index strip = no_index;
};

/// A point on the ground, and what it is part of.
struct Spot {
    Fixed at;
    /// The open ground that it is in, or `no_index`.
    Index region = no_index;
    /// Otherwise, the path edge.
    Index strip = no_index;
    std::int8_t layer = 0;
    /// The ground has none of its own; this is of the place or the person that the spot was found for.
    Height height{};

    [[nodiscard]] Site site() const { return {at, layer, height}; }

    template <class A>
    void archive(A& a) {
        a(at, region, strip, layer, height);
        a.require(is_layer(layer));
    }
};

/// Where a body may be: on a path or in an area, and clear of buildings.
class Surface {
public:
    /// The ground round one path edge, with the edge's number.
    struct Strip {
        Segment line;
        double half_width = 0;
        double usable = 0;
        int layer = 0;
    };

    Surface() = default;
    Surface(const Network& paths, Polygons areas, Polygons buildings);

    /// With no paths and no areas, the ground is the host's, and any point counts as on it.
    [[nodiscard]] bool is_hosts() const { return strips_.empty() && open_.areas().count() == 0; }
    [[nodiscard]] const Polygons& buildings() const { return buildings_; }
    [[nodiscard]] const OpenGround& open() const { return open_; }
    [[nodiscard]] std::span<const Strip> strips() const { return strips_; }

    /// The numbers of those whose centre line comes within `radius` metres, in order.
    [[nodiscard]] std::vector<Index> strips_near(Point point, double radius, int layer) const;

    /// For a point that is known not to be inside a building.
    [[nodiscard]] Footing footing(Point point, int layer) const;
    /// The same for someone off the ground, whom only buildings stop.
    [[nodiscard]] Footing footing_by_walls(Point point, int layer) const;
    /// Whether the point is on the ground at all, margins aside.
    [[nodiscard]] bool contains(Point point, int layer) const;
    /// Whether a line that ends in open ground can be walked straight.
    [[nodiscard]] bool is_clear(const Segment& line, int layer) const;
    /// The point as a spot, if a body may stand there.
    [[nodiscard]] std::optional<Spot> spot_at(Point point, int layer) const;
    /// The nearest place to stand within `farthest` metres, on `layer` unless another is a good deal nearer.
    [[nodiscard]] std::optional<Spot> nearest_spot(Point point, int layer, double farthest = 1e30) const;
    /// The same, at the site's height.
    [[nodiscard]] std::optional<Spot> nearest_spot(Site site, double farthest = 1e30) const;

private:
    void add_open_ground(Footing& footing, Point point, int layer) const;

    std::vector<Strip> strips_;
    ShapeGrid strip_grid_{4};
    OpenGround open_;
    Polygons buildings_;
};

}  // namespace townsfolk
