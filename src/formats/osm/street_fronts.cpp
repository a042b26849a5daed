#include "street_fronts.hpp"

namespace townsfolk {
namespace {

/// How far, in metres, a door may be from the ground, and how far anything else is moved to reach it.
constexpr double longest_garden = 35;
constexpr double longest_move = 60;

/// How well a node serves as its building's front door; 0 for one that does not.
int rank_as_entrance(const Tags& tags) {
    if (tags.is("access", {"no"})) return 0;
    if (tags.is("entrance", {"main"})) return 3;
    if (tags.is("entrance", {"yes", "staircase", "home", "entrance"})) return 2;
    return tags.is("entrance", {"shop", "secondary"}) ? 1 : 0;
}

/// The ground that places stand by: everything but the crossings.
Surface surface_for_places(const Level& level) {
    Network network;
    for (const Path& path : level.paths) {
        for (std::size_t i = 1; path.kind != PathKind::crossing && i < path.points.size(); ++i) {
            network.edges.push_back(
                {count_of(network.nodes), count_of(network.nodes) + 1, path.width, path.kind, path.layer});
            network.nodes.insert(network.nodes.end(), {path.points[i - 1], path.points[i]});
        }
    }
    network.heights.resize(network.nodes.size());
    return {network, OpenGround(Polygons(level.areas), network), Polygons(level.buildings), false};
}

}  // namespace

StreetFronts::StreetFronts(const MapData& map, const Level& level)
    : surface_(surface_for_places(level)),
      walls_(surface_.buildings()),
      first_side_(walls_.count() + 1),
      entrances_(walls_.count()) {
    for (Index side = 0; side < count_of(walls_.sides()); ++side)
        first_side_[walls_.sides()[side].polygon + 1] = side + 1;
    std::vector<int> ranks(walls_.count());
    for (const MapData::Node& node : map.nodes) {
        const int rank = rank_as_entrance(node.tags);
        if (rank == 0) continue;
        for (const Index index : walls_.sides_near(node.at)) {
            const Polygons::Side& side = walls_.sides()[index];
            if (rank <= ranks[side.polygon] || side.line.distance_to(node.at) > 0.1 ||
                !surface_.nearest_spot(node.at, {}, 8))
                continue;
            ranks[side.polygon] = rank;
            entrances_[side.polygon] = {node.at, node.at - left_of(side.line.direction())};
        }
    }
}

std::optional<Stand> StreetFronts::front_door(Index building) const {
    const Box& box = walls_.box(building);
    const auto door =
        entrances_[building] ? entrances_[building] : street_door(building, (box.low + box.high) * 0.5);
    if (!door) return std::nullopt;
    return Stand{door->from, door->direction()};
}

std::optional<Stand> StreetFronts::stand_for(std::string_view kind, Point at) const {
    const Index building = walls_.find(at, 0);
    if (const auto door = building == no_index ? std::nullopt : street_door(building, at))
        return Stand{door->from, door->direction()};
    const auto spot = surface_.nearest_spot(at, {}, longest_move);
    if (!spot) return std::nullopt;
    const Point nearest = to_point(spot->at);
    if (spot->strip == no_index) return Stand{nearest, std::nullopt, spot->layer};
    // Furniture belongs at the path's edge, where it leaves the way free.
    const Surface::Strip& strip = surface_.strips()[spot->strip];
    const Point centre = strip.line.nearest(at);
    const Point outward = unit(at - centre, left_of(strip.line.direction()));
    const double reach = kind == "bench" || kind == "bus_stop" ? strip.usable : strip.half_width + 0.3;
    const Point edge = centre + outward * reach;
    return Stand{walls_.contains(edge, spot->layer) ? nearest : edge,
                 kind == "bus_stop" ? std::nullopt : std::optional(-outward), spot->layer};
}

std::optional<Stand> StreetFronts::gate_of(const Ring& outline) const {
    std::optional<Point> best;
    double least = longest_move;
    for (std::size_t side = 0; side < outline.size(); ++side) {
        for (const double share : {0.5, 0.0}) {
            const Point at = side_of(outline, side).at(share);
            const auto spot = surface_.nearest_spot(at, {}, longest_move);
            if (!spot || distance(to_point(spot->at), at) >= least) continue;
            least = distance(to_point(spot->at), at);
            best = at;
        }
    }
    return best ? stand_for({}, *best) : std::nullopt;
}

std::optional<Segment> StreetFronts::street_door(Index building, Point inside) const {
    const auto spot = surface_.nearest_spot(inside, {}, longest_move);
    if (!spot) return std::nullopt;
    const Point street = to_point(spot->at);
    std::optional<Segment> best;
    double least = longest_garden;
    for (Index index = first_side_[building]; index < first_side_[building + 1]; ++index) {
        const Segment& wall = walls_.sides()[index].line;
        const double jamb = std::min(0.5, 1.5 / wall.length());
        const Point door = wall.at(std::clamp(wall.nearest_share((street + inside) * 0.5), jamb, 1 - jamb));
        const Point out = -left_of(wall.direction());
        const double cost = distance(door, street) + (dot(out, street - door) < 0 ? 5 : 0);
        if (cost >= least || wall.length() < 1 || walls_.contains(door + out * 0.5, 0)) continue;
        if (distance(door, street) > 3 && walls_.has_side_near({door + out * 0.3, street}, 0, 0)) continue;
        least = cost;
        best = {door, door + out};
    }
    return best;
}

}  // namespace townsfolk
