#include <array>

#include "graph.hpp"

namespace townsfolk {
namespace {

class OpenNodeBuilder {
public:
    OpenNodeBuilder(Graph& graph, const Network& paths, const Surface& surface)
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
            for_each_floor(side.line.to, side.layer, [&](Floor floor) {
                add_corner(side.line.to, -next.direction(), -side.line.direction(), floor, edge_margin);
            });
        }
        if (graph_.is_local) add_stepping_stones();
    }

private:
    /// The region that has room for a body at the point.
    [[nodiscard]] Index roomy_region(Point point, Floor floor) const {
        const Index region = open_.region_at(point, floor);
        if (region == no_index || surface_.buildings().contains(point, floor.layer)) return no_index;
        const bool is_tight = std::ranges::any_of(open_.rim_grid().at(point), [&](Index index) {
            const Rim& rim = open_.rims()[index];
            return rim.is_of_floor(point, floor) && rim.line.distance_to(point) < rim.margin;
        });
        return is_tight || surface_.footing_by_walls(point, floor.layer).depth < 0 ? no_index : region;
    }

    void for_each_floor(Point point, int layer, const auto& visit) const {
        if (!graph_.is_local) return visit(Floor{layer});
        for (const Index index : open_.triangles().grid().around(point, 0)) {
            const TriangleGround::Triangle& triangle = open_.triangles().all()[index];
            if (triangle.layer == layer && distance(triangle.nearest(point), point) < weld_distance)
                visit(Floor{layer, triangle.height_at(point)});
        }
    }

    /// False if there is no room for it.
    bool add_node(Point at, Floor floor, Graph::Node node) {
        node.region = roomy_region(at, floor);
        if (node.region == no_index) return false;
        node.at = to_fixed(at);
        node.layer = static_cast<std::int8_t>(floor.layer);
        node.height = Height(open_.at(at, floor).height);
        graph_.nodes.push_back(node);
        return true;
    }

    /// Along the rims and in the open, so that no link need be long.
    void add_stepping_stones() {
        constexpr double spacing = 0.6 * Graph::local_reach;
        for (const Rim& rim : open_.rims()) {
            // A wall that curves inwards has no corners, so short rims have one where they cross a line of
            // the lattice.
            const auto cell_of = [](Point point) {
                return std::pair(std::floor(point.x / spacing), std::floor(point.y / spacing));
            };
            const int count = static_cast<int>(rim.line.length() / spacing) +
                              (cell_of(rim.line.from) != cell_of(rim.line.to) ? 1 : 0);
            for (int stone = 0; stone < count; ++stone) {
                const double share = (stone + 0.5) / count;
                const Floor floor{rim.layer, rim.heights.at(share)};
                const Point inward = left_of(rim.line.direction());
                add_node_off(rim.line.at(share), inward, floor, rim.margin,
                             room_at(rim.line.at(share), {inward, inward}, floor));
            }
        }
        open_.triangles().for_each_on_lattice(spacing,
                                              [&](Point point, Floor floor) { add_node(point, floor, {}); });
    }

