#pragma once

#include <array>

#include "chain.hpp"
#include "site.hpp"
#include "validation.hpp"

namespace townsfolk {

/// From lowest to highest. A higher one always wins.
enum class Tier : std::uint8_t { routine, wish, duty, danger, host, knocked_down };

/// What an activity is done with: an object, a person, both or neither.
struct Target {
    Index prop = no_index;
    Index person = no_index;

    friend bool operator==(Target, Target) = default;

    template <class A>
    void archive(A& a) {
        a(prop, person);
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
    /// The object that its routine is done at.
    Index place = no_index;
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

enum class Cue : std::uint8_t {
    // What happened.
    started,
    ended,
    slot_taken,
    slot_freed,
    item_gained,
    item_lost,
    // What is asked of the body or the host. The first and `host_step` are to be answered.
    go,
    wander,
    follow,
    flee,
    stand,
    face,
    play,
    say,
    go_inside,
    come_out,
    leave,
    event,
    host_step,
    /// A step that belongs to the system above: one that changes needs, or calls.
    passed_up
};

/// One thing that an activity tells or asks. Signals are read in order, before the next tick.
struct Signal {
    Cue cue = Cue::started;
    Index who = 0;
    Index track = 0;
    Name activity{};
    Target target{};
    /// The target object's, since that may be gone by the time this is read.
    std::uint32_t generation = 0;
    Tier tier = Tier::routine;
    Index tag = no_index;
    const Step* step = nullptr;
    /// A slot, an item or a line.
    Index number = 0;
    Site site{};
    Vec2 facing{};
    /// For `go`, how near is near enough, in metres.
    float tolerance = 0;
    float speed = 0;
    Millis duration = 0;
    Ticket ticket{};
    Ending ending = Ending::done;
};

}  // namespace townsfolk
