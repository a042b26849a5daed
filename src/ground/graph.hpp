#pragma once

#include <vector>

#include <array>
#include <functional>
#include "layers.hpp"
#include "surface.hpp"

namespace townsfolk {

/// How far from the ground the end of an off-mesh link may be given, in metres.
inline constexpr double farthest_link_end = 3;

/// The ways between points that routes are made of.
struct Graph {
    struct Node {
        Fixed at;
        /// At a corner in open ground, how far out from it people may also pass.
        Vec2 leeway{};
        /// Where a path meets open ground, half the path's width; otherwise 0.
        float mouth = 0;
        /// Set for the nodes of open ground, between which people walk straight.
        Index region = no_index;
        std::int8_t layer = 0;
        Height height{};

        [[nodiscard]] Site site() const { return {at, layer, height}; }
        [[nodiscard]] Spot spot() const { return {at, region, no_index, layer, height}; }
    };

    /// One direction of a path edge, or of a straight line over open ground.
    struct alignas(64) Link {
        Fixed start;
        Vec2 direction;
        float length = 0;
        /// How far to each side of the centre line a body's centre may go, all the way along.
        float left = 0;
        float right = 0;
        /// Its layer, and near a ramp's foot the layer that it leads to.
        LayerSet layers = 0;
        Index to = 0;
        float width = 0;
        /// Where three or more paths meet at its start or its end, half the width of the widest; otherwise 0.
        float junction_behind = 0;
        float junction_ahead = 0;
        /// For the first link of a crossing, the metres from its start to the kerb; otherwise 0.
        float kerb = 0;
        /// At its start, and the gain for each metre along.
        float height = 0;
        float slope = 0;
        std::int8_t layer = 0;
        PathKind kind = PathKind::pavement;
        bool is_on_open_ground = false;
        /// Its slope in hundredths; for steps, at least that of the gentlest stairs.
        std::int8_t grade = 0;

        /// Metres by which a body may be beyond its side.
        static constexpr float rounding = 0.004F;

        [[nodiscard]] float height_at(float along) const {
            return height + slope * std::clamp(along, 0.0F, length);
        }

        /// Whether a body's centre may surely be there. It spares most searches of the surface.
        [[nodiscard]] TOWNSFOLK_INLINE bool holds(float along, float aside) const {
            const float beyond = std::max(-along, along - length);
            return beyond <= 0 ? std::min(left - aside, right + aside) + rounding >= 0
                               : square(beyond) + square(aside) < square(std::min(left, right));
        }
        [[nodiscard]] bool holds(Fixed point, int on_layer) const {
            const Vec2 way = offset(start, point);
            return on_layer == layer && holds(dot(way, direction), cross(direction, way));
        }
    };

    /// A link that leaves a node, with all that a search needs to pass it over.
    struct Exit {
        Index link = 0;
        Index to = 0;
        /// In metres of level walking, with nobody about.
        float least_cost = 0;
    };

    std::vector<Node> nodes;
    /// In pairs of opposite direction. Pair `n` is path edge `n`; those over open ground come after, and
    /// last a pair for each of the level's off-mesh links.
    std::vector<Link> links;
    Lists<Exit> links_from;
    Lists<Index> nodes_in_region;
    ShapeGrid node_grid{local_reach / 2};
    Index first_off_mesh = 0;
    /// Among triangles there is a node in view from everywhere within so many metres, and no link is longer.
    static constexpr float local_reach = 20;
    bool is_local = false;

    /// The number of the level's off-mesh link that it is, or `no_index`. It takes `no_index` too.
    [[nodiscard]] Index off_mesh_of(Index link) const {
        return link >= first_off_mesh && link != no_index ? (link - first_off_mesh) / 2 : no_index;
    }
    /// Whether it is the few steps from a path to the end of an off-mesh link.
    [[nodiscard]] bool leads_off_mesh(Index link) const {
        return links[link].is_on_open_ground && nodes[links[link].to].region == no_index &&
               off_mesh_of(links_from[links[link].to].back().link) != no_index;
    }
    /// Whether `test` holds for a node of its region that a spot may have to walk straight to.
    bool any_node_for(const Spot& spot, const auto& test) const {
        if (!is_local) return std::ranges::any_of(nodes_in_region[spot.region], test);
        return node_grid.any_along({to_point(spot.at), to_point(spot.at)}, local_reach, [&](Index node) {
            return nodes[node].region == spot.region && may_walk(spot.site(), nodes[node].site()) &&
                   test(node);
        });
    }
    /// False if two sites among triangles are too far apart for one link, or too steeply.
    static bool may_walk(Site from, Site to) {
        const float metres = distance(from, to);
        return metres <= local_reach &&
               std::abs(from.height.metres() - to.height.metres()) <= 1 + 1.2F * metres;
    }

    /// What a metre of it counts for.
    static float effort_on(const Link& link) {
        // The same both ways, as the landmarks need.
        const float climbing =
            link.slope == 0 ? 1 : 2 / (share_of_pace_on(link.slope) + share_of_pace_on(-link.slope));
        return std::max(climbing, link.kind == PathKind::steps      ? 1.5F
                                  : link.kind == PathKind::crossing ? 1.3F
                                                                    : 1);
    }

    static constexpr Index reverse(Index link) { return link ^ 1U; }
    static constexpr Index strip_of(Index link) { return link / 2; }
    static constexpr Index link_along(Index strip) { return strip * 2; }

    /// For `connect`, over open ground.
    static Link straight_on(int layer) {
        return {.start = {},
                .direction = {},
                .layers = layer_bit(layer),
                .layer = static_cast<std::int8_t>(layer),
                .is_on_open_ground = true};
    }
    /// Adds both directions. `pattern` gives all but their ends.
    void connect(Index from, Index to, const Link& pattern);
};

/// The parts of a path edge that are in open ground, or within so many metres of it.
using PartsInTheOpen = std::function<std::vector<Interval>(const Network::Edge&, double clearance)>;

/// Cuts paths so that each edge is short, and is alike in its surroundings all the way along.
void cut_for_graph(Network& paths, const PartsInTheOpen& open_parts, const Polygons& buildings);

/// Makes a node beside each narrow mouth of open ground, such as a doorway, that `cut_for_graph` passes over.
void cut_at_doorways(Network& paths, const PartsInTheOpen& open_parts);

/// Makes a node beside each end of a link that is on a path.
void cut_at_links(Network& paths, std::span<const OffMeshLink> links);

/// The ends of `links` must be on the ground.
Graph build_graph(const Network& paths, const Surface& surface, std::span<const OffMeshLink> links);

/// Adds nodes at the corners of open ground and where paths meet it.
void add_open_nodes(Graph& graph, const Network& paths, const Surface& surface);

/// Links the nodes of open ground that see each other.
void link_open_nodes(Graph& graph, const Surface& surface);

/// Where to stand off a corner that juts into the ground, for each metre of clearance. The ground is on the
/// left of `before` and `after`, which are unit vectors. It returns how many of `outward` it has filled.
std::size_t ways_round_corner(Point before, Point after, std::array<Point, 2>& outward);

}  // namespace townsfolk
