#pragma once

#include <cassert>
#include <memory>

#include "carriageways.hpp"
#include "validation.hpp"

namespace townsfolk {

/// Below this, in metres a second, a walker is queueing.
inline constexpr float queueing_speed = 0.15F;

/// 1 where people keep left, -1 where they keep right.
constexpr float sign_of(Side kept) {
    return kept == Side::left ? 1 : -1;
}

/// The line, turned to the left by the angle with this sine.
inline Vec2 veered(Vec2 line, float sine) {
    return rotated(line, {std::sqrt(1 - sine * sine), sine});
}

/// What a person is doing about its order just now.
enum class WalkMode : std::uint8_t {
    idle,
    /// Along `Walk::link`, in a lane.
    on_link,
    /// Straight for a node of open ground.
    to_node,
    /// Straight for the goal.
    to_goal,
    /// In formation with a leader.
    following,
    /// Stepping back or aside.
    giving_way,
    /// Waiting to go on along `Walk::link`.
    at_kerb,
    dash,
    /// Off the ground, and making straight for it.
    returning,
    /// Straight for a waypoint of its detour.
    to_waypoint,
    /// For the off-mesh link `Walk::link`: waiting its turn, stepping up to it, and on it.
    link_queue,
    to_link,
    riding
};

/// What the parallel part of a cycle found, for the serial part to act on.
enum class Progress : std::uint8_t { under_way, leaving_junction, entering_junction, mode_over };

struct LinkWalk {
    /// Made for directly over the last few metres.
    Fixed aim;
    /// Metres to the left of the link's centre line.
    float lane = 0;
    /// Metres along the link at which it is left.
    float ends_along = 0;

    template <class A>
    void archive(A& a) {
        a(aim, lane, ends_along);
        a.require(is_within(lane, -1000, 1000) && is_within(ends_along, -1e6, 1e6));
    }
};

struct StraightWalk {
    Fixed aim;
    /// The sine of the angle by which it keeps to the left of `aim`, to miss a crowd.
    float veer = 0;
    /// In metres.
    float arrival_radius = 0;

    template <class A>
    void archive(A& a) {
        a(aim, veer, arrival_radius);
        a.require(is_within(veer, -1, 1) && is_within(arrival_radius, -1e6, 1e6));
    }
};

struct Formation {
    /// Metres to the left of the leader; 0 in file.
    float aside = 0;
    /// It has found no way to the leader, and waits for one.
    bool is_cut_off = false;

    template <class A>
    void archive(A& a) {
        a(aside, is_cut_off);
        a.require(is_within(aside, -1000, 1000));
    }
};

struct TimedMove {
    Vec2 heading;
    std::uint16_t cycles_left = 0;
    Leeway leeway = Leeway::none;

    static TimedMove along(Vec2 direction, std::uint16_t cycles) {
        return {offset({}, moved(Fixed{}, direction)), cycles};
    }

    template <class A>
    void archive(A& a) {
        a(heading, cycles_left, leeway);
        a.require(is_direction(heading) && leeway <= Leeway::anywhere);
    }
};

struct KerbWait {
    Fixed spot;
    /// The least that is still to be waited.
    std::uint8_t cycles_left = 0;
    bool is_standing = false;

    template <class A>
    void archive(A& a) {
        a(spot, cycles_left, is_standing);
    }
};

/// The part of a person's walking that is read in every steering cycle. It holds the state of one mode at a
/// time, in a union, so that two walks fit in a cache line.
class alignas(32) Walk {
public:
    /// The link that is being walked, or that a straight walk ends with.
    Index link = no_index;
    /// In metres a second: the person's own pace, and the one being kept.
    float pace = 0;
    float speed = 0;
    /// Cycles of getting nowhere, less twice those of getting on.
    std::uint8_t blocked = 0;
    /// For so many more cycles it looks out for those who stand, having met some.
    std::uint8_t sidestep_cycles = 0;
    Progress progress = Progress::under_way;

    /// For vector code, the offsets of `link`, `pace` and `speed`, and of the mode's state.
    static constexpr std::size_t link_at = 0;
    static constexpr std::size_t state_at = 16;

