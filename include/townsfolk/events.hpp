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
    /// When it happened, in seconds since the world began.
    double time = 0;
    /// Its position among all the events of one step, from 0, for merging the arrays.
    std::uint32_t order = 0;
    /// To whom it happened. Names nobody in an event of an artefact or a zone.
    PersonId who{};
};

/// Someone has arrived, got stuck, come or gone.
struct WalkEvent : Event {
    /// What can happen to someone who is about.
    enum class Kind : std::uint8_t {
        /// It has reached a goal that is no object's slot.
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
        /// It has come out of a door, and has a body.
        came_out,
        /// It has been removed at a bus's door.
        boarded,
        /// Someone of the crowd has got a body, away from any door.
        appeared,
        /// Someone of the crowd has lost its body, away from any door.
        vanished,
        /// It has died or been bumped with a line up, which is to be taken down.
        silenced
    };

    /// What happened.
    Kind kind = Kind::arrived;
    /// For `went_inside` and `came_out`, the place whose door it is, if any.
    PlaceId place{};
};

/// A new destination for someone whom the host's navigation moves.
struct DestinationEvent : Event, Destination {};

/// Someone has got on an off-mesh link, or off it.
struct LinkEvent : Event {
    /// The link's id.
    std::string_view link;
    /// The end at which this crossing starts.
    Location from{};
    /// The end that this crossing leads to.
    Location to{};
    /// Whether it has got on. Otherwise it has got off.
    bool has_entered = true;
    /// Set if the host is to answer: `done` puts the person at the far end, and anything else turns it back.
    Ticket ticket{};
};

/// What an activity is done at and with. Either handle may name nothing.
struct Involving : Event {
    /// The activity, for `World::text_of`.
    Name activity{};
    /// The place that the activity is done at. May name nothing.
    PlaceId place{};
    /// The person that the activity is done with. May name nobody.
    PersonId with{};
};

/// Someone has started an activity, or ended one.
struct ActivityEvent : Involving {
    /// Whether it has started. Otherwise it has ended, for `reason`.
    bool has_started = true;
    /// Why the activity ended, unless it `has_started`.
    Ending reason = Ending::done;
};

/// Someone has taken a slot of a place, or freed it. A place in a queue is not a slot.
struct SlotEvent : Involving {
    /// Whether the slot has been taken. Otherwise it has been freed.
    bool is_taken = true;
    /// Which slot, counting from 0 along `PlaceInfo::slots`.
    std::uint32_t slot = 0;
};

/// Someone has gained an item, or lost it.
struct ItemEvent : Event {
    /// The item, for `World::text_of`.
    Name item{};
    /// Whether it has been gained. Otherwise it has been lost.
    bool is_gained = true;
};

/// Someone has started to say a line.
struct SpeechEvent : Event {
    /// To whom it is said. May name nobody.
    PersonId to{};
    /// The line to show, in the language in force.
    std::string_view text;
    /// The line's stable id, for translation and recorded voice. For a line written in a step, it is the
    /// text.
    std::string_view line_id;
    /// The line's category, such as `greeting_friendly`, for `World::text_of`.
    Name category{};
    /// Seconds for which to show it.
    double duration = 0;
    /// A number that all turns of one conversation share; 0 for a line that stands alone.
    std::uint32_t conversation = 0;
};

/// From an `event` step, or from a `host` step, which waits until its ticket is answered.
struct ContentEvent : Involving {
    /// The name of the event or the step, for `World::text_of`.
    Name name{};
    /// For a `host` step, what to give to `World::answer`; else 0.
    Ticket ticket{};
};

/// A vehicle has knocked someone down.
struct KnockDownEvent : Event {
    /// The vehicle's speed against the person, in metres a second.
    float speed = 0;
};

/// A player has walked into `who`.
struct BumpEvent : Event {
    /// The player who walked into it.
    PersonId by{};
};

/// What an officer reports.
enum class Incident : std::uint8_t {
    shot,
    blast,
    /// A vehicle has hit someone.
    knock_down,
    /// A wrong, which `ReportEvent::deed` names.
    deed
};

/// What an officer has seen or been told, for the host's police.
struct ReportEvent : Event {
    /// What sort of thing happened.
    Incident incident = Incident::shot;
    /// Where it happened.
    Location location{};
    /// The victim. May name nobody.
    PersonId about{};
    /// The suspect. Names nobody if it is not known, or has no body.
    PersonId by{};
    /// Whoever told the officer. Names nobody if there was none, or it has no body.
    PersonId witness{};
    /// For `Incident::deed`, the deed's name, for `World::text_of`.
    Name deed{};
};

/// A zone has damaged someone. Health is the host's to keep.
struct DamageEvent : Event {
    /// The zone's id.
    std::string_view zone;
    /// The zone's type, such as `fire`.
    std::string_view type;
    /// How much, after resistance, in your own units of health.
    double damage = 0;
};

/// An artefact has spawned, or been collected. `who` names nobody.
struct ArtefactEvent : Event {
    /// Which one, and where.
    Artefact artefact;
    /// Whether it has been collected. Otherwise it has spawned.
    bool is_collected = false;
};

/// A zone has expired. `who` names nobody.
struct ZoneEvent : Event {
    /// The zone's id.
    std::string_view zone;
};

/// A gain, a change of face, or a turn in a plan. Only people who have bodies raise one.
struct StandingEvent : Event {
    /// What has happened to `who`, or what it has done.
    StandingKind kind = StandingKind::gain;
    /// The second person in it. Names nobody if there is none, or it has no body.
    PersonId other{};
    /// The name of the deed or the plan, for `World::text_of`.
    Name what{};
    /// The gain or the face, as grown by the audience, or a wrong's gravity; 1 is a great thing.
    double amount = 0;
    /// For gain and face, how many were in the audience.
    int witnesses = 0;
    /// The plan that it befell, or 0.
    PlanId plan{};
    /// For `refused`, the reason.
    Refusal refusal = Refusal::none;
};

/// What happened in the last call of `World::advance` or `World::step`, and through calls before it.
/// Each array is in order of time.
struct Events {
    /// Who has arrived, got stuck, come or gone.
    std::vector<WalkEvent> walks;
    /// What is asked of the host's navigation.
    std::vector<DestinationEvent> destinations;
    /// Activities that have started or ended.
    std::vector<ActivityEvent> activities;
    /// Slots that have been taken or freed.
    std::vector<SlotEvent> slots;
    /// Items that have been gained or lost.
    std::vector<ItemEvent> items;
    /// Lines that have started.
    std::vector<SpeechEvent> speech;
    /// Events that the content has raised, which need no answer.
    std::vector<ContentEvent> raised;
    /// `host` steps that have begun, each with a ticket to answer.
    std::vector<ContentEvent> host_steps;
    /// Those whom vehicles have hit.
    std::vector<KnockDownEvent> knock_downs;
    /// What officers have seen or been told.
    std::vector<ReportEvent> reports;
    /// The damage that zones have done.
    std::vector<DamageEvent> damage;
    /// Artefacts that have spawned or been collected.
    std::vector<ArtefactEvent> artefacts;
    /// Zones whose time has run out, and which are gone.
    std::vector<ZoneEvent> expired_zones;
    /// Gain, face, wrongs and what befalls plans.
    std::vector<StandingEvent> standing;
    /// Who has got on or off an off-mesh link.
    std::vector<LinkEvent> links;
    /// Those whom players have walked into.
    std::vector<BumpEvent> bumps;
};

}  // namespace townsfolk
