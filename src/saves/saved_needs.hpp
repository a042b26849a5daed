#pragma once

#include "fields.hpp"
#include "townsfolk/needs.hpp"

// The durable sections of needs and activities. Times are in elapsed milliseconds unless they say otherwise.

namespace townsfolk {

enum class SavedTier : std::uint8_t { routine, wish, duty, danger, host, knocked_down };
/// What a step is waiting for.
enum class SavedPhase : std::uint8_t { time, approach, queue, arrival, host, retry, barred };

constexpr auto names_of(SavedTier /*tier*/) {
    return std::array{"routine", "wish", "duty", "danger", "host", "knocked_down"};
}
constexpr auto names_of(SavedPhase /*phase*/) {
    return std::array{"time", "approach", "queue", "arrival", "host", "retry", "barred"};
}
constexpr auto names_of(Ending /*ending*/) {
    return std::array{"done",
                      "interrupted",
                      "object_removed",
                      "person_removed",
                      "no_route",
                      "stuck",
                      "timed_out",
                      "no_room",
                      "switched_off",
                      "frightened",
                      "content_changed",
                      "failed",
                      "unregistered_step"};
}
constexpr auto names_of(NeedsEvent::Kind /*kind*/) {
    return std::array{"started", "ended",     "slot_taken", "slot_freed", "item_gained", "item_lost",
                      "go",      "wander",    "flee",       "stand",      "face",        "play",
                      "say",     "go_inside", "come_out",   "leave",      "event",       "host_step"};
}

/// Every name that the needs system has met.
struct SavedNames {
    std::vector<std::string> words, needs, items, states, roles, kinds, chains;
    /// By chain, of its steps as they were written. An activity whose steps have changed since is ended.
    std::vector<std::uint64_t> fingerprints;

    void fields(auto& a) {
        a("words", words)("needs", needs)("items", items)("states", states)("roles", roles)("kinds", kinds);
        a("chains", chains)("fingerprints", fingerprints);
    }
};

struct SavedActivity {
    /// 0 is for whatever uses the legs.
    std::uint8_t track = 0;
    Row<Table::chain> chain;
    Row<Table::word> name;
    /// The need or the offer that it comes of.
    RowOrNone<Table::chain> cause;
    SavedTier tier = SavedTier::routine;
    /// Legs 1, hands 2, voice 4 and gaze 8; 0 for those that its steps imply.
    std::uint8_t channels = 0;
    float score = 0;
    RowOrNone<Table::object> at;
    RowOrNone<Table::body> with;
    Site goal;
    bool has_drawn_goal = false;
    float speed = 0;
    Millis least = 0;
    Millis patience = 0;
    Index longest_queue = 0;
    bool claims_from_afar = false;
    Index step = 0;
    Index laps = 0;
    SavedPhase phase = SavedPhase::time;
    bool is_inside = false;
    Index slot = no_index;
    std::uint32_t ticket = 0;
    Millis began = 0;
    Millis wake = never;
    Millis deadline = never;
    RowSet<Table::item> held;

    void fields(auto& a) {
        a("track", track)("chain", chain)("name", name)("cause", cause)("tier", tier)("channels", channels);
        a("score", score)("at", at)("with", with)("goal", goal)("hasDrawnGoal", has_drawn_goal)("speed",
                                                                                                speed);
        a("least", least)("patience", patience)("longestQueue", longest_queue);
        a("claimsFromAfar", claims_from_afar)("step", step)("laps", laps)("phase", phase)("isInside",
                                                                                          is_inside);
        a("slot", slot)("ticket", ticket)("began", began)("wake", wake)("deadline", deadline)("held", held);
    }
};

/// What one person is doing, and has.
struct SavedActor {
    std::vector<SavedActivity> activities;
    /// Where its routine is to be taken up.
    std::optional<SavedActivity> bookmark;
    RowOrNone<Table::chain> routine;
    RowOrNone<Table::object> place;
    Site post, start;
    std::array<std::optional<Site>, 3> marks;
    RowSet<Table::item> items;
    RowOrNone<Table::item> carried;
    bool is_held = false;
    Row<Table::word> last_activity;
    Ending last_ending = Ending::done;
    Millis last_ended = 0;

    void fields(auto& a) {
        a("activities", activities)("bookmark", bookmark)("routine", routine)("place", place)("post", post);
        a("start", start)("marks", marks)("items", items)("carried", carried)("isHeld", is_held);
        a("lastActivity", last_activity)("lastEnding", last_ending)("lastEnded", last_ended);
    }
};

/// Needs or offers: those in force, and how the host and steps have made them differ from the content's.
struct SavedNeedSet {
    RowSet<Table::need> all, added, removed;

    void fields(auto& a) { a("all", all)("added", added)("removed", removed); }
};

struct SavedUrgency {
    Row<Table::need> need;
    float urgency = 0;
    /// Seconds of the town clock after `SavedNeedsClock::first_town_time`.
    float since = 0;
    /// Elapsed seconds.
    std::uint32_t quiet_until = 0;

