#include "hazard_exit.hpp"

namespace townsfolk {

std::optional<Site> hazard_exit(Site from, const HazardSystem& hazards, const Surface& surface,
                                const Sight& sight) {
    const Zone* const zone = hazards.zone_at(to_point(from.at), from.layer);
    if (zone == nullptr) return from;
    const Point here = to_point(from.at);
    std::optional<Site> best;
    double least = 1e30;
    // Wider rings are for zones that overlap.
    for (const double beyond : {2.0, 7.0, 20.0, 50.0}) {
        const double radius = zone->radius + beyond;
        const int count = static_cast<int>(std::clamp(2 * radius, 16.0, 128.0));
        const Point turn = direction_at(360.0 / count);
        Point way = unit(here - zone->at);
        for (int step = 0; step < count; ++step, way = rotated(way, turn)) {
            const Point point = zone->at + way * radius;
            if (distance(point, here) - 3 >= least || !is_in_range(point)) continue;
            const auto spot = surface.nearest_spot(point, from.floor(), 3.2 * radius / count + 1);
            if (!spot || spot->layer != from.layer) continue;
            const Point there = to_point(spot->at);
            if (distance(there, zone->at) < zone->radius + 1.3 ||
                hazards.zone_at(there, from.layer) != nullptr)
                continue;
            // What cannot be walked to in a straight line is likely a good deal farther.
            const bool is_direct =
                sight.is_clear(from, spot->site()) &&
                surface.contains((here + there) * 0.5,
                                 {from.layer, (from.height.metres() + spot->height.metres()) / 2});
            const double cost = distance(there, here) * (is_direct ? 1 : 3);
            if (cost >= least) continue;
            least = cost;
            best = spot->site();
        }
        if (best) break;
    }
    return best;
}

}  // namespace townsfolk
