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
        bool is_open = false;
    };

    std::vector<Node> nodes;
    /// In pairs of opposite direction. Pair `n` is path edge `n`; those over open ground come after.
    std::vector<Link> links;
    Lists<Index> links_from;
    Lists<Index> nodes_in_region;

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
