#include "hazard_exits.hpp"

namespace townsfolk {
namespace {

/// Metres between an exit and every zone.
constexpr double wide_berth = 1.3;

Box extent_of(const Surface& surface) {
    Box box;
    for (const Surface::Strip& strip : surface.strips()) {
        box.add(strip.line.from);
        box.add(strip.line.to);
    }
    for (const Rim& rim : surface.open().rims()) box.add(rim.line.from);
    return box;
}

}  // namespace

std::optional<Spot> HazardExits::clear_ground_near(Point point, Floor floor, double metres,
                                                   double berth) const {
    const auto spot = is_in_range(point) ? ground_.surface.nearest_spot(point, floor, metres) : std::nullopt;
    if (!spot || spot->layer != floor.layer) return std::nullopt;
    const auto is_clear = [&](int eighth) {
        return hazards_.zone_at(to_point(spot->at) + direction_at(45.0 * eighth) * berth, floor.layer) ==
               nullptr;
    };
    return hazards_.zone_at(to_point(spot->at), floor.layer) == nullptr &&
                   std::ranges::all_of(std::array{0, 1, 2, 3, 4, 5, 6, 7}, is_clear)
               ? spot
               : std::nullopt;
}

const std::vector<Spot>& HazardExits::round(const Zone& zone) {
    const std::span<const Zone> zones = hazards_.zones();
    const std::array now{count_of(zones), hazards_.serial_of(count_of(zones) - 1)};
    if (std::exchange(zones_known_, now) != now) known_.clear();
    const auto [entry, is_new] =
        known_.try_emplace(hazards_.serial_of(static_cast<Index>(&zone - zones.data())));
    if (!is_new) return entry->second;
    // Round a vast zone each look is wide, and dear, so none is made where there is no ground.
    const std::optional<Box> bounds = zone.radius > 200 && !ground_.surface.is_hosts()
                                          ? std::optional(extent_of(ground_.surface))
                                          : std::nullopt;
    // Wider rings are for zones that overlap.
    for (const double beyond : {2.0, 7.0, 20.0, 50.0}) {
        const double radius = zone.radius + beyond;
        const int count = static_cast<int>(std::clamp(2 * radius, 16.0, 128.0));
        const double reach = 3.2 * radius / count + 1;
        for (int step = 0; step < count; ++step) {
            const Point at = zone.at + direction_at(360.0 * step / count) * radius;
            if (bounds && !bounds->grown(reach).contains(at)) continue;
            const Location point = ground_.surface.grounded({at, zone.layer});
            if (const auto spot = clear_ground_near(point.at, floor_of(point), reach, wide_berth))
                entry->second.push_back(*spot);
        }
    }
    return entry->second;
}

bool HazardExits::leads_back_in(Site from, Site to) const {
    const Segment line{to_point(from.at), to_point(to.at)};
    const Point side = left_of(line.direction()) * 0.5;
    const int samples = 1 + static_cast<int>(2 * line.length());
    bool was_out = false;
    for (int sample = 1; sample < samples && hazards_.zones().size() > 1; ++sample) {
        const Point point = line.at(static_cast<double>(sample) / samples);
        const auto is_in = [&](Point at) { return hazards_.zone_at(at, from.layer) != nullptr; };
        if (was_out && (is_in(point + side) || is_in(point - side))) return true;
        was_out = was_out || (!is_in(point) && !is_in(point + side) && !is_in(point - side));
    }
    return false;
}

/// A scrap of safe ground between zones, or between one and an edge, is better than none.
std::optional<Site> HazardExits::nook_near(Site from, Passer who) const {
    const Point here = to_point(from.at);
    const Zone& zone = *hazards_.zone_at(here, from.layer);
    const double to_edge = zone.radius - distance(here, zone.at);
    for (double metres = to_edge + 0.7; metres < 7; metres += 0.7) {
        for (int step = 0; step < 24; ++step) {
            const Point point = here + direction_at(15.0 * step) * metres;
            if (hazards_.zone_at(point, from.layer) != nullptr) continue;
            const auto spot = clear_ground_near(point, from.floor(), 0.5, 0.55);
            if (spot && wayfinder_.walk_between(from, spot->site(), &who).value_or(1e9F) <
                            distance(from, spot->site()) + 0.5F)
                return spot->site();
        }
    }
    return std::nullopt;
}

std::optional<Site> HazardExits::nearest(Site from, Passer who) {
    // Beyond so many metres, searches for everybody in a zone would cost too much.
    constexpr float farthest_searched = 40;
    constexpr int most_searches = 5;
    const Point here = to_point(from.at);
    const Zone* const zone = hazards_.zone_at(here, from.layer);
    if (zone == nullptr) return from;
    const std::vector<Spot>& exits = round(*zone);
    const std::optional<Spot> start = exits.empty() ? std::nullopt : ground_.surface.nearest_spot(from);
    if (!start) return nook_near(from, who);
    std::optional<Site> best;
    float least = 1e9F;
    const auto consider = [&](const Spot& exit) {
        const Site site{exit.at, exit.layer, ground_.surface.has_heights() ? exit.height : from.height};
        const float crow = distance(from, site);
        const float metres = crow > farthest_searched
                                 ? crow
                                 : wayfinder_.walk_between(from, site, &who).value_or(1e9F) +
                                       (leads_back_in(from, site) ? 20.0F : 0);
        if (metres < least) best = site;
        least = std::min(least, metres);
    };
    const Point straight_out = zone->at + unit(here - zone->at) * (zone->radius + 2);
    if (const auto exit = clear_ground_near(straight_out, from.floor(), 1, wide_berth);
        exit && !ground_.are_apart(*start, *exit))
        consider(*exit);
    by_distance_.clear();
    for (Index index = 0; index < count_of(exits); ++index) {
        const float crow = distance(from, exits[index].site());
        if (crow < least - 1 && !ground_.are_apart(*start, exits[index]))
            by_distance_.emplace_back(crow, index);
    }
    for (int searches = 0; searches < most_searches && !by_distance_.empty(); ++searches) {
        const Spot& exit = exits[std::ranges::min(by_distance_).second];
        consider(exit);
        // Those in the same direction are likely to be behind the same wall.
        const Vec2 way = unit(offset(from.at, exit.at));
        std::erase_if(by_distance_, [&](const auto& other) {
            return other.first >= least - 1 || dot(unit(offset(from.at, exits[other.second].at)), way) > 0.8F;
        });
    }
    // The way to one round a corner may well be barred by another zone.
    const bool is_straight = best && least < std::min(15.0F, distance(from, *best) + 0.1F);
    const std::optional<Site> nook =
        !best || (!is_straight && hazards_.zones().size() > 1) ? nook_near(from, who) : std::nullopt;
    return nook ? nook : best;
}

}  // namespace townsfolk
