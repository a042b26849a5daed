#pragma once

#include <array>
#include <filesystem>

#include "townsfolk/level.hpp"

// What a map has that is only for drawing, and so is in no level.

namespace townsfolk {

/// The pictures of a Tiled map.
struct TileArt {
    /// A rectangle of an image, and how it lies.
    struct Look {
        std::size_t image = 0;
        /// In pixels. No size is the whole image.
        Point corner, size;
        /// Metres for a pixel to the right, and for one down.
        Point across, down;
        double opacity = 1;
    };
    struct Stamp {
        std::size_t look = 0;
        /// Of its first pixel.
        Point at;
    };

    /// The bytes of each file.
    std::vector<std::string> images;
    std::vector<Look> looks;
    /// From the bottom up.
    std::vector<Stamp> stamps;
    double pixels_a_metre = 1;
};

struct Scenery {
    struct Stream {
        std::vector<Point> points;
        /// 0 is a coast, with the sea on its right.
        double width = 0;
    };
    struct Street {
        std::string name;
        std::vector<Point> points;
    };

    /// The rings of each; one inside another is an island.
    std::vector<std::vector<Ring>> waters;
    std::vector<Stream> streams;
    std::vector<Street> streets;
    TileArt art;
};

}  // namespace townsfolk
