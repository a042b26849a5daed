#ifndef TOWNSFOLK_C_EVENTS_H
#define TOWNSFOLK_C_EVENTS_H

// NOLINTBEGIN(modernize-*, performance-enum-size): this is C

#include "townsfolk/c/base.h"

/// What has happened in a world. Each kind's comment names the fields that are set besides `time` and `who`.
typedef int32_t tf_event_kind;
enum {
    /// It has reached a goal that is no object's slot.
    TF_EVENT_KIND_ARRIVED,
    /// There is no way to the goal.
    TF_EVENT_KIND_NO_ROUTE,
    /// It has got nowhere for a long while, and plans anew.
    TF_EVENT_KIND_STUCK,
    /// It has been removed at its goal.
    TF_EVENT_KIND_LEFT,
    /// It has gone in at the door of `place`, which may be 0, and has no body until it comes out.
    TF_EVENT_KIND_WENT_INSIDE,
    /// It has come out at the door of `place`, which may be 0.
    TF_EVENT_KIND_CAME_OUT,
    /// It has been removed at a bus's door.
    TF_EVENT_KIND_BOARDED,
    /// Someone of the crowd has got a body, away from any door.
    TF_EVENT_KIND_APPEARED,
    /// Someone of the crowd has lost its body, away from any door.
    TF_EVENT_KIND_VANISHED,
    /// It has died or been bumped with a line up, which is to be taken down.
    TF_EVENT_KIND_SILENCED,
    /// It has started `activity`, at `place` and with `other`.
    TF_EVENT_KIND_STARTED,
    /// It has ended `activity`, at `place` and with `other`, for the `tf_ending` in `detail`.
    TF_EVENT_KIND_ENDED,
    /// It has taken the slot `detail` of `place`, for `activity` with `other`.
    TF_EVENT_KIND_SLOT_TAKEN,
    /// It has freed the slot `detail` of `place`, which it had for `activity` with `other`.
    TF_EVENT_KIND_SLOT_FREED,
    /// It has gained the item `name`.
    TF_EVENT_KIND_ITEM_GAINED,
    /// It has lost the item `name`.
    TF_EVENT_KIND_ITEM_LOST,
    /// It says `text` to `other`, for `amount` seconds. `name` is the line's id, `activity` its category, and
    /// `id` the conversation or 0.
    TF_EVENT_KIND_SPEECH,
    /// The content has raised the event `name`, in `activity` at `place` and with `other`.
    TF_EVENT_KIND_RAISED,
    /// It has come to the `host` step `name`, in `activity` at `place` and with `other`. Answer the ticket in
    /// `id`.
    TF_EVENT_KIND_HOST_STEP,
    /// A vehicle has hit it, at `amount` metres a second.
    TF_EVENT_KIND_KNOCKED_DOWN,
    /// An officer saw or was told of `name` (`shot`, `blast`, `knock_down` or a deed) at `location`, perhaps
    /// of `other`. `id` is the suspect as a `tf_person`, or 0, and `text` is the id of the witness who told
    /// it, or empty.
    TF_EVENT_KIND_REPORT,
    /// It has taken `amount` of damage of the type `name`, in the zone `text`.
    TF_EVENT_KIND_DAMAGE,
    /// The instance `id` of the definition `name` has grown, at `location` in the zone `text`.
    TF_EVENT_KIND_ARTEFACT_SPAWNED,
    /// The instance `id` of the definition `name` has been collected, from `location` in the zone `text`.
    TF_EVENT_KIND_ARTEFACT_COLLECTED,
    /// The zone `text` has run out of time, and is gone.
    TF_EVENT_KIND_ZONE_EXPIRED,
    /// A `tf_standing_kind` in `detail`, with `other`, `amount`, the deed or plan `name` and the plan `id`.
    /// `count` is the witnesses, or for a refusal a `tf_refusal`.
    TF_EVENT_KIND_STANDING,
    /// It has got on the off-mesh link `name`, to its far end `location`. If you are to answer, the ticket is
    /// in `id`.
    TF_EVENT_KIND_LINK_ENTERED,
    /// It has got off the off-mesh link `name`, whose far end is `location`.
    TF_EVENT_KIND_LINK_LEFT,
    /// The player `other` has walked into it.
    TF_EVENT_KIND_BUMPED

};

/// One thing that has happened in a world.
typedef struct tf_event {
    /// What happened, and so which other fields are set.
    tf_event_kind kind;
    /// When it happened, in seconds since the world began.
    double time;
    /// To whom it happened; 0 for an event of an artefact or a zone.
    tf_person who;
    /// The second person in it, or 0.
    tf_person other;
    /// The place that the activity is done at or whose door is used, or 0.
    tf_place place;
    /// The activity's name, or a spoken line's category; else empty.
    const char* activity;
    /// The item, line, event, step, incident, type of damage, artefact, deed, plan or link, as `kind` has it;
    /// else empty.
    const char* name;
    /// The spoken line, the zone's id, or the id of a report's witness; else empty.
    const char* text;
    /// Seconds of speech, a vehicle's metres a second, damage in your units of health, or gain or face.
    double amount;
    /// A `tf_ending`, the number of a slot, or a `tf_standing_kind`, as `kind` has it.
    int32_t detail;
    /// For a standing event, the number of witnesses, or for a refusal a `tf_refusal`.
    int32_t count;
    /// A host step's or a link's ticket, an artefact's instance, a plan, a conversation or a report's
    /// suspect, as `kind` has it.
    uint64_t id;
    /// Where an incident was seen, where an artefact lies, or where a link leads.
    tf_location location;
} tf_event;

// NOLINTEND(modernize-*, performance-enum-size)

#endif
