#pragma once

#include <array>
#include <optional>
#include "walkable.hpp"

namespace townsfolk {

/// A stretch of ground on which two cannot pass: a doorway, an alley, a gap between crates. It has ends 0
/// and 1.
class Passage {
public:
    /// With less room than this between the outermost places for a body's centre, in metres, ground is
    /// narrow.
    static constexpr double room_to_pass = 0.62;

    /// Follows it both ways from a point. Nothing if there is room to pass there, or it is only a nook.
    static std::optional<Passage> trace(const Walkable& walkable, Site start, Passer who);
    static bool is_narrow_at(const Walkable& walkable, Site site, Passer who);
    /// The site, or if it is in a passage, ground a little way beyond the nearer mouth.
    static Site out_of_the_way(const Walkable& walkable, Site site);

    struct Position {
        /// In metres from end 0, and from the middle line.
        float along = 0;
        float aside = 1e9F;
        /// Towards end 1.
        Vec2 direction;
    };
    [[nodiscard]] Position position_of(Site site) const;
    [[nodiscard]] bool holds(const Position& position) const {
        return position.aside < 0.4F && position.along > 0.05F && position.along < length_ - 0.05F;
    }
    [[nodiscard]] Site site_at(float along) const;
    [[nodiscard]] float length() const { return length_; }
    /// The first point at which there is room.
    [[nodiscard]] Site mouth(Index end) const { return corners_[end == 0 ? 0 : count_ - 1]; }
    [[nodiscard]] Vec2 outward(Index end) const {
        return unit(offset(site_at(end == 0 ? 1 : length_ - 1).at, mouth(end).at));
    }
    /// False for a dead end.
    [[nodiscard]] bool is_open(Index end) const { return is_open_[end]; }
    /// False if it goes on for too long for anybody to wait. Where two can just squeeze past, that is soon.
    [[nodiscard]] bool is_whole() const { return is_whole_; }

    template <class A>
    void archive(A& a) {
        a(count_, length_, is_open_, is_whole_);
        a.require(count_ >= 2 && count_ <= corners_.size() && is_within(length_, 0, 1000));
        count_ = std::clamp(count_, 2U, count_of(corners_));
        for (Site& corner : std::span(corners_).first(count_)) a(corner);
    }

private:
    /// Adds corners up to one end. False if that is a dead one.
    bool extend(const Walkable& walkable, Point heading, Passer who, Index most, double& least_room);

    std::array<Site, 24> corners_{};
    Index count_ = 0;
    float length_ = 0;
    std::array<bool, 2> is_open_{};
    bool is_whole_ = true;
};

}  // namespace townsfolk
