#pragma once

#include <functional>
#include <span>
#include <vector>

#include "floors.hpp"
#include "shape_grid.hpp"
#include "townsfolk/level.hpp"

namespace townsfolk {

/// Points closer than this, in metres, are one point.
inline constexpr double weld_distance = 0.05;

/// Paths cut into straight edges that share a node wherever they join.
struct Network {
    struct Edge {
        Index from = 0;
        Index to = 0;
        double width = 0;
        PathKind kind = PathKind::pavement;
        int layer = 0;
        bool signals = false;
        /// The path that it is part of.
        Index source = 0;

        [[nodiscard]] Index other_end(Index node) const { return node == from ? to : from; }
    };

    std::vector<Point> nodes;
    /// By node.
    std::vector<float> heights;
    std::vector<Edge> edges;

    [[nodiscard]] Segment line(const Edge& edge) const { return {nodes[edge.from], nodes[edge.to]}; }
    [[nodiscard]] Incline incline(const Edge& edge) const { return {heights[edge.from], heights[edge.to]}; }
    [[nodiscard]] float height_near(const Edge& edge, Point point) const {
        return incline(edge).at(line(edge).nearest_share(point));
    }
    [[nodiscard]] Lists<Index> edges_by_node() const;
    /// Each edge is found from within half its width, plus `reach`.
    [[nodiscard]] ShapeGrid edge_grid(double reach = 0) const;
    /// Nodes that edges connect.
    [[nodiscard]] Groups components() const;
    /// The longest runs of like edges with no junction in them, as paths.
    [[nodiscard]] std::vector<Path> to_paths() const;

    /// Cuts every edge at the shares of its length that `where` gives.
    void split(const std::function<std::vector<double>(const Edge&)>& where);
    /// Removes each dead end, back to its junction, if it is at most `longest` metres of `removable` edges.
    void prune_dead_ends(double longest, const std::function<bool(const Edge&)>& removable);
};

/// Joins paths where they meet or cross on one layer, and where their ends coincide on any, unless they are a
/// floor apart there.
Network join_paths(std::span<const Path> paths);

/// Short paths that carry each dead end on to the centre line of a path that it touches.
std::vector<Path> links_for_touching_ends(const Network& network);

/// Both ends of every interval.
std::vector<double> ends_of(const std::vector<Interval>& parts);

}  // namespace townsfolk
