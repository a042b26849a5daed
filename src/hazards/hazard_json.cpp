#include "hazard_json.hpp"

#include <set>
#include "checks.hpp"
#include "content_layers.hpp"
#include "json_document.hpp"
#include "limits.hpp"

namespace townsfolk {
namespace {

constexpr double longest_ms = 1e15;

void read_names(const JsonValue& value, std::string_view key, std::vector<std::string>& names) {
    const auto list = value.find(key);
    if (!list) return;
    for (const JsonValue& name : list->one_or_more()) names.push_back(name.text());
}

}  // namespace

Zone read_zone(const JsonValue& value, double units_per_metre) {
    Zone zone;
    const std::size_t faults = value.fault_count();
    if (!value.is_object_of({"id", "type", "x", "y", "radius", "damagePerSecond", "damageTickIntervalMs",
                             "artefactChance", "artefactSpawnCycleMs", "maxArtefacts", "expiresAtMs",
                             "affects", "spares", "layer"})) {
        return zone;
    }
    value.required("id", zone.id);
    value.required("type", zone.type);
    value.required("x", zone.at.x);
    value.required("y", zone.at.y);
    value.required("radius", zone.radius);
    value.required("damagePerSecond", zone.damage_per_second);
    value.optional("damageTickIntervalMs", zone.damage_interval_ms);
    value.optional("artefactChance", zone.artefact_chance);
    value.optional("artefactSpawnCycleMs", zone.artefact_cycle_ms);
    value.optional("maxArtefacts", zone.max_artefacts);
    value.optional("expiresAtMs", zone.expires_at_ms);
    value.optional("layer", zone.layer);
    read_names(value, "affects", zone.affects);
    read_names(value, "spares", zone.spares);
    zone.at = {zone.at.x / units_per_metre, zone.at.y / units_per_metre};
    zone.radius /= units_per_metre;
    if (const Status valid = check_zone(zone); !valid && value.fault_count() == faults)
        value.fault(valid.error());
    return zone;
}

Status check_zone(const Zone& zone) {
    if (zone.id.empty()) return Error{.place = "id", .cause = "is empty"};
    return all_of({check_location("x", {zone.at, zone.layer}),
                   check_range("radius", zone.radius, 0, 10 * max_coordinate),
                   check_range("damagePerSecond", zone.damage_per_second, 0, 1e12),
                   check_range("damageTickIntervalMs", zone.damage_interval_ms, 1, longest_ms),
                   check_range("artefactChance", zone.artefact_chance, 0, 1),
                   check_range("artefactSpawnCycleMs", zone.artefact_cycle_ms, 1, longest_ms),
                   check_range("maxArtefacts", zone.max_artefacts, 0, 100'000),
                   check_range("expiresAtMs", zone.expires_at_ms.value_or(0), 0, longest_ms)});
}

Status check_new_artefact(const ArtefactDefinition& definition, std::span<const ArtefactDefinition> known) {
    if (known.size() >= most_of_a_kind) return Error{.place = "id", .cause = one_too_many(most_of_a_kind)};
    if (std::ranges::find(known, definition.id, &ArtefactDefinition::id) != known.end())
        return Error{.place = "id", .cause = "\"" + definition.id + "\" is registered twice"};
    if (definition.id.empty()) return Error{.place = "id", .cause = "is empty"};
    return check_range("weight", definition.weight, 0, 1e12);
}

std::vector<Zone> read_zones(const JsonValue& list, double units_per_metre) {
    std::vector<Zone> zones;
    std::set<std::string> ids;
    for (const JsonValue& value : list.items()) {
        if (zones.size() == most_of_a_kind) {
            value.fault(one_too_many(most_of_a_kind));
            break;
        }
        Zone zone = read_zone(value, units_per_metre);
        if (!zone.id.empty() && !ids.insert(zone.id).second)
            value.fault(Error{.place = "id", .cause = "\"" + zone.id + "\" is already in use"});
        zones.push_back(std::move(zone));
    }
    return zones;
}

std::vector<Zone> read_zone_file(const JsonValue& root, double units_per_metre) {
    std::vector<Zone> zones = read_zones(root.find("zones").value_or(root), units_per_metre);
    bool is_y_down = false;
    root.optional("yDown", is_y_down);
    for (Zone& zone : zones) zone.at.y = is_y_down ? 0 - zone.at.y : zone.at.y;
    return zones;
}

std::vector<ArtefactDefinition> read_artefacts(const Content& content, std::vector<Error>& faults) {
    std::vector<ArtefactDefinition> definitions;
    const ContentLayers layers(content, faults);
    for (const JsonValue& file : layers.files()) {
        const auto list = file.find("artefacts");
        for (const JsonValue& value : list ? list->items() : std::vector<JsonValue>{}) {
            if (!value.is_object_of({"id", "zoneTypes", "weight", "custom"})) continue;
            ArtefactDefinition definition;
            const std::size_t known_faults = faults.size();
            value.required("id", definition.id);
            value.required("zoneTypes", definition.zone_types);
            value.optional("weight", definition.weight);
            if (const auto custom = value.find("custom")) definition.custom = custom->dump();
            if (faults.size() > known_faults) continue;
            if (const Status valid = check_new_artefact(definition, definitions); !valid)
                value.fault(valid.error());
            if (definitions.size() >= most_of_a_kind) return definitions;
            definitions.push_back(std::move(definition));
        }
    }
    return definitions;
}

Result<std::vector<Zone>> parse_zones(std::string_view json, double units_per_metre) {
    if (const Status valid = check_range("units_per_metre", units_per_metre, 1e-6, 1e6); !valid)
        return valid.error();
    std::vector<Zone> zones;
    const Status read =
        read_document(json, [&](const JsonValue& root) { zones = read_zone_file(root, units_per_metre); });
    return read ? Result(std::move(zones)) : read.error();
}

}  // namespace townsfolk
