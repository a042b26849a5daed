#include "importing.hpp"
#include "text.hpp"

namespace townsfolk {
namespace {

constexpr double longest_link = 25;
/// An island with less path than this, in metres, is of no use to anyone.
constexpr double least_island = 40;

/// Which parts of a network hang together, by paths or by way of an area.
class Connections {
public:
    Connections(const Network& network, const Polygons& areas)
        : groups_(count_of(network.nodes) + areas.count()),
          first_area_(count_of(network.nodes)),
          lengths_(first_area_ + areas.count()) {
        for (const Network::Edge& edge : network.edges) {
            groups_.merge(edge.from, edge.to);
            if (areas.count() == 0) continue;
            const Segment line = network.line(edge);
            for (const Index index : areas.side_grid().along(line)) {
                const Polygons::Side& side = areas.sides()[index];
                const double touching = std::min(edge.width / 2 - 0.3, Polygons::reach);
                if (side.layer == edge.layer && come_within(line, side.line, touching))
                    groups_.merge(edge.from, first_area_ + side.polygon);
            }
            if (const Index area = areas.find(line.at(0.5), edge.layer); area != no_index)
                groups_.merge(edge.from, first_area_ + area);
        }
        for (const Network::Edge& edge : network.edges)
            lengths_[groups_.of(edge.from)] += network.line(edge).length();
    }

    Groups& groups() { return groups_; }
    /// The metres of path that a node or an area was connected to at the start.
    double length_with_node(Index node) { return lengths_[groups_.of(node)]; }
    double length_with_area(Index area) { return length_with_node(first_area_ + area); }
    [[nodiscard]] double longest() const { return lengths_.empty() ? 0 : std::ranges::max(lengths_); }

private:
    Groups groups_;
    Index first_area_;
    std::vector<double> lengths_;
};

std::vector<Path> links_between_islands(const Network& network, const Streets& streets,
                                        const Polygons& buildings, const Barriers& barriers,
                                        const Polygons& areas) {
    struct Gap {
        Segment line;
        Index from;
        Index to;
        int layer;
    };
    Connections connections(network, areas);
    Groups& groups = connections.groups();
    const double longest = connections.longest();
    const ShapeGrid grid = network.edge_grid();
    const Lists<Index> meeting = network.edges_by_node();
    std::vector<Gap> gaps;
    for (Index node = 0; node < count_of(network.nodes); ++node) {
        const bool is_dead_end = meeting[node].size() == 1;
        if (meeting[node].empty() || (!is_dead_end && connections.length_with_node(node) == longest))
            continue;
        const int layer = network.edges[meeting[node][0]].layer;
        for (const Index index : grid.around(network.nodes[node], longest_link)) {
            const Network::Edge& edge = network.edges[index];
            const Segment line{network.nodes[node], network.line(edge).nearest(network.nodes[node])};
            // The end of a bridge or tunnel that joins nothing has come back to the street.
            const bool can_meet = edge.layer == layer || (is_dead_end && edge.layer == 0);
            if (!can_meet || line.length() > longest_link || groups.of(node) == groups.of(edge.from))
                continue;
            gaps.push_back({line, node, edge.from, edge.layer});
        }
    }
    std::ranges::stable_sort(gaps, {}, [&](const Gap& gap) {
        return gap.line.length() * (meeting[gap.from].size() == 1 ? 1 : 2);
    });

    const auto crosses_closed_road = [&](const Gap& gap) {
        return std::ranges::any_of(streets.edges_near(gap.line, 0), [&](Index index) {
            const Network::Edge& road = streets.network().edges[index];
            return road.layer == gap.layer && road.width > 8 && streets.road_of(road).pavement_width == 0 &&
                   crossing_share(gap.line, streets.network().line(road));
        });
    };
    std::vector<Path> links;
    for (const Gap& gap : gaps) {
        if (groups.of(gap.from) == groups.of(gap.to) || gap.line.length() <= weld_distance) continue;
        if (!buildings.parts_inside(gap.line, gap.layer, 0.3).empty() ||
            streets.runs_along_carriageway(gap.line, gap.layer) || crosses_closed_road(gap) ||
            barriers.block(gap.line, gap.layer)) {
            continue;
        }
        groups.merge(gap.from, gap.to);
        links.push_back(link_between(streets, gap.line, 2, gap.layer));
    }
    return links;
}

Error report_of(const std::vector<Path>& links) {
    const auto length_of = [](const Path& link) { return line_length(link.points); };
    const Path& longest = *std::ranges::max_element(links, {}, length_of);
    return {.cause = counted(links.size(), "link that is not in the map joins",
                             "links that are not in the map join") +
                     " paths that nearly meet; the longest has " + to_text(std::ceil(length_of(longest))) +
                     " m, at " + to_text(to_centimetres(longest.points.front()))};
}

}  // namespace

std::vector<Path> link_islands(std::vector<Path> paths, const Streets& streets, const Polygons& buildings,
                               const Barriers& barriers, std::vector<Area>& areas,
                               std::vector<Error>& warnings) {
    if (paths.empty()) return paths;
    const Polygons open(areas);
    const std::vector<Path> links =
        links_between_islands(join_paths(paths), streets, buildings, barriers, open);
    if (!links.empty()) warnings.push_back(report_of(links));
    paths.insert(paths.end(), links.begin(), links.end());

    Network network = join_paths(paths);
    Connections connections(network, open);
    const double least = std::min(least_island, connections.longest());
    double dropped = 0;
    std::erase_if(network.edges, [&](const Network::Edge& edge) {
        const bool is_scrap = connections.length_with_node(edge.from) < least;
        if (is_scrap) dropped += network.line(edge).length();
        return is_scrap;
    });
    std::vector<Area> reached;
    for (Index area = 0; area < count_of(areas); ++area) {
        if (connections.length_with_area(area) >= least) reached.push_back(std::move(areas[area]));
    }
    std::string lost = dropped > 0 ? to_text(std::ceil(dropped)) + " m of scraps of path" : "";
    if (reached.size() < areas.size())
        lost += (lost.empty() ? "" : ", and ") + counted(areas.size() - reached.size(), "piece") +
                " of open ground";
    if (!lost.empty()) warnings.push_back({.cause = "left out, as nothing leads there: " + lost});
    areas = std::move(reached);
    return network.to_paths();
}

}  // namespace townsfolk
