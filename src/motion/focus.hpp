#pragma once

#include <span>
#include <vector>

#include "crowd_map.hpp"
#include "point_grid.hpp"
#include "turn_taking.hpp"

namespace townsfolk {

/// Tells those who are far from every camera and player from the rest, and finds them by where they are. With
/// no camera nobody is far.
class Focus {
public:
    Focus(std::vector<Motion>& motions, const CycleClock& clock, Walkers& walkers, const TurnTaking& turns)
        : motions_(motions), clock_(clock), walkers_(walkers), turns_(turns) {}

    /// In metres.
    void set(std::span<const Fixed> cameras, float range);
    [[nodiscard]] std::span<const Fixed> cameras() const { return cameras_; }
    [[nodiscard]] float range() const { return range_; }
    void set_players(std::span<const Fixed> players) { players_.assign(players.begin(), players.end()); }

    /// Once a cycle, just before the neighbours are sorted.
    void update(const ParallelFor& parallel_for);

    /// Visits those who are far and within `reach` metres, and some who are not.
    void for_each_mapped_near(Fixed centre, float reach, const auto& visit) const {
        far_.for_each_near(centre, reach + drift, [&](Index row, std::uint32_t) { visit(BodyIndex{row}); });
    }

    [[nodiscard]] bool is_valid() const { return far_.is_valid(count_of(motions_)); }
    template <class A>
    void archive(A& a) {
        a(cameras_, range_, watched_, far_);
        a.require(is_within(range_, 0, 4 * max_coordinate));
    }

private:
    /// Whoever is faster than this, in metres a second, is never far. So nobody drifts more between two
    /// mappings.
    static constexpr float fastest = 3.4F;
    static constexpr float drift = 1.1F * fastest + 0.5F;

    /// A camera or a player, as it was when people were last sorted out.
    struct Watched {
        Fixed at;
        /// Metres within which people steer.
        float reach = 0;
        /// Where it was a cycle ago, and its speed then in metres a second.
        Fixed before;
        float speed = 0;

        template <class A>
        void archive(A& a) {
            a(at, reach, before, speed);
            a.require(is_within(reach, 0, 8 * max_coordinate) && is_within(speed, 0, 1000));
        }
    };

    /// False unless one has come, or is about to see somebody who is far.
    bool follow_points();
    [[nodiscard]] bool is_watched(Fixed at, float beyond) const;
    [[nodiscard]] bool can_be_far(BodyIndex who) const;
    void map_throngs();
    [[nodiscard]] bool is_in_throng(BodyIndex who, float density) const;
    void sort_out(BodyIndex who, bool is_mapped);
    void map_the_far();

    std::vector<Motion>& motions_;
    const CycleClock& clock_;
    Walkers& walkers_;
    const TurnTaking& turns_;
    std::vector<Fixed> cameras_;
    float range_ = 0;
    /// Given afresh before each update.
    std::vector<Fixed> players_;
    std::vector<Watched> watched_;
    PointGrid far_{16};
    /// Of those who are on no link. Only within `update`.
    CrowdMap throngs_;
};

}  // namespace townsfolk
