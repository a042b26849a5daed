#include <array>
#include <set>

#include "graph.hpp"

namespace townsfolk {
namespace {

class OpenGraphBuilder {
public:
    OpenGraphBuilder(Graph& graph, const Network& paths, const Surface& surface)
        : graph_(graph),
          paths_(paths),
          surface_(surface),
          open_(surface.open()),
          meeting_(paths.edges_by_node()) {}

    void build() {
        add_gates();
        add_rim_corners();
        for (const Polygons::Side& side : surface_.buildings().sides()) {
            const Segment& next = surface_.buildings().sides()[side.next].line;
            // Walked backwards, a building's sides have the ground on their left, like rims.
            add_corner(side.line.to, -next.direction(), -side.line.direction(), side.layer);
        }
        std::vector<Lists<Index>::Entry> members;
        for (Index node = 0; node < count_of(graph_.nodes); ++node) {
            if (graph_.nodes[node].region != no_index) members.emplace_back(graph_.nodes[node].region, node);
        }
        graph_.nodes_in_region = {open_.areas().count(), members};
        for (const auto& member : members) link_to_neighbours(member.second);
    }

private:
    /// The region that has room for a body at the point.
    [[nodiscard]] Index roomy_region(Point point, int layer) const {
        const Index region = open_.region_at(point, layer);
        if (region == no_index || surface_.buildings().contains(point, layer)) return no_index;
        const bool is_tight = std::ranges::any_of(open_.rim_grid().at(point), [&](Index index) {
            return open_.rims()[index].layer == layer &&
                   open_.rims()[index].line.distance_to(point) < edge_margin;
        });
        return is_tight || surface_.footing_by_walls(point, layer).depth < 0 ? no_index : region;
    }

    void connect(Index from, Index to, int layer) {
        if (!linked_.emplace(std::min(from, to), std::max(from, to)).second) return;
        graph_.connect(from, to,
                       {.start = {},
                        .direction = {},
                        .layers = layer_bit(layer),
                        .layer = static_cast<std::int8_t>(layer),
                        .is_on_open_ground = true});
    }

    void add_gates() {
        constexpr double least_spacing = 6;
        // How far along a path each node is from a gate, where that is near enough to need none of its own.
        std::vector<double> from_gate(paths_.nodes.size(), least_spacing);
        for (Index node = 0; node < count_of(paths_.nodes); ++node) {
            if (meeting_[node].empty()) continue;
            const Network::Edge& widest = paths_.edges[std::ranges::max(
                meeting_[node], {}, [&](Index edge) { return std::pair(paths_.edges[edge].width, edge); })];
            Graph::Node gate{.at = graph_.nodes[node].at, .mouth = static_cast<float>(widest.width / 2)};
            if (!find_region(node, gate)) {
                add_gate_beside(node, widest);
                continue;
            }
            bool at_rim = meeting_[node].size() == 1;
            for (const Index index : meeting_[node]) {
                const Network::Edge& edge = paths_.edges[index];
                const Segment line = paths_.line(edge);
                at_rim = at_rim || edge.layer != gate.layer ||
                         roomy_region(paths_.nodes[edge.other_end(node)], gate.layer) == no_index;
                if (surface_.is_clear(line, gate.layer)) {
                    from_gate[node] =
                        std::min(from_gate[node], from_gate[edge.other_end(node)] + line.length());
                }
            }
            if (!at_rim && from_gate[node] < least_spacing) continue;
            from_gate[node] = 0;
            graph_.nodes[node] = gate;
        }
    }

    /// Steps that end in an area one layer up or down lead into it, as there is no path's end to meet.
    bool find_region(Index node, Graph::Node& gate) {
        const auto is_in = [&](int layer) {
            gate.region = roomy_region(paths_.nodes[node], layer);
            gate.layer = static_cast<std::int8_t>(layer);
            return gate.region != no_index;
        };
        if (std::ranges::any_of(meeting_[node], [&](Index edge) { return is_in(paths_.edges[edge].layer); }))
            return true;
        const Index only = meeting_[node][0];
        const Network::Edge& edge = paths_.edges[only];
        if (meeting_[node].size() > 1 || edge.kind != PathKind::steps) return false;
        if (!is_in(edge.layer - 1) && !is_in(edge.layer + 1)) return false;
        graph_.links[Graph::link_along(only)].layers |= layer_bit(gate.layer);
        graph_.links[Graph::reverse(Graph::link_along(only))].layers |= layer_bit(gate.layer);
        return true;
    }

