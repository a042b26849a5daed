#include "clipping.hpp"
#include "importing.hpp"
#include "polygon_faults.hpp"
#include "way_tags.hpp"

namespace townsfolk {
namespace {

constexpr double least_area = 30;
constexpr double narrowest = 1.5;

/// Things that open ground is cut back from, found by their bounds.
class Obstacles {
public:
    explicit Obstacles(const std::vector<Box>& wanted) : wanted_(wanted) {}

    template <class MakeRegion>
    void add(std::span<const Point> points, double reach, int layer, MakeRegion&& make_region) {
        Box box = bounds_of(points);
        box = {box.low - Point{reach, reach}, box.high + Point{reach, reach}};
        if (std::ranges::any_of(wanted_, [&](const Box& area) { return overlap(area, box); }))
            all_.push_back({box, layer, make_region()});
    }

    void add_line(std::span<const Point> points, double width, int layer) {
        add(points, width, layer, [&] { return Region::along(points, width); });
    }

    [[nodiscard]] Region around(const Box& box, int layer) const {
        Region region;
        for (const Obstacle& obstacle : all_) {
            if (obstacle.layer == layer && overlap(obstacle.box, box)) region.add(obstacle.region);
        }
        return region;
    }

private:
    struct Obstacle {
        Box box;
        int layer;
        Region region;
    };

    static bool overlap(const Box& a, const Box& b) {
        return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
    }

    const std::vector<Box>& wanted_;
    std::vector<Obstacle> all_;
};

}  // namespace

std::vector<Area> import_open_ground(const MapData& map, const std::vector<Road>& roads,
                                     const std::vector<Building>& buildings, std::vector<Error>& warnings) {
    std::vector<const MapData::Shape*> shapes;
    std::vector<Box> boxes;
    for (const MapData::Shape& shape : map.shapes) {
        if (!open_ground_from(shape.tags)) continue;
        shapes.push_back(&shape);
        boxes.emplace_back();
        for (const Ring& ring : shape.rings) {
            for (const Point point : ring) boxes.back().add(point);
        }
    }

    Obstacles obstacles(boxes);
    for (const Building& building : buildings)
        obstacles.add(building.outline, 0, 0, [&] { return Region::of(building); });
    for (const Road& road : roads) obstacles.add_line(road.points, road.width, road.layer);
    for (const MapData::Line& line : map.lines) {
        if (const double width = blocking_width(line.tags); width > 0)
            obstacles.add_line(line.points, width, layer_from(line.tags));
    }
    for (const MapData::Shape& shape : map.shapes) {
        if (!is_in_the_way(shape.tags)) continue;
        Region region = Region::inside(shape.rings);
        const Box box = region.bounds();
        obstacles.add(std::array{box.low, box.high}, 0, layer_from(shape.tags),
                      [&] { return std::move(region); });
    }

    std::vector<Area> areas;
    for (std::size_t index = 0; index < shapes.size(); ++index) {
        const MapData::Shape& shape = *shapes[index];
        const int layer = layer_from(shape.tags);
        const Region ground = Region::inside(shape.rings).without(obstacles.around(boxes[index], layer));
        const std::vector<Building> parts = ground.without_slivers(narrowest).polygons(least_area);
        for (const Building& part : parts) {
            areas.push_back(
                {part.outline, part.holes, layer, open_ground_from(shape.tags).value_or(AreaKind::square)});
        }
        for (const Ring& ring : shape.rings) {
            const auto fault = shape.is_clipped ? std::nullopt : find_polygon_fault(ring, {});
            if (!fault) continue;
            warnings.push_back({.place = shape.name(),
                                .cause = "the outline " + fault->cause +
                                         (parts.empty() ? "; it is left out" : "; it is repaired")});
        }
    }
    return areas;
}

}  // namespace townsfolk
