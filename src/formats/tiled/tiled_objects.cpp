#include <set>

#include "content_layers.hpp"
#include "geometry.hpp"
#include "hazard_json.hpp"
#include "json_text.hpp"
#include "placing.hpp"
#include "tiled_import.hpp"
#include "wording.hpp"

namespace townsfolk::tiled {
namespace {

/// What each class stands for, by its plain name.
std::map<std::string, std::string> meanings_of(const TiledOptions& options, const ContentLayers& layers) {
    std::map<std::string, std::string> meanings = place_kinds_by_word(layers);
    meanings.insert({{"place", "place"},
                     {"terrain", "terrain"},
                     {"hazard", "hazard"},
                     {"hazard_zone", "hazard"},
                     {"anomaly", "hazard"},
                     {"spawn", "spawn"},
                     {"spawn_point", "spawn"},
                     {"spawnpoint", "spawn"},
                     {"spawner", "spawn"},
                     {"npc", "spawn"}});
    for (const auto& [name, meaning] : options.classes) meanings[plain_name(name)] = meaning;
    return meanings;
}

/// The properties that are among `keys`, spelt as there, and as numbers where they are.
Json properties_of(const Object& object, std::initializer_list<std::string_view> keys) {
    constexpr std::array<std::string_view, 6> texts{"id", "kind", "type", "role", "faction", "hours"};
    const std::map<std::string, int> ways{{"right", 0},  {"east", 0},   {"up", 90},    {"north", 90},
                                          {"left", 180}, {"west", 180}, {"down", -90}, {"south", -90}};
    Json found = Json::object();
    for (const std::string_view key : keys) {
        const auto property = object.properties.find(lower_case(key));
        if (property == object.properties.end() || property->second.empty()) continue;
        const std::string_view text = trimmed(property->second);
        const auto way = key == "facing" ? ways.find(lower_case(text)) : ways.end();
        const Json number = way != ways.end() ? Json(way->second) : Json::parse(text, nullptr, false);
        found[key] = number.is_number() && std::ranges::find(texts, key) == texts.end() ? number : Json(text);
    }
    return found;
}

class ObjectReader {
public:
    ObjectReader(const TiledOptions& options, TiledMap& into) : into_(into) {
        std::vector<Error> told_elsewhere;
        const ContentLayers layers(options.content, told_elsewhere);
        meanings_ = meanings_of(options, layers);
        for (const auto& role : layers.entries("roles")) roles_[plain_name(role.name)] = role.name;
    }

    void read(const Object& object, const Figure& outline) {
        // Spawn points often have only a name.
        const bool is_by_name = object.class_name.empty();
        const auto meaning = meanings_.find(plain_name(is_by_name ? object.name : object.class_name));
        if (meaning == meanings_.end() || (is_by_name && meaning->second != "spawn"))
            return note_unused(object);
        const Box box = bounds_of(outline.points);
        const Point middle = (box.low + box.high) * 500;
        const Thing thing{object,
                          is_by_name ? "" : object.name,
                          {std::round(middle.x) / 1000, std::round(middle.y) / 1000},
                          std::sqrt(box.size().x * box.size().y) / 2};
        if (!is_in_range(thing.at))
            return faults.push_back({.place = object.place, .cause = out_of_range(thing.at)});
        if (meaning->second == "terrain") return add_terrain(thing);
        if (meaning->second == "hazard") return add_zone(thing);
        if (meaning->second == "spawn") return add_people(thing);
        add_place(thing, meaning->second);
    }

    std::vector<Error> faults;

private:
    struct Thing {
        const Object& object;
        std::string name;
        Point at;
        double radius = 0;
    };

    void note_unused(const Object& object) {
        const std::string plain = plain_name(object.class_name);
        if (plain == "player") return;
        // Comparing names is slow, and a slip is never much longer than what was meant.
        if (plain.size() <= 5 || plain.size() > 64 || unused_.size() >= 1000 || !unused_.insert(plain).second)
            return;
        std::vector<std::string_view> known;
        for (const auto& entry : meanings_) known.emplace_back(entry.first);
        // "replace" is a word of its own, and no slip for "place".
        if (const auto nearest = nearest_name(plain, known); nearest && plain.size() < nearest->size() + 2) {
            into_.warnings.push_back({.place = object.place,
                                      .cause = "its class \"" + object.class_name + "\" means nothing here" +
                                               did_you_mean(nearest)});
        }
    }

    /// Tiled lets objects share a name, and old maps have no numbers for them.
    std::string unique(const std::string& name, const std::string& kind, const Object& object) {
        std::string id = name.empty() ? kind + object.key : name;
        const std::string& stem = name.empty() ? kind : name;
        while (!ids_.insert(id).second) id = stem + "-" + std::to_string(++copies_[stem] + 1);
        return id;
    }

