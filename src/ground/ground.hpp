#pragma once

#include <vector>

#include "patches.hpp"
#include "route_landmarks.hpp"

namespace townsfolk {

/// A level made ready to walk on. It never changes.
struct Ground {
    Surface surface;
    Graph graph;
    RouteLandmarks landmarks;
    Islands islands;
    Patches patches;
    std::vector<CrossingInfo> crossings;
    /// The same as the host numbers them, and where each of those is in `crossings`.
    std::vector<CrossingInfo> listed_crossings;
    std::vector<Index> crossing_listed_at;
    /// `no_index` for a path edge that is no part of one.
    std::vector<Index> crossing_of_strip;
    ShapeGrid crossing_grid;
    /// The roads' centre lines, for what is to face them.
    std::vector<Segment> roads;
    std::vector<Terrain> terrains;
    Side keep = Side::right;
    GroundSummary summary;
    /// What is legal but suspect.
    std::vector<Error> warnings;

    /// Where it is the same, so are the numbers of links, edges and crossings.
    std::uint64_t fingerprint = 0;

    /// Saves of format 1 have the numbers that `as_listed` gives.
    enum class Order : std::uint8_t { by_shape, as_listed };
    static Result<Ground> build(const Level& given, Order order = Order::by_shape);

    [[nodiscard]] Index island_of(const Spot& spot) const { return islands.of(spot, graph, surface); }

    /// True only if there is surely no way between them, which spares a search of a whole island.
    [[nodiscard]] bool are_apart(const Spot& a, const Spot& b) const {
        return islands.is_known_at_once(a) && islands.is_known_at_once(b) && island_of(a) != island_of(b);
    }

    /// Whether it is on an island too small to live on.
    [[nodiscard]] bool is_cut_off(const Spot& spot) const {
        return patches.size_of(island_of(spot)) < 0.1 * patches.size_of(patches.mainland());
    }
    /// The nearest ground that is not, if there is any ground.
    [[nodiscard]] std::optional<Spot> nearest_connected_spot(Site site) const;

    /// Whether no building and no floor stands between two points.
    [[nodiscard]] bool has_sight(Location from, Location to) const;
};

/// Gathers path edges into crossings, and marks their kerbs in the graph.
void find_crossings(Ground& ground, const Network& paths);

/// Fills in the summary and the warnings.
void survey(Ground& ground, const Network& paths);

}  // namespace townsfolk
