#include "adapters.hpp"
#include "values.hpp"

namespace townsfolk::c {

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

std::span<const tf_needs_event> needs_events(const Needs& needs, Reply& reply) {
    return reply.list<tf_needs_event>(needs.events(), [&](const NeedsEvent& event) {
        return tf_needs_event{static_cast<tf_needs_event_kind>(event.kind),
                              event.who,
                              event.with,
                              reply.text(needs.text_of(event.activity)),
                              reply.text(needs.text_of(event.name)),
                              event.uses_legs,
                              to_c(event.at),
                              to_c(event.facing),
                              event.seconds,
                              event.speed,
                              static_cast<tf_ticket>(event.ticket),
                              static_cast<tf_ending>(event.reason)};
    });
}

std::span<const Speech> social_speech(const Social& social) {
    return social.events().speech;
}

std::span<const EntityId> social_silenced(const Social& social) {
    return social.events().silenced;
}

Result<std::vector<EntityId>> standing_members_of(const StandingView& standing, PlanId plan) {
    for (PlanUnderWay& known : standing.plans()) {
        if (known.id == plan) return std::move(known.members);
    }
    return Error{.cause = "no such plan is under way"};
}

}  // namespace townsfolk::c
