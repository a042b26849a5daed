#pragma once

#include <optional>
#include <vector>

#include <functional>
#include "graph.hpp"
#include "random.hpp"

namespace townsfolk {

/// Which parts of the ground can be reached from which.
class Islands {
public:
    Islands() = default;
    /// Only links below `links` count.
    Islands(const Graph& graph, const Surface& surface, Index links);

    /// The same number for any two spots with a way between them. Those parts of a region that have no node
    /// share one too.
    [[nodiscard]] Index of(const Spot& spot, const Graph& graph, const Surface& surface) const;
    [[nodiscard]] bool is_known_at_once(const Spot& spot) const {
        return spot.region == no_index || of_region_[spot.region] != no_index;
    }
    [[nodiscard]] Index of_node(Index node) const { return of_node_[node]; }

private:
    void find_pockets(const Graph& graph, const Surface& surface);

    std::vector<Index> of_node_;
    /// `no_index` for a region that buildings cut in parts.
    std::vector<Index> of_region_;
};

/// The ground in small pieces, from which to draw random spots evenly.
class Patches {
public:
    /// A parallelogram round a spot.
    struct Patch {
        Spot centre;
        Vec2 along;
        Vec2 across;
        Index island = 0;
        float weight = 0;

        [[nodiscard]] double area() const { return 4 * std::abs(cross(along, across)); }
    };

    Patches() = default;
    Patches(const Graph& graph, const Surface& surface, const Islands& islands);
    /// Of the host's ground, all that is known is that there is some in front of each place.
    explicit Patches(std::span<const PlaceInfo> places);

    [[nodiscard]] bool empty() const { return patches_.empty(); }
    /// Square metres of ground. Where paths and areas overlap, both count.
    [[nodiscard]] double area() const { return area_; }
    /// The island with the most ground.
    [[nodiscard]] Index mainland() const { return mainland_; }

    /// Roughly in square metres; open ground counts for less than pavement.
    [[nodiscard]] double size_of(Index island) const;
    /// Of an island that has some ground.
    [[nodiscard]] Spot nearest_on(Index island, const Surface& surface, Site site) const;

    [[nodiscard]] Spot anywhere(const Surface& surface, Dice& dice) const;
    /// A spot on the island between `nearest` and `farthest` metres away, or the closest found to that.
    [[nodiscard]] std::optional<Spot> around(const Surface& surface, Dice& dice, Index island, Point centre,
                                             double nearest, double farthest) const;

    [[nodiscard]] std::span<const Patch> all() const { return patches_; }
    /// Multiplies each one's weight by what `share_of` gives for it. At 0, it is no longer ground for a
    /// crowd.
    void reweigh(Index mainland, const std::function<float(const Patch&)>& share_of);

private:
    void sort();
    void add_paths(const Graph& graph, const Surface& surface, const Islands& islands);
    void add_areas(const Graph& graph, const Surface& surface, const Islands& islands);
    void add_triangles(const Graph& graph, const Surface& surface, const Islands& islands);
    void add_square(Point centre, Floor floor, double size, const Graph& graph, const Surface& surface,
                    const Islands& islands);
    [[nodiscard]] const Patch& draw(std::size_t first, std::size_t last, Dice& dice) const;
    static Spot spot_in(const Patch& patch, const Surface& surface, Dice& dice);

    /// By island, then from west to east.
    std::vector<Patch> patches_;
    std::vector<double> weight_before_;
    double area_ = 0;
    Index mainland_ = 0;
};

}  // namespace townsfolk
