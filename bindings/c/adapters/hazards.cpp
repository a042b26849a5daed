#include <algorithm>

#include "adapters.hpp"
#include "values.hpp"

namespace townsfolk::c {
namespace {

Status add_all_zones_or_none(auto& owner, std::string_view json, double units_per_metre) {
    const Result<std::vector<Zone>> zones = parse_zones(json, units_per_metre);
    if (!zones) return zones.error();
    for (const Zone& zone : *zones) {
        if (std::ranges::find(owner.zones(), zone.id, &Zone::id) != owner.zones().end())
            return Error{.place = zone.id, .cause = "there is a zone of this id already"};
    }
    for (std::size_t next = 0; next < zones->size(); ++next) {
        Status added = owner.add_zone((*zones)[next]);
        if (added) continue;
        for (const Zone& earlier : std::span(*zones).first(next))
            static_cast<void>(owner.remove_zone(earlier.id));
        return added;
    }
    return {};
}

}  // namespace

Status world_parse_zones(World& world, std::string_view json, double units_per_metre) {
    return add_all_zones_or_none(world, json, units_per_metre);
}

Status hazards_parse_zones(Hazards& hazards, std::string_view json, double units_per_metre) {
    return add_all_zones_or_none(hazards, json, units_per_metre);
}

Result<ArtefactDefinition> hazards_definition_of(const Hazards& hazards, std::string_view id) {
    const ArtefactDefinition* const found = hazards.definition_of(id);
    if (found == nullptr) return Error{.place = std::string(id), .cause = "no kind of artefact has this id"};
    return *found;
}

Result<std::vector<std::string>> hazards_zone_types_of(const Hazards& hazards, std::string_view id) {
    const Result<ArtefactDefinition> found = hazards_definition_of(hazards, id);
    if (!found) return found.error();
    return found->zone_types;
}

Status hazards_update(Hazards& hazards, double elapsed_ms, std::span<const tf_hazard_entity> entities) {
    std::vector<Resistance> resistances;
    std::vector<std::string_view> tags;
    for (const tf_hazard_entity& entity : entities) {
        for (Resistance& own : amounts_from<Resistance>(entity.resistances, entity.resistances_count))
            resistances.push_back(std::move(own));
        for (const char* const tag : std::span(entity.tags, entity.tags_count)) tags.push_back(view_of(tag));
    }
    std::span<const Resistance> resistances_left = resistances;
    std::span<const std::string_view> tags_left = tags;
    std::vector<HazardEntity> converted;
    converted.reserve(entities.size());
    for (const tf_hazard_entity& entity : entities) {
        converted.push_back({entity.id, from_c(entity.at), entity.layer, !entity.is_dead,
                             resistances_left.first(entity.resistances_count),
                             tags_left.first(entity.tags_count)});
        resistances_left = resistances_left.subspan(entity.resistances_count);
        tags_left = tags_left.subspan(entity.tags_count);
    }
    return hazards.update(elapsed_ms, converted);
}

std::span<const tf_hazard_event> hazards_events(const Hazards& hazards, Reply& reply) {
    const HazardEvents& events = hazards.events();
    const std::span<tf_hazard_event> merged = reply.items<tf_hazard_event>(
        events.damage.size() + events.spawned.size() + events.collected.size() + events.expired.size());
    auto next = merged.begin();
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
    return merged;
}

std::string_view hazards_zone_at(const Hazards& hazards, Point at, int layer) {
    const Zone* const zone = hazards.zone_at(at, layer);
    return zone == nullptr ? std::string_view() : zone->id;
}

}  // namespace townsfolk::c
