#pragma once

#include <vector>

#include "townsfolk/moving.hpp"
#include "walkers.hpp"

namespace townsfolk {

/// The destinations of those whose way the host finds. They stay idle here, and their order is passed on.
class HostRouting {
public:
    HostRouting(const std::vector<Motion>& motions, const CycleClock& clock, Walkers& walkers, Side kept)
        : motions_(motions), clock_(clock), walkers_(walkers), kept_side_(sign_of(kept)) {}

    /// For a body that has just been added.
    void forget(BodyIndex who) {
        if (who < requests_.size()) requests_[who].was_going = false;
    }
    void set_routed(BodyIndex who, bool is_routed);
    /// Notes that its destination has changed, if the host finds its way.
    void pass_on(BodyIndex who);
    /// For where the leader will be when this is next thought about.
    void aim_at_leader(BodyIndex who);
    /// Keeps a follower's destination up with its leader. About once a second.
    void review(BodyIndex who);

    /// Those whose destination has changed since the caller last cleared it.
    std::vector<BodyIndex>& to_tell() { return to_tell_; }
    [[nodiscard]] Destination destination_of(BodyIndex who) const;
    /// False if the host need not hear of it, since the person stood already.
    bool note_told(BodyIndex who, const Destination& destination);
    /// Whether the host has been asked to take it somewhere, and has yet to.
    [[nodiscard]] bool is_awaited(BodyIndex who) const { return requests_[who].is_pressing; }
    static bool is_own(Ticket ticket) { return (static_cast<std::uint64_t>(ticket) & ticket_mark) != 0; }
    /// Whose destination the host has answered; `no_body` if it has changed since.
    BodyIndex note_answered(Ticket ticket);

    [[nodiscard]] bool is_valid() const;
    template <class A>
    void archive(A& a) {
        a(requests_, to_tell_);
    }

private:
    /// Tells a destination's ticket from a step's.
    static constexpr std::uint32_t ticket_mark = 1U << 31U;

    /// What the host's navigation has been told.
    struct Request {
        std::uint32_t serial = 0;
        bool is_untold = false;
        bool was_going = false;
        bool is_pressing = false;

        template <class A>
        void archive(A& a) {
            a(serial, is_untold, was_going, is_pressing);
        }
    };

    const std::vector<Motion>& motions_;
    const CycleClock& clock_;
    Walkers& walkers_;
    float kept_side_;
    /// Empty until the host finds somebody's way.
    std::vector<Request> requests_;
    std::vector<BodyIndex> to_tell_;
};

}  // namespace townsfolk