    void add_place(const Thing& thing, const std::string& kind) {
        const Json properties =
            properties_of(thing.object, {"id", "kind", "hours", "slots", "facing", "floorArea"});
        const JsonValue value(properties, faults, thing.object.place);
        Place place{.kind = kind, .at = thing.at, .name = thing.name};
        if (kind == "place") value.required("kind", place.kind);
        value.optional("id", place.id);
        value.optional("hours", place.hours);
        value.optional("slots", place.slots);
        value.optional("facing", place.facing);
        value.optional("floorArea", place.floor_area);
        place.id = unique(place.id, place.kind, thing.object);
        for (const Error& fault : find_faults(Level{.places = {place}}))
            value.fault(Error{.place = fault.place.substr(fault.place.find('.') + 1), .cause = fault.cause});
        into_.level.places.push_back(std::move(place));
    }

    void add_terrain(const Thing& thing) {
        const Json properties = properties_of(thing.object, {"radius"});
        const JsonValue value(properties, faults, thing.object.place);
        Terrain terrain{unique(thing.name, "terrain", thing.object), thing.at, thing.radius};
        value.optional("radius", terrain.radius);
        if (!(terrain.radius > 0)) value.fault("a terrain needs a size, or a property `radius` in metres");
        if (const Status valid = check_range("radius", terrain.radius, 0.01, max_coordinate); !valid)
            value.fault(valid.error());
        into_.level.terrains.push_back(std::move(terrain));
    }

    void add_zone(const Thing& thing) {
        Json zone{{"id", unique(thing.name, "hazard", thing.object)},
                  {"type", "hazard"},
                  {"x", thing.at.x},
                  {"y", thing.at.y},
                  {"radius", thing.radius > 0 ? thing.radius : into_.metres_per_tile},
                  {"damagePerSecond", 5}};
        zone.update(properties_of(
            thing.object, {"type", "radius", "damagePerSecond", "damageTickIntervalMs", "artefactChance",
                           "artefactSpawnCycleMs", "maxArtefacts", "expiresAtMs"}));
        into_.zones.push_back(read_zone(JsonValue(zone, faults, thing.object.place), 1));
    }

    void add_people(const Thing& thing) {
        const Json properties = properties_of(thing.object, {"role", "faction", "facing", "count"});
        const JsonValue value(properties, faults, thing.object.place);
        PersonDefinition person{.role = "", .at = thing.at};
        int count = 1;
        double facing = -90;
        const std::string role = properties.value("role", "");
        if (const auto known = roles_.find(plain_name(role)); known != roles_.end()) {
            person.role = known->second;
        } else if (!role.empty()) {
            into_.warnings.push_back(
                value.remark("its role \"" + role + "\" is none of the content's, so it gets the usual one"));
        }
        value.optional("faction", person.faction);
        value.optional("facing", facing);
        value.optional("count", count);
        for (const Status& valid :
             {check_range("count", count, 0, 1000), check_range("facing", facing, -720, 720)}) {
            if (!valid) return value.fault(valid.error());
        }
        if (std::ssize(into_.people) + count > 100'000)
            return value.fault("brings the map to more than 100,000 people");
        if (person.faction.size() > 500) return value.fault("has a faction of more than 500 bytes");
        person.facing = to_vec(direction_at(facing));
        for (int number = 0; number < count; ++number) {
            // In a sunflower's spiral, which leaves each room.
            person.at = thing.at + direction_at(137.5 * number) * (0.55 * std::sqrt(number));
            person.name = unique(thing.name, "spawn", thing.object);
            into_.people.push_back(person);
        }
    }

    std::map<std::string, std::string> meanings_;
    std::map<std::string, std::string> roles_;
    std::set<std::string> ids_;
    std::map<std::string, int> copies_;
    std::set<std::string> unused_;
    TiledMap& into_;
};

}  // namespace

Status read_objects(const Map& map, const TiledOptions& options, TiledMap& into) {
    ObjectReader reader(options, into);
    for (const Layer& layer : map.layers) {
        if (layer.is_backdrop) continue;
        const Placing placing(map, layer, into.metres_per_tile);
        for (const Object& object : layer.objects) {
            reader.read(object, placing.outline_of(object));
            if (!reader.faults.empty()) return reader.faults.front();
        }
    }
    for (PersonDefinition& person : into.people) {
        if (person.role.empty()) person.role = into.level.places.empty() ? "roamer" : "civilian";
    }
    return {};
}

}  // namespace townsfolk::tiled