    void fields(auto& a) { a("need", need)("urgency", urgency)("since", since)("quietUntil", quiet_until); }
};

/// By the index of a person's handle.
struct SavedMind {
    /// They go on counting when another has the index.
    std::uint32_t tickets = 0;
    bool is_present = false;
    Row<Table::role> role;
    bool is_passive = false, is_inside = false, is_dead = false, is_in_company = false;
    float bravery = 0;
    float fear = 0;
    Millis frightened_at = 0;
    SavedNeedSet needs, offers;
    std::vector<SavedUrgency> urgencies;
    /// Needs that are not listed have had an urgency of 0 since then.
    float calm_since = 0;
    /// What it failed to use lately.
    std::array<RowOrNone<Table::object>, 2> shunned;
    Millis shuns_until = 0;
    SavedActor doing;

    void fields(auto& a) {
        a("tickets", tickets)("isPresent", is_present);
        if (!is_present) return;
        a("role", role)("isPassive", is_passive)("isInside", is_inside)("isDead", is_dead);
        a("isInCompany", is_in_company)("bravery", bravery)("fear", fear)("frightenedAt", frightened_at);
        a("needs", needs)("offers", offers)("urgencies", urgencies)("calmSince", calm_since)("shunned",
                                                                                             shunned);
        a("shunsUntil", shuns_until)("doing", doing);
    }
};

struct SavedSlot {
    Site site;
    Vec2 facing;
    RowOrNone<Table::body> owner;
    /// It is not to be used again.
    bool is_retired = false;
    /// Lower for an owner who came earlier.
    std::uint32_t turn = 0;

    void fields(auto& a) {
        a("site", site)("facing", facing)("owner", owner)("isRetired", is_retired)("turn", turn);
    }
};

/// A place, a kerb, a meeting spot or a call for help, by the index of its handle.
struct SavedObject {
    std::uint32_t generation = 0;
    bool is_present = false;
    /// None for a call.
    RowOrNone<Table::kind> kind;
    Site site;
    std::vector<SavedSlot> slots;
    std::vector<Row<Table::body>> queue;
    Vec2 queue_direction{1, 0};
    std::string hours;
    SavedNeedSet needs, offers;
    Millis renewed = 0;
    Millis content_until = 0;
    /// Of a call.
    RowOrNone<Table::body> subject;
    Millis lapses = never;

    void fields(auto& a) {
        a("generation", generation)("isPresent", is_present);
        if (!is_present) return;
        a("kind", kind)("site", site)("slots", slots)("queue", queue)("queueDirection", queue_direction);
        a("hours", hours)("needs", needs)("offers", offers)("renewed", renewed)("contentUntil",
                                                                                content_until);
        a("subject", subject)("lapses", lapses);
    }
};

struct SavedNeedsClock {
    Millis now = 0;
    /// In seconds.
    double first_town_time = 0;
    double town_time = 0;
    RowSet<Table::state> states;
    /// Those that the clock last had on.
    RowSet<Table::state> clock_states;
    std::vector<Row<Table::word>> host_steps;
    std::uint32_t turns = 0;

    void fields(auto& a) {
        a("now", now)("firstTownTime", first_town_time)("townTime", town_time)("states", states);
        a("clockStates", clock_states)("hostSteps", host_steps)("turns", turns);
        a.require(now >= 0 && is_time(now));
    }
};

struct SavedNeeds {
    SavedNames names;
    SavedNeedsClock clock;
    LongList<SavedMind> minds;
    LongList<SavedObject> objects;

    void sections(auto& a) {
        a.section("names", 1, names);
        a.section("needs", 1, clock);
        a.section("minds", 1, minds);
        a.section("objects", 1, objects);
    }
};

template <class A>
void fields_of(A& a, Location& location) {
    a("at", location.at)("layer", location.layer)("height", location.height);
    a.require(is_layer(location.layer) && is_height(location.height));
}

template <class A>
void fields_of(A& a, NeedsEvent& event) {
    a("kind", event.kind)("who", event.who)("with", event.with)("activity", event.activity)("name",
                                                                                            event.name);
    a("usesLegs", event.uses_legs)("at", event.at)("facing", event.facing)("seconds", event.seconds);
    a("speed", event.speed)("ticket", event.ticket)("reason", event.reason);
}

/// Of `Needs`, which has no world.
struct SavedNeedsAlone {
    static constexpr std::string_view kind = "NEED";

    struct Host {
        std::uint64_t seed = 0;
        double start_time = 0, day_length = 0, elapsed_ms = 0;
        /// By their rows; an id of 0 is not the host's.
        std::vector<EntityId> people, objects;
        std::vector<Site> sites;
        /// Those that have yet to be handed out.
        std::vector<NeedsEvent> events;

        void fields(auto& a) {
            a("seed", seed)("startTime", start_time)("dayLength", day_length)("elapsedMs", elapsed_ms);
            a("people", people)("objects", objects)("sites", sites)("events", events);
        }
    };

    Host host;
    SavedNeeds needs;

    void sections(auto& a) {
        a.section("host", 1, host);
        needs.sections(a);
    }
};

}  // namespace townsfolk
