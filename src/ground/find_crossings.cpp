#include "ground.hpp"

namespace townsfolk {
namespace {

/// Moves the nearer end out to the point, if that makes the crossing longer.
void stretch_to(CrossingInfo& crossing, Point point) {
    const bool is_nearer_from = distance(point, crossing.from) < distance(point, crossing.to);
    Point& nearer = is_nearer_from ? crossing.from : crossing.to;
    const Point farther = is_nearer_from ? crossing.to : crossing.from;
    if (distance(point, farther) > distance(nearer, farther)) nearer = point;
}

}  // namespace

void find_crossings(Ground& ground, const Network& paths) {
    // Two crossings that meet at a kerb are still two, so only joints with nothing else at them merge.
    const Lists<Index> meeting = paths.edges_by_node();
    const auto is_crossing = [&](Index edge) { return paths.edges[edge].kind == PathKind::crossing; };
    Groups groups(count_of(paths.edges));
    for (Index node = 0; node < count_of(paths.nodes); ++node) {
        if (!std::ranges::all_of(meeting[node], is_crossing)) continue;
        for (const Index edge : meeting[node]) groups.merge(meeting[node][0], edge);
    }

    ground.crossing_of_strip.assign(paths.edges.size(), no_index);
    for (Index edge = 0; edge < count_of(paths.edges); ++edge) {
        if (!is_crossing(edge)) continue;
        const Network::Edge& part = paths.edges[edge];
        const Segment line = paths.line(part);
        const bool is_first = groups.of(edge) == edge;
        const Index number = ground.crossing_of_strip[edge] =
            is_first ? count_of(ground.crossings) : ground.crossing_of_strip[groups.of(edge)];
        if (is_first) {
            ground.crossings.push_back({line.from, line.to, part.width, part.layer});
            ground.crossing_heights.push_back(paths.heights[part.from]);
        }
        CrossingInfo& crossing = ground.crossings[number];
        crossing.has_signals = crossing.has_signals || part.signals;
        stretch_to(crossing, line.from);
        stretch_to(crossing, line.to);
        for (const Index link : {Graph::link_along(edge), Graph::reverse(Graph::link_along(edge))}) {
            Graph::Link& way = ground.graph.links[link];
            const Index node = ground.graph.links[Graph::reverse(link)].to;
            double widest = meeting[node].size() == 1 ? 1 : 0;
            for (const Index other : meeting[node])
                widest = std::max(widest, is_crossing(other) ? 0 : paths.edges[other].width);
            way.kerb = static_cast<float>(std::min({widest / 2, 2.0, 0.5 * way.length}));
        }
    }
    for (Index number = 0; number < count_of(ground.crossings); ++number) {
        const CrossingInfo& crossing = ground.crossings[number];
        ground.crossing_grid.add(number, {crossing.from, crossing.to}, crossing.width / 2);
    }
    ground.crossing_grid.finish();
}

}  // namespace townsfolk
