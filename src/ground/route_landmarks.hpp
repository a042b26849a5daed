#pragma once

#include <array>

#include "graph.hpp"

namespace townsfolk {

/// Every node's distance by the ways from a few far-flung ones. Two nodes are at least as far apart as their
/// distances differ, which guides a search much better than the crow's flight does.
class RouteLandmarks {
public:
    using Distances = std::array<std::int16_t, 16>;

    RouteLandmarks() = default;
    explicit RouteLandmarks(const Graph& graph);

    /// All zero off the largest network.
    [[nodiscard]] const Distances& of(Index node) const { return distances_[node]; }
    /// For a point between two nodes, so many metres from each.
    [[nodiscard]] Distances between(Index one, float from_one, Index other, float from_other) const;

    [[nodiscard]] float least_metres(const Distances& a, const Distances& b) const {
        std::int16_t most = 0;
        for (std::size_t landmark = 0; landmark < a.size(); ++landmark) {
            most = std::max(most, static_cast<std::int16_t>(std::max(a[landmark], b[landmark]) -
                                                            std::min(a[landmark], b[landmark])));
        }
        return static_cast<float>(most - 1) * metres_each_;
    }

private:
    std::vector<Distances> distances_;
    float metres_each_ = 1;
};

}  // namespace townsfolk
