#include "walkable.hpp"
#include <algorithm>
#include <bitset>
#include "limits.hpp"

namespace townsfolk {

Footing Walkable::with_obstacles(Footing footing, Point point, Floor floor, Passer who) const {
    if (obstacles.empty()) return footing;
    const Obstacles::Nearness near = obstacles.nearest(point, floor, who);
    const double depth = near.distance - edge_margin;
    footing.slack = std::min(footing.slack, depth);
    if (near.slot == no_index || depth >= footing.depth) return footing;
    footing.depth = depth;
    footing.inward = near.outward;
    return footing;
}

std::optional<Spot> Walkable::spot_at(Point point, Floor floor, Passer who) const {
    const std::optional<Spot> spot = is_in_range(point) ? ground.surface.spot_at(point, floor) : std::nullopt;
    return spot && obstacles.nearest(point, spot->floor(), who).distance >= edge_margin ? spot : std::nullopt;
}

Index Walkable::first_to_pinch(Site from, Site to, Passer who) const {
    constexpr double berth = edge_margin + play;
    const Index first = first_in_way(from, to, who, berth - 0.005);
    if (first == no_index) return no_index;
    if (const Index blocker = first_in_way(from, to, who); blocker != no_index) return blocker;
    const Segment line{to_point(from.at), to_point(to.at)};
    // Below 0 if there is no standing at a berth from the nearest obstacle.
    const auto room_at = [&](Point point, Floor floor) {
        const Obstacles::Nearness near = obstacles.nearest(point, floor, who);
        if (near.distance >= berth) return 0.0;
        return std::min(0.0, footing(point + near.outward * (berth - near.distance), floor, who).depth);
    };
    // Someone in a corner may come out of it, and go into another.
    const double at_start = room_at(line.from, from.floor());
    const double at_end = room_at(line.to, to.floor());
    const double metres = line.length();
    Floor floor = from.floor();
    for (double along = 0; along < metres;) {
        const Point point = line.at(along / metres);
        floor.height = ground.surface.height_at(point, floor).value_or(floor.height);
        const Obstacles::Nearness near = obstacles.nearest(point, floor, who);
        const double least = std::min(along < 1 ? at_start : 0, metres - along < 1 ? at_end : 0);
        if (room_at(point, floor) < least - 0.01) return near.slot;
        along += std::clamp(near.distance - berth, 0.1, 1.0);
    }
    return no_index;
}

bool Walkable::has_ground_between(const Spot& from, const Spot& to) const {
    constexpr double longest_traced = 15;
    const Surface& surface = ground.surface;
    const Segment line{to_point(from.at), to_point(to.at)};
    if (from.layer != to.layer) return false;
    if (from.region != no_index && to.region != no_index && surface.is_clear(from.site(), to.site()))
        return true;
    const bool shares_strip = surface.any_strip_at(line.from, from.floor(), [&](Index index) {
        const Surface::Strip& strip = surface.strips()[index];
        return std::max(strip.line.distance_to(line.from), strip.line.distance_to(line.to)) <=
                   strip.usable + 0.01 &&
               (!surface.has_heights() || is_same_floor(strip.height_near(line.to), to.height.metres()));
    });
    if (shares_strip) return !surface.buildings().has_side_near(line, from.layer, clearance);
    const double length = line.length();
    if (surface.strips().empty() || length > longest_traced) return false;
    Floor floor = from.floor();
    for (double along = 0; along < length;) {
        const Point point = line.at(along / length);
        floor.height = surface.height_at(point, floor).value_or(floor.height);
        const Footing footing = surface.footing(point, floor);
        if (footing.depth < -0.01) return false;
        along += std::clamp(footing.slack, 0.1, 1.0);
    }
    return !surface.has_heights() || is_same_floor(floor.height, to.height.metres());
}

double Walkable::free_share(const Segment& line, Floor floor, Passer who, Leeway leeway) const {
    constexpr double stride = 0.4;
    const double free = ground.surface.buildings().free_share(line, floor.layer);
    if (leeway == Leeway::anywhere) return free;
    const int steps = 1 + static_cast<int>(line.length() / stride);
    for (int step = 1; step <= free * steps; ++step) {
        const Segment piece{line.at((step - 1.0) / steps), line.at(static_cast<double>(step) / steps)};
        if (leeway == Leeway::road && ground.carriageways.footing(piece.to).depth >= 0) continue;
        const std::optional<Spot> there = spot_at(piece.to, floor, who);
        if (!there ||
            (there->region != no_index && ground.surface.open().rim_crossed(piece, floor) != nullptr))
            return (step - 1.0) / steps;
        floor = there->floor();
    }
    return free;
}

/// From 0 to 1, where 1 is a way to somewhere three metres off.
double Walkable::room_round(const Spot& spot, Passer who) const {
    constexpr int reach = 10;
    constexpr int side = 2 * reach + 1;
    constexpr double cell = 0.3;
    struct Cell {
        int column, row;
        float height;
    };
    // Depth first, since in the open that is over in a few steps.
    std::array<Cell, std::size_t{side} * side> open{};
    std::bitset<std::size_t{side} * side> is_seen;
    std::size_t count = 1;
    int free = 0;
    open[0] = {0, 0, spot.height.metres()};
    while (count > 0) {
        const Cell here = open[--count];
        const Point point = to_point(spot.at) + Point{here.column * cell, here.row * cell};
        const std::optional<Spot> there = spot_at(point, {spot.layer, here.height}, who);
        if (!there) continue;
        if (std::max(std::abs(here.column), std::abs(here.row)) == reach) return 1;
        ++free;
        for (const auto& [east, north] :
             {std::pair(1, 0), std::pair(0, 1), std::pair(-1, 0), std::pair(0, -1)}) {
            const int index = (here.row + north + reach) * side + here.column + east + reach;
            if (!is_seen[index])
                open[count++] = {here.column + east, here.row + north, there->height.metres()};
            is_seen[index] = true;
        }
    }
    return static_cast<double>(free) / (side * side);
}

Spot Walkable::way_out(const Spot& spot, Passer who,
                       const std::function<double(const Spot&)>& cost_of) const {
    constexpr int directions = 16;
    constexpr double shut_in = 30;
    const Point start = to_point(spot.at);
    const Point outward = obstacles.nearest(start, spot.floor(), who).outward;
    const Point turn = direction_at(360.0 / directions);
    Spot best = spot;
    double least = 1e30;
    // Through the obstacle that it is in, but through no other and over no edge.
    const auto try_way = [&](Point way) {
        Floor floor = spot.floor();
        for (double metres = 0; metres < least;) {
            const Obstacles::Nearness near = obstacles.nearest(start + way * metres, floor, who);
            metres += std::clamp(edge_margin + 0.02 - near.distance, 0.05, 1.0);
            const Point point = start + way * metres;
            floor.height = ground.surface.height_at(point, floor).value_or(floor.height);
            if (metres > widest_obstacle || !is_in_range(point) || !ground.surface.contains(point, floor))
                return;
            const std::optional<Spot> free = spot_at(point, floor, who);
            if (!free) continue;
            // Whoever only brushes it stays on its side.
            const bool goes_through =
                obstacles.nearest(start, spot.floor(), who).distance > 0 &&
                obstacles.first_in_way({start, point}, spot.floor(), who, 0) != no_index;
            double cost = metres + (goes_through ? 2 : 0) + cost_of(*free);
            if (cost < least) cost += shut_in * (1 - room_round(*free, who));
            if (cost >= least) return;
            least = cost;
            best = *free;
            return;
        }
    };
    Point way = outward;
    for (int direction = 0; direction < directions; ++direction, way = rotated(way, turn)) try_way(way);
    if (spot.strip != no_index) {
        const Point along = ground.surface.strips()[spot.strip].line.direction();
        try_way(along);
        try_way(-along);
    }
    // It covers a bend of the path, or a whole room.
    for (double metres = 0.5; least >= shut_in / 2 && metres < std::min(least, widest_obstacle);
         metres *= 1.3) {
        for (int direction = 0; direction < directions; ++direction, way = rotated(way, turn)) {
            const auto near =
                is_in_range(start + way * metres)
                    ? ground.surface.nearest_spot(start + way * metres, spot.floor(), 0.3 * metres)
                    : std::nullopt;
            if (!near || near->layer != spot.layer || ground.are_apart(spot, *near) ||
                !spot_at(to_point(near->at), near->floor(), who))
                continue;
            const double cost = distance(spot.site(), near->site()) +
                                std::abs(near->height.metres() - spot.height.metres()) + cost_of(*near) +
                                shut_in * (1 - room_round(*near, who));
            if (cost >= least) continue;
            least = cost;
            best = *near;
        }
    }
    return best;
}

}  // namespace townsfolk
