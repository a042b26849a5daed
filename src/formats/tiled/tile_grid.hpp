#pragma once

#include <cstdint>
#include <vector>

#include "geometry.hpp"

namespace townsfolk::tiled {

/// A rectangle of tiles.
struct Span {
    int left = 0;
    int top = 0;
    int columns = 0;
    int rows = 0;

    [[nodiscard]] std::size_t size() const {
        return static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows);
    }
    [[nodiscard]] Span holding(Span more) const;
};

/// How cells are laid out. It relates three spaces, all with y down: the picture's pixels, the coordinates
/// that objects have, and the ground as seen from above, on which a cell's side is 1.
struct TileGrid {
    /// In the order of Tiled's names for them.
    enum class Kind : std::uint8_t { orthogonal, isometric, staggered, hexagonal, oblique };

    Kind kind = Kind::orthogonal;
    Point tile_size{1, 1};
    bool staggers_columns = false;
    bool staggers_even = false;
    double hexagon_side = 0;
    Point skew{};

    bool operator==(const TileGrid&) const = default;

    [[nodiscard]] bool has_diamonds() const { return kind == Kind::isometric || kind == Kind::staggered; }
    [[nodiscard]] Point pixel_of(Point of_object) const;
    [[nodiscard]] Point ground_of(Point pixel) const;
    /// The pixel that the bottom left of a cell's picture stands on.
    [[nodiscard]] Point foot_of(int column, int row) const;
    /// In pixels.
    [[nodiscard]] std::vector<Point> outline_of(Span cells) const;
    /// The columns and rows that come nearest to a move by so many pixels, and keep the stagger.
    [[nodiscard]] std::pair<int, int> cells_in(Point pixels) const;
};

}  // namespace townsfolk::tiled
