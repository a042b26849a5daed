#include "streets.hpp"

namespace townsfolk {

Streets::Streets(std::span<const Road> roads) : roads_(roads) {
    std::vector<Path> lines;
    for (const Road& road : roads)
        lines.push_back({.points = road.points, .width = road.width, .layer = road.layer});
    network_ = join_paths(lines);

    // A road drawn up to another's kerb is meant to join it.
    std::vector<Index> road_of_line(lines.size());
    std::iota(road_of_line.begin(), road_of_line.end(), Index{0});
    const ShapeGrid drawn = network_.edge_grid();
    for (Path& link : links_for_touching_ends(network_)) {
        const auto near = drawn.at(link.points.front());
        const Index own = std::ranges::min(near, {}, [&](Index edge) {
            return network_.line(network_.edges[edge]).distance_to(link.points.front());
        });
        road_of_line.push_back(network_.edges[own].source);
        link.width = network_.edges[own].width;
        lines.push_back(std::move(link));
    }
    if (lines.size() > roads.size()) network_ = join_paths(lines);

    for (Index index = 0; index < count_of(network_.edges); ++index) {
        Network::Edge& edge = network_.edges[index];
        edge.source = road_of_line[edge.source];
        grid_.add(index, network_.line(edge), edge.width / 2 + road_of(edge).pavement_width);
    }
    grid_.finish();
    edges_by_node_ = network_.edges_by_node();
}

std::vector<Interval> Streets::parts_in_carriageway(const Segment& line, int layer, double beyond) const {
    std::vector<Interval> parts;
    for (const Index index : grid_.along(line, std::max(0.0, beyond))) {
        const Network::Edge& edge = network_.edges[index];
        if (edge.layer != layer) continue;
        if (const auto part = part_near(line, edge, edge.width / 2 + beyond)) parts.push_back(*part);
    }
    return merged(std::move(parts));
}

bool Streets::runs_along_carriageway(const Segment& line, int layer) const {
    constexpr double longest_graze = 2.5;
    std::vector<Interval> parts;
    for (const Index index : grid_.along(line)) {
        const Network::Edge& edge = network_.edges[index];
        const Segment road = network_.line(edge);
        if (edge.layer != layer || std::abs(dot(road.direction(), line.direction())) < 0.85) continue;
        if (const auto part = part_within(line, road, edge.width / 2)) parts.push_back(*part);
    }
    double share = 0;
    for (const Interval part : merged(std::move(parts))) share += part.to - part.from;
    return share * line.length() > longest_graze;
}

}  // namespace townsfolk
