#include "scene_writer.hpp"

#include <fmt/format.h>

#include <numbers>

#include "content_layers.hpp"
#include "request.hpp"
#include "townsfolk/level_file.hpp"

namespace townsfolk {
namespace {

Json parsed(const std::string& text) {
    return text.empty() ? Json() : Json::parse(text, nullptr, false);
}

Json zone_json(const Zone& zone) {
    Json json{{"id", zone.id},
              {"type", zone.type},
              {"x", zone.at.x},
              {"y", zone.at.y},
              {"layer", zone.layer},
              {"radius", zone.radius},
              {"damagePerSecond", zone.damage_per_second},
              {"damageTickIntervalMs", zone.damage_interval_ms},
              {"artefactChance", zone.artefact_chance},
              {"artefactSpawnCycleMs", zone.artefact_cycle_ms},
              {"maxArtefacts", zone.max_artefacts},
              {"affects", zone.affects},
              {"spares", zone.spares}};
    if (zone.expires_at_ms) json["expiresAtMs"] = *zone.expires_at_ms;
    return json;
}

Json spawn_json(const PersonDefinition& person) {
    return {{"id", person.name},
            {"role", person.role},
            {"faction", person.faction},
            {"at", {person.at.x, person.at.y}},
            {"facing", std::atan2(person.facing.y, person.facing.x) * 180 / std::numbers::pi},
            {"plans", person.personality.makes_plans}};
}

/// What options and maps have had a say in.
void write_settings(Json& document, const Scene& scene) {
    const WorldDefinition& world = scene.world;
    const auto minutes = static_cast<std::size_t>(world.start_time / 60);
    document["seed"] = world.seed;
    document["start"] = fmt::format("{} {:02}:{:02}", weekday_names[minutes / 1440 % 7].substr(0, 2),
                                    minutes / 60 % 24, minutes % 60);
    document["traffic"] = scene.has_traffic;
    Json& crowd = document["crowd"] = document.value("crowd", Json::object());
    if (world.people) crowd["people"] = *world.people;
    for (const RoleShare& share : world.roles) crowd["roles"][share.role] = share.weight;
    document["zones"] = list_of(scene.zones, zone_json);
    for (const Scene::Person& person : scene.people) {
        if (person.is_from_map) document["people"].push_back(spawn_json(person.definition));
    }
}

Json script_of(Json script, const Scene& scene, const Playback& playback, const Edits& edits) {
    // The edits were made in the last level that the script had put in.
    double time = 0;
    for (const Scene::Step& step : scene.script) {
        if (!step.level) continue;
        script[std::stoul(step.place.substr(step.place.find('[') + 1))]["level"] =
            parsed(to_json(*step.level));
        if (step.time < playback.world().time()) time = step.time;
    }
    if (edits.has_changed_places())
        script.push_back({{"time", time}, {"do", "level"}, {"level", parsed(to_json(playback.level()))}});
    for (const auto& [who, schedule] : edits.schedules())
        script.push_back({{"time", time}, {"do", "schedule"}, {"who", who}, {"schedule", parsed(schedule)}});
    return script;
}

}  // namespace

std::string edited_scene(const Scene& scene, const Playback& playback, const Edits& edits) {
    Json document = scene.document.empty() ? Json::object() : parsed(scene.document);
    for (const char* const key : {"level", "tiled", "meshFile", "osm"}) document.erase(key);
    write_settings(document, scene);
    document["content"] = list_of(ContentLayers::texts_of(scene.world.content), parsed);
    document["script"] =
        script_of(document["script"].is_array() ? document["script"] : Json::array(), scene, playback, edits);

    // An item to a line, which can be read and compared.
    const auto text_of = [](const Json& json) {
        return json.dump(-1, ' ', false, Json::error_handler_t::replace);
    };
    std::string text = "{\n";
    for (const auto& [key, value] : document.items()) {
        if (value.empty() && !value.is_object()) continue;
        text += fmt::format(
            "  {}: {},\n", json_string(key),
            !value.is_array()
                ? text_of(value)
                : fmt::format("[\n    {}\n  ]",
                              fmt::join(list_of(value, text_of).get<std::vector<std::string>>(), ",\n    ")));
    }
    return text + "  \"level\": " + std::string(trimmed(to_json(scene.world.level))) + "\n}\n";
}

}  // namespace townsfolk