    void add_gates() {
        constexpr double least_spacing = 6;
        // How far along a path each node is from a gate, where that is near enough to need none of its own.
        std::vector<double> from_gate(paths_.nodes.size(), least_spacing);
        for (Index node = 0; node < count_of(paths_.nodes); ++node) {
            if (meeting_[node].empty()) continue;
            const Network::Edge& widest = paths_.edges[std::ranges::max(
                meeting_[node], {}, [&](Index edge) { return std::pair(paths_.edges[edge].width, edge); })];
            Graph::Node gate{.at = graph_.nodes[node].at,
                             .mouth = static_cast<float>(widest.width / 2),
                             .height = graph_.nodes[node].height};
            if (!find_region(node, gate)) {
                add_gate_beside(node, widest);
                continue;
            }
            bool at_rim = meeting_[node].size() == 1;
            for (const Index index : meeting_[node]) {
                const Network::Edge& edge = paths_.edges[index];
                const Segment line = paths_.line(edge);
                at_rim = at_rim || edge.layer != gate.layer ||
                         roomy_region(paths_.nodes[edge.other_end(node)],
                                      {gate.layer, paths_.heights[edge.other_end(node)]}) == no_index;
                if (surface_.is_clear(line, {gate.layer, paths_.heights[edge.from]})) {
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
            gate.region = roomy_region(paths_.nodes[node], {layer, paths_.heights[node]});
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
        const Floor floor{edge.layer, paths_.heights[node]};
        const Rim* mouth = nullptr;
        double least = edge.width / 2 + weld_distance;
        for (const Index index : open_.rim_grid().around(point, least)) {
            const Rim& rim = open_.rims()[index];
            if (!rim.is_mouth || rim.layer != edge.layer || rim.line.distance_to(point) >= least ||
                !is_same_floor(rim.heights.at(rim.line.nearest_share(point)), floor.height))
                continue;
            least = rim.line.distance_to(point);
            mouth = &rim;
        }
        if (mouth == nullptr) return;
        const double jamb = std::min(0.5, 0.5 / mouth->line.length());
        const Point inside = mouth->line.at(std::clamp(mouth->line.nearest_share(point), jamb, 1 - jamb)) +
                             left_of(mouth->line.direction()) * 0.5;
        if (!surface_.is_clear({point, inside}, floor) ||
            !add_node(
                inside, floor,
                {.at = {}, .mouth = static_cast<float>(std::min(edge.width, mouth->line.length()) / 2)}))
            return;
        graph_.nodes[node].mouth = static_cast<float>(edge.width / 2);
        graph_.connect(node, count_of(graph_.nodes) - 1, Graph::straight_on(edge.layer));
    }

    void add_rim_corners() {
        for (const Rim& rim : open_.rims()) {
            const Floor floor{rim.layer, rim.heights.to};
            bool goes_on = false;
            for (const Index index : open_.rim_grid().around(rim.line.to, 0)) {
                const Rim& next = open_.rims()[index];
                if (next.layer != rim.layer ||
                    distance(rim.line.to, next.line.from) > (graph_.is_local ? 0.005 : weld_distance) ||
                    !is_same_floor(floor.height, next.heights.from))
                    continue;
                goes_on = true;
                add_corner(rim.line.to, rim.line.direction(), next.line.direction(), floor, rim.margin);
            }
            if (graph_.is_local) add_loose_ends(rim, goes_on);
        }
    }

    /// Where a ledge dwindles to a step, its rim just ends. Beside a ramp, that is walked round from below.
    void add_loose_ends(const Rim& rim, bool goes_on) {
        const Point along = rim.line.direction();
        if (!goes_on) add_corner(rim.line.to, along, -along, {rim.layer, rim.heights.to}, rim.margin);
        const bool is_led_to = std::ranges::any_of(open_.rim_grid().at(rim.line.from), [&](Index index) {
            const Rim& before = open_.rims()[index];
            return distance(before.line.to, rim.line.from) <= 0.005 &&
                   is_same_floor(before.heights.to, rim.heights.from);
        });
        if (!is_led_to) add_corner(rim.line.from, -along, along, {rim.layer, rim.heights.from}, rim.margin);
    }

    void add_corner(Point corner, Point before, Point after, Floor floor, double margin) {
        std::array<Point, 2> outward;
        const std::size_t count = ways_round_corner(before, after, outward);
        if (count == 0) return;
        const double room = room_at(corner, {left_of(before), left_of(after)}, floor);
        for (const Point way : std::span(outward).first(count))
            add_node_off(corner, way, floor, margin, room);
    }

    /// The metres from a point of the edge to the nearest rim that lies across the ground from it. A shrunk
    /// mesh has narrow passages, and a node that stood farther out than the middle could not see along one.
    [[nodiscard]] double room_at(Point point, const std::array<Point, 2>& inward, Floor floor) const {
        double room = Polygons::reach;
        for (const Index index : graph_.is_local ? open_.rim_grid().at(point) : std::span<const Index>{}) {
            const Rim& rim = open_.rims()[index];
            const Point way = rim.line.nearest(point) - point;
            const double away = length(way);
            if (away > 0.01 && away < room && !rim.is_mouth &&
                std::max(dot(way, inward[0]), dot(way, inward[1])) > 0.5 * away &&
                rim.is_of_floor(point, floor))
                room = away;
        }
        return room;
    }

    void add_node_off(Point corner, Point outward, Floor floor, double margin, double room) {
        const double tightest = 1.1 * margin;
        for (const double clearance : {std::clamp(room / 2.2, tightest, 0.35), tightest}) {
            const Point at = corner + outward * clearance;
            if (!add_node(at, floor, {})) continue;
            // Half the room beyond is left to those rounding the corner opposite.
            Point leeway = unit(outward) * 1.5;
            while (length(leeway) > 0.1 && !surface_.is_clear({at, at + leeway * 2.5}, floor))
                leeway = leeway * 0.5;
            graph_.nodes.back().leeway =
                to_vec(leeway) * (graph_.is_local && length(leeway) <= 0.1 ? 0.0F : 1.0F);
            return;
        }
    }

    Graph& graph_;
    const Network& paths_;
    const Surface& surface_;
    const OpenGround& open_;
    Lists<Index> meeting_;
};

}  // namespace

/// Only a corner that juts into the ground bends a shortest route.
std::size_t ways_round_corner(Point before, Point after, std::array<Point, 2>& outward) {
    if (cross(before, after) > -1e-3 && dot(before, after) > -0.99) return 0;
    if (dot(before, after) > -0.2) {
        outward[0] = (left_of(before) + left_of(after)) * (1 / (1 + dot(before, after)));
        return 1;
    }
    outward = {left_of(before) + before, left_of(after) - after};
    return 2;
}

void add_open_nodes(Graph& graph, const Network& paths, const Surface& surface) {
    if (!surface.open().empty()) OpenNodeBuilder(graph, paths, surface).build();
}

}  // namespace townsfolk
