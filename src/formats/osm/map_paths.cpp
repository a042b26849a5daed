#include "importing.hpp"
#include "way_tags.hpp"

namespace townsfolk {
namespace {

/// Road widths are guesses, so only what is this far past the kerb counts as in the carriageway.
constexpr double kerb_doubt = 0.3;

void append(std::vector<Path>& paths, const std::vector<Path>& more) {
    paths.insert(paths.end(), more.begin(), more.end());
}

void cut_out_buildings(Network& network, const Polygons& buildings) {
    constexpr double clearance = 0.3;
    network.split([&](const Network::Edge& edge) {
        return ends_of(buildings.parts_inside(network.line(edge), edge.layer, clearance + 0.1));
    });
    std::erase_if(network.edges, [&](const Network::Edge& edge) {
        return !buildings.parts_inside(network.line(edge), edge.layer, clearance).empty();
    });
}

/// A footway that goes over a carriageway is a crossing there. One that ends in it, as most do at the
/// centre line, is cut back to the pavement that it has already met.
void settle_carriageways(Network& network, const Streets& streets) {
    const auto is_in_road = [&](const Network::Edge& edge) {
        const Point middle = network.line(edge).at(0.5);
        return !streets.parts_in_carriageway({middle, middle}, edge.layer, -kerb_doubt).empty();
    };
    network.split([&](const Network::Edge& edge) {
        const Segment line = network.line(edge);
        if (streets.parts_in_carriageway(line, edge.layer, -kerb_doubt).empty()) return std::vector<double>();
        return ends_of(streets.parts_in_carriageway(line, edge.layer));
    });
    for (int round = 0; round < 2; ++round) network.prune_dead_ends(1e9, is_in_road);
    network.prune_dead_ends(2, [](const Network::Edge&) { return true; });
    for (Network::Edge& edge : network.edges) {
        if (edge.kind == PathKind::pavement && is_in_road(edge)) edge.kind = PathKind::crossing;
    }
}

/// Points that each govern the paths within their reach.
class Marks {
public:
    void add(Point at, double reach) {
        grid_.add(count_of(marks_), {at, at}, reach);
        marks_.emplace_back(at, reach);
    }
    void finish() { grid_.finish(); }

    [[nodiscard]] bool govern(const Path& path) const {
        for (std::size_t i = 1; i < path.points.size(); ++i) {
            const Segment line{path.points[i - 1], path.points[i]};
            if (grid_.any_along(line, 0, [&](Index mark) {
                    return line.distance_to(marks_[mark].first) <= marks_[mark].second;
                }))
                return true;
        }
        return false;
    }

private:
    std::vector<std::pair<Point, double>> marks_;
    ShapeGrid grid_;
};

void add_signals(std::vector<Path>& paths, const MapData& map) {
    // Lights for the traffic stand at a junction's middle or its stop line, and govern the crossings round
    // it that do not say otherwise.
    constexpr double reach_of_junction_lights = 15;
    constexpr double reach_of_own_tags = 1.5;
    Marks junction_lights;
    Marks own_lights;
    Marks denials;
    for (const MapData::Node& node : map.nodes) {
        if (node.tags.is("highway", {"traffic_signals"}))
            junction_lights.add(node.at, reach_of_junction_lights);
        if (has_signals(node.tags)) own_lights.add(node.at, reach_of_own_tags);
        if (denies_signals(node.tags)) denials.add(node.at, reach_of_own_tags);
    }
    for (const MapData::Line& line : map.lines) {
        for (std::size_t i = 1; i < line.points.size() && denies_signals(line.tags); ++i)
            denials.add((line.points[i - 1] + line.points[i]) * 0.5, reach_of_own_tags);
    }
    for (Marks* marks : {&junction_lights, &own_lights, &denials}) marks->finish();
    for (Path& path : paths) {
        if (path.kind != PathKind::crossing || path.signals) continue;
        path.signals = own_lights.govern(path) || (junction_lights.govern(path) && !denials.govern(path));
    }
}

}  // namespace

std::vector<Path> complete_paths(const MapData& map, const MappedWays& ways, const Polygons& buildings,
                                 std::vector<Area>& areas, std::vector<Error>& warnings) {
    const Streets streets(ways.roads);
    Network network = join_paths(ways.paths);
    cut_out_buildings(network, buildings);
    std::vector<Path> paths = network.to_paths();
    const Index mapped = count_of(paths);
    append(paths, generate_pavements(streets, buildings, network));
    const Barriers barriers(map);
    append(paths,
           link_dead_ends(streets, buildings, join_paths(paths), mapped,
                          [&](const Segment& link, int layer) { return barriers.block(link, layer); }));

    network = join_paths(paths);
    settle_carriageways(network, streets);
    std::vector<Point> marked;
    for (const MapData::Node& node : map.nodes) {
        if (is_crossing_node(node.tags)) marked.push_back(node.at);
    }
    paths = network.to_paths();
    append(paths, generate_crossings(streets, buildings, network, marked));

    paths = link_islands(std::move(paths), streets, buildings, barriers, areas, warnings);
    add_signals(paths, map);
    for (Path& path : paths) {
        path.points = simplified(path.points, 0.02);
        std::ranges::transform(path.points, path.points.begin(), to_centimetres);
    }
    std::erase_if(paths, [](const Path& path) { return line_length(path.points) == 0; });
    return paths;
}

}  // namespace townsfolk