    /// For a node whose path touches open ground that its centre line stays out of.
    void add_gate_beside(Index node, const Network::Edge& edge) {
        const Point point = paths_.nodes[node];
        const OpenGround::Rim* mouth = nullptr;
        double least = edge.width / 2 + weld_distance;
        for (const Index index : open_.rim_grid().around(point, least)) {
            const OpenGround::Rim& rim = open_.rims()[index];
            if (!rim.is_mouth || rim.layer != edge.layer || rim.line.distance_to(point) >= least) continue;
            least = rim.line.distance_to(point);
            mouth = &rim;
        }
        if (mouth == nullptr) return;
        const double jamb = std::min(0.5, 0.5 / mouth->line.length());
        const Point inside = mouth->line.at(std::clamp(mouth->line.nearest_share(point), jamb, 1 - jamb)) +
                             left_of(mouth->line.direction()) * 0.5;
        const Index region = roomy_region(inside, edge.layer);
        if (region == no_index || !surface_.is_clear({point, inside}, edge.layer)) return;
        graph_.nodes[node].mouth = static_cast<float>(edge.width / 2);
        graph_.nodes.push_back({.at = to_fixed(inside),
                                .mouth = static_cast<float>(std::min(edge.width, mouth->line.length()) / 2),
                                .region = region,
                                .layer = static_cast<std::int8_t>(edge.layer)});
        connect(node, count_of(graph_.nodes) - 1, edge.layer);
    }

    void add_rim_corners() {
        for (const OpenGround::Rim& rim : open_.rims()) {
            for (const Index index : open_.rim_grid().around(rim.line.to, 0)) {
                const OpenGround::Rim& next = open_.rims()[index];
                if (next.layer != rim.layer || distance(rim.line.to, next.line.from) > weld_distance)
                    continue;
                add_corner(rim.line.to, rim.line.direction(), next.line.direction(), rim.layer);
            }
        }
    }

    /// Only a corner that juts into the ground bends a shortest route.
    void add_corner(Point corner, Point before, Point after, int layer) {
        if (cross(before, after) > -1e-3 && dot(before, after) > -0.99) return;
        if (dot(before, after) > -0.2) {
            add_node_off(corner, (left_of(before) + left_of(after)) * (1 / (1 + dot(before, after))), layer);
        } else {
            add_node_off(corner, left_of(before) + before, layer);
            add_node_off(corner, left_of(after) - after, layer);
        }
    }

    void add_node_off(Point corner, Point outward, int layer) {
        for (const double clearance : {0.35, 1.1 * edge_margin}) {
            const Point at = corner + outward * clearance;
            const Index region = roomy_region(at, layer);
            if (region == no_index) continue;
            // Half the room beyond is left to those rounding the corner opposite.
            Point leeway = unit(outward) * 1.5;
            while (length(leeway) > 0.1 && !surface_.is_clear({at, at + leeway * 2.5}, layer))
                leeway = leeway * 0.5;
            graph_.nodes.push_back({.at = to_fixed(at),
                                    .leeway = to_vec(leeway),
                                    .region = region,
                                    .layer = static_cast<std::int8_t>(layer)});
            return;
        }
    }

    /// Links the nearest visible node in each direction (a Yao graph). That keeps routes within about
    /// 1 % of the shortest with few links, and walkers cut the remaining corners themselves.
    void link_to_neighbours(Index node) {
        constexpr int directions = 32;
        constexpr int most_tries = 24;
        const Graph::Node from = graph_.nodes[node];
        std::array<std::vector<std::pair<float, Index>>, directions> wedges;
        for (const Index other : graph_.nodes_in_region[from.region]) {
            const Vec2 way = offset(from.at, graph_.nodes[other].at);
            if (other == node) continue;
            const auto wedge =
                static_cast<std::size_t>(bearing_order(to_point(way)) * directions / 4) % directions;
            wedges[wedge].emplace_back(dot(way, way), other);
        }
        for (auto& wedge : wedges) {
            const auto last = wedge.begin() + std::min<std::ptrdiff_t>(most_tries, std::ssize(wedge));
            std::partial_sort(wedge.begin(), last, wedge.end());
            const auto seen = std::find_if(wedge.begin(), last, [&](const auto& other) {
                return surface_.is_clear({to_point(from.at), to_point(graph_.nodes[other.second].at)},
                                         from.layer);
            });
            if (seen != last) connect(node, seen->second, from.layer);
        }
    }

    Graph& graph_;
    const Network& paths_;
    const Surface& surface_;
    const OpenGround& open_;
    Lists<Index> meeting_;
    std::set<std::pair<Index, Index>> linked_;
};

}  // namespace

void add_open_ground(Graph& graph, const Network& paths, const Surface& surface) {
    if (surface.open().areas().count() > 0) OpenGraphBuilder(graph, paths, surface).build();
}

}  // namespace townsfolk
