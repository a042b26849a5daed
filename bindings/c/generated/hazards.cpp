// Made from the C headers by bindings/generator. Edit those, not this.

#include "adapters.hpp"
#include "calls.hpp"
#include "generated/checks.hpp"
#include "generated/conversions.hpp"

using namespace townsfolk;
using namespace townsfolk::c;

tf_status tf_hazards_destroy(tf_hazards* hazards) {
    return destroy(hazards);
}

tf_status tf_hazards_create(const tf_hazards_definition* definition, tf_hazards** out) {
    const Completed completed_definition(definition, set_defaults);
    return create(
        out, [&] { return Hazards::create(hazards_definition_from(*definition)); }, definition,
        Fields{definition, check_hazards_definition});
}

tf_status tf_hazards_register_artefact(tf_hazards* hazards, const tf_artefact_definition* definition) {
    const Completed completed_definition(definition, set_defaults);
    return use(
        hazards, [&](Hazards& it) { return it.register_artefact(artefact_definition_from(*definition)); },
        definition, Fields{definition, check_artefact_definition});
}

tf_status tf_hazards_definition_of(tf_hazards* hazards, const char* id, tf_artefact_kind* out) {
    return use(
        hazards,
        [&](const Hazards& it, Reply& reply) -> Status {
            auto result = hazards_definition_of(it, id);
            if (!result) return result.error();
            *out = artefact_kind_to_c(*result, reply);
            return {};
        },
        id, out);
}

tf_status tf_hazards_zone_types_of(tf_hazards* hazards, const char* id, const char* const** out,
                                   size_t* out_count) {
    return use(
        hazards,
        [&](const Hazards& it, Reply& reply) -> Status {
            auto result = hazards_zone_types_of(it, id);
            if (!result) return result.error();
            give(reply.list<const char*>(*result, [&](const auto& each) { return reply.text(each); }), out,
                 out_count);
            return {};
        },
        id, out, out_count);
}

tf_status tf_hazards_add_zone(tf_hazards* hazards, const tf_zone_definition* zone) {
    const Completed completed_zone(zone, set_defaults);
    return use(
        hazards, [&](Hazards& it) { return it.add_zone(zone_from(*zone)); }, zone,
        Fields{zone, check_zone_definition});
}

tf_status tf_hazards_parse_zones(tf_hazards* hazards, const char* json, double units_per_metre) {
    return use(hazards, [&](Hazards& it) { return hazards_parse_zones(it, json, units_per_metre); }, json);
}

tf_status tf_hazards_remove_zone(tf_hazards* hazards, const char* id) {
    return use(hazards, [&](Hazards& it) { return it.remove_zone(id); }, id);
}

tf_status tf_hazards_update(tf_hazards* hazards, double elapsed_ms, const tf_hazard_entity* entities,
                            size_t entities_count) {
    return use(
        hazards,
        [&](Hazards& it) { return hazards_update(it, elapsed_ms, std::span(entities, entities_count)); },
        Items{entities, entities_count, check_hazard_entity});
}

tf_status tf_hazards_events(tf_hazards* hazards, const tf_hazard_event** out, size_t* out_count) {
    return use(
        hazards, [&](const Hazards& it, Reply& reply) { give(hazards_events(it, reply), out, out_count); },
        out, out_count);
}

tf_status tf_hazards_collect_artefact(tf_hazards* hazards, uint64_t instance) {
    return use(hazards, [&](Hazards& it) { return it.collect_artefact(instance); });
}

tf_status tf_hazards_zones(tf_hazards* hazards, const tf_zone** out, size_t* out_count) {
    return use(
        hazards,
        [&](const Hazards& it, Reply& reply) {
            give(reply.list<tf_zone>(it.zones(), [&](const auto& each) { return zone_to_c(each, reply); }),
                 out, out_count);
        },
        out, out_count);
}

tf_status tf_hazards_artefacts(tf_hazards* hazards, const tf_artefact** out, size_t* out_count) {
    return use(
        hazards,
        [&](const Hazards& it, Reply& reply) {
            give(reply.list<tf_artefact>(it.artefacts(), [&](const auto& each) { return to_c(each, reply); }),
                 out, out_count);
        },
        out, out_count);
}

tf_status tf_hazards_zone_at(tf_hazards* hazards, tf_point at, int32_t layer, const char** out) {
    return use(
        hazards,
        [&](const Hazards& it, Reply& reply) { *out = reply.text(hazards_zone_at(it, from_c(at), layer)); },
        out);
}

tf_status tf_hazards_zones_near(tf_hazards* hazards, tf_point centre, double radius, int32_t layer,
                                const tf_zone** out, size_t* out_count) {
    return use(
        hazards,
        [&](const Hazards& it, Reply& reply) {
            give(reply.list<tf_zone>(it.zones_near(from_c(centre), radius, layer),
                                     [&](const auto& each) { return zone_to_c(*each, reply); }),
                 out, out_count);
        },
        out, out_count);
}

tf_status tf_hazards_reload(tf_hazards* hazards, tf_content* content) {
    return use(hazards, [&](Hazards& it) { return it.reload(find(content)->value); }, content);
}

tf_status tf_hazards_save(tf_hazards* hazards, const uint8_t** out, size_t* out_count) {
    return use(
        hazards, [&](const Hazards& it, Reply& reply) { give(reply.bytes(it.save()), out, out_count); }, out,
        out_count);
}

tf_status tf_hazards_load(tf_hazards* hazards, const uint8_t* bytes, size_t bytes_count) {
    return use(
        hazards, [&](Hazards& it) { return it.load(std::span(bytes, bytes_count)); },
        Items{bytes, bytes_count});
}

tf_status tf_hazards_import_save(tf_hazards* hazards, const char* json) {
    return use(hazards, [&](Hazards& it) { return it.import_save(json); }, json);
}
