#pragma once

#include "run.hpp"
#include "validation.hpp"

namespace townsfolk {

/// One person's state for one need. Urgency is worked out when asked for, so waiting costs nothing.
struct Want {
    /// From this urgency a need is sought out, and not only met in passing.
    static constexpr float urgent = 0.7F;
    /// Below this, a need that grows is too slight to act on.
    static constexpr float slight = 0.15F;

    float urgency = 0;
    /// Seconds of the town clock, since the system began, at which it had that urgency.
    float since = 0;
    /// Elapsed seconds until which it is left alone.
    std::uint32_t quiet_until = 0;

    template <class A>
    void archive(A& a) {
        a(urgency, since, quiet_until);
        a.require(is_within(urgency, 0, 1) && is_within(since, -1e16, 1e16));
    }
};

/// What has been done to someone's or something's needs or offers since it was made.
struct Changes {
    SmallSet added;
    SmallSet removed;

    void set(Index need, bool is_on) {
        added.set(need, is_on);
        removed.set(need, !is_on);
    }
    [[nodiscard]] Changes without(SmallSet these) const { return {added - these, removed - these}; }
    [[nodiscard]] SmallSet on_top_of(SmallSet usual) const { return (usual | added) - removed; }

    template <class A>
    void archive(A& a) {
        a(added, removed);
    }
};

/// Why an offer was passed over.
enum class Miss : std::uint8_t {
    none,
    roll,
    closed,
    no_room,
    out_of_sight,
    failed_lately,
    outranked,
    too_soon,
    too_weak,
    nothing_near,
    other_is_busy,
    in_company,
    in_the_way,
    bad_company,
    no_time,
    locked,
    blocked,
    indoors,
    unsafe,
    unattended,
    too_far,
    refused
};

/// How much someone's day leaves it free to follow its wishes.
enum class Haste : std::uint8_t {
    none,
    /// It is to be at its place, and leaves only for what is urgent.
    stays,
    /// It may stop on its way, but does not idle.
    has_errand,
    /// It is expected somewhere.
    hurries
};

struct Missed {
    Miss why = Miss::none;
    std::uint8_t need = 0;
    Target target;
    std::uint32_t second = 0;

    template <class A>
    void archive(A& a) {
        a(why, need, target, second);
        a.require(why <= Miss::refused);
    }
};

/// What is read of a person in every look round.
struct Mind {
    /// From the role, items and changes together.
    SmallSet needs;
    SmallSet offers;
    /// The needs that were awake at the last look, and where and when that was.
    SmallSet awake;
    Site looked_from;
    Millis looked_at = -1;
    Index role = 0;
    float bravery = 0;
    /// The fear at `frightened_at`.
    float fear = 0;
    Millis frightened_at = 0;
    bool is_present = false;
    /// A player: it offers, but nothing is proposed to it.
    bool is_passive = false;
    bool is_inside = false;
    bool is_dead = false;
    /// It may have an activity of a need under way.
    bool is_busy = false;
    /// It walks with another, and leaves only for what is urgent.
    bool is_in_company = false;
    Haste haste = Haste::none;

    [[nodiscard]] float fear_at(Millis now) const {
        constexpr float seconds_to_fade = 60;
        if (fear == 0) return 0;
        return std::max(0.0F, fear - static_cast<float>(to_seconds(now - frightened_at)) / seconds_to_fade);
    }

    template <class A>
    void archive(A& a) {
        a(needs, offers, awake, looked_from, looked_at, role, bravery, fear, frightened_at, is_present,
          is_passive, is_inside, is_dead, is_busy, is_in_company, haste);
        a.require(haste <= Haste::hurries && is_time(looked_at) && is_time(frightened_at) &&
                  is_within(fear, 0, 1));
    }
};

/// The rest of a person.
struct MindDetails {
    Changes needs;
    Changes offers;
    /// Places that it failed to use, newest first, which are shunned until `shuns_until`.
    std::array<PlaceIndex, 2> shunned{};
    Millis shuns_until = 0;
    /// Newest first, one for each need.
    std::array<Missed, 3> missed{};

    template <class A>
    void archive(A& a) {
        a(needs, offers, shunned, shuns_until, missed);
    }
};

}  // namespace townsfolk
