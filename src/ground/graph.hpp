#pragma once

#include <vector>

#include "layers.hpp"
#include "surface.hpp"

namespace townsfolk {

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
    };

    /// One direction of a path edge, or of a straight line over open ground.
    struct Link {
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
        std::int8_t layer = 0;
        PathKind kind = PathKind::pavement;
        bool is_on_open_ground = false;

        /// Whether a body's centre may surely be there. It spares most searches of the surface.
        [[nodiscard]] TOWNSFOLK_INLINE bool holds(float along, float aside) const {
            constexpr float rounding = 0.004F;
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
    /// In pairs of opposite direction. Pair `n` is path edge `n`; those over open ground come after.
    std::vector<Link> links;
    Lists<Exit> links_from;
    Lists<Index> nodes_in_region;

    /// What a metre of it counts for.
    static float effort_on(const Link& link) {
        return link.kind == PathKind::steps ? 1.5F : link.kind == PathKind::crossing ? 1.3F : 1;
    }

    static constexpr Index reverse(Index link) { return link ^ 1U; }
    static constexpr Index strip_of(Index link) { return link / 2; }
    static constexpr Index link_along(Index strip) { return strip * 2; }

    /// Adds both directions. `like` gives all but their ends.
    void connect(Index from, Index to, Link like);
};

/// Cuts paths so that each edge is short, and is alike in its surroundings all the way along.
void cut_for_graph(Network& paths, const Polygons& areas, const Polygons& buildings);

Graph build_graph(const Network& paths, const Surface& surface);

/// Adds nodes at the corners of open ground and where paths meet it, and links those that see each other.
void add_open_ground(Graph& graph, const Network& paths, const Surface& surface);

}  // namespace townsfolk
