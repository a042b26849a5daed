// Made from the C headers by bindings/generator. Edit those, not this.

#include "adapters.hpp"
#include "calls.hpp"
#include "generated/checks.hpp"
#include "generated/conversions.hpp"

using namespace townsfolk;
using namespace townsfolk::c;

tf_status tf_level_destroy(tf_level* level) {
    return destroy(level);
}

tf_status tf_level_create(tf_level** out) {
    return create(out, [&] { return level_create(); });
}

tf_status tf_level_parse(const char* json, tf_level** out) {
    return create(out, [&] { return level_parse(json); }, json);
}

tf_status tf_level_generate(int32_t columns, int32_t rows, uint64_t seed, tf_level** out) {
    return create(out, [&] { return level_generate(columns, rows, seed); });
}

tf_status tf_level_find_faults(tf_level* level, const char* const** out, size_t* out_count) {
    return use(
        level,
        [&](const Level& it, Reply& reply) {
            give(
                reply.list<const char*>(find_faults(it), [&](const auto& each) { return to_c(each, reply); }),
                out, out_count);
        },
        out, out_count);
}

tf_status tf_level_lay_pavements(tf_level* level, tf_level** out) {
    return use(
        level,
        [&](Level& it) -> Status {
            auto result = lay_pavements(it);
            if (!result) return result.error();
            *out = handle_for<tf_level>(std::move(*result));
            return {};
        },
        out);
}

tf_status tf_level_to_json(tf_level* level, const char** out) {
    return use(level, [&](const Level& it, Reply& reply) { *out = reply.text(to_json(it)); }, out);
}

tf_status tf_level_add_path(tf_level* level, const tf_path_definition* path) {
    const Completed completed_path(path, set_defaults);
    return use(
        level, [&](Level& it) { level_add_path(it, path_from(*path)); }, path,
        Fields{path, check_path_definition});
}

tf_status tf_level_add_road(tf_level* level, const tf_road_definition* road) {
    const Completed completed_road(road, set_defaults);
    return use(
        level, [&](Level& it) { level_add_road(it, road_from(*road)); }, road,
        Fields{road, check_road_definition});
}

tf_status tf_level_add_place(tf_level* level, const tf_place_definition* place) {
    const Completed completed_place(place, set_defaults);
    return use(level, [&](Level& it) { level_add_place(it, from_c(*place)); }, place);
}

tf_status tf_level_add_area(tf_level* level, const tf_point* outline, size_t outline_count, int32_t layer) {
    return use(
        level,
        [&](Level& it) {
            level_add_area(it,
                           vector_of(std::span(outline, outline_count),
                                     [](const auto& each) -> Point { return from_c(each); }),
                           layer);
        },
        Items{outline, outline_count});
}

tf_status tf_level_add_building(tf_level* level, const tf_point* outline, size_t outline_count,
                                int32_t layer) {
    return use(
        level,
        [&](Level& it) {
            level_add_building(it,
                               vector_of(std::span(outline, outline_count),
                                         [](const auto& each) -> Point { return from_c(each); }),
                               layer);
        },
        Items{outline, outline_count});
}

tf_status tf_level_add_slope(tf_level* level, const tf_point* outline, size_t outline_count,
                             const float* heights, size_t heights_count, int32_t layer) {
    return use(
        level,
        [&](Level& it) {
            level_add_slope(
                it,
                vector_of(std::span(outline, outline_count),
                          [](const auto& each) -> Point { return from_c(each); }),
                vector_of(std::span(heights, heights_count), [](const auto& each) -> float { return each; }),
                layer);
        },
        Items{outline, outline_count}, Items{heights, heights_count});
}

tf_status tf_level_add_mesh(tf_level* level, const tf_mesh_definition* mesh) {
    const Completed completed_mesh(mesh, set_defaults);
    return use(
        level, [&](Level& it) { return level_add_mesh(it, *mesh); }, mesh,
        Fields{mesh, check_mesh_definition});
}

tf_status tf_level_add_gate(tf_level* level, const tf_gate_definition* gate) {
    const Completed completed_gate(gate, set_defaults);
    return use(level, [&](Level& it) { level_add_gate(it, gate_from(*gate)); }, gate);
}

tf_status tf_level_add_link(tf_level* level, const tf_link_definition* link) {
    const Completed completed_link(link, set_defaults);
    return use(level, [&](Level& it) { level_add_link(it, off_mesh_link_from(*link)); }, link);
}

tf_status tf_level_add_triangles(tf_level* level, const tf_point* vertices, size_t vertices_count,
                                 const uint32_t* indices, size_t indices_count, int32_t layer) {
    return use(
        level,
        [&](Level& it, Reply& reply) {
            return add_triangles(it,
                                 reply.list<Point>(std::span(vertices, vertices_count),
                                                   [](const auto& each) -> Point { return from_c(each); }),
                                 std::span(indices, indices_count), layer);
        },
        Items{vertices, vertices_count}, Items{indices, indices_count});
}

tf_status tf_level_add_terrain(tf_level* level, const char* id, tf_point at, double radius) {
    return use(level, [&](Level& it) { level_add_terrain(it, id, from_c(at), radius); }, id);
}
