#include "path_generation.hpp"

namespace townsfolk {
namespace {

constexpr double longest_link = 22;

struct Target {
    Point at;
    double cost = 0;
    /// Set if the target is itself a dead end, which then needs no link of its own.
    Index dead_end = no_index;
};

}  // namespace

Path link_between(const Streets& streets, const Segment& line, double width, int layer) {
    constexpr double graze = 0.5;
    const bool crosses = !streets.parts_in_carriageway(line, layer, -graze).empty();
    return {{line.from, line.to}, width, crosses ? PathKind::crossing : PathKind::pavement, layer};
}

std::vector<Path> link_dead_ends(const Streets& streets, const Polygons& buildings, const Network& paths,
                                 Index first_source,
                                 const std::function<bool(const Segment&, int layer)>& is_barred) {
    const Lists<Index> meeting = paths.edges_by_node();
    const ShapeGrid grid = paths.edge_grid();
    std::vector<bool> linked(paths.nodes.size());
    std::vector<Path> links;
    for (Index node = 0; node < count_of(paths.nodes); ++node) {
        if (meeting[node].size() != 1 || linked[node]) continue;
        const Network::Edge& own = paths.edges[meeting[node][0]];
        if (own.source < first_source) continue;
        const Point tip = paths.nodes[node];
        const Point outward = unit(tip - paths.nodes[own.other_end(node)]);

        std::vector<Target> targets;
        const auto consider = [&](Point at, Index dead_end) {
            const double gap = distance(tip, at);
            const double ahead = dot(unit(at - tip), outward);
            if (gap <= weld_distance || gap > longest_link || ahead < -0.3) return;
            targets.push_back({at, gap * (2 - ahead) * (dead_end == no_index ? 1 : 0.6), dead_end});
        };
        for (const Index index : grid.around(tip, longest_link)) {
            const Network::Edge& other = paths.edges[index];
            if (other.layer == own.layer) consider(paths.line(other).nearest(tip), no_index);
            for (const Index end : {other.from, other.to}) {
                // A pavement carries on over a bridge, so generated ends may also meet across layers.
                const bool continues = other.source >= first_source && distance(tip, paths.nodes[end]) < 6;
                if (meeting[end].size() == 1 && (other.layer == own.layer || continues))
                    consider(paths.nodes[end], end);
            }
        }
        std::ranges::stable_sort(targets, {}, &Target::cost);
        const auto target = std::ranges::find_if(targets, [&](const Target& candidate) {
            const Segment line{tip, candidate.at};
            return !buildings.has_side_near(line, own.layer, building_clearance - 0.1) &&
                   !streets.runs_along_carriageway(line, own.layer) &&
                   !(is_barred && is_barred(line, own.layer));
        });
        if (target == targets.end()) continue;
        if (target->dead_end != no_index) linked[target->dead_end] = true;
        links.push_back(link_between(streets, {tip, target->at}, own.width, own.layer));
    }
    return links;
}

}  // namespace townsfolk
