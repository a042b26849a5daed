#ifndef TOWNSFOLK_C_EVENTS_H
#define TOWNSFOLK_C_EVENTS_H

// NOLINTBEGIN(modernize-*, performance-enum-size): this is C

#include "townsfolk/c/base.h"

/// What has happened in a world. The comments name the fields that are set besides `time` and `who`.
typedef int32_t tf_event_kind;
enum {
    TF_EVENT_KIND_ARRIVED,
    TF_EVENT_KIND_NO_ROUTE,
    TF_EVENT_KIND_STUCK,
    TF_EVENT_KIND_LEFT,
    /// `place`, for this and the next.
    TF_EVENT_KIND_WENT_INSIDE,
    TF_EVENT_KIND_CAME_OUT,
    TF_EVENT_KIND_BOARDED,
    TF_EVENT_KIND_APPEARED,
    TF_EVENT_KIND_VANISHED,
    TF_EVENT_KIND_SILENCED,
    /// `activity`, `place` and `other`.
    TF_EVENT_KIND_STARTED,
    /// Those, and a `tf_ending` in `detail`.
    TF_EVENT_KIND_ENDED,
    /// Those, and the slot in `detail`.
    TF_EVENT_KIND_SLOT_TAKEN,
    TF_EVENT_KIND_SLOT_FREED,
    /// `name`.
    TF_EVENT_KIND_ITEM_GAINED,
    TF_EVENT_KIND_ITEM_LOST,
    /// `text`, to `other`, for `amount` seconds; the line's id in `name` and its category in `activity`.
    TF_EVENT_KIND_SPEECH,
    /// From the content: `name`, `activity`, `place` and `other`.
    TF_EVENT_KIND_RAISED,
    /// Those, and the ticket to answer in `id`.
    TF_EVENT_KIND_HOST_STEP,
    /// The vehicle's speed in `amount`.
    TF_EVENT_KIND_KNOCKED_DOWN,
    /// An officer saw or was told of `name` (`shot`, `blast`, `knock_down` or a deed) at `location`, perhaps
    /// of `other`. `id` is the suspect as a `tf_person`, or 0, and `text` is the id of the witness who told
    /// it, or empty.
    TF_EVENT_KIND_REPORT,
    /// `amount` of the type `name`, in the zone `text`.
    TF_EVENT_KIND_DAMAGE,
    /// The instance `id` of the definition `name`, at `location` in the zone `text`.
    TF_EVENT_KIND_ARTEFACT_SPAWNED,
    TF_EVENT_KIND_ARTEFACT_COLLECTED,
    /// The zone `text`.
    TF_EVENT_KIND_ZONE_EXPIRED,
    /// A `tf_standing_kind` in `detail`, with `other`, `amount`, the deed or plan `name` and the plan `id`.
    /// `count` is the witnesses, or for a refusal a `tf_refusal`.
    TF_EVENT_KIND_STANDING,
    /// The off-mesh link `name`, to its far end `location`; and if you are to answer, the ticket in `id`.
    TF_EVENT_KIND_LINK_ENTERED,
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
    /// The item, line, event, step, incident, type of damage, artefact, deed or plan, as `kind` has it; else
    /// empty.
    const char* name;
    /// The spoken line, or the zone's id; else empty.
    const char* text;
    /// Seconds of speech, a vehicle's metres a second, damage in your units of health, or gain or face.
    double amount;
    /// A `tf_ending`, the number of a slot, or a `tf_standing_kind`, as `kind` has it.
    int32_t detail;
    /// For a standing event, the number of witnesses, or for a refusal a `tf_refusal`.
    int32_t count;
    /// A host step's or a link's ticket, an artefact's instance, a plan or a conversation, as `kind` has it.
    uint64_t id;
    /// Where an incident was seen, where an artefact lies, or where a link leads.
    tf_location location;
} tf_event;

// NOLINTEND(modernize-*, performance-enum-size)

#endif
