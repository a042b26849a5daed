#include "route_landmarks.hpp"

#include <bit>
#include <queue>

namespace townsfolk {
namespace {

constexpr float unreached = 1e30F;

Index node_of_largest_network(const Graph& graph) {
    Groups networks(count_of(graph.nodes));
    for (Index link = 0; link < count_of(graph.links); link += 2)
        networks.merge(graph.links[link].to, graph.links[Graph::reverse(link)].to);
    std::vector<Index> sizes(graph.nodes.size());
    for (Index node = 0; node < count_of(graph.nodes); ++node) ++sizes[networks.of(node)];
    return static_cast<Index>(std::ranges::max_element(sizes) - sizes.begin());
}

std::vector<float> metres_from(const Graph& graph, Index start) {
    std::vector<float> metres(graph.nodes.size(), unreached);
    std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> frontier;
    const auto reach = [&](Index node, float cost) {
        if (cost >= metres[node]) return;
        metres[node] = cost;
        frontier.push(std::uint64_t{std::bit_cast<std::uint32_t>(cost)} << 32U | node);
    };
    for (reach(start, 0); !frontier.empty();) {
        const auto node = static_cast<Index>(frontier.top());
        const auto cost = std::bit_cast<float>(static_cast<std::uint32_t>(frontier.top() >> 32U));
        frontier.pop();
        if (cost > metres[node]) continue;
        for (const Graph::Exit& exit : graph.links_from[node]) reach(exit.to, cost + exit.least_cost);
    }
    return metres;
}

Index farthest_reached(const std::vector<float>& metres) {
    const auto counted = [](float away) { return away == unreached ? -1 : away; };
    return static_cast<Index>(std::ranges::max_element(metres, {}, counted) - metres.begin());
}

}  // namespace

RouteLandmarks::RouteLandmarks(const Graph& graph) : distances_(graph.nodes.size()) {
    if (graph.nodes.empty()) return;
    std::vector<float> from_nearest = metres_from(graph, node_of_largest_network(graph));
    // No two nodes are more than twice as far apart as the farthest is from any one.
    metres_each_ = (2 * from_nearest[farthest_reached(from_nearest)] + 1) / 32'000;
    for (std::size_t landmark = 0; landmark < Distances{}.size(); ++landmark) {
        const std::vector<float> metres = metres_from(graph, farthest_reached(from_nearest));
        for (std::size_t node = 0; node < metres.size(); ++node) {
            if (metres[node] == unreached) continue;
            distances_[node][landmark] = static_cast<std::int16_t>(metres[node] / metres_each_);
            from_nearest[node] = landmark == 0 ? metres[node] : std::min(from_nearest[node], metres[node]);
        }
    }
}

RouteLandmarks::Distances RouteLandmarks::between(Index one, float from_one, Index other,
                                                  float from_other) const {
    Distances distances{};
    for (std::size_t landmark = 0; of(one) != Distances{} && landmark < distances.size(); ++landmark) {
        distances[landmark] = static_cast<std::int16_t>(
            std::min({static_cast<float>(of(one)[landmark]) + from_one / metres_each_,
                      static_cast<float>(of(other)[landmark]) + from_other / metres_each_, 32'767.0F}));
    }
    return distances;
}

}  // namespace townsfolk
