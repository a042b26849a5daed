#pragma once

#include "polygons.hpp"

namespace townsfolk::tiled {

double area_of(const Building& piece);

/// Which piece of ground the game is played on. Maps leave the far side of their walls open, so it need not
/// be the largest. `paint` is an even sample of the cells that have tiles, and `markers` are the map's
/// objects.
std::size_t main_enclosure(const std::vector<Building>& pieces, const Polygons& floor,
                           std::span<const Point> paint, std::span<const Point> markers);

}  // namespace townsfolk::tiled
