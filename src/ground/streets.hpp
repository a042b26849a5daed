#pragma once

#include <span>
#include <vector>

#include "network.hpp"

namespace townsfolk {

/// A level's roads, joined at their junctions. An edge's `source` is its road.
class Streets {
public:
    explicit Streets(std::span<const Road> roads);

    [[nodiscard]] const Network& network() const { return network_; }
    [[nodiscard]] const Road& road_of(const Network::Edge& edge) const { return roads_[edge.source]; }
    [[nodiscard]] std::span<const Index> edges_at(Index node) const { return edges_by_node_[node]; }
    /// Edges whose carriageway or pavement may be within `reach` of the line.
    [[nodiscard]] std::vector<Index> edges_near(const Segment& line, double reach) const {
        return grid_.along(line, reach);
    }

    /// The part of the line within `reach` of a road's centre line. A road ends square at a junction, or a
    /// wide one would reach past the far side of a narrow one.
    [[nodiscard]] std::optional<Interval> part_near(const Segment& line, const Network::Edge& road,
                                                    double reach) const {
        return part_within(line, network_.line(road), reach, edges_at(road.from).size() < 3,
                           edges_at(road.to).size() < 3);
    }

    /// The parts of the line that are in a carriageway, or within `beyond` metres of one.
    [[nodiscard]] std::vector<Interval> parts_in_carriageway(const Segment& line, int layer,
                                                             double beyond = 0) const;
    /// Whether the line runs down a carriageway for some metres, as opposed to over it.
    [[nodiscard]] bool runs_along_carriageway(const Segment& line, int layer) const;

private:
    std::span<const Road> roads_;
    Network network_;
    Lists<Index> edges_by_node_;
    ShapeGrid grid_;
};

}  // namespace townsfolk
