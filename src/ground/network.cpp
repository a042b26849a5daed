#include "network.hpp"

#include <tuple>

namespace townsfolk {
namespace {

bool are_alike(const Network::Edge& a, const Network::Edge& b) {
    return std::tie(a.width, a.kind, a.layer, a.signals) == std::tie(b.width, b.kind, b.layer, b.signals);
}

Index other_edge(std::span<const Index> pair, Index edge) {
    return pair[0] == edge ? pair[1] : pair[0];
}

}  // namespace

Lists<Index> Network::edges_by_node() const {
    std::vector<Lists<Index>::Entry> entries;
    for (Index edge = 0; edge < count_of(edges); ++edge) {
        entries.emplace_back(edges[edge].from, edge);
        entries.emplace_back(edges[edge].to, edge);
    }
    return {count_of(nodes), entries};
}

ShapeGrid Network::edge_grid(double reach) const {
    ShapeGrid grid;
    for (Index edge = 0; edge < count_of(edges); ++edge) {
        grid.add(edge, line(edges[edge]), edges[edge].width / 2 + reach);
    }
    grid.finish();
    return grid;
}

Groups Network::components() const {
    Groups groups(count_of(nodes));
    for (const Edge& edge : edges) groups.merge(edge.from, edge.to);
    return groups;
}

std::vector<Path> Network::to_paths() const {
    const Lists<Index> meeting = edges_by_node();
    const auto runs_through = [&](Index node) {
        return meeting[node].size() == 2 && are_alike(edges[meeting[node][0]], edges[meeting[node][1]]);
    };
    std::vector<bool> used(edges.size());
    std::vector<Path> paths;
    const auto follow = [&](Index edge, Index node) {
        const Edge& first = edges[edge];
        Path path{{nodes[node]}, first.width, first.kind, first.layer, first.signals};
        while (!used[edge]) {
            used[edge] = true;
            node = edges[edge].other_end(node);
            path.points.push_back(nodes[node]);
            if (runs_through(node)) edge = other_edge(meeting[node], edge);
        }
        paths.push_back(std::move(path));
    };
    // The second pass takes closed loops, which have no end to start from.
    for (const bool loops : {false, true}) {
        for (Index edge = 0; edge < count_of(edges); ++edge) {
            for (const Index node : {edges[edge].from, edges[edge].to}) {
                if (!used[edge] && (loops || !runs_through(node))) follow(edge, node);
            }
        }
    }
    return paths;
}

void Network::split(const std::function<std::vector<double>(const Edge&)>& where) {
    std::vector<Edge> parts;
    for (Edge edge : edges) {
        const Segment whole = line(edge);
        const Incline rise = incline(edge);
        const Index last = edge.to;
        std::vector<double> shares = where(edge);
        std::ranges::sort(shares);
        for (const double share : shares) {
            const Point cut = whole.at(std::clamp(share, 0.0, 1.0));
            if (std::min(distance(nodes[edge.from], cut), distance(cut, whole.to)) < 3 * weld_distance)
                continue;
            edge.to = count_of(nodes);
            nodes.push_back(cut);
            heights.push_back(rise.at(std::clamp(share, 0.0, 1.0)));
            parts.push_back(edge);
            edge.from = edge.to;
        }
        edge.to = last;
        parts.push_back(edge);
    }
    edges = std::move(parts);
}

void Network::prune_dead_ends(double longest, const std::function<bool(const Edge&)>& removable) {
    const Lists<Index> meeting = edges_by_node();
    std::vector<bool> removed(edges.size());
    for (Index tip = 0; tip < count_of(nodes); ++tip) {
        if (meeting[tip].size() != 1) continue;
        std::vector<Index> stub;
        double length = 0;
        Index node = tip;
        for (Index edge = meeting[tip][0]; removable(edges[edge]) && length <= longest;) {
            stub.push_back(edge);
            length += line(edges[edge]).length();
            node = edges[edge].other_end(node);
            if (meeting[node].size() != 2) break;
            edge = other_edge(meeting[node], edge);
        }
        if (length > longest) continue;
        for (const Index edge : stub) removed[edge] = true;
    }
    std::vector<Edge> kept;
    for (Index edge = 0; edge < count_of(edges); ++edge) {
        if (!removed[edge]) kept.push_back(edges[edge]);
    }
    edges = std::move(kept);
}

std::vector<double> ends_of(const std::vector<Interval>& parts) {
    std::vector<double> ends;
    for (const Interval part : parts) ends.insert(ends.end(), {part.from, part.to});
    return ends;
}

}  // namespace townsfolk
