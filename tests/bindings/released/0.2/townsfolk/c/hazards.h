#ifndef TOWNSFOLK_C_HAZARDS_H
#define TOWNSFOLK_C_HAZARDS_H

// NOLINTBEGIN(modernize-*, performance-enum-size): this is C

#include "townsfolk/c/base.h"

/// A circle of dangerous ground.
typedef struct tf_zone_definition {
    /// Its size in bytes, which `tf_zone_definition_default` sets.
    uint32_t size;
    /// Its id: unique, and not empty.
    const char* id;
    /// The type of damage: any name, such as `fire` or `radiation`.
    const char* type;
    /// Its centre, in metres.
    tf_point at;
    /// Its radius, from 0 to 1,000,000 m. The edge counts as inside.
    double radius;
    /// The storey or bridge deck that it is on, from -8 to 15. The street is 0.
    int32_t layer;
    /// The damage that it does in a second, from 0 to 1e12, in your own units of health.
    double damage_per_second;
    /// Milliseconds from one dose of damage to the next, from 1 to 1e15. Default: 500.
    double damage_interval_ms;
    /// The chance, from 0 to 1, that it grows an artefact in each cycle, while it has fewer than
    /// `max_artefacts`.
    double artefact_chance;
    /// Milliseconds from one chance of an artefact to the next, from 1 to 1e15. Default: 60,000.
    double artefact_cycle_ms;
    /// How many artefacts may lie in it at once, from 0 to 100,000.
    int32_t max_artefacts;
    /// When it ends, from 0 to 1e15 milliseconds of the system's own elapsed time. Default: NaN, which is
    /// never.
    double expires_at_ms;
    /// If there are any, it affects only those with one of these tags. In a world, a person's tags are its
    /// role and its faction.
    const char* const* affects;
    /// The number of `affects`.
    size_t affects_count;
    /// It never affects those with one of these tags.
    const char* const* spares;
    /// The number of `spares`.
    size_t spares_count;
} tf_zone_definition;
/// Gives each field its default: zero or empty, unless its comment names one. `size` is the `sizeof`.
TF_API tf_status tf_zone_definition_default(tf_zone_definition* definition, size_t size);

/// A circle of dangerous ground, as it was added.
typedef struct tf_zone {
    /// Its id, as it was added.
    const char* id;
    /// The type of damage: any name, such as `fire` or `radiation`.
    const char* type;
    /// Its centre, in metres.
    tf_point at;
    /// Its radius, in metres.
    double radius;
    /// The storey or bridge deck that it is on, from -8 to 15. The street is 0.
    int32_t layer;
} tf_zone;

/// An artefact that lies in a zone.
typedef struct tf_artefact {
    /// Its number, for `collect_artefact`. It is never used again.
    uint64_t instance;
    /// The id of its kind among the content's `artefacts`.
    const char* definition;
    /// The id of the zone that grew it.
    const char* zone;
    /// Where it lies, in metres.
    tf_point at;
    /// The storey or bridge deck that it is on, from -8 to 15. The street is 0.
    int32_t layer;
} tf_artefact;

/// A kind of artefact, beside those of the content.
typedef struct tf_artefact_definition {
    /// Its size in bytes, which `tf_artefact_definition_default` sets.
    uint32_t size;
    /// Its id: unique, and not empty.
    const char* id;
    /// The types of zone that it grows in.
    const char* const* zone_types;
    /// The number of `zone_types`.
    size_t zone_types_count;
    /// How often it grows, against the other kinds of a zone's type, from 0 to 1e12. Default: 1.
    double weight;
    /// Data of your own, as JSON.
    const char* custom;
} tf_artefact_definition;
/// Gives each field its default: zero or empty, unless its comment names one. `size` is the `sizeof`.
TF_API tf_status tf_artefact_definition_default(tf_artefact_definition* definition, size_t size);

/// A kind of artefact, as it was defined.
typedef struct tf_artefact_kind {
    /// Its id.
    const char* id;
    /// How often it grows, against the other kinds of a zone's type.
    double weight;
    /// Your own data, as JSON.
    const char* custom;
} tf_artefact_kind;

/// Someone or something that hazards can damage.
typedef struct tf_hazard_entity {
    /// Your own number for it, which is not 0.
    tf_entity id;
    /// Where it is, in metres.
    tf_point at;
    /// The storey or bridge deck that it is on, from -8 to 15. The street is 0.
    int32_t layer;
    /// Whether it is dead, and so takes no damage.
    bool is_dead;
    /// For each type of hazard, the share of the damage that it is spared, from 0 to 1.
    const tf_amount* resistances;
    /// The number of `resistances`.
    size_t resistances_count;
    /// Its tags, for a zone's `affects` and `spares`.
    const char* const* tags;
    /// The number of `tags`.
    size_t tags_count;
} tf_hazard_entity;

