#pragma once

#include <array>

#include "graph.hpp"

namespace townsfolk {

/// Every node's distance by the ways from a few far-flung ones. Two nodes are at least as far apart as their
/// distances differ, which guides a search much better than the crow's flight does.
class Beacons {
public:
    using Distances = std::array<std::int16_t, 16>;

    Beacons() = default;
    explicit Beacons(const Graph& graph);

    /// All zero off the largest network.
    [[nodiscard]] const Distances& of(Index node) const { return distances_[node]; }
    /// For a point between two nodes, so many metres from each.
    [[nodiscard]] Distances between(Index one, float from_one, Index other, float from_other) const;

    [[nodiscard]] float least_metres(const Distances& a, const Distances& b) const {
        std::int16_t most = 0;
        for (std::size_t beacon = 0; beacon < a.size(); ++beacon) {
            most = std::max(most, static_cast<std::int16_t>(std::max(a[beacon], b[beacon]) -
                                                            std::min(a[beacon], b[beacon])));
        }
        return static_cast<float>(most - 1) * metres_each_;
    }

private:
    std::vector<Distances> distances_;
    float metres_each_ = 1;
};

}  // namespace townsfolk
