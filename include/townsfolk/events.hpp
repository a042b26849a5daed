#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "townsfolk/activity.hpp"
#include "townsfolk/ground.hpp"
#include "townsfolk/hazards.hpp"
#include "townsfolk/moving.hpp"
#include "townsfolk/plans.hpp"

namespace townsfolk {

/// What all events have.
struct Event {
    /// Seconds since the world began.
    double time = 0;
    /// Counts from 0 across all the arrays of one step, for merging them.
    std::uint32_t order = 0;
    PersonId who{};
};

struct WalkEvent : Event {
    enum class Kind : std::uint8_t {
        /// At a goal that is no object's slot.
        arrived,
        /// There is no way to the goal.
        no_route,
        /// It has got nowhere for a long while, and plans anew.
        stuck,
        /// It has been removed at its goal.
        left,
        /// It has no body until it comes out. Someone of the crowd who has come to stay is removed, unless
        /// the place has an inside to walk in.
        went_inside,
        came_out,
        /// It has been removed at a bus's door.
        boarded,
        /// Someone of the crowd has got a body, or lost it, away from any door.
        appeared,
        vanished,
        /// It has died or been bumped with a line up, which is to be taken down.
        silenced
    };

    Kind kind = Kind::arrived;
    /// For `went_inside` and `came_out`, the place whose door it is, if any.
    PlaceId place{};
};

/// For someone whom the host's navigation moves.
struct DestinationEvent : Event, Destination {};

/// Someone has got on an off-mesh link, or off it.
struct LinkEvent : Event {
    /// Its id.
    std::string_view link;
    /// Its ends, in the order of this crossing.
    Location from{};
    Location to{};
    bool has_entered = true;
    /// If the host is to answer: `done` puts the person at the far end, and anything else turns it back.
    Ticket ticket{};
};

/// What an activity is done at and with. Either handle may name nothing.
struct Involving : Event {
    Name activity{};
    PlaceId place{};
    PersonId with{};
};

struct ActivityEvent : Involving {
    /// Otherwise it has ended, for `reason`.
    bool has_started = true;
    Ending reason = Ending::done;
};

/// A place in a queue is not a slot.
struct SlotEvent : Involving {
    bool is_taken = true;
    /// Counts along `PlaceInfo::slots`.
    std::uint32_t slot = 0;
};

struct ItemEvent : Event {
    Name item{};
    bool is_gained = true;
};

struct SpeechEvent : Event {
    /// May name nobody.
    PersonId to{};
    std::string_view text;
    /// Stable, for translation and recorded voice. For a line written in a step, it is the text.
    std::string_view line_id;
    Name category{};
    /// Seconds for which to show it.
    double duration = 0;
    /// The same for every turn of one conversation; 0 for a line that stands alone.
    std::uint32_t conversation = 0;
};

/// From an `event` step, or from a `host` step, which waits until its ticket is answered.
struct ContentEvent : Involving {
    Name name{};
    Ticket ticket{};
};

struct KnockDownEvent : Event {
    /// Of the vehicle against the person, in metres a second.
    float speed = 0;
};

/// A player has walked into `who`.
struct BumpEvent : Event {
    PersonId by{};
};

enum class Incident : std::uint8_t { shot, blast, knock_down, deed };

/// What an officer has seen or been told, for the host's police.
struct ReportEvent : Event {
    Incident incident = Incident::shot;
    Location location{};
    /// The victim.
    PersonId about{};
    /// The suspect, if known, and whoever told the officer. Each names nobody once it has no body.
    PersonId by{};
    PersonId witness{};
    /// For `Incident::deed`, its name.
    Name deed{};
};

struct DamageEvent : Event {
    std::string_view zone;
    std::string_view type;
    /// In your own units of health.
    double damage = 0;
};

/// It has spawned, or been collected. `who` names nobody.
struct ArtefactEvent : Event {
    Artefact artefact;
    bool is_collected = false;
};

struct ZoneEvent : Event {
    std::string_view zone;
};

/// Only of people who have bodies; `other` names nobody if that one has none.
struct StandingEvent : Event {
    StandingKind kind = StandingKind::gain;
    PersonId other{};
    /// The name of the deed or the plan.
    Name what{};
    /// For gain and face: as grown by the audience, and the audience.
    double amount = 0;
    int witnesses = 0;
    /// For what befalls a plan.
    PlanId plan{};
    Refusal refusal = Refusal::none;
};

/// What happened in the last call of `World::advance` or `World::step`, and through calls before it.
/// Each array is in order of time.
struct Events {
    std::vector<WalkEvent> walks;
    std::vector<DestinationEvent> destinations;
    std::vector<ActivityEvent> activities;
    std::vector<SlotEvent> slots;
    std::vector<ItemEvent> items;
    std::vector<SpeechEvent> speech;
    std::vector<ContentEvent> raised;
    std::vector<ContentEvent> host_steps;
    std::vector<KnockDownEvent> knock_downs;
    std::vector<ReportEvent> reports;
    std::vector<DamageEvent> damage;
    std::vector<ArtefactEvent> artefacts;
    std::vector<ZoneEvent> expired_zones;
    std::vector<StandingEvent> standing;
    std::vector<LinkEvent> links;
    std::vector<BumpEvent> bumps;
};

}  // namespace townsfolk
