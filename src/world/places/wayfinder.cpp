#include "wayfinder.hpp"

namespace townsfolk {
namespace {

constexpr float whole_way = 65'535;

}  // namespace

Site RouteSketch::site_at(Site from, Site to, float share) const {
    if (is_barred_) return from;
    if (share >= 1) return to;
    const auto site_of = [&](const Corner& corner) {
        return Site{moved(from.at, Vec2{static_cast<float>(corner.x), static_cast<float>(corner.y)} * 0.5F),
                    corner.layer, Height::of_millimetres(from.height.millimetres() + 100 * corner.rise)};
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
            Height(Incline{behind.height.metres(), ahead.height.metres()}.at(part))};
}

Wayfinder::Wayfinder(const Walkable& walkable)
    : walkable_(walkable),
      ground_(walkable.ground),
      bare_(ground_),
      no_traffic_{std::vector<std::uint32_t>(ground_.graph.links.size()),
                  std::vector<std::uint8_t>(ground_.graph.links.size() / 2),
                  std::vector<std::uint8_t>(ground_.graph.nodes.size())},
      search_(bare_),
      live_search_(walkable) {
    constexpr std::size_t longest = 4096;
    route_.reserve(std::min(longest, ground_.graph.nodes.size() + 2));
    onward_.reserve(route_.capacity());
}

bool Wayfinder::find(Site from, Site to, std::vector<Milestone>& route, const Passer* who,
                     bool minds_cuts) const {
    const bool is_live = who != nullptr && !walkable_.obstacles.empty();
    const Passer passer = is_live ? *who : Passer{};
    route.assign(1, {from});
    // Metres are those of a level walk that takes as long.
    const auto reach = [&](Site site, Index link) {
        const Site last = route.back().site;
        float metres = distance(last, site);
        if (!ground_.surface.has_heights()) site.height = from.height;
        if (metres > 0)
            metres /= share_of_pace_on(
                ground_.surface.has_heights() ? (site.height.metres() - last.height.metres()) / metres : 0);
        if (const Index off_mesh = ground_.graph.off_mesh_of(link); off_mesh != no_index)
            metres = static_cast<float>(mean_pace * ground_.links[off_mesh].seconds);
        route.push_back({site, route.back().metres + metres});
    };
    auto start = ground_.surface.nearest_spot(from);
    auto end = ground_.surface.nearest_spot(to);
    // A search always goes by way of a node.
    const bool is_along_one_path = !is_live && start && end && start->region == no_index &&
                                   end->region == no_index && start->strip == end->strip;
    RouteSearch& search = is_live ? live_search_ : search_;
    search.stop();
    if (start && end && !is_along_one_path && !ground_.surface.is_hosts() &&
        !ground_.are_apart(*start, *end)) {
        if (is_live) start = walkable_.free_spot_near(*start, passer);
        if (is_live) end = walkable_.free_spot_near(*end, passer);
        int budget = std::numeric_limits<int>::max();
        search.start({.from = *start,
                      .to = *end,
                      .heading = {},
                      .who = passer,
                      .minds_cuts = minds_cuts,
                      .care = minds_cuts ? RouteCare::any_way : RouteCare::best},
                     no_traffic_, budget);
        search.resume(no_traffic_, budget);
        search.for_each_corner(reach);
    }
    reach(to, no_index);
    return !is_live || search.state() != RouteSearch::State::no_way;
}

bool Wayfinder::is_barred(Site from, Site to, PersonIndex who) {
    const Passer passer{no_body, who};
    return !walkable_.obstacles.empty() && !find(from, to, route_, &passer, true);
}

bool Wayfinder::is_barred_nearby(Site from, Site to, Passer who) const {
    return !walkable_.obstacles.empty() && !find(from, to, route_, &who);
}

std::optional<float> Wayfinder::walk_between(Site from, Site to, const Passer* who) const {
    const auto start = ground_.surface.nearest_spot(from);
    const auto end = ground_.surface.nearest_spot(to);
    if (!start || !end || ground_.surface.is_hosts()) return distance(from, to);
    if (ground_.are_apart(*start, *end)) return std::nullopt;
    if (bare_.has_ground_between(*start, *end) &&
        (who == nullptr || walkable_.first_in_way(from, to, *who) == no_index))
        return distance(from, to);
    if (!find(from, to, route_, who) ||
        (route_.size() == 2 && ground_.island_of(*start) != ground_.island_of(*end)))
        return std::nullopt;
    return route_.back().metres;
}

float Wayfinder::metres_between(Site from, Site to) const {
    find(from, to, route_);
    return route_.back().metres;
}

/// The waypoint that the sketch so far misses by most becomes a corner, until there is no more room.
RouteSketch Wayfinder::sketch(Site from, Site to, PersonIndex who) const {
    constexpr float near_enough = 0.7F;
    RouteSketch sketch;
    const Passer passer{no_body, who};
    sketch.is_barred_ = !find(from, to, route_, &passer);
    if (sketch.is_barred_) return sketch;
    const float length = std::max(1e-3F, route_.back().metres);
    while (sketch.count_ < sketch.corners_.size()) {
        const Milestone* worst = nullptr;
        float most = near_enough;
        for (const Milestone& point : route_) {
            const Site drawn = sketch.site_at(from, to, point.metres / length);
            const float miss =
                distance(drawn, point.site) + (drawn.layer == point.site.layer ? 0.0F : 3.0F) +
                (ground_.surface.has_storeys() ? std::abs(drawn.height.metres() - point.site.height.metres())
                                               : 0);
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
            packed(way.x), packed(way.y), packed(10 * (worst->site.height.metres() - from.height.metres())),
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
    for (const Milestone& point : route_) {
        const auto is_same = [&](const Milestone& other) {
            return are_within(point.site, other.site, 0.01F);
        };
        if (point.metres >= least_walk && std::ranges::any_of(onward_, is_same)) return point.site;
    }
    return corner;
}

}  // namespace townsfolk
