#ifndef TOWNSFOLK_C_LEVEL_H
#define TOWNSFOLK_C_LEVEL_H

// NOLINTBEGIN(modernize-*, performance-enum-size): this is C

#include "townsfolk/c/base.h"

/// What a path is.
typedef int32_t tf_path_kind;
enum { TF_PATH_KIND_PAVEMENT, TF_PATH_KIND_CROSSING, TF_PATH_KIND_STEPS };

/// The ground within half its width of a line.
typedef struct tf_path_definition {
    /// Its size in bytes, which `tf_path_definition_default` sets.
    uint32_t size;
    /// The centre line, in metres: two points or more.
    const tf_point* points;
    /// The number of `points`.
    size_t points_count;
    /// The whole width, from 0.4 to 200 m. Default: 2.5.
    double width;
    /// Whether it is a pavement, a crossing or steps.
    tf_path_kind kind;
    /// The storey or bridge deck that it is on, from -8 to 15. The street is 0.
    int32_t layer;
    /// Whether a crossing has traffic lights.
    bool signals;
    /// In metres up: one for each point, or none for a flat path.
    const float* heights;
    /// The number of `heights`.
    size_t heights_count;
} tf_path_definition;
/// Gives each field its default: zero or empty, unless its comment names one. `size` is the `sizeof`.
TF_API tf_status tf_path_definition_default(tf_path_definition* definition, size_t size);

/// A carriageway, with pavements beside it.
typedef struct tf_road_definition {
    /// Its size in bytes, which `tf_road_definition_default` sets.
    uint32_t size;
    /// The centre line, in metres: two points or more.
    const tf_point* points;
    /// The number of `points`.
    size_t points_count;
    /// The width of the carriageway, from 1 to 200 m. Default: 7.
    double width;
    /// The width of the pavement on each side, from 0.4 to 200 m, or 0 for none. Default: 2.5.
    double pavement_width;
    /// The storey or bridge deck that it is on, from -8 to 15. The street is 0.
    int32_t layer;
    /// In metres up: one for each point, or none for a flat road.
    const float* heights;
    /// The number of `heights`.
    size_t heights_count;
} tf_road_definition;
/// Gives each field its default: zero or empty, unless its comment names one. `size` is the `sizeof`.
TF_API tf_status tf_road_definition_default(tf_road_definition* definition, size_t size);

/// A door, a bench or anything else that people use.
typedef struct tf_place_definition {
    /// Its size in bytes, which `tf_place_definition_default` sets.
    uint32_t size;
    /// Its id, unique in the level. One is made up if this is empty.
    const char* id;
    /// What it is: `home`, `work`, `shop`, `bench`, `bus_stop` and so on, or a kind of your own.
    const char* kind;
    /// Where it stands.
    tf_location location;
    /// Where its front points, from -720 to 720 degrees anticlockwise from east. Default: NaN, which is
    /// towards the ground.
    double facing;
    /// How many can use it at once, up to 1,000. Default: -1, which is what is usual for the kind.
    int32_t slots;
    /// When it is open, in OpenStreetMap's notation, such as `Mo-Fr 08:00-18:00`. Empty is always.
    const char* hours;
    /// Its name, for display.
    const char* name;
    /// The square metres of floor behind a door, all storeys together, up to 10,000,000. 0 is not known.
    double floor_area;
    /// The id of the place that it is inside, as a table is in an inn; or empty.
    const char* inside;
} tf_place_definition;
/// Gives each field its default: zero or empty, unless its comment names one. `size` is the `sizeof`.
TF_API tf_status tf_place_definition_default(tf_place_definition* definition, size_t size);

/// Which way a mesh's x, y and z point. In all, x is east.
typedef int32_t tf_mesh_axes;
enum {
    /// z is up and y north, as in a level file.
    TF_MESH_AXES_Z_UP,
    /// y is up and -z north, as in Godot, Recast, three.js and glTF.
    TF_MESH_AXES_Y_UP,
    /// y is up and z north, as in Unity.
    TF_MESH_AXES_Y_UP_LEFT_HANDED
};

/// A navmesh, or a tile of one. Floors may lie over one another. Vertices may be repeated, triangles wound
/// either way, and edges need only nearly meet.
typedef struct tf_mesh_definition {
    /// Its size in bytes, which `tf_mesh_definition_default` sets.
    uint32_t size;
    /// x, y and z for each vertex, in metres.
    const float* vertices;
    /// The number of floats in `vertices`.
    size_t vertices_count;
    /// Three indices of vertices for each triangle.
    const uint32_t* triangles;
    /// The number of indices in `triangles`.
    size_t triangles_count;
    /// Which way x, y and z point. Default: z is up.
    tf_mesh_axes axes;
    /// The agent's radius by which it has been shrunk already, from 0 to 10 m. Default: 0.25.
    double shrunk_by;
    /// Three indices of vertices for each triangle that blocks sight and is not walked on.
    const uint32_t* walls;
    /// The number of indices in `walls`.
    size_t walls_count;
} tf_mesh_definition;
/// Gives each field its default: zero or empty, unless its comment names one. `size` is the `sizeof`.
TF_API tf_status tf_mesh_definition_default(tf_mesh_definition* definition, size_t size);

