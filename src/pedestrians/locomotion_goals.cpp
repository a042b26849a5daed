#include <array>

#include "locomotion.hpp"

// Where to go, for someone who has not been given a goal.

namespace townsfolk {
namespace {

/// Straight on first, and then farther and farther to either side.
constexpr std::array<double, 13> veers{0, 20, -20, 40, -40, 60, -60, 80, -80, 120, -120, 150, -150};

}  // namespace

void Locomotion::flee(BodyIndex who, Site source, float speed, float seconds) {
    const Motion& motion = movement_.motions()[who];
    const Point from = to_point(motion.position);
    const Point away = to_point(unit(offset(source.at, motion.position), motion.facing));
    const Walkable& walkable = movement_.walkable();
    const float metres = speed * seconds;
    const Leeway leeway = orders_.leeway_for(who, metres, Leeway::road);
    const Dangers dangers = movement_.navigator().dangers().seen_from(who, motion.position, motion.layer);
    Point best = away;
    double most_gained = -1;
    float safe_share = 1;
    // True if it is free all the way.
    const auto consider = [&](Point way) {
        constexpr float berth = 1.2F;
        const Point to = from + way * double{metres};
        const float safe = dangers.free_share(motion.position, to_fixed(to), motion.layer, berth);
        const double free =
            std::min<double>(safe, walkable.free_share({from, to}, motion.floor(), {who}, leeway));
        if (const double gained = free * (0.3 + dot(way, away)); gained > most_gained) {
            most_gained = gained;
            best = way;
            safe_share = safe;
        }
        return free >= 1;
    };
    if (std::ranges::none_of(
            veers, [&](double degrees) { return consider(rotated(away, direction_at(degrees))); })) {
        const Point along_edge = left_of(walkable.footing(from, motion.floor(), {who}).inward);
        consider(along_edge);
        consider(-along_edge);
    }
    stand(who);
    orders_.dash(who, to_vec(best) * speed, seconds * safe_share, Leeway::road);
}

std::optional<Site> Locomotion::straight_on(BodyIndex who, Vec2 heading, float metres) const {
    const Motion& motion = movement_.motions()[who];
    const Point from = to_point(motion.position);
    if (ground_.surface.is_hosts()) {
        Dice dice(seed_, Purpose::route, who, cycle());
        const auto spot = somewhere(motion.site(), metres / 2, 2 * metres, dice);
        return spot ? std::optional(spot->site()) : std::nullopt;
    }
    for (const double share : {1.0, 0.4}) {
        for (const double degrees : veers) {
            const Segment line{from,
                               from + rotated(to_point(heading), direction_at(degrees)) * (metres * share)};
            const Surface& surface = ground_.surface;
            if (!is_in_range(line.to) ||
                !surface.contains(line.at(0.5), surface.floor_after({from, line.at(0.5)}, motion.floor())))
                continue;
            const auto spot =
                movement_.walkable().spot_at(line.to, surface.floor_after(line, motion.floor()), {who});
            if (spot && movement_.walkable().is_clear(motion.site(), spot->site(), {who}))
                return spot->site();
        }
    }
    return std::nullopt;
}

std::optional<Spot> Locomotion::somewhere(Site site, double nearest, double farthest, Dice& dice) const {
    const auto here = ground_.surface.nearest_spot(site);
    if (!here) return std::nullopt;
    auto spot = ground_.patches.around(ground_.surface, dice, ground_.island_of(*here), to_point(site.at),
                                       nearest, farthest);
    if (!ground_.surface.is_hosts()) {
        if (spot && !ground_.surface.has_heights()) spot->height = site.height;
        return spot;
    }
    // Places may be few and far between.
    const bool is_here = !spot || are_within(spot->site(), site, 3);
    return is_here && !ground_.patches.empty() ? ground_.patches.anywhere(ground_.surface, dice) : spot;
}

Site Locomotion::pavement_near(BodyIndex who) const {
    const Site site = movement_.site_of(who);
    const Point here = to_point(site.at);
    const auto spot = ground_.surface.nearest_spot(site);
    if (!spot) return site;
    const Index number = spot->strip == no_index ? no_index : ground_.crossing_of_strip[spot->strip];
    if (number == no_index) return spot->site();
    const CrossingInfo& crossing = ground_.crossings[number];
    const Point kerb =
        distance(here, crossing.from) <= distance(here, crossing.to) ? crossing.from : crossing.to;
    return ground_.surface.has_heights() ? ground_.site_on(number, kerb)
                                         : Site{to_fixed(kerb), spot->layer, site.height};
}

}  // namespace townsfolk
