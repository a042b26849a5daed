#include "calls.hpp"

using namespace townsfolk;
using namespace townsfolk::c;

namespace {

Status update_hazards(Hazards& hazards, double elapsed_ms, std::span<const tf_hazard_entity> given) {
    std::vector<Resistance> resistances;
    std::vector<std::string_view> tags;
    for (const tf_hazard_entity& entity : given) {
        for (Resistance& own : amounts_from<Resistance>(entity.resistances, entity.resistances_count))
            resistances.push_back(std::move(own));
        for (const char* const tag : std::span(entity.tags, entity.tags_count))
            tags.emplace_back(tag == nullptr ? "" : tag);
    }
    std::span<const Resistance> resistances_left = resistances;
    std::span<const std::string_view> tags_left = tags;
    std::vector<HazardEntity> entities;
    entities.reserve(given.size());
    for (const tf_hazard_entity& entity : given) {
        entities.push_back({entity.id, from_c(entity.at), entity.layer, !entity.is_dead,
                            resistances_left.first(entity.resistances_count),
                            tags_left.first(entity.tags_count)});
        resistances_left = resistances_left.subspan(entity.resistances_count);
        tags_left = tags_left.subspan(entity.tags_count);
    }
    return hazards.update(elapsed_ms, entities);
}

void list_hazard_events(const HazardEvents& events, Reply& reply, const tf_hazard_event** out,
                        std::size_t* count) {
    auto next = reply
                    .items(events.damage.size() + events.spawned.size() + events.collected.size() +
                               events.expired.size(),
                           out, count)
                    .begin();
    const tf_artefact none = to_c(Artefact{}, reply);
    for (const HazardDamage& hit : events.damage)
        *next++ = {TF_HAZARD_EVENT_KIND_DAMAGE, reply.text(hit.zone), hit.who,
                   reply.text(hit.type),        hit.damage,           none};
    for (const Artefact& artefact : events.spawned)
        *next++ = {TF_HAZARD_EVENT_KIND_SPAWNED, reply.text(artefact.zone), 0, "", 0, to_c(artefact, reply)};
    for (const Artefact& artefact : events.collected)
        *next++ = {TF_HAZARD_EVENT_KIND_COLLECTED, reply.text(artefact.zone), 0, "", 0,
                   to_c(artefact, reply)};
    for (const std::string_view zone : events.expired)
        *next++ = {TF_HAZARD_EVENT_KIND_EXPIRED, reply.text(zone), 0, "", 0, none};
}

}  // namespace

tf_status tf_hazards_create(const tf_hazards_definition* definition, tf_hazards** out) {
    const Completed completed(definition);
    return create(
        out, [&] { return Hazards::create({content_in(definition->content), definition->seed}); },
        definition);
}

tf_status tf_hazards_destroy(tf_hazards* hazards) {
    return destroy(hazards);
}

tf_status tf_hazards_add_zone(tf_hazards* hazards, const tf_zone_definition* zone) {
    const Completed completed(zone);
    return use(hazards, [&](Hazards& it) { return it.add_zone(from_c(*zone)); }, zone);
}

tf_status tf_hazards_remove_zone(tf_hazards* hazards, const char* id) {
    return use(hazards, [&](Hazards& it) { return it.remove_zone(id); }, id);
}

tf_status tf_hazards_update(tf_hazards* hazards, double elapsed_ms, const tf_hazard_entity* entities,
                            size_t entities_count) {
    return use(
        hazards, [&](Hazards& it) { return update_hazards(it, elapsed_ms, {entities, entities_count}); },
        Items{entities, entities_count});
}

tf_status tf_hazards_events(tf_hazards* hazards, const tf_hazard_event** out, size_t* out_count) {
    return use(
        hazards, [&](Hazards& it, Reply& reply) { list_hazard_events(it.events(), reply, out, out_count); },
        out, out_count);
}

tf_status tf_hazards_collect_artefact(tf_hazards* hazards, uint64_t instance) {
    return use(hazards, [&](Hazards& it) { return it.collect_artefact(instance); });
}

tf_status tf_hazards_zones(tf_hazards* hazards, const tf_zone** out, size_t* out_count) {
    return use(
        hazards, [&](Hazards& it, Reply& reply) { give_all(it.zones(), reply, out, out_count); }, out,
        out_count);
}

tf_status tf_hazards_artefacts(tf_hazards* hazards, const tf_artefact** out, size_t* out_count) {
    return use(
        hazards, [&](Hazards& it, Reply& reply) { give_all(it.artefacts(), reply, out, out_count); }, out,
        out_count);
}

tf_status tf_hazards_zone_at(tf_hazards* hazards, tf_point at, int32_t layer, const char** out) {
    return use(
        hazards,
        [&](Hazards& it, Reply& reply) {
            const Zone* const zone = it.zone_at(from_c(at), layer);
            *out = zone == nullptr ? "" : reply.text(zone->id);
        },
        out);
}

tf_status tf_hazards_reload(tf_hazards* hazards, tf_content* content) {
    return use(hazards, [&](Hazards& it) { return it.reload(content_in(content)); }, content);
}

tf_status tf_hazards_save(tf_hazards* hazards, const uint8_t** out, size_t* out_count) {
    return use(
        hazards, [&](Hazards& it, Reply& reply) { reply.bytes(it.save(), out, out_count); }, out, out_count);
}

tf_status tf_hazards_load(tf_hazards* hazards, const uint8_t* bytes, size_t bytes_count) {
    return use(
        hazards, [&](Hazards& it) { return it.load({bytes, bytes_count}); }, Items{bytes, bytes_count});
}
