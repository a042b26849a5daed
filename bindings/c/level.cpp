#include "calls.hpp"
#include "townsfolk/level_file.hpp"

using namespace townsfolk;
using namespace townsfolk::c;

namespace {

Result<Level> generate_checked(int columns, int rows, std::uint64_t seed) {
    if (std::min(columns, rows) < 3 || std::max(columns, rows) > 200)
        return Error{.cause = "a generated town has 3 to 200 blocks each way"};
    return generate_town({columns, rows, seed});
}

}  // namespace

tf_status tf_content_create(tf_content** out) {
    return create(out, [&] { return Content{}; });
}

tf_status tf_content_destroy(tf_content* content) {
    return destroy(content);
}

tf_status tf_content_add(tf_content* content, const char* text, const char* file) {
    return use(content, [&](Content& it) { return it.add(text, file); }, text, file);
}

tf_status tf_level_create(tf_level** out) {
    return create(out, [&] { return Level{}; });
}

tf_status tf_level_parse(const char* json, tf_level** out) {
    return create(out, [&] { return parse_level(json); }, json);
}

tf_status tf_level_generate(int32_t columns, int32_t rows, uint64_t seed, tf_level** out) {
    return create(out, [&] { return generate_checked(columns, rows, seed); });
}

tf_status tf_level_destroy(tf_level* level) {
    return destroy(level);
}

tf_status tf_level_to_json(tf_level* level, const char** out) {
    return use(level, [&](Level& it, Reply& reply) { *out = reply.text(to_json(it)); }, out);
}

tf_status tf_level_add_path(tf_level* level, const tf_path_definition* path) {
    const Completed completed(path);
    return use(
        level,
        [&](Level& it) {
            it.paths.push_back({all_from(path->points, path->points_count), path->width,
                                static_cast<PathKind>(path->kind), path->layer, path->signals});
        },
        path);
}

tf_status tf_level_add_road(tf_level* level, const tf_road_definition* road) {
    const Completed completed(road);
    return use(
        level,
        [&](Level& it) {
            it.roads.push_back({all_from(road->points, road->points_count), road->width, road->pavement_width,
                                Sides::both, road->layer});
        },
        road);
}

tf_status tf_level_add_place(tf_level* level, const tf_place_definition* place) {
    const Completed completed(place);
    return use(level, [&](Level& it) { it.places.push_back(from_c(*place)); }, place);
}

tf_status tf_level_add_area(tf_level* level, const tf_point* outline, size_t outline_count, int32_t layer) {
    return use(
        level,
        [&](Level& it) { it.areas.push_back({.outline = all_from(outline, outline_count), .layer = layer}); },
        Items{outline, outline_count});
}

tf_status tf_level_add_building(tf_level* level, const tf_point* outline, size_t outline_count,
                                int32_t layer) {
    return use(
        level,
        [&](Level& it) {
            it.buildings.push_back({.outline = all_from(outline, outline_count), .layer = layer});
        },
        Items{outline, outline_count});
}

tf_status tf_level_add_triangles(tf_level* level, const tf_point* vertices, size_t vertices_count,
                                 const uint32_t* indices, size_t indices_count, int32_t layer) {
    return use(
        level,
        [&](Level& it) {
            return add_triangles(it, all_from(vertices, vertices_count), {indices, indices_count}, layer);
        },
        Items{vertices, vertices_count}, Items{indices, indices_count});
}

tf_status tf_level_add_terrain(tf_level* level, const char* id, tf_point at, double radius) {
    return use(level, [&](Level& it) { it.terrains.push_back({id, from_c(at), radius}); }, id);
}
