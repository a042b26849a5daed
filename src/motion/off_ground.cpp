#include "off_ground.hpp"

namespace townsfolk {
namespace {

/// With a building between someone and the nearest ground: the best point to make for that is in plain view.
Point way_round_buildings(const Surface& surface, Point from, Vec2 facing, Point nearest) {
    constexpr int directions = 24;
    constexpr double sight = 60;
    Point best = from;
    double least_cost = 1e30;
    for (int turn = 0; turn < directions; ++turn) {
        const Point direction = direction_at(360.0 * turn / directions);
        const double free =
            sight * surface.buildings().free_share({from, from + direction * sight}, 0) - 2 * edge_margin;
        for (int metres = 1; metres <= free; ++metres) {
            const Point point = from + direction * metres;
            double cost = metres;
            if (!surface.spot_at(point, {})) {
                // Failing ground in view, a point that has it in view; failing that, keep going and look
                // again.
                const bool sees_ground =
                    metres % 2 == 0 && !surface.buildings().has_side_near({point, nearest}, 0, 0);
                cost = sees_ground ? metres + distance(point, nearest)
                                   : 1000 - metres * (1.5 + dot(direction, to_point(facing)));
            }
            if (cost >= least_cost) continue;
            least_cost = cost;
            best = point;
        }
    }
    return best;
}

}  // namespace

std::optional<Fixed> way_back_to_ground(const Walkable& walkable, BodyIndex who, const Motion& motion,
                                        std::optional<Fixed> start, const Dangers& dangers) {
    const Surface& surface = walkable.ground.surface;
    if (surface.has_heights()) return std::nullopt;
    const Point here = to_point(motion.position);
    auto nearest = surface.nearest_spot(here, motion.floor());
    const auto home = start ? surface.nearest_spot(to_point(*start), motion.floor()) : std::nullopt;
    const auto will_do = [&](const Spot& spot) {
        return !walkable.ground.are_apart(spot, *home) && !dangers.hold(spot.at, spot.layer);
    };
    const bool is_astray = nearest && home && !will_do(*nearest);
    for (int eighths = 1; is_astray && eighths <= 8 && !will_do(*nearest); ++eighths)
        nearest = surface.nearest_spot(Segment{here, to_point(home->at)}.at(eighths / 8.0), motion.floor());
    // The body may still be running, and must be able to stop on the ground.
    const bool can_stop = surface.spot_at(here + to_point(motion.velocity) * 0.3, motion.floor()).has_value();
    if (!nearest || motion.layer != 0 ||
        (surface.spot_at(here, {}) && can_stop && (!is_astray || distance(here, to_point(nearest->at)) < 1)))
        return std::nullopt;
    Point aim = to_point(walkable.free_spot_near(*nearest, {who}).at);
    aim = aim + walkable.footing(aim, nearest->floor(), {who}).inward * 0.3;
    if (surface.buildings().has_side_near({here, aim}, 0, 0))
        aim = way_round_buildings(surface, here, motion.facing, aim);
    return to_fixed(aim);
}

}  // namespace townsfolk
