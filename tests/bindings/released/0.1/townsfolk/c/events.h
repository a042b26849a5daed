#ifndef TOWNSFOLK_C_EVENTS_H
#define TOWNSFOLK_C_EVENTS_H

// NOLINTBEGIN(modernize-*, performance-enum-size): this is C

#include "townsfolk/c/base.h"

/// The comments name the fields that are set besides `time` and `who`.
typedef int32_t tf_event_kind;
enum {
    TF_EVENT_KIND_ARRIVED,
    TF_EVENT_KIND_NO_ROUTE,
    TF_EVENT_KIND_STUCK,
    TF_EVENT_KIND_LEFT,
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
    /// An officer saw `name` (`shot`, `blast` or `knock_down`) at `location`, perhaps of `other`.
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
    TF_EVENT_KIND_STANDING
};

typedef struct tf_event {
    tf_event_kind kind;
    /// Seconds since the world began.
    double time;
    tf_person who;
    tf_person other;
    tf_place place;
    const char* activity;
    const char* name;
    const char* text;
    double amount;
    int32_t detail;
    int32_t count;
    uint64_t id;
    tf_location location;
} tf_event;

// NOLINTEND(modernize-*, performance-enum-size)

#endif
