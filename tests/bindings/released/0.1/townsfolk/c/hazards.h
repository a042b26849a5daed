#ifndef TOWNSFOLK_C_HAZARDS_H
#define TOWNSFOLK_C_HAZARDS_H

// NOLINTBEGIN(modernize-*, performance-enum-size): this is C

#include "townsfolk/c/base.h"

/// A circle of dangerous ground.
typedef struct tf_zone_definition {
    uint32_t size;
    const char* id;
    const char* type;
    tf_point at;
    /// From 0 to 1,000,000 m.
    double radius;
    int32_t layer;
    /// In your own units of health; 0 or more.
    double damage_per_second;
    /// 1 or more; 500.
    double damage_interval_ms;
    /// From 0 to 1: in each cycle, while it has fewer than `max_artefacts`.
    double artefact_chance;
    /// 1 or more; 60,000.
    double artefact_cycle_ms;
    /// Up to 100,000.
    int32_t max_artefacts;
    /// In elapsed time; NaN is never.
    double expires_at_ms;
    /// If there are any, it affects only those with one of these tags; and never those with one of the
    /// second.
    const char* const* affects;
    size_t affects_count;
    const char* const* spares;
    size_t spares_count;
} tf_zone_definition;
TF_API tf_status tf_zone_definition_default(tf_zone_definition* definition, size_t size);

typedef struct tf_zone {
    const char* id;
    const char* type;
    tf_point at;
    double radius;
    int32_t layer;
} tf_zone;

typedef struct tf_artefact {
    uint64_t instance;
    const char* definition;
    const char* zone;
    tf_point at;
    int32_t layer;
} tf_artefact;

typedef struct tf_hazard_entity {
    tf_entity id;
    tf_point at;
    int32_t layer;
    bool is_dead;
    const tf_amount* resistances;
    size_t resistances_count;
    const char* const* tags;
    size_t tags_count;
} tf_hazard_entity;

typedef int32_t tf_hazard_event_kind;
enum {
    TF_HAZARD_EVENT_KIND_DAMAGE,
    TF_HAZARD_EVENT_KIND_SPAWNED,
    TF_HAZARD_EVENT_KIND_COLLECTED,
    TF_HAZARD_EVENT_KIND_EXPIRED
};

typedef struct tf_hazard_event {
    tf_hazard_event_kind kind;
    const char* zone;
    /// These three are for damage.
    tf_entity who;
    const char* type;
    double damage;
    tf_artefact artefact;
} tf_hazard_event;

typedef struct tf_hazards_definition {
    uint32_t size;
    /// Null is the built-in content.
    tf_content* content;
    /// 1.
    uint64_t seed;
} tf_hazards_definition;
TF_API tf_status tf_hazards_definition_default(tf_hazards_definition* definition, size_t size);

/// Hazards without a world.
typedef struct tf_hazards tf_hazards;

TF_API tf_status tf_hazards_create(const tf_hazards_definition* definition, tf_hazards** out);
TF_API tf_status tf_hazards_destroy(tf_hazards* hazards);
TF_API tf_status tf_hazards_add_zone(tf_hazards* hazards, const tf_zone_definition* zone);
TF_API tf_status tf_hazards_remove_zone(tf_hazards* hazards, const char* id);
TF_API tf_status tf_hazards_update(tf_hazards* hazards, double elapsed_ms, const tf_hazard_entity* entities,
                                   size_t entities_count);
/// Of the last update, and of calls before it.
TF_API tf_status tf_hazards_events(tf_hazards* hazards, const tf_hazard_event** out, size_t* out_count);
TF_API tf_status tf_hazards_collect_artefact(tf_hazards* hazards, uint64_t instance);
TF_API tf_status tf_hazards_zones(tf_hazards* hazards, const tf_zone** out, size_t* out_count);
TF_API tf_status tf_hazards_artefacts(tf_hazards* hazards, const tf_artefact** out, size_t* out_count);
/// The id of the first zone that holds the point, or empty.
TF_API tf_status tf_hazards_zone_at(tf_hazards* hazards, tf_point at, int32_t layer, const char** out);
TF_API tf_status tf_hazards_reload(tf_hazards* hazards, tf_content* content);
TF_API tf_status tf_hazards_save(tf_hazards* hazards, const uint8_t** out, size_t* out_count);
TF_API tf_status tf_hazards_load(tf_hazards* hazards, const uint8_t* bytes, size_t bytes_count);

// NOLINTEND(modernize-*, performance-enum-size)

#endif
