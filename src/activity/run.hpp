#pragma once

#include <array>

#include "chain.hpp"
#include "indexes.hpp"
#include "site.hpp"
#include "validation.hpp"

namespace townsfolk {

/// From lowest to highest. A higher one always wins.
enum class Tier : std::uint8_t { routine, wish, duty, danger, host, knocked_down };

/// What an activity is done with: a place, a person, both or neither.
struct Target {
    PlaceIndex place{};
    BodyIndex person{};

    friend bool operator==(Target, Target) = default;

    template <class A>
    void archive(A& a) {
        a(place, person);
    }
};

/// What a system would like someone to do.
struct Proposal {
    Index chain = no_index;
    /// If none, the steps say what is shown, and no events tell of it.
    Name activity{};
    Tier tier = Tier::wish;
    /// If any, in place of those that its steps imply. Steps that need the legs take them regardless.
    Channels channels = 0;
    /// Within a tier, a rival must beat this by a margin, and wait for `least` to pass.
    float score = 0;
    Millis least = 0;
    Target target{};
    /// For how long it will queue, and behind how many.
    Millis patience = 0;
    Index longest_queue = 0;
    /// The slot is claimed on setting out, and not on coming near.
    bool claims_from_afar = false;
    Site goal{};
    /// In metres a second; 0 is the person's own pace.
    float speed = 0;
    /// The proposer's own note, handed back when it ends.
    Index tag = no_index;

    template <class A>
    void archive(A& a) {
        a(chain, activity, tier, channels, score, least, target, patience, longest_queue, claims_from_afar,
          goal, speed, tag);
        a.require(chain != no_index && tier <= Tier::knocked_down && is_within(score, 0, 2e9) &&
                  is_time(least) && is_time_or_never(patience) && is_speed(speed));
    }
};

/// What a running step is waiting for.
enum class Phase : std::uint8_t { time, approach, queue, arrival, host, retry, barred };

/// An activity under way.
struct Run : Proposal {
    Index step = 0;
    Index laps = 0;
    Phase phase = Phase::time;
    /// `goal` was drawn for this step, and holds if the step is taken up again.
    bool has_drawn_goal = false;
    bool is_inside = false;
    Index slot = no_index;
    std::uint32_t ticket = 0;
    Millis began = 0;
    Millis wake = never;
    Millis deadline = never;
    /// Items that go when it ends.
    SmallSet held{};

    [[nodiscard]] bool is_on() const { return chain != no_index; }

    template <class A>
    void archive(A& a) {
        a(chain);
        if (!is_on()) return;
        Proposal::archive(a);
        a(step, laps, phase, has_drawn_goal, is_inside, slot, ticket, began, wake, deadline, held);
        a.require(phase <= Phase::barred && is_time(began) && is_time_or_never(wake) &&
                  is_time_or_never(deadline));
    }
};

/// The first track is for whatever uses the legs, the routine included; the others run beside it.
inline constexpr Index track_count = 3;

struct Actor {
    std::array<Run, track_count> runs{};
    /// Where the routine is to be taken up. Not on if there is none, as for a player.
    Run bookmark{};
    /// What the bookmark goes back to after an errand.
    Index routine = no_index;
    Site post;
    Site start;
    /// Where its routine is done.
    PlaceIndex place{};
    std::array<Site, most_marks> marks{};
    std::array<bool, most_marks> has_mark{};
    SmallSet items;
    /// The last item taken, while it is had.
    Index carried = no_index;
    std::uint32_t tickets = 0;
    /// How many activities of others have this person as their target.
    Index watchers = 0;
    bool is_held = false;

    Name last_activity{};
    Ending last_ending = Ending::done;
    Millis last_ended = 0;

    template <class A>
    void archive(A& a) {
        a(runs, bookmark, routine, post, start, place, marks, has_mark, items, carried, tickets, watchers,
          is_held, last_activity, last_ending, last_ended);
        a.require(last_ending <= Ending::unregistered_step && is_time(last_ended));
    }
};

}  // namespace townsfolk
