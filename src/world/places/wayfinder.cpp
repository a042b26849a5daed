#include "wayfinder.hpp"

namespace townsfolk {
namespace {

constexpr float whole_way = 65'535;

}  // namespace

Site RouteSketch::site_at(Site from, Site to, float share) const {
    if (share >= 1) return to;
    const auto site_of = [&](const Corner& corner) {
        return Site{moved(from.at, Vec2{static_cast<float>(corner.x), static_cast<float>(corner.y)} * 0.5F),
                    corner.layer, from.height};
    };
    const auto share_at = [](const Corner& corner) { return static_cast<float>(corner.share) / whole_way; };
    const std::span<const Corner> corners = std::span(corners_).first(count_);
    const auto next =
        std::ranges::find_if(corners, [&](const Corner& corner) { return share_at(corner) > share; });
    const Site behind = next == corners.begin() ? from : site_of(next[-1]);
    const Site ahead = next == corners.end() ? to : site_of(*next);
    const float start = next == corners.begin() ? 0 : share_at(next[-1]);
    const float end = next == corners.end() ? 1 : share_at(*next);
    const float part = (share - start) / std::max(1e-6F, end - start);
    return {moved(behind.at, offset(behind.at, ahead.at) * part), part < 0.5F ? behind.layer : ahead.layer,
            from.height};
}

Wayfinder::Wayfinder(const Ground& ground)
    : ground_(ground),
      no_traffic_{std::vector<std::uint32_t>(ground.graph.links.size()),
                  std::vector<std::uint8_t>(ground.graph.links.size() / 2),
                  std::vector<std::uint8_t>(ground.graph.nodes.size())},
      search_(ground) {
    constexpr std::size_t longest = 4096;
    route_.reserve(std::min(longest, ground.graph.nodes.size() + 2));
    onward_.reserve(route_.capacity());
}

void Wayfinder::find(Site from, Site to, std::vector<Waypoint>& route) const {
    route.assign(1, {from});
    const auto reach = [&](Site site) {
        route.push_back({site, route.back().metres + distance(route.back().site, site)});
    };
    const auto start = ground_.surface.nearest_spot(from);
    const auto end = ground_.surface.nearest_spot(to);
    // A search always goes by way of a node.
    const bool is_along_one_path =
        start && end && start->region == no_index && end->region == no_index && start->strip == end->strip;
    if (start && end && !is_along_one_path && !ground_.surface.is_hosts() &&
        !ground_.are_apart(*start, *end)) {
        int budget = std::numeric_limits<int>::max();
        search_.start({.from = *start, .to = *end, .heading = {}}, no_traffic_, budget);
        search_.resume(no_traffic_, budget);
        search_.for_each_node([&](Index node) {
            reach({ground_.graph.nodes[node].at, ground_.graph.nodes[node].layer, from.height});
        });
    }
    reach(to);
}

float Wayfinder::metres_between(Site from, Site to) const {
    find(from, to, route_);
    return route_.back().metres;
}

/// The waypoint that the sketch so far misses by most becomes a corner, until there is no more room.
RouteSketch Wayfinder::sketch(Site from, Site to) const {
    constexpr float near_enough = 0.7F;
    find(from, to, route_);
    RouteSketch sketch;
    const float length = std::max(1e-3F, route_.back().metres);
    while (sketch.count_ < sketch.corners_.size()) {
        const Waypoint* worst = nullptr;
        float most = near_enough;
        for (const Waypoint& point : route_) {
            const Site drawn = sketch.site_at(from, to, point.metres / length);
            const float miss = distance(drawn, point.site) + (drawn.layer == point.site.layer ? 0.0F : 3.0F);
            if (miss <= most) continue;
            most = miss;
            worst = &point;
        }
        if (worst == nullptr) break;
        const Vec2 way = offset(from.at, worst->site.at) * 2.0F;
        const auto packed = [](float halves) {
            return static_cast<std::int16_t>(std::clamp(std::floor(halves + 0.5F), -32'000.0F, 32'000.0F));
        };
        const RouteSketch::Corner corner{
            packed(way.x), packed(way.y),
            static_cast<std::uint16_t>(whole_way * std::min(1.0F, worst->metres / length)),
            worst->site.layer};
        std::size_t place = sketch.count_++;
        for (; place > 0 && sketch.corners_[place - 1].share > corner.share; --place)
            sketch.corners_[place] = sketch.corners_[place - 1];
        sketch.corners_[place] = corner;
    }
    return sketch;
}

Site Wayfinder::turning_before(Site from, Site corner, Site to) const {
    constexpr float least_walk = 15;
    find(from, corner, route_);
    find(corner, to, onward_);
    for (const Waypoint& point : route_) {
        const auto is_same = [&](const Waypoint& other) { return are_within(point.site, other.site, 0.01F); };
        if (point.metres >= least_walk && std::ranges::any_of(onward_, is_same)) return point.site;
    }
    return corner;
}

}  // namespace townsfolk