    [[nodiscard]] WalkMode mode() const { return mode_; }
    [[nodiscard]] bool is_straight() const {
        return mode_ == WalkMode::to_node || mode_ == WalkMode::to_goal || mode_ == WalkMode::returning ||
               mode_ == WalkMode::to_waypoint || mode_ == WalkMode::to_link;
    }
    [[nodiscard]] bool is_at_link() const { return mode_ >= WalkMode::link_queue; }
    /// A new order has to wait until it is over.
    [[nodiscard]] bool is_committed() const {
        return mode_ == WalkMode::dash || mode_ == WalkMode::returning || mode_ == WalkMode::riding;
    }
    [[nodiscard]] bool is_timed() const { return mode_ == WalkMode::dash || mode_ == WalkMode::giving_way; }
    /// Whether `Trip::node` is where it is bound.
    [[nodiscard]] bool leads_to_node() const {
        return mode_ == WalkMode::on_link || mode_ == WalkMode::to_node || mode_ == WalkMode::at_kerb;
    }

    LinkWalk& on_link() { return only_if(mode_ == WalkMode::on_link, state_.on_link); }
    [[nodiscard]] const LinkWalk& on_link() const {
        return only_if(mode_ == WalkMode::on_link, state_.on_link);
    }
    StraightWalk& straight() { return only_if(is_straight(), state_.straight); }
    [[nodiscard]] const StraightWalk& straight() const { return only_if(is_straight(), state_.straight); }
    Formation& formation() { return only_if(mode_ == WalkMode::following, state_.formation); }
    TimedMove& timed() { return only_if(is_timed(), state_.timed); }
    [[nodiscard]] const TimedMove& timed() const { return only_if(is_timed(), state_.timed); }
    KerbWait& kerb() { return only_if(mode_ == WalkMode::at_kerb, state_.kerb); }
    [[nodiscard]] const KerbWait& kerb() const { return only_if(mode_ == WalkMode::at_kerb, state_.kerb); }

    /// Clears the mode's state. Call `Walkers::set_mode`, which also keeps count of who is on each link.
    void start(WalkMode mode) {
        mode_ = mode;
        with_state([](auto& state) { std::construct_at(&state); });
    }

    template <class A>
    void archive(A& a) {
        a(link, pace, speed, blocked, sidestep_cycles, progress, mode_);
        a.require(is_speed(pace) && is_speed(speed) && mode_ <= WalkMode::riding);
        if constexpr (A::loads) start(mode_);
        with_state(a);
    }

private:
    union State {
        State() : on_link() {}

        LinkWalk on_link;
        StraightWalk straight;
        Formation formation;
        TimedMove timed;
        KerbWait kerb;
    };

    template <class Member>
    static Member& only_if([[maybe_unused]] bool is_current, Member& member) {
        assert(is_current);
        return member;  // NOLINT(bugprone-return-const-ref-from-parameter): always one of `state_`
    }

    void with_state(auto&& visit) {
        if (mode_ == WalkMode::on_link) return visit(state_.on_link);
        if (mode_ == WalkMode::following) return visit(state_.formation);
        if (mode_ == WalkMode::at_kerb) return visit(state_.kerb);
        if (is_straight()) return visit(state_.straight);
        if (is_timed()) return visit(state_.timed);
    }

    WalkMode mode_ = WalkMode::idle;
    State state_;
};

static_assert(sizeof(Walk) == 32);

/// What spares work on someone who is far from every focus.
struct Coast {
    /// For so many more cycles it keeps its velocity, and is given no intent.
    std::uint8_t cycles = 0;
    /// It is not steered, and nobody steers round it.
    bool is_far = false;
    /// Something has changed since its intent was written.
    bool is_woken = false;

    template <class A>
    void archive(A& a) {
        a(cycles, is_far, is_woken);
    }
};

/// Counts a cycle off. True once there are none left.
inline bool count_down(auto& cycles) {
    return cycles == 0 || --cycles == 0;
}

}  // namespace townsfolk
