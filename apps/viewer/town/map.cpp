#include <absl/strings/escaping.h>

#include <set>

#include "content_layers.hpp"
#include "map_shapes.hpp"
#include "questions.hpp"

namespace townsfolk {
namespace {

template <class Shape>
Json rings_of(const Shape& shape) {
    Json rings = Json::array({line_of(shape.outline)});
    for (const Ring& hole : shape.holes) rings.push_back(line_of(hole));
    return rings;
}

/// The lowest, so that stairs show on the floor where they start.
double height_of(const std::vector<float>& heights) {
    return heights.empty() ? 0 : std::round(*std::ranges::min_element(heights) * 10.0) / 10;
}

Json ends_of(const auto& passage) {
    return {{"id", passage.id}, {"from", json_of(passage.from.at)}, {"to", json_of(passage.to.at)}};
}

void add_scenery(Json& map, const Scenery& scenery) {
    map["waters"] =
        list_of(scenery.waters, [](const std::vector<Ring>& rings) { return list_of(rings, line_of); });
    map["streams"] = list_of(scenery.streams, [](const Scenery::Stream& stream) -> Json {
        return {{"points", line_of(stream.points)}, {"width", stream.width}};
    });
    map["streets"] = list_of(scenery.streets, [](const Scenery::Street& street) -> Json {
        return {{"points", line_of(street.points)}, {"name", street.name}};
    });
    map["hasArt"] = !scenery.art.stamps.empty();
}

}  // namespace

Json map_of(const Level& level, const Scene& scene) {
    constexpr std::array<const char*, 3> path_kinds{"pavement", "crossing", "steps"};
    const Level laid = *lay_pavements(level);
    const std::string file = scene.scene_file.empty() ? scene.level_file : scene.scene_file;
    const auto line = [](const auto& way) -> Json {
        return {{"points", line_of(way.points)},
                {"width", way.width},
                {"layer", way.layer},
                {"height", height_of(way.heights)}};
    };
    Json map{{"title", std::filesystem::path(file).filename().string()}, {"credit", laid.credit}};
    map["roads"] = list_of(laid.roads, line);
    map["paths"] = list_of(laid.paths, [&](const Path& path) {
        Json drawn = line(path);
        drawn["kind"] = path_kinds[static_cast<std::size_t>(path.kind)];
        return drawn;
    });
    map["areas"] = list_of(laid.areas, [](const Area& area) -> Json {
        return {{"rings", rings_of(area)},
                {"layer", area.layer},
                {"height", height_of(area.heights)},
                {"kind", area.kind == AreaKind::park ? "park" : "square"}};
    });
    map["floors"] = list_of(bands_of(laid.mesh), [](const MeshBand& band) -> Json {
        return {{"rings", list_of(band.triangles, line_of)},
                {"layer", 0},
                {"height", band.height},
                {"shade", band.shade}};
    });
    map["buildings"] = list_of(laid.buildings, [](const Building& building) -> Json {
        return {{"rings", rings_of(building)}, {"layer", building.layer}, {"height", 0}};
    });
    map["gates"] = list_of(laid.gates, [](const Gate& gate) { return ends_of(gate); });
    map["links"] = list_of(laid.links, [](const OffMeshLink& link) { return ends_of(link); });
    add_scenery(map, *scene.scenery);
    return map;
}

Json art_of(const TileArt& art) {
    std::vector<double> stamps;
    for (const TileArt::Stamp& stamp : art.stamps)
        stamps.insert(stamps.end(), {static_cast<double>(stamp.look), stamp.at.x, stamp.at.y});
    return {
        {"images", list_of(art.images, [](const std::string& bytes) { return absl::Base64Escape(bytes); })},
        {"looks", list_of(art.looks,
                          [](const TileArt::Look& look) -> Json {
                              return {{"image", look.image},
                                      {"source", {look.corner.x, look.corner.y, look.size.x, look.size.y}},
                                      {"axes", {look.across.x, look.across.y, look.down.x, look.down.y}},
                                      {"opacity", look.opacity}};
                          })},
        {"stamps", stamps},
        {"pixelsAMetre", art.pixels_a_metre}};
}

Json places_of(const World& world) {
    std::map<std::string, std::string> landmarks = landmarks_of(world);
    return list_of(world.places(), [&](const PlaceInfo& place) -> Json {
        return {
            {"id", place.id},
            {"kind", place.kind},
            {"name", place.name},
            {"title", title_of(place)},
            {"near", landmarks[place.id]},
            {"at", json_of(place.at)},
            {"layer", place.slots.empty() ? 0 : place.slots.front().layer},
            {"height", place.slots.empty() ? 0 : std::round(place.slots.front().height * 10.0) / 10},
            {"facing", std::round(100 * std::atan2(double{place.facing.y}, double{place.facing.x})) / 100},
            {"slots", place.slots.size()},
            {"within", place.in}};
    });
}

Json choices_in(const Content& content, const World& world) {
    std::vector<Error> ignored;
    const ContentLayers layers(content, ignored);
    const auto names_in = [&](std::string_view section) {
        return list_of(layers.entries(section), [](const ContentLayers::Entry& entry) { return entry.name; });
    };
    std::set<std::string> languages{"en"};
    for (const ContentLayers::Entry& language : layers.entries("translations"))
        languages.insert(lower_case(language.name));
    languages.erase("");
    std::set<std::string_view> packs;
    for (const EmbeddedFile& file : embedded_content())
        packs.insert(file.name.substr(0, file.name.find('/')));
    packs.erase("core");
    std::string_view pack;
    for (const JsonValue& file : layers.files().first(layers.built_in_count())) {
        for (const std::string_view name : packs) {
            if (file.remark({}).file.starts_with("built-in " + std::string(name))) pack = name;
        }
    }
    return {{"plans", list_of(world.standing().known_plans(), [](const Plan& plan) { return plan.name; })},
            {"deeds", names_in("deeds")},
            {"kinds", names_in("objects")},
            {"languages", languages},
            {"packs", packs},
            {"pack", pack}};
}

}  // namespace townsfolk
