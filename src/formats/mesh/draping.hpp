#pragma once

#include <optional>

#include "triangle_grid.hpp"

namespace townsfolk::mesh {

/// Lays baked triangles on the source geometry. Voxels leave them too high, and smooth over kerbs and stairs.
class Draper {
public:
    /// `step` is the agent's. Only what is in `box` is draped.
    Draper(std::span<const Triangle> source, const Box& box, double step);

    /// Moves the corners of `baked` on to the floor.
    [[nodiscard]] Triangle snapped(Triangle baked) const;
    /// Also cuts it, along steps and creases, until its pieces lie on the floor throughout.
    void drape(const Triangle& baked, Triangles& into) const;

private:
    /// Convex, and anticlockwise.
    using Piece = std::vector<Point>;

    struct Sample {
        Point at;
        double height = 0;
        /// The area that it stands for.
        double weight = 0;
        const Triangle* floor = nullptr;
    };

    [[nodiscard]] const Triangle* floor_at(Point point, const Triangle& baked) const;
    [[nodiscard]] Vec3 on_floor(Point point, const Triangle& baked) const;
    [[nodiscard]] std::vector<Sample> samples_of(const Piece& piece, const Triangle& baked) const;
    [[nodiscard]] Segment cut_for(const Piece& piece, std::span<const Sample> samples,
                                  const Triangle& baked) const;
    [[nodiscard]] double sharpness_of(const Segment& edge, const Triangle& baked) const;
    void drape(const Piece& piece, const Triangle& baked, int cuts_left, Triangles& into) const;

    Triangles floors_;
    TriangleGrid grid_;
    double reach_;
};

}  // namespace townsfolk::mesh
