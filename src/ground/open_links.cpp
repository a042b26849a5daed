#include <algorithm>
#include <array>
#include "graph.hpp"
#include "id_index.hpp"

namespace townsfolk {
namespace {

class OpenLinker {
public:
    OpenLinker(Graph& graph, const Surface& surface)
        : graph_(graph), surface_(surface), groups_(count_of(graph.nodes)) {}

    /// Links the nearest visible node in each direction (a Yao graph). That keeps routes within about
    /// 1 % of the shortest with few links, and walkers cut the remaining corners themselves.
    void link_to_neighbours(Index node) {
        const std::size_t directions = graph_.is_local ? wedges_.size() / 2 : wedges_.size();
        const std::ptrdiff_t most_tries = graph_.is_local ? 5 : 24;
        const Graph::Node& from = graph_.nodes[node];
        for (auto& wedge : wedges_) wedge.clear();
        graph_.any_node_for(from.spot(), [&](Index other) {
            const Vec2 way = offset(from.at, graph_.nodes[other].at);
            // Those on other floors come last.
            const float rise = 3 * (graph_.nodes[other].height.metres() - from.height.metres());
            const auto wedge =
                static_cast<std::size_t>(bearing_order(to_point(way)) * static_cast<double>(directions) / 4) %
                directions;
            if (other != node) wedges_[wedge].emplace_back(dot(way, way) + square(rise), other);
            return false;
        });
        for (auto& wedge : wedges_) {
            const auto last = wedge.begin() + std::min(most_tries, std::ssize(wedge));
            std::partial_sort(wedge.begin(), last, wedge.end());
            static_cast<void>(std::any_of(
                wedge.begin(), last, [&](const auto& other) { return try_to_link(node, other.second); }));
        }
    }

    /// The few tries in each direction can miss the only way through.
    void link_to_other_groups(Index node) {
        graph_.any_node_for(graph_.nodes[node].spot(), [&](Index other) {
            if (other > node && groups_.of(node) != groups_.of(other)) try_to_link(node, other);
            return false;
        });
    }

private:
    bool try_to_link(Index from, Index to) {
        const std::uint64_t pair = (std::uint64_t{std::min(from, to)} << 32U) | std::max(from, to);
        if (graph_.is_local && linked_.find(pair) != no_index) return true;
        if (!surface_.is_clear(graph_.nodes[from].site(), graph_.nodes[to].site())) return false;
        if (linked_.find(pair) == no_index)
            graph_.connect(from, to, Graph::straight_on(graph_.nodes[from].layer));
        linked_.set(pair, 0);
        groups_.merge(from, to);
        return true;
    }

    Graph& graph_;
    const Surface& surface_;
    Groups groups_;
    IdIndex linked_;
    std::array<std::vector<std::pair<float, Index>>, 32> wedges_;
};

}  // namespace

void link_open_nodes(Graph& graph, const Surface& surface) {
    if (surface.open().empty()) return;
    std::vector<Lists<Index>::Entry> members;
    for (Index node = 0; node < count_of(graph.nodes); ++node) {
        if (graph.nodes[node].region == no_index) continue;
        members.emplace_back(graph.nodes[node].region, node);
        if (graph.is_local)
            graph.node_grid.add(node, Box{to_point(graph.nodes[node].at), to_point(graph.nodes[node].at)});
    }
    graph.node_grid.finish();
    graph.nodes_in_region = {surface.open().region_count(), members};
    OpenLinker linker(graph, surface);
    for (const auto& member : members) linker.link_to_neighbours(member.second);
    if (!graph.is_local) return;
    for (const auto& member : members) linker.link_to_other_groups(member.second);
}

}  // namespace townsfolk
