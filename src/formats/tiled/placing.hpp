#pragma once

#include <array>

#include "tiled_map.hpp"

namespace townsfolk::tiled {

/// An outline in metres. One that is not closed is a wall with no thickness.
struct Figure {
    std::vector<Point> points;
    bool is_closed = true;
};

/// Where the things of one layer lie in the level. Tiled turns and offsets them as they are drawn, so all
/// goes by way of the picture.
class Placing {
public:
    Placing(const Map& map, double metres_per_tile)
        : map_(map), grid_(map.grid), metres_per_tile_(metres_per_tile) {}
    Placing(const Map& map, const Layer& layer, double metres_per_tile)
        : map_(map), grid_(layer.grid), offset_(layer.offset), metres_per_tile_(metres_per_tile) {}

    [[nodiscard]] Figure outline_of(Span cells) const;
    /// A point has one corner. A tile object is its picture's frame, or on an isometric map the foot of that.
    [[nodiscard]] Figure outline_of(const Object& object) const;
    /// For a tile of an orthogonal map whose picture is at least twice its cell.
    [[nodiscard]] std::optional<Figure> outline_if_larger(const Cell& cell, int column, int row) const;
    /// The collision shapes of a tile object's tile, and of the tile in a cell, in the tile's own order.
    [[nodiscard]] std::vector<Figure> shapes_of(const Object& object) const;
    [[nodiscard]] std::vector<Figure> shapes_of(const Cell& cell, int column, int row) const;
    /// Where the top left, top right and bottom left corners of a tile's image are drawn.
    [[nodiscard]] std::array<Point, 3> picture_of(const Object& object) const {
        return picture_in(object.cell, frame_of(object));
    }
    [[nodiscard]] std::array<Point, 3> picture_of(const Cell& cell, int column, int row) const {
        return picture_in(cell, frame_of(cell, column, row));
    }
    [[nodiscard]] Point metres_of(Point pixel) const;
    /// The map's cell under one of the layer's.
    [[nodiscard]] std::pair<int, int> map_cell_of(int column, int row) const;

private:
    /// Where a tile's picture is drawn: its top left corner and size, before it is turned round `pivot`.
    struct Frame {
        Point corner;
        Point size;
        Point pivot{};
        double rotation = 0;
    };

    [[nodiscard]] Frame frame_of(const Object& object) const;
    [[nodiscard]] Frame frame_of(const Cell& cell, int column, int row) const;
    [[nodiscard]] std::vector<Figure> shapes_in(const Cell& cell, const Frame& frame) const;
    [[nodiscard]] std::array<Point, 3> picture_in(const Cell& cell, const Frame& frame) const;
    /// `share` is of the tile's own picture, before it is flipped.
    [[nodiscard]] Point metres_in(const Cell& cell, const Frame& frame, Point share) const;

    const Map& map_;
    const TileGrid& grid_;
    Point offset_;
    double metres_per_tile_;
};

}  // namespace townsfolk::tiled
