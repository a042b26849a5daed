#pragma once

#include <vector>

#include "carriageways.hpp"
#include "patches.hpp"
#include "route_landmarks.hpp"
#include "walls.hpp"

namespace townsfolk {

/// A level made ready to walk on. It never changes.
struct Ground {
    Surface surface;
    Graph graph;
    RouteLandmarks landmarks;
    Islands islands;
    Patches patches;
    std::vector<CrossingInfo> crossings;
    /// Of one end of each.
    std::vector<float> crossing_heights;
    /// The same as the host numbers them, and where each of those is in `crossings`.
    std::vector<CrossingInfo> listed_crossings;
    std::vector<Index> crossing_listed_at;
    /// `no_index` for a path edge that is no part of one.
    std::vector<Index> crossing_of_strip;
    ShapeGrid crossing_grid;
    /// The roads' centre lines, for what is to face them.
    std::vector<Segment> roads;
    Carriageways carriageways;
    std::vector<Terrain> terrains;
    /// In order of id. The ends of links have been put on the ground.
    std::vector<Gate> gates;
    std::vector<OffMeshLink> links;
    Walls walls;
    bool has_mesh = false;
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

    /// For one that has been loaded.
    [[nodiscard]] bool has_numbers_of(const Spot& spot) const {
        return spot.region == no_index ? spot.strip < surface.strips().size()
                                       : spot.region < graph.nodes_in_region.size();
    }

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

    /// A point of a crossing, at its height.
    [[nodiscard]] Site site_on(Index crossing, Point point) const {
        const Floor floor{crossings[crossing].layer, crossing_heights[crossing]};
        return Site::of(
            {point, floor.layer, surface.height_at(point, floor, 2 * max_height).value_or(floor.height)});
    }

    /// Whether a building or a wall stands between two points.
    [[nodiscard]] bool is_walled_off(Location from, Location to) const;
};

/// Gathers path edges into crossings, and marks their kerbs in the graph.
void find_crossings(Ground& ground, const Network& paths);

/// Takes from the patches the ground that the crowd is to keep off, and warns of islands of the mesh.
void choose_peopled_ground(Ground& ground, const Level& level);

/// Fills in the summary and the warnings.
void survey(Ground& ground, const Network& paths);

}  // namespace townsfolk
