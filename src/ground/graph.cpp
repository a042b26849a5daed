#include "graph.hpp"

namespace townsfolk {
namespace {

/// People within this many metres of a change of layer see those on both.
constexpr double landing = 2;

void add_even_cuts(std::vector<double>& cuts, Interval part, double length, double spacing) {
    const int pieces = 1 + static_cast<int>((part.to - part.from) * length / spacing);
    for (int i = 1; i < pieces; ++i) cuts.push_back(part.from + (part.to - part.from) * i / pieces);
}

std::vector<LayerSet> layers_by_node(const Network& paths) {
    std::vector<LayerSet> layers(paths.nodes.size());
    for (const Network::Edge& edge : paths.edges) {
        layers[edge.from] |= layer_bit(edge.layer);
        layers[edge.to] |= layer_bit(edge.layer);
    }
    return layers;
}

void narrow_to_walls(Graph::Link& link, const Segment& line, const Polygons& buildings) {
    const Point along = line.direction();
    const double reach = link.width / 2;
    for (const Index index : buildings.side_grid().along(line, std::max(0.0, reach - Polygons::reach))) {
        const Polygons::Side& side = buildings.sides()[index];
        if (side.layer != link.layer || !come_within(line, side.line, reach)) continue;
        const auto room = static_cast<float>(
            std::max(0.0, std::min({line.distance_to(side.line.from), line.distance_to(side.line.to),
                                    side.line.distance_to(line.from), side.line.distance_to(line.to)}) -
                              edge_margin));
        const Interval near = part_within(side.line, line, reach).value_or(Interval{});
        for (const double share : {near.from, near.to}) {
            float& limit = cross(along, side.line.at(share) - line.from) > 0 ? link.left : link.right;
            limit = std::min(limit, room);
        }
    }
}

void mark_junctions(Graph& graph) {
    for (Index node = 0; node < count_of(graph.nodes); ++node) {
        int paths = 0;
        float widest = 0;
        for (const Graph::Exit& exit : graph.links_from[node]) {
            if (graph.links[exit.link].is_on_open_ground) continue;
            ++paths;
            widest = std::max(widest, graph.links[exit.link].width);
        }
        if (paths < 3) continue;
        for (const Graph::Exit& exit : graph.links_from[node]) {
            graph.links[exit.link].junction_behind = widest / 2;
            graph.links[Graph::reverse(exit.link)].junction_ahead = widest / 2;
        }
    }
}

Index add_link_end(Graph& graph, const Surface& surface, Location end) {
    const Spot spot = surface.nearest_spot(Site::of(end)).value_or(Spot{});
    const Index node = count_of(graph.nodes);
    graph.nodes.push_back({.at = spot.at,
                           .region = spot.region,
                           .layer = spot.layer,
                           .height = surface.has_heights() ? spot.height : Height{}});
    if (spot.strip == no_index) return node;
    const Index along = Graph::link_along(spot.strip);
    const Index beside =
        std::ranges::min({graph.links[along].to, graph.links[Graph::reverse(along)].to}, {},
                         [&](Index other) { return length(offset(spot.at, graph.nodes[other].at)); });
    graph.connect(beside, node, Graph::straight_on(spot.layer));
    return node;
}

}  // namespace

void Graph::connect(Index from, Index to, const Link& pattern) {
    Link like = pattern;
    for (int way = 0; way < 2; ++way) {
        const Point span = to_point(nodes[to].at) - to_point(nodes[from].at);
        like.start = nodes[from].at;
        like.direction = to_vec(unit(span));
        like.length = static_cast<float>(length(span));
        like.to = to;
        like.height = nodes[from].height.metres();
        like.slope = (nodes[to].height.metres() - like.height) / std::max(0.01F, like.length);
        // Steps with no heights may go up or down, and count as usual stairs.
        const float steps = std::abs(like.slope) < 0.01F
                                ? -0.58F
                                : std::copysign(std::max(0.35F, std::abs(like.slope)), like.slope);
        like.grade = grade_of(like.kind == PathKind::steps ? steps : like.slope);
        links.push_back(like);
        std::swap(from, to);
        std::swap(like.left, like.right);
    }
}

void cut_for_graph(Network& paths, const PartsInTheOpen& open_parts, const Polygons& buildings) {
    constexpr double longest_edge = 120;
    constexpr double gate_spacing = 6;
    const std::vector<LayerSet> layers = layers_by_node(paths);
    paths.split([&](const Network::Edge& edge) {
        const Segment line = paths.line(edge);
        const double length = line.length();
        const double metre = 1 / length;
        std::vector<double> cuts;
        add_even_cuts(cuts, {}, length, longest_edge);
        if (length > 2 * landing && layers[edge.from] != layer_bit(edge.layer))
            cuts.push_back(landing * metre);
        if (length > 2 * landing && layers[edge.to] != layer_bit(edge.layer))
            cuts.push_back(1 - landing * metre);

        // A wall narrows a whole edge, so keep the rest of a long one apart from it.
        for (const Interval part : buildings.parts_inside(line, edge.layer, edge.width / 2 - 0.25)) {
            if (part.from > 4 * metre) cuts.push_back(part.from - metre);
            if (part.to < 1 - 4 * metre) cuts.push_back(part.to + metre);
        }
        for (const Interval part : open_parts(edge, 0)) {
            const double inward = std::min(0.5 * metre, (part.to - part.from) / 2);
            if (part.from > 0) cuts.push_back(part.from + inward);
            if (part.to < 1) cuts.push_back(part.to - inward);
        }
        for (const Interval part : open_parts(edge, edge.width / 2 + weld_distance)) {
            const double metres = (part.to - part.from) * length;
            if (metres > edge.width + 1)
                add_even_cuts(cuts, part, length, std::min(gate_spacing, 0.9 * metres));
        }
        return cuts;
    });
}

void cut_at_doorways(Network& paths, const PartsInTheOpen& open_parts) {
    paths.split([&](const Network::Edge& edge) {
        std::vector<double> cuts;
        for (const Interval part : open_parts(edge, edge.width / 2 + weld_distance)) {
            const auto lies_in_it = [&](Interval inside) {
                return inside.from < part.to && inside.to > part.from;
            };
            if (part.from > 0 && part.to < 1 && std::ranges::none_of(open_parts(edge, 0), lies_in_it))
                cuts.push_back((part.from + part.to) / 2);
        }
        return cuts;
    });
}

void cut_at_links(Network& paths, std::span<const OffMeshLink> links) {
    if (links.empty()) return;
    std::vector<Location> ends;
    ShapeGrid grid;
    for (const OffMeshLink& link : links) ends.insert(ends.end(), {link.from, link.to});
    for (Index end = 0; end < count_of(ends); ++end) grid.add(end, Box{ends[end].at, ends[end].at});
    grid.finish();
    paths.split([&](const Network::Edge& edge) {
        const Segment line = paths.line(edge);
        const double reach = edge.width / 2 + farthest_link_end;
        std::vector<double> cuts;
        for (const Index end : grid.along(line, reach)) {
            if (line.distance_to(ends[end].at) <= reach) cuts.push_back(line.nearest_share(ends[end].at));
        }
        return cuts;
    });
}

Graph build_graph(const Network& paths, const Surface& surface, std::span<const OffMeshLink> links) {
    Graph graph;
    graph.is_local = !surface.open().triangles().empty();
    for (Index node = 0; node < count_of(paths.nodes); ++node)
        graph.nodes.push_back({.at = to_fixed(paths.nodes[node]), .height = Height(paths.heights[node])});

    std::vector<LayerSet> layers = layers_by_node(paths);
    const std::vector<LayerSet> at_node = layers;
    for (const Network::Edge& edge : paths.edges) {
        if (paths.line(edge).length() > 0.5 * landing) continue;
        layers[edge.from] |= at_node[edge.to];
        layers[edge.to] |= at_node[edge.from];
    }
    for (const Network::Edge& edge : paths.edges) {
        const auto usable = static_cast<float>(usable_half_width(edge.width));
        Graph::Link link{.start = {},
                         .direction = {},
                         .left = usable,
                         .right = usable,
                         .layers = layers[edge.from] | layers[edge.to],
                         .width = static_cast<float>(edge.width),
                         .layer = static_cast<std::int8_t>(edge.layer),
                         .kind = edge.kind};
        narrow_to_walls(link, paths.line(edge), surface.buildings());
        graph.connect(edge.from, edge.to, link);
        graph.nodes[edge.from].layer = graph.nodes[edge.to].layer = link.layer;
    }
    add_open_nodes(graph, paths, surface);
    std::vector<Index> ends;
    for (const OffMeshLink& link : links)
        ends.insert(ends.end(),
                    {add_link_end(graph, surface, link.from), add_link_end(graph, surface, link.to)});
    link_open_nodes(graph, surface);
    graph.first_off_mesh = count_of(graph.links);
    for (std::size_t end = 0; end < ends.size(); end += 2)
        graph.connect(ends[end], ends[end + 1], Graph::straight_on(0));

    std::vector<Lists<Graph::Exit>::Entry> exits;
    for (Index link = 0; link < count_of(graph.links); ++link) {
        const Graph::Link& way = graph.links[link];
        const Index from = graph.links[Graph::reverse(link)].to;
        const Index off_mesh = graph.off_mesh_of(link);
        // The time that it takes, as a walk; and a little for the trouble.
        const float cost = off_mesh == no_index ? way.length * Graph::effort_on(way)
                                                : static_cast<float>(mean_pace * links[off_mesh].seconds) + 2;
        exits.emplace_back(from, Graph::Exit{link, way.to, cost});
    }
    graph.links_from = {count_of(graph.nodes), exits};
    mark_junctions(graph);
    return graph;
}

}  // namespace townsfolk
