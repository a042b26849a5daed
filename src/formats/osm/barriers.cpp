#include "barriers.hpp"

#include "clipping.hpp"
#include "way_tags.hpp"

namespace townsfolk {
namespace {

constexpr double half_an_opening = 1.5;
/// A gate's fence is often not mapped, so it is taken to reach this far to either side.
constexpr double reach_of_gate = 12;

std::vector<Building> waters_in(const MapData& map) {
    std::vector<Building> waters;
    for (const MapData::Shape& shape : map.shapes) {
        if (!is_water(shape.tags)) continue;
        for (Building& part : Region::inside(shape.rings).polygons(1)) {
            part.layer = layer_from(shape.tags);
            waters.push_back(std::move(part));
        }
    }
    return waters;
}

}  // namespace

std::vector<OsmId> locked_gates_in(const MapData& map) {
    std::vector<OsmId> gates;
    for (const MapData::Node& node : map.nodes) {
        if (is_locked_gate(node.tags)) gates.push_back(node.id);
    }
    return gates;
}

Barriers::Barriers(const MapData& map) : waters_(waters_in(map)) {
    const std::vector<OsmId> locked = locked_gates_in(map);
    for (const MapData::Line& line : map.lines) {
        const bool blocks = blocking_width(line.tags) > 0 || line.tags.is("natural", {"coastline"});
        if (!blocks && !line.tags.has("highway")) continue;
        const int layer = layer_from(line.tags);
        for (std::size_t i = 1; i < line.points.size(); ++i) {
            const Segment stretch{line.points[i - 1], line.points[i]};
            if (blocks) add(stretch, layer);
            const Point across = left_of(stretch.direction()) * reach_of_gate;
            for (const std::size_t end : {i - 1, i}) {
                if (!blocks && std::ranges::binary_search(locked, line.nodes[end]))
                    add({line.points[end] - across, line.points[end] + across}, layer);
            }
        }
    }
    for (const MapData::Node& node : map.nodes) {
        if (!is_opening(node.tags)) continue;
        opening_grid_.add(count_of(openings_), {node.at, node.at}, half_an_opening);
        openings_.push_back(node.at);
    }
    grid_.finish();
    opening_grid_.finish();
}

void Barriers::add(const Segment& line, int layer) {
    grid_.add(count_of(stretches_), line, 0);
    stretches_.push_back({line, layer});
}

bool Barriers::block(const Segment& link, int layer) const {
    const auto is_open_at = [&](Point point) {
        return std::ranges::any_of(opening_grid_.at(point), [&](Index opening) {
            return distance(openings_[opening], point) <= half_an_opening;
        });
    };
    return !waters_.parts_inside(link, layer).empty() || grid_.any_along(link, 0, [&](Index index) {
        const Stretch& stretch = stretches_[index];
        const auto share = stretch.layer == layer ? crossing_share(link, stretch.line) : std::nullopt;
        return share && !is_open_at(link.at(*share));
    });
}

}  // namespace townsfolk
