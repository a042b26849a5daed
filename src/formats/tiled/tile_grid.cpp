#include "tile_grid.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace townsfolk::tiled {
namespace {

using Kind = TileGrid::Kind;

/// A grid of hexagons or diamonds, turned so that it is the rows that are staggered. Tiled halves in whole
/// pixels.
struct Honeycomb {
    explicit Honeycomb(const TileGrid& grid) : is_turned(grid.staggers_columns), is_even(grid.staggers_even) {
        const Point size = turned(grid.tile_size);
        side = grid.kind == Kind::hexagonal ? std::min(grid.hexagon_side, size.y) : 0;
        half_width = std::max(1.0, std::floor(size.x / 2));
        peak = std::floor((size.y - side) / 2);
        row_height = std::max(1.0, peak + side);
    }

    [[nodiscard]] Point turned(Point point) const { return is_turned ? Point{point.y, point.x} : point; }

    [[nodiscard]] Point corner_of(int along, int row) const {
        const bool is_shifted = (row % 2 != 0) != is_even;
        return {(2.0 * along + (is_shifted ? 1 : 0)) * half_width, row * row_height};
    }

    [[nodiscard]] std::vector<Point> outline_of(Span cells) const {
        if (is_turned) cells = {cells.top, cells.left, cells.rows, cells.columns};
        const int right = cells.left + cells.columns - 1;
        const int bottom = cells.top + cells.rows - 1;
        std::vector<Point> points;
        const auto add = [&](int along, int row, Point first, Point second) {
            for (const Point corner : {first, second})
                points.push_back(turned(corner_of(along, row) + corner));
        };
        const double width = 2 * half_width;
        for (int along = cells.left; along <= right; ++along)
            add(along, cells.top, {0, peak}, {half_width, 0});
        for (int row = cells.top; row <= bottom; ++row) add(right, row, {width, peak}, {width, row_height});
        for (int along = right; along >= cells.left; --along)
            add(along, bottom, {width, row_height}, {half_width, row_height + peak});
        for (int row = bottom; row >= cells.top; --row) add(cells.left, row, {0, row_height}, {0, peak});
        return without_repeats(points);
    }

    bool is_turned;
    bool is_even;
    double side = 0;
    double half_width = 0;
    double peak = 0;
    double row_height = 0;
};

bool is_honeycomb(const TileGrid& grid) {
    return grid.kind == Kind::staggered || grid.kind == Kind::hexagonal;
}

int nearest_whole(double number) {
    return static_cast<int>(std::lround(std::clamp(number, -1e6, 1e6)));
}

}  // namespace

Span Span::holding(Span more) const {
    if (size() == 0) return more;
    if (more.size() == 0) return *this;
    Span both{std::min(left, more.left), std::min(top, more.top)};
    both.columns = std::max(left + columns, more.left + more.columns) - both.left;
    both.rows = std::max(top + rows, more.top + more.rows) - both.top;
    return both;
}

Point TileGrid::pixel_of(Point of_object) const {
    const auto [x, y] = of_object;
    // On an isometric grid, both of an object's axes are measured in tile heights.
    if (kind == Kind::isometric) return {(x - y) * tile_size.x / (2 * tile_size.y), (x + y) / 2};
    return {x + y * skew.x / tile_size.y, y + x * skew.y / tile_size.x};
}

Point TileGrid::ground_of(Point pixel) const {
    if (is_honeycomb(*this)) {
        const Honeycomb comb(*this);
        const Point step =
            comb.side > 0 ? Point{std::numbers::sqrt3 / 2, 1.5} : Point{1, 1} * (std::numbers::sqrt2 / 2);
        const Point at = comb.turned(pixel);
        return comb.turned({at.x / comb.half_width * step.x, at.y / comb.row_height * step.y});
    }
    const Point share{pixel.x / tile_size.x, pixel.y / tile_size.y};
    if (kind == Kind::isometric) return {share.y + share.x, share.y - share.x};
    const Point shear{skew.x / tile_size.x, skew.y / tile_size.y};
    return Point{share.x - share.y * shear.x, share.y - share.x * shear.y} * (1 / (1 - shear.x * shear.y));
}

Point TileGrid::foot_of(int column, int row) const {
    if (is_honeycomb(*this)) {
        const Honeycomb comb(*this);
        const Point corner = comb.is_turned ? comb.corner_of(row, column) : comb.corner_of(column, row);
        return comb.turned(corner) +
               Point{0, comb.turned({2 * comb.half_width, comb.row_height + comb.peak}).y};
    }
    if (kind == Kind::isometric)
        return {(column - row - 1) / 2.0 * tile_size.x, ((column + row) / 2.0 + 1) * tile_size.y};
    return pixel_of({column * tile_size.x, (row + 1.0) * tile_size.y});
}

std::vector<Point> TileGrid::outline_of(Span cells) const {
    if (is_honeycomb(*this)) return Honeycomb(*this).outline_of(cells);
    const double width = kind == Kind::isometric ? tile_size.y : tile_size.x;
    const auto corner = [&](int columns, int rows) {
        return pixel_of({(cells.left + columns) * width, (cells.top + rows) * tile_size.y});
    };
    return {corner(0, 0), corner(cells.columns, 0), corner(cells.columns, cells.rows), corner(0, cells.rows)};
}

std::pair<int, int> TileGrid::cells_in(Point pixels) const {
    if (!is_honeycomb(*this)) return {nearest_whole(ground_of(pixels).x), nearest_whole(ground_of(pixels).y)};
    const Honeycomb comb(*this);
    const int along = nearest_whole(comb.turned(pixels).x / (2 * comb.half_width));
    const int rows = 2 * nearest_whole(comb.turned(pixels).y / (2 * comb.row_height));
    return comb.is_turned ? std::pair(rows, along) : std::pair(along, rows);
}

}  // namespace townsfolk::tiled