/// A line across the ground, which can be locked.
typedef struct tf_gate_definition {
    /// Its size in bytes, which `tf_gate_definition_default` sets.
    uint32_t size;
    /// Its id, unique among the level's gates, links and places.
    const char* id;
    /// One end, whose layer is the gate's.
    tf_location from;
    /// The end opposite `from`.
    tf_location to;
    /// Whether it is locked at the start, to everybody.
    bool locked;
} tf_gate_definition;
/// Gives each field its default: zero or empty, unless its comment names one. `size` is the `sizeof`.
TF_API tf_status tf_gate_definition_default(tf_gate_definition* definition, size_t size);

/// An off-mesh link: a ladder, a lift, or a door to another scene. It works both ways.
typedef struct tf_link_definition {
    /// Its size in bytes, which `tf_link_definition_default` sets.
    uint32_t size;
    /// Its id, unique among the level's gates, links and places.
    const char* id;
    /// One end, within 3 m of the ground.
    tf_location from;
    /// The end opposite `from`, within 3 m of the ground.
    tf_location to;
    /// How long a crossing takes, from 0 to 600 seconds. Default: 1.
    double seconds;
    /// How many can be on it at once, from 1 to 1,000. Default: 1.
    int32_t capacity;
    /// The animation that is shown on the way; the gait, if empty.
    const char* animation;
    /// Whether whoever is on it stays at the near end until you answer its event's ticket.
    bool host_answers;
} tf_link_definition;
/// Gives each field its default: zero or empty, unless its comment names one. `size` is the `sizeof`.
TF_API tf_status tf_link_definition_default(tf_link_definition* definition, size_t size);

/// What a world is made from. Its values are checked when that happens.
typedef struct tf_level tf_level;

/// Makes an empty level.
TF_API tf_status tf_level_create(tf_level** out);
/// Makes a level from the text of a level file, which `townsfolk import` makes of a map.
TF_API tf_status tf_level_parse(const char* json, tf_level** out);
/// Makes up a town of 3 to 200 blocks each way, of about 80 m each. The same seed gives the same town.
TF_API tf_status tf_level_generate(int32_t columns, int32_t rows, uint64_t seed, tf_level** out);
/// Frees the level. What was made with it has its own copy.
TF_API tf_status tf_level_destroy(tf_level* level);
/// Gives every fault that would make a world refuse the level.
TF_API tf_status tf_level_find_faults(tf_level* level, const char* const** out, size_t* out_count);
/// Makes a copy whose roads have their pavements and crossings as paths, as a world would lay them.
TF_API tf_status tf_level_lay_pavements(tf_level* level, tf_level** out);
/// Gives the level as the text of a level file.
TF_API tf_status tf_level_to_json(tf_level* level, const char** out);
/// Adds a pavement, a crossing or steps. Paths join where they meet or cross on one layer.
TF_API tf_status tf_level_add_path(tf_level* level, const tf_path_definition* path);
/// Adds a road, with a pavement on each side.
TF_API tf_status tf_level_add_road(tf_level* level, const tf_road_definition* road);
/// Adds a door, a bench or another place that people use.
TF_API tf_status tf_level_add_place(tf_level* level, const tf_place_definition* place);
/// Adds open ground, such as a square. `outline` is in metres, in either winding.
TF_API tf_status tf_level_add_area(tf_level* level, const tf_point* outline, size_t outline_count,
                                   int32_t layer);
/// Adds a building, which blocks walking and sight on its layer. `outline` is in metres, in either winding.
TF_API tf_status tf_level_add_building(tf_level* level, const tf_point* outline, size_t outline_count,
                                       int32_t layer);
/// Adds open ground that is not flat. `heights` are in metres up, one for each point of `outline`.
TF_API tf_status tf_level_add_slope(tf_level* level, const tf_point* outline, size_t outline_count,
                                    const float* heights, size_t heights_count, int32_t layer);
/// Adds a navmesh, on layer 0. Tiles may come in several calls; the least `shrunk_by` then holds for all.
TF_API tf_status tf_level_add_mesh(tf_level* level, const tf_mesh_definition* mesh);
/// Adds a gate, for `tf_world_lock`.
TF_API tf_status tf_level_add_gate(tf_level* level, const tf_gate_definition* gate);
/// Adds an off-mesh link.
TF_API tf_status tf_level_add_link(tf_level* level, const tf_link_definition* link);
/// Adds flat triangles as open ground: three indices into `vertices` for each. Call it once for each layer.
TF_API tf_status tf_level_add_triangles(tf_level* level, const tf_point* vertices, size_t vertices_count,
                                        const uint32_t* indices, size_t indices_count, int32_t layer);
/// Adds a named neighbourhood: a circle with a `radius` of 0.01 to 100,000 m.
TF_API tf_status tf_level_add_terrain(tf_level* level, const char* id, tf_point at, double radius);

// NOLINTEND(modernize-*, performance-enum-size)

#endif
