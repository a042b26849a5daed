#include "ground.hpp"

#include "archive.hpp"
#include "level_order.hpp"
#include "path_generation.hpp"
#include "place_fitting.hpp"

namespace townsfolk {
namespace {

/// Cuts out the stretches whose centre line a building covers. What is left of the path's width there
/// becomes open ground, so people can still get round a kiosk that stands in the middle of it.
void cut_at_buildings(Network& paths, const Polygons& buildings, std::vector<Area>& areas) {
    constexpr double approach = 2;
    const auto blocked = [&](const Network::Edge& edge, double clearance) {
        return buildings.parts_inside(paths.line(edge), edge.layer, clearance);
    };
    paths.split([&](const Network::Edge& edge) {
        const Segment line = paths.line(edge);
        const std::vector<Interval> parts = blocked(edge, edge_margin);
        const Point side = left_of(line.direction()) * (edge.width / 2);
        const double metre = 1 / line.length();
        std::vector<double> cuts;
        for (const Interval part : parts) {
            const Point first = line.at(std::max(0.0, part.from - approach * metre));
            const Point last = line.at(std::min(1.0, part.to + approach * metre));
            areas.push_back(
                {.outline = {first - side, last - side, last + side, first + side}, .layer = edge.layer});
            cuts.insert(cuts.end(), {part.from - 0.3 * metre, part.to + 0.3 * metre});
        }
        return cuts;
    });
    std::erase_if(paths.edges,
                  [&](const Network::Edge& edge) { return !blocked(edge, edge_margin).empty(); });
}

Network network_of(const Level& level, const Polygons& buildings, Ground::Order order) {
    const bool lays =
        std::ranges::any_of(level.roads, [](const Road& road) { return road.pavement_width > 0; });
    std::vector<Path> paths = lays ? generate_paths(level, Streets(level.roads), buildings) : level.paths;
    // As they would be if the level had come with these pavements.
    if (lays && order == Ground::Order::by_shape) sort_shapes(paths);
    Network network = join_paths(paths);
    const std::vector<Path> links = links_for_touching_ends(network);
    if (links.empty()) return network;
    paths.insert(paths.end(), links.begin(), links.end());
    return join_paths(paths);
}

std::uint64_t fingerprint_of(const Ground& ground) {
    Hasher hasher;
    for (Graph::Link link : ground.graph.links)
        hasher(link.start, link.to, link.width, link.layer, link.left, link.right);
    for (Polygons::Side side : ground.surface.buildings().sides()) hasher(side.line.from, side.layer);
    for (OpenGround::Rim rim : ground.surface.open().rims()) hasher(rim.line.from, rim.layer);
    for (CrossingInfo crossing : ground.crossings) hasher(crossing.from, crossing.to, crossing.layer);
    return hasher.hash();
}

/// The host numbers the crossings that it drew as it drew them, and the generated ones after those.
void list_crossings(Ground& ground, std::span<const Path> drawn) {
    std::vector<bool> is_listed(ground.crossings.size());
    const auto list = [&](Index crossing) {
        if (is_listed[crossing]) return;
        is_listed[crossing] = true;
        ground.listed_crossings.push_back(ground.crossings[crossing]);
        ground.crossing_listed_at.push_back(crossing);
    };
    for (const Path& path : drawn) {
        for (std::size_t point = 1; path.kind == PathKind::crossing && point < path.points.size(); ++point) {
            const Segment line{path.points[point - 1], path.points[point]};
            std::vector<std::pair<double, Index>> along;
            for (const Index strip :
                 ground.surface.strips_near(line.at(0.5), line.length() / 2, path.layer)) {
                const Point middle = ground.surface.strips()[strip].line.at(0.5);
                if (ground.crossing_of_strip[strip] != no_index && line.distance_to(middle) < 0.1)
                    along.emplace_back(distance(line.from, middle), ground.crossing_of_strip[strip]);
            }
            std::ranges::sort(along);
            for (const auto& [metres, crossing] : along) list(crossing);
        }
    }
    for (Index crossing = 0; crossing < count_of(ground.crossings); ++crossing) list(crossing);
}

}  // namespace

Result<Ground> Ground::build(const Level& given, Order order) {
    if (const std::vector<Error> faults = find_faults(given); !faults.empty()) return faults.front();
    Level level = given;
    if (order == Order::by_shape) sort_shapes(level);
    Polygons buildings(level.buildings);
    Network paths = network_of(level, buildings, order);
    std::vector<Area> open = level.areas;
    cut_at_buildings(paths, buildings, open);
    Polygons areas(open);
    cut_for_graph(paths, areas, buildings);

    Ground ground;
    ground.keep = level.keep;
    ground.terrains = level.terrains;
    ground.surface = Surface(paths, std::move(areas), std::move(buildings));
    ground.graph = build_graph(paths, ground.surface);
    ground.landmarks = RouteLandmarks(ground.graph);
    ground.islands = Islands(ground.graph, ground.surface);
    ground.patches = Patches(ground.graph, ground.surface, ground.islands);
    for (const Road& road : level.roads) {
        for (std::size_t i = 1; i < road.points.size(); ++i)
            ground.roads.push_back({road.points[i - 1], road.points[i]});
    }
    find_crossings(ground, paths);
    list_crossings(ground, given.paths);
    ground.fingerprint = fingerprint_of(ground);
    if (ground.surface.is_hosts()) {
        std::vector<PlaceInfo> places;
        for (const Place& place : level.places)
            places.push_back(fit_place(place, ground.surface, ground.roads));
        ground.patches = Patches(places);
        return ground;
    }
    if (ground.patches.empty())
        return Error{.cause = "there is nothing to walk on; its areas are too narrow, or built over"};
    survey(ground, paths);
    return ground;
}

std::optional<Spot> Ground::nearest_connected_spot(Site site) const {
    std::optional<Spot> spot = surface.nearest_spot(site);
    if (!spot || !is_cut_off(*spot)) return spot;
    spot = patches.nearest_on(patches.mainland(), surface, to_point(site.at));
    spot->height = site.height;
    return spot;
}

bool Ground::has_sight(Location from, Location to) const {
    return from.layer == to.layer && !surface.buildings().has_side_near({from.at, to.at}, from.layer, 0);
}

}  // namespace townsfolk
