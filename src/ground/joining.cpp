#include <map>
#include <tuple>
#include <unordered_map>

#include "layers.hpp"
#include "network.hpp"

namespace townsfolk {
namespace {

/// Gives points that belong together the same node.
class Welder {
public:
    explicit Welder(Network& network) : nodes_(network.nodes), heights_(network.heights) {}

    /// The ends of paths weld on any layer, so give all of them first.
    Index node_at(Point point, Floor floor, bool is_end) {
        const int layer = floor.layer;
        for (auto row = cell_of(point.y - weld_distance); row <= cell_of(point.y + weld_distance); ++row) {
            for (auto column = cell_of(point.x - weld_distance); column <= cell_of(point.x + weld_distance);
                 ++column) {
                const auto cell = newest_.find(key_of(column, row));
                for (Index node = cell == newest_.end() ? no_index : cell->second; node != no_index;
                     node = older_[node]) {
                    if (!is_end && (layers_[node] & layer_bit(layer)) == 0) continue;
                    if (distance(nodes_[node], point) > weld_distance ||
                        !is_same_floor(heights_[node], floor.height))
                        continue;
                    layers_[node] |= layer_bit(layer);
                    return node;
                }
            }
        }
        Index& newest =
            newest_.try_emplace(key_of(cell_of(point.x), cell_of(point.y)), no_index).first->second;
        older_.push_back(newest);
        newest = count_of(nodes_);
        nodes_.push_back(point);
        heights_.push_back(floor.height);
        layers_.push_back(layer_bit(layer));
        return newest;
    }

private:
    static std::int64_t cell_of(double coordinate) {
        return static_cast<std::int64_t>(coordinate + 2 * max_coordinate);
    }
    static std::int64_t key_of(std::int64_t column, std::int64_t row) { return row * 1'000'003 + column; }

    std::vector<Point>& nodes_;
    std::vector<float>& heights_;
    std::vector<LayerSet> layers_;
    std::vector<Index> older_;
    std::unordered_map<std::int64_t, Index> newest_;
};

struct Stretch {
    Segment line;
    Incline heights;
    Index path;

    [[nodiscard]] float height_near(Point point) const { return heights.at(line.nearest_share(point)); }
};

float height_of(const Path& path, std::size_t point) {
    return path.heights.empty() ? 0 : path.heights[point];
}

/// The points at which others meet or cross a stretch, in order along it.
std::vector<Point> meetings_on(const Stretch& stretch, std::span<const Stretch> all, const ShapeGrid& grid,
                               std::span<const Path> paths) {
    std::vector<Point> points;
    for (const Index index : grid.along(stretch.line)) {
        const Stretch& other = all[index];
        if (&other == &stretch || paths[other.path].layer != paths[stretch.path].layer) continue;
        const auto meet_at = [&](Point point) {
            if (is_same_floor(stretch.height_near(point), other.height_near(point))) points.push_back(point);
        };
        bool touches = false;
        for (const Point end : {other.line.from, other.line.to}) {
            if (stretch.line.distance_to(end) > weld_distance) continue;
            meet_at(end);
            touches = true;
        }
        touches = touches || other.line.distance_to(stretch.line.from) <= weld_distance ||
                  other.line.distance_to(stretch.line.to) <= weld_distance;
        if (touches) continue;
        if (const auto share = crossing_share(stretch.line, other.line)) meet_at(stretch.line.at(*share));
    }
    std::ranges::stable_sort(points, {}, [&](Point point) { return stretch.line.nearest_share(point); });
    return points;
}

}  // namespace

Network join_paths(std::span<const Path> paths) {
    Network network;
    Welder welder(network);
    std::vector<Stretch> stretches;
    ShapeGrid grid;
    for (Index path = 0; path < count_of(paths); ++path) {
        const std::vector<Point>& points = paths[path].points;
        welder.node_at(points.front(), {paths[path].layer, height_of(paths[path], 0)}, true);
        welder.node_at(points.back(), {paths[path].layer, height_of(paths[path], points.size() - 1)}, true);
        for (std::size_t i = 1; i < points.size(); ++i) {
            grid.add(count_of(stretches), {points[i - 1], points[i]}, weld_distance);
            stretches.push_back({{points[i - 1], points[i]},
                                 {height_of(paths[path], i - 1), height_of(paths[path], i)},
                                 path});
        }
    }
    grid.finish();

    std::map<std::tuple<Index, Index, int>, Index> edge_between;
    for (const Stretch& stretch : stretches) {
        const Path& path = paths[stretch.path];
        std::vector<Point> stops = meetings_on(stretch, stretches, grid, paths);
        stops.push_back(stretch.line.to);
        Index from = welder.node_at(stretch.line.from, {path.layer, stretch.heights.from}, false);
        for (const Point stop : stops) {
            const Index to = welder.node_at(stop, {path.layer, stretch.height_near(stop)}, false);
            if (to == from) continue;
            const Network::Edge edge{from, to, path.width, path.kind, path.layer, path.signals, stretch.path};
            const auto [known, is_new] = edge_between.try_emplace(
                {std::min(from, to), std::max(from, to), path.layer}, count_of(network.edges));
            if (is_new) {
                network.edges.push_back(edge);
            } else if (edge.width > network.edges[known->second].width) {
                network.edges[known->second] = edge;
            }
            from = to;
        }
    }
    return network;
}

std::vector<Path> links_for_touching_ends(const Network& network) {
    const Lists<Index> meeting = network.edges_by_node();
    const ShapeGrid grid = network.edge_grid();
    std::vector<Path> links;
    for (Index node = 0; node < count_of(network.nodes); ++node) {
        if (meeting[node].size() != 1) continue;
        const Network::Edge& own = network.edges[meeting[node][0]];
        const Point tip = network.nodes[node];
        const Point outward = unit(tip - network.nodes[own.other_end(node)]);
        std::optional<Path> best;
        for (const Index index : grid.around(tip, own.width / 2)) {
            const Network::Edge& other = network.edges[index];
            const Point target = network.line(other).nearest(tip);
            const double gap = distance(tip, target);
            // What lies behind the tip is its own path, or one that it has already met.
            const bool is_behind = dot(target - tip, outward) < -0.5 * gap;
            if (other.layer != own.layer || gap <= weld_distance || is_behind) continue;
            const float height = network.height_near(other, tip);
            if (!is_same_floor(height, network.heights[node])) continue;
            if (gap > other.width / 2 + own.width / 4 || (best && gap >= line_length(best->points))) continue;
            best = Path{{tip, target}, std::min(own.width, other.width), own.kind, own.layer,
                        own.signals,   {network.heights[node], height}};
        }
        if (best) links.push_back(std::move(*best));
    }
    return links;
}

}  // namespace townsfolk
