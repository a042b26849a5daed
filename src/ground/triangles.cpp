#include "geometry.hpp"
#include "text.hpp"
#include "townsfolk/level.hpp"

namespace townsfolk {

Status add_triangles(Level& level, std::span<const Point> vertices, std::span<const std::uint32_t> indices,
                     int layer) {
    if (indices.size() % 3 != 0) {
        return Error{.place = "indices",
                     .cause = "has " + std::to_string(indices.size()) + " items; a triangle takes 3"};
    }
    for (std::size_t i = 0; i < indices.size(); ++i) {
        if (indices[i] >= vertices.size()) {
            return Error{.place = item_name("indices", i),
                         .cause = "is " + std::to_string(indices[i]) + ", but there are only " +
                                  std::to_string(vertices.size()) + " vertices"};
        }
        if (!is_in_range(vertices[indices[i]])) {
            return Error{.place = item_name("vertices", indices[i]),
                         .cause = out_of_range(vertices[indices[i]])};
        }
    }
    for (std::size_t i = 0; i < indices.size(); i += 3) {
        Ring triangle{vertices[indices[i]], vertices[indices[i + 1]], vertices[indices[i + 2]]};
        if (std::abs(signed_area(triangle)) < 1e-5) continue;
        level.areas.push_back({.outline = std::move(triangle), .layer = layer});
    }
    return {};
}

}  // namespace townsfolk
