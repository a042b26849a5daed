#include "importing.hpp"
#include "premises.hpp"
#include "way_tags.hpp"

// A `layer` tag says which of two things is on top where they overlap, and nothing of how high either is.

namespace townsfolk {
namespace {

int tagged_layer(const Tags& tags) {
    return tags.has("waterway") ? 0 : layer_from(tags);
}

/// The ways and barriers that no tag but `layer` takes off the street.
class StreetLines {
public:
    struct Stretch {
        Segment line;
        int layer;
        bool is_highway;
    };

    explicit StreetLines(const MapData& map) {
        for (const MapData::Line& line : map.lines) {
            const bool is_highway = line.tags.has("highway") && !line.tags.has("area");
            if ((!is_highway && blocking_width(line.tags) == 0) || is_off_the_street(line.tags)) continue;
            const bool is_in_the_open = is_highway && !is_passage(line.tags) && !line.tags.has("indoor");
            for (std::size_t i = 1; i < line.points.size(); ++i) {
                const Segment stretch{line.points[i - 1], line.points[i]};
                grid_.add(count_of(stretches_), stretch, 0);
                stretches_.push_back({stretch, tagged_layer(line.tags), is_in_the_open});
            }
        }
        grid_.finish();
    }

    /// Whether it crosses a line of another layer, anywhere but at a node that they share.
    [[nodiscard]] bool is_crossed(const Segment& line, int layer) const {
        return grid_.any_along(line, 0, [&](Index index) {
            const Segment& other = stretches_[index].line;
            const bool do_meet = line.from == other.from || line.from == other.to || line.to == other.from ||
                                 line.to == other.to;
            return stretches_[index].layer != layer && !do_meet && crossing_share(line, other);
        });
    }

    [[nodiscard]] bool has_highway_over(const MapData::Shape& shape, int layer) const {
        const Box box = shape.box();
        const std::array<Point, 4> corners{
            box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
        return grid_.any_under(corners, [&](Index index) {
            const Stretch& stretch = stretches_[index];
            const Point nearest = stretch.line.nearest(shape.middle());
            // A way that leads to a door ends at the wall.
            const auto is_inside = [&](Point by) { return ring_contains(shape.rings.front(), nearest + by); };
            return stretch.is_highway && stretch.layer > layer &&
                   std::ranges::all_of(std::array<Point, 4>{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}}, is_inside);
        });
    }

private:
    std::vector<Stretch> stretches_;
    ShapeGrid grid_;
};

bool has_bare_layer(const Tags& tags) {
    return layer_from(tags) != 0 && !is_off_the_street(tags);
}

}  // namespace

void drop_idle_layers(MapData& map) {
    const StreetLines lines(map);
    const ShapeFinder squares(map, [](const Tags& tags) {
        return open_ground_from(tags) == AreaKind::square && !is_off_the_street(tags);
    });
    std::vector<Tags*> idle;
    for (MapData::Shape& shape : map.shapes) {
        if (!has_bare_layer(shape.tags)) continue;
        const int layer = layer_from(shape.tags);
        const MapData::Shape* const square = squares.find(shape.middle());
        const bool is_beneath =
            shape.tags.has("building") &&
            ((square != nullptr && layer_from(square->tags) > layer) || lines.has_highway_over(shape, layer));
        if (!is_beneath) idle.push_back(&shape.tags);
    }
    for (Tags* const tags : idle) tags->erase("layer");

    const ShapeFinder buildings(map, blocks_street_level);
    for (MapData::Line& line : map.lines) {
        if (!has_bare_layer(line.tags)) continue;
        bool overlaps = false;
        for (std::size_t i = 1; i < line.points.size() && !overlaps; ++i) {
            const Segment stretch{line.points[i - 1], line.points[i]};
            overlaps = lines.is_crossed(stretch, layer_from(line.tags)) ||
                       (line.tags.has("highway") && buildings.find(stretch.at(0.5)) != nullptr);
        }
        if (!overlaps) line.tags.erase("layer");
    }
}

}  // namespace townsfolk
