#ifndef TOWNSFOLK_C_LEVEL_H
#define TOWNSFOLK_C_LEVEL_H

// NOLINTBEGIN(modernize-*, performance-enum-size): this is C

#include "townsfolk/c/base.h"

typedef int32_t tf_path_kind;
enum { TF_PATH_KIND_PAVEMENT, TF_PATH_KIND_CROSSING, TF_PATH_KIND_STEPS };

typedef struct tf_path_definition {
    uint32_t size;
    const tf_point* points;
    size_t points_count;
    /// From 0.4 to 200 m; 2.5.
    double width;
    tf_path_kind kind;
    int32_t layer;
    /// Whether a crossing has traffic lights.
    bool signals;
} tf_path_definition;
TF_API tf_status tf_path_definition_default(tf_path_definition* definition, size_t size);

typedef struct tf_road_definition {
    uint32_t size;
    const tf_point* points;
    size_t points_count;
    /// Of the carriageway, from 1 to 200 m; 7.
    double width;
    /// Of each pavement, from 0.4 to 200 m, or 0 for none; 2.5.
    double pavement_width;
    int32_t layer;
} tf_road_definition;
TF_API tf_status tf_road_definition_default(tf_road_definition* definition, size_t size);

typedef struct tf_place_definition {
    uint32_t size;
    /// Made up if empty.
    const char* id;
    const char* kind;
    tf_location location;
    /// In degrees anticlockwise from east; NaN is towards the ground.
    double facing;
    /// Up to 1,000; -1 is what is usual for the kind.
    int32_t slots;
    /// In OpenStreetMap's notation; empty is always open.
    const char* hours;
    const char* name;
} tf_place_definition;
TF_API tf_status tf_place_definition_default(tf_place_definition* definition, size_t size);

/// What a world is made from. Its values are checked when that happens.
typedef struct tf_level tf_level;

TF_API tf_status tf_level_create(tf_level** out);
/// From the text of a level file, which `townsfolk import` makes of a map.
TF_API tf_status tf_level_parse(const char* json, tf_level** out);
/// A made-up town of 3 to 200 blocks each way.
TF_API tf_status tf_level_generate(int32_t columns, int32_t rows, uint64_t seed, tf_level** out);
TF_API tf_status tf_level_destroy(tf_level* level);
TF_API tf_status tf_level_to_json(tf_level* level, const char** out);
TF_API tf_status tf_level_add_path(tf_level* level, const tf_path_definition* path);
TF_API tf_status tf_level_add_road(tf_level* level, const tf_road_definition* road);
TF_API tf_status tf_level_add_place(tf_level* level, const tf_place_definition* place);
/// Open ground.
TF_API tf_status tf_level_add_area(tf_level* level, const tf_point* outline, size_t outline_count,
                                   int32_t layer);
TF_API tf_status tf_level_add_building(tf_level* level, const tf_point* outline, size_t outline_count,
                                       int32_t layer);
/// A navmesh's triangles as open ground: three indices for each.
TF_API tf_status tf_level_add_triangles(tf_level* level, const tf_point* vertices, size_t vertices_count,
                                        const uint32_t* indices, size_t indices_count, int32_t layer);
/// A named neighbourhood.
TF_API tf_status tf_level_add_terrain(tf_level* level, const char* id, tf_point at, double radius);

// NOLINTEND(modernize-*, performance-enum-size)

#endif
