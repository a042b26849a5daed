#include "ground.hpp"

#include "archive.hpp"
#include "faces.hpp"
#include "level_heights.hpp"
#include "level_order.hpp"
#include "path_generation.hpp"
#include "place_fitting.hpp"
#include "text.hpp"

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
            const Incline rise{paths.height_near(edge, first), paths.height_near(edge, last)};
            areas.push_back({.outline = {first - side, last - side, last + side, first + side},
                             .layer = edge.layer,
                             .heights = {rise.from, rise.to, rise.to, rise.from}});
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
    for (Rim rim : ground.surface.open().rims()) hasher(rim.line.from, rim.layer);
    for (CrossingInfo crossing : ground.crossings) hasher(crossing.from, crossing.to, crossing.layer);
    for (Gate gate : ground.gates) hasher(gate.id, gate.from.at, gate.to.at, gate.from.height);
    for (OffMeshLink link : ground.links) hasher(link.id, link.seconds, link.capacity, link.host_answers);
    if (!ground.surface.has_heights()) return hasher.hash();
    for (Graph::Node node : ground.graph.nodes) hasher(node.height);
    for (TriangleGround::Triangle triangle : ground.surface.open().triangles().all())
        hasher(triangle.first, triangle.height, triangle.slope);
    return hasher.hash();
}

/// It cuts the paths for the graph as well, which takes the open ground.
Surface surface_of(const Level& level, Network& paths, Polygons buildings, Ground::Order order) {
    std::vector<Area> open = level.areas;
    cut_at_buildings(paths, buildings, open);
    const bool is_raised = has_heights(level);
    Polygons areas = is_raised ? Polygons() : Polygons(open);
    TriangleGround triangles = is_raised ? triangles_of(level.mesh, open) : TriangleGround();
    const PartsInTheOpen open_parts = [&](const Network::Edge& edge, double clearance) {
        return triangles.empty()
                   ? areas.parts_inside(paths.line(edge), edge.layer, clearance)
                   : triangles.parts_inside(paths.line(edge), paths.incline(edge), edge.layer, clearance);
    };
    cut_for_graph(paths, open_parts, buildings);
    // Saves of format 1 go by the numbers that edges had without these.
    if (order == Ground::Order::by_shape) cut_at_doorways(paths, open_parts);
    cut_at_links(paths, level.links);
    return {paths, is_raised ? OpenGround(std::move(triangles), paths) : OpenGround(std::move(areas), paths),
            std::move(buildings), is_raised};
}

/// `listed` has them as the user does, for messages.
Status land_links(std::span<OffMeshLink> links, std::span<const OffMeshLink> listed, const Surface& surface) {
    for (OffMeshLink& link : links) {
        for (Location* const end : {&link.from, &link.to}) {
            const auto spot = surface.nearest_spot(Site::of(*end), farthest_link_end);
            // Without a height of its own, it is on whatever ground is there.
            const bool is_in_the_air = spot && surface.has_heights() && end->height != 0 &&
                                       std::abs(spot->height.metres() - end->height) > farthest_link_end;
            if (spot && !surface.is_hosts() && !is_in_the_air) {
                *end = spot->site().location();
                continue;
            }
            const auto index = static_cast<std::size_t>(std::ranges::find(listed, link.id, &OffMeshLink::id) -
                                                        listed.begin());
            return Error{
                .place = item_name("links", index) + (end == &link.from ? ".from" : ".to"),
                .cause = to_text(end->at) +
                         (end->height == 0 ? "" : ", at a height of " + to_text(end->height) + " m,") +
                         " has no ground within " + to_text(farthest_link_end) + " m"};
        }
    }
    return {};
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
                 ground.surface.strips_near(line.at(0.5), line.length() / 2,
                                            {path.layer, path.heights.empty() ? 0 : path.heights[point]})) {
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
    Ground ground;
    ground.keep = level.keep;
    ground.terrains = level.terrains;
    ground.gates = level.gates;
    ground.links = level.links;
    ground.walls = Walls(level.mesh);
    ground.has_mesh = !level.mesh.triangles.empty();
    ground.surface = surface_of(level, paths, std::move(buildings), order);
    if (ground.surface.is_hosts() && !level.mesh.triangles.empty())
        return Error{.place = "mesh",
                     .cause =
                         "there is nothing to walk on: every triangle is too steep or has no area. Is the "
                         "height the third number?"};
    if (const Status landed = land_links(ground.links, given.links, ground.surface); !landed)
        return landed.error();
    ground.graph = build_graph(paths, ground.surface, ground.links);
    ground.landmarks = RouteLandmarks(ground.graph);
    ground.islands = Islands(ground.graph, ground.surface, count_of(ground.graph.links));
    ground.patches = Patches(ground.graph, ground.surface, ground.islands);
    for (const Road& road : level.roads) {
        for (std::size_t i = 1; i < road.points.size(); ++i)
            ground.roads.push_back({road.points[i - 1], road.points[i]});
    }
    ground.carriageways = Carriageways(level.roads);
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
        return Error{.place = level.mesh.triangles.empty() ? "" : "mesh",
                     .cause = "there is nothing to walk on; its areas are too narrow, or built over"};
    choose_peopled_ground(ground, level);
    survey(ground, paths);
    return ground;
}

std::optional<Spot> Ground::nearest_connected_spot(Site site) const {
    std::optional<Spot> spot = surface.nearest_spot(site);
    if (!spot || !is_cut_off(*spot)) return spot;
    return patches.nearest_on(patches.mainland(), surface, site);
}

bool Ground::is_walled_off(Location from, Location to) const {
    return surface.buildings().has_side_near({from.at, to.at}, from.layer, 0) || walls.hide(from, to);
}

}  // namespace townsfolk
