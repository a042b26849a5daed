#include "placing.hpp"

#include "maths.hpp"

namespace townsfolk::tiled {
namespace {

using Shape = Object::Shape;

Point scaled(Point point, Point by) {
    return {point.x * by.x, point.y * by.y};
}

Point turned(Point point, Point pivot, double degrees) {
    return degrees == 0 ? point : pivot + rotated(point - pivot, direction_at(degrees));
}

std::vector<Point> corners_of(Point size) {
    return {{0, 0}, {size.x, 0}, size, {0, size.y}};
}

/// In pixels of the picture.
Figure drawn(const Object& object, const TileGrid& grid) {
    Figure figure{object.points, object.shape != Shape::polyline};
    if (object.shape == Shape::point || (figure.points.empty() && object.size == Point{})) {
        figure.points = {{}};
    } else if (object.shape == Shape::ellipse) {
        // An octagon round it: each corner more is one more for routes to go round.
        constexpr double to_corner = 0.5412;
        for (int corner = 0; corner < 8; ++corner)
            figure.points.push_back(
                scaled(Point{0.5, 0.5} + direction_at(22.5 + 45 * corner) * to_corner, object.size));
    } else if (object.shape == Shape::capsule) {
        // The same octagon, drawn out along the longer side.
        const auto [width, height] = object.size;
        const double cut = 0.2929 * std::min(std::abs(width), std::abs(height));
        figure.points = {
            {cut, 0},      {width - cut, 0},  {width, cut}, {width, height - cut}, {width - cut, height},
            {cut, height}, {0, height - cut}, {0, cut}};
    } else if (figure.points.empty()) {
        figure.points = corners_of(object.size);
    }
    for (Point& point : figure.points)
        point = turned(grid.pixel_of(object.at + point), grid.pixel_of(object.at), object.rotation);
    return figure;
}

Point size_of(const Cell& cell) {
    const Point size = cell.tile != nullptr ? cell.tile->size : cell.tileset->tile_size;
    return {std::max(1.0, size.x), std::max(1.0, size.y)};
}

/// How large a tile's picture is drawn in a frame of this size.
Point size_within(Point frame, const Cell& cell) {
    const Point own = size_of(cell);
    return cell.tileset->keeps_proportions ? own * std::min(frame.x / own.x, frame.y / own.y) : frame;
}

}  // namespace

Point Placing::metres_of(Point pixel) const {
    return scaled(map_.grid.ground_of(pixel + offset_), {metres_per_tile_, -metres_per_tile_});
}

std::pair<int, int> Placing::map_cell_of(int column, int row) const {
    if (grid_ != map_.grid)
        return map_.grid.cells_in(grid_.outline_of({column, row, 1, 1}).front() + offset_);
    const auto [right, down] = offset_ == Point{} ? std::pair(0, 0) : grid_.cells_in(offset_);
    return {column + right, row + down};
}

Figure Placing::outline_of(Span cells) const {
    Figure figure{grid_.outline_of(cells)};
    for (Point& point : figure.points) point = metres_of(point);
    return figure;
}

Placing::Frame Placing::frame_of(const Object& object) const {
    const Tileset& tileset = *object.cell.tileset;
    const Point own = size_of(object.cell);
    const Point size = object.size == Point{} ? own : object.size;
    const Point pivot = grid_.pixel_of(object.at);
    const Point anchor = tileset.anchor.value_or(Point{grid_.kind == TileGrid::Kind::isometric ? 0.5 : 0, 1});
    const Point picture = size_within(size, object.cell);
    const Point offset = scaled(tileset.offset, {picture.x / own.x, picture.y / own.y});
    return {pivot - scaled(anchor, size) + (size - picture) * 0.5 + offset, picture, pivot, object.rotation};
}

Figure Placing::outline_of(const Object& object) const {
    if (object.shape != Shape::tile) {
        Figure figure = drawn(object, grid_);
        for (Point& point : figure.points) point = metres_of(point);
        return figure;
    }
    const Frame frame = frame_of(object);
    const auto [width, height] = frame.size;
    const double depth = width * grid_.tile_size.y / grid_.tile_size.x;
    Figure figure{corners_of(frame.size)};
    if (grid_.has_diamonds())
        figure.points = {{width / 2, height - depth},
                         {width, height - depth / 2},
                         {width / 2, height},
                         {0, height - depth / 2}};
    for (Point& point : figure.points)
        point = metres_of(turned(frame.corner + point, frame.pivot, frame.rotation));
    return figure;
}

Point Placing::metres_in(const Cell& cell, const Frame& frame, Point share) const {
    if (cell.is_transposed) share = {share.y, share.x};
    if (cell.is_flipped_across) share.x = 1 - share.x;
    if (cell.is_flipped_down) share.y = 1 - share.y;
    return metres_of(turned(frame.corner + scaled(share, frame.size), frame.pivot, frame.rotation));
}

std::array<Point, 3> Placing::picture_in(const Cell& cell, const Frame& frame) const {
    return {metres_in(cell, frame, {0, 0}), metres_in(cell, frame, {1, 0}), metres_in(cell, frame, {0, 1})};
}

std::vector<Figure> Placing::shapes_in(const Cell& cell, const Frame& frame) const {
    std::vector<Figure> figures;
    const Point own = size_of(cell);
    const std::optional<Point>& grid = cell.tileset->isometric_grid;
    for (const Object& shape : cell.tile->shapes) {
        Figure& figure = figures.emplace_back(
            drawn(shape, grid ? TileGrid{TileGrid::Kind::isometric, *grid} : TileGrid{}));
        for (Point& point : figure.points) {
            // The grid's one diamond sits at the foot of the picture.
            if (grid) point = point + Point{grid->x / 2, own.y - grid->y};
            point = metres_in(cell, frame, {point.x / own.x, point.y / own.y});
        }
    }
    return figures;
}

std::vector<Figure> Placing::shapes_of(const Object& object) const {
    return shapes_in(object.cell, frame_of(object));
}

Placing::Frame Placing::frame_of(const Cell& cell, int column, int row) const {
    const Point own = size_of(cell);
    Point size = cell.tileset->fits_map_grid ? grid_.tile_size : own;
    Point picture = size_within(size, cell);
    const Point offset = scaled(cell.tileset->offset, {picture.x / own.x, picture.y / own.y});
    if (cell.is_transposed) {
        std::swap(size.x, size.y);
        std::swap(picture.x, picture.y);
    }
    // A picture stands on the bottom left of its cell, and a larger one reaches up and right.
    const Point corner = grid_.foot_of(column, row) - Point{0, size.y} + (size - picture) * 0.5 + offset;
    return {corner, picture, corner + picture * 0.5, cell.rotation};
}

std::vector<Figure> Placing::shapes_of(const Cell& cell, int column, int row) const {
    return shapes_in(cell, frame_of(cell, column, row));
}

std::optional<Figure> Placing::outline_if_larger(const Cell& cell, int column, int row) const {
    const Frame frame = frame_of(cell, column, row);
    // One that is only taller is a thing that stands in its cell.
    if (grid_.kind != TileGrid::Kind::orthogonal || frame.size.x < 2 * grid_.tile_size.x) return std::nullopt;
    Figure figure{corners_of(frame.size)};
    for (Point& point : figure.points) point = metres_of(frame.corner + point);
    return figure;
}

}  // namespace townsfolk::tiled
