#pragma once

#include <optional>
#include <vector>

#include "edge_cells.hpp"
#include "site.hpp"
#include "validation.hpp"

namespace townsfolk {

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
    /// Flat ground has none of its own, so there it is of the place or the person that the spot was found
    /// for.
    Height height{};

    [[nodiscard]] Site site() const { return {at, layer, height}; }
    [[nodiscard]] Floor floor() const { return {layer, height.metres()}; }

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
        Incline heights{};

        [[nodiscard]] float height_near(Point point) const { return heights.at(line.nearest_share(point)); }
    };

    Surface() = default;
    Surface(const Network& paths, OpenGround open, Polygons buildings, bool has_heights);

    /// With no paths and no areas, the ground is the host's, and any point counts as on it.
    [[nodiscard]] bool is_hosts() const { return strips_.empty() && open_.empty(); }
    /// Without them, every height is passed over.
    [[nodiscard]] bool has_heights() const { return has_heights_; }
    /// Whether any floor lies over another of its layer.
    [[nodiscard]] bool has_storeys() const { return has_storeys_; }
    [[nodiscard]] const Polygons& buildings() const { return buildings_; }
    [[nodiscard]] const OpenGround& open() const { return open_; }
    [[nodiscard]] std::span<const Strip> strips() const { return strips_; }

    /// The numbers of those whose centre line comes within `radius` metres, in order.
    [[nodiscard]] std::vector<Index> strips_near(Point point, double radius, Floor floor) const;

    /// Whether `test` holds for the number of a path edge that the point is on.
    bool any_strip_at(Point point, Floor floor, const auto& test) const {
        return std::ranges::any_of(strip_grid_.at(point), [&](Index strip) {
            return is_of_floor(strips_[strip], point, floor) &&
                   strips_[strip].line.distance_to(point) <= strips_[strip].half_width && test(strip);
        });
    }
    [[nodiscard]] const ShapeGrid& strip_grid() const { return strip_grid_; }

    /// For a point that is known not to be inside a building.
    [[nodiscard]] Footing footing(Point point, Floor floor) const;
    /// The same for someone off the ground, whom only buildings stop.
    [[nodiscard]] Footing footing_by_walls(Point point, int layer) const {
        return footing_among(buildings_.sides_near(point), point, layer);
    }
    /// Starts to fetch what `footing` reads at each point, so that several wait for memory together.
    void prefetch_footings(std::span<const Fixed> points) const;
    /// Whether the point is on the ground at all, margins aside.
    [[nodiscard]] bool contains(Point point, Floor floor) const;
    /// Whether a line that ends in open ground can be walked straight from `floor`, and comes to the floor of
    /// `arrival` if that is given.
    [[nodiscard]] bool is_clear(const Segment& line, Floor floor, std::optional<float> arrival = {}) const;
    [[nodiscard]] bool is_clear(Site from, Site to) const {
        return is_clear({to_point(from.at), to_point(to.at)}, from.floor(), to.height.metres());
    }

    /// Of the floor at a point that is nearest to `floor`, if one is within `tolerance`.
    [[nodiscard]] std::optional<float> height_at(Point point, Floor floor,
                                                 float tolerance = floor_tolerance) const;
    /// For what the host hands in, where a height of 0 may mean that it gave none: that becomes the height of
    /// the ground there, of the floor nearest to `near`.
    [[nodiscard]] Location grounded(Location location, float near = 0) const;
    /// The floor that someone comes to who walks the line from `floor`.
    [[nodiscard]] Floor floor_after(const Segment& line, Floor floor) const;
    /// Whether one is on a floor that lies over the other's.
    [[nodiscard]] bool are_floors_apart(Site one, Site other) const;
    /// The point as a spot, if a body may stand there.
    [[nodiscard]] std::optional<Spot> spot_at(Point point, Floor floor) const;
    /// The nearest place to stand within `farthest` metres, on `floor` unless another is a good deal nearer.
    [[nodiscard]] std::optional<Spot> nearest_spot(Point point, Floor floor, double farthest = 1e30) const;
    [[nodiscard]] std::optional<Spot> nearest_spot(Site site, double farthest = 1e30) const {
        return nearest_spot(to_point(site.at), site.floor(), farthest);
    }
    /// These regions, such as the tops of tables, are then the nearest only for a point that is right on
    /// them.
    void set_deserted(std::vector<bool> regions) { is_deserted_ = std::move(regions); }

private:
    [[nodiscard]] bool is_of_floor(const Strip& strip, Point point, Floor floor) const {
        return strip.layer == floor.layer &&
               (!has_heights_ || is_same_floor(strip.height_near(point), floor.height));
    }
    void add_open_ground(Footing& footing, const EdgeCells::Contents& cell, Point point, Floor floor) const;
    [[nodiscard]] Footing footing_among(std::span<const Index> walls, Point point, int layer) const;
    [[nodiscard]] bool has_path_over_ground() const;
    [[nodiscard]] double cost_of_height(const Spot& spot, float wanted) const;

    std::vector<Strip> strips_;
    ShapeGrid strip_grid_{4};
    EdgeCells edge_cells_;
    OpenGround open_;
    Polygons buildings_;
    std::vector<bool> is_deserted_;
    bool has_heights_ = false;
    bool has_storeys_ = false;
};

}  // namespace townsfolk