/// What has happened in a zone.
typedef int32_t tf_hazard_event_kind;
enum {
    /// The zone has done `damage` to `who`.
    TF_HAZARD_EVENT_KIND_DAMAGE,
    /// The zone has grown `artefact`.
    TF_HAZARD_EVENT_KIND_SPAWNED,
    /// `artefact` has been collected.
    TF_HAZARD_EVENT_KIND_COLLECTED,
    /// The zone has run out of time, and is gone.
    TF_HAZARD_EVENT_KIND_EXPIRED
};

/// One thing that has happened in a zone.
typedef struct tf_hazard_event {
    /// What happened, and so which other fields are set.
    tf_hazard_event_kind kind;
    /// The id of the zone that it happened in, or that has expired.
    const char* zone;
    /// For damage, who took it.
    tf_entity who;
    /// For damage, the zone's type.
    const char* type;
    /// For damage, all that the zone did to it in this update, in your own units of health.
    double damage;
    /// The artefact that has spawned or been collected.
    tf_artefact artefact;
} tf_hazard_event;

/// What a system of hazards is made with.
typedef struct tf_hazards_definition {
    /// Its size in bytes, which `tf_hazards_definition_default` sets.
    uint32_t size;
    /// The content, which is copied. Null is the built-in content.
    tf_content* content;
    /// The seed of all its dice. Default: 1.
    uint64_t seed;
} tf_hazards_definition;
/// Gives each field its default: zero or empty, unless its comment names one. `size` is the `sizeof`.
TF_API tf_status tf_hazards_definition_default(tf_hazards_definition* definition, size_t size);

/// Hazards without a world.
typedef struct tf_hazards tf_hazards;

/// Makes a system of hazards, with no zones.
TF_API tf_status tf_hazards_create(const tf_hazards_definition* definition, tf_hazards** out);
/// Frees the system, and all that it has handed out.
TF_API tf_status tf_hazards_destroy(tf_hazards* hazards);
/// Adds a kind of artefact. Fails for an id that is taken, and after the first update.
TF_API tf_status tf_hazards_register_artefact(tf_hazards* hazards, const tf_artefact_definition* definition);
/// Gives the kind of artefact that has an id.
TF_API tf_status tf_hazards_definition_of(tf_hazards* hazards, const char* id, tf_artefact_kind* out);
/// Gives the types of zone that a kind of artefact grows in.
TF_API tf_status tf_hazards_zone_types_of(tf_hazards* hazards, const char* id, const char* const** out,
                                          size_t* out_count);
/// Adds a circle of dangerous ground.
TF_API tf_status tf_hazards_add_zone(tf_hazards* hazards, const tf_zone_definition* zone);
/// Adds all the zones of a JSON list, or of an object with one under `zones`, or else none. Lengths are
/// divided by `units_per_metre`, from 1e-6 to 1e6.
TF_API tf_status tf_hazards_parse_zones(tf_hazards* hazards, const char* json, double units_per_metre);
/// Removes the zone that has an id, with no event. Its artefacts stay where they lie.
TF_API tf_status tf_hazards_remove_zone(tf_hazards* hazards, const char* id);
/// Lets `elapsed_ms` milliseconds pass, from 0 to a year's, with `entities` standing where they are said to.
TF_API tf_status tf_hazards_update(tf_hazards* hazards, double elapsed_ms, const tf_hazard_entity* entities,
                                   size_t entities_count);
/// Gives what happened in the last update, and through calls before it.
TF_API tf_status tf_hazards_events(tf_hazards* hazards, const tf_hazard_event** out, size_t* out_count);
/// Takes an artefact away, which frees its place. Fails for one that is not lying there.
TF_API tf_status tf_hazards_collect_artefact(tf_hazards* hazards, uint64_t instance);
/// Gives every zone, in the order added.
TF_API tf_status tf_hazards_zones(tf_hazards* hazards, const tf_zone** out, size_t* out_count);
/// Gives the artefacts that lie about.
TF_API tf_status tf_hazards_artefacts(tf_hazards* hazards, const tf_artefact** out, size_t* out_count);
/// Gives the id of the first zone that holds a point, or an empty text.
TF_API tf_status tf_hazards_zone_at(tf_hazards* hazards, tf_point at, int32_t layer, const char** out);
/// Gives the zones of a layer that come within `radius` metres of `centre`.
TF_API tf_status tf_hazards_zones_near(tf_hazards* hazards, tf_point centre, double radius, int32_t layer,
                                       const tf_zone** out, size_t* out_count);
/// Puts other content's artefacts in force; if it is faulty, nothing changes.
TF_API tf_status tf_hazards_reload(tf_hazards* hazards, tf_content* content);
/// Gives the whole state of the system as bytes, for `load`.
TF_API tf_status tf_hazards_save(tf_hazards* hazards, const uint8_t** out, size_t* out_count);
/// Becomes the system that was saved. If it fails, nothing changes.
TF_API tf_status tf_hazards_load(tf_hazards* hazards, const uint8_t* bytes, size_t bytes_count);
/// Applies a save of `@alife-sdk/hazards` to the zones that have been added.
TF_API tf_status tf_hazards_import_save(tf_hazards* hazards, const char* json);

// NOLINTEND(modernize-*, performance-enum-size)

#endif
