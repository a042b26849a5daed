#include "adapters.hpp"
#include "values.hpp"

namespace townsfolk::c {

SnapshotServer snapshot_server_create() {
    return {};
}

Twins twins_create() {
    return {};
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

Status social_import_save(Social& social, std::string_view json, double saved_at_ms,
                          std::span<const tf_imported_id> ids) {
    std::map<std::string_view, EntityId> known;
    for (const tf_imported_id& each : ids) known[view_of(each.name)] = each.id;
    return social.import_save(json, saved_at_ms, [&](std::string_view name) { return known[name]; });
}

}  // namespace townsfolk::c
