#include "live_town.hpp"
#include "map_shapes.hpp"

namespace townsfolk {
namespace {

Json line_of(std::span<const Point> points) {
    Json line = Json::array();
    for (const Point point : points) line.push_back(json_of(point));
    return line;
}

template <class Shape>
Json rings_of(const Shape& shape) {
    Json rings = Json::array({line_of(shape.outline)});
    for (const Ring& hole : shape.holes) rings.push_back(line_of(hole));
    return rings;
}

template <class Items, class Describe>
Json list_of(const Items& items, Describe describe) {
    Json list = Json::array();
    for (const auto& item : items) list.push_back(describe(item));
    return list;
}

}  // namespace

Json json_of(Point point) {
    return {std::round(point.x * 100) / 100, std::round(point.y * 100) / 100};
}

Json LiveTown::map() const {
    constexpr std::array<const char*, 3> path_kinds{"pavement", "crossing", "steps"};
    const Level level = *lay_pavements(playback_.level());
    const std::string file = scene_.scene_file.empty() ? scene_.level_file : scene_.scene_file;
    return {{"title", std::filesystem::path(file).filename().string()},
            {"credit", level.credit},
            {"roads", list_of(level.roads,
                              [](const Road& road) -> Json {
                                  return {{"points", line_of(road.points)},
                                          {"width", road.width},
                                          {"layer", road.layer}};
                              })},
            {"paths", list_of(level.paths,
                              [&](const Path& path) -> Json {
                                  return {{"points", line_of(path.points)},
                                          {"width", path.width},
                                          {"layer", path.layer},
                                          {"kind", path_kinds[static_cast<std::size_t>(path.kind)]}};
                              })},
            {"areas", list_of(level.areas,
                              [](const Area& area) -> Json {
                                  return {{"rings", rings_of(area)},
                                          {"layer", area.layer},
                                          {"kind", area.kind == AreaKind::park ? "park" : "square"}};
                              })},
            {"floors", list_of(bands_of(level.mesh),
                               [](const MeshBand& band) -> Json {
                                   return {{"rings", list_of(band.triangles, line_of)},
                                           {"layer", 0},
                                           {"shade", band.shade}};
                               })},
            {"buildings", list_of(level.buildings, [](const Building& building) -> Json {
                 return {{"rings", rings_of(building)}, {"layer", building.layer}};
             })}};
}

Json LiveTown::places() const {
    return {{"places", list_of(world().places(),
                               [](const PlaceInfo& place) -> Json {
                                   return {{"id", place.id},
                                           {"kind", place.kind},
                                           {"name", place.name},
                                           {"at", json_of(place.at)},
                                           {"facing", std::round(100 * std::atan2(double{place.facing.y},
                                                                                  double{place.facing.x})) /
                                                          100},
                                           {"slots", place.slots.size()}};
                               })},
            {"plans", list_of(world().standing().known_plans(), [](const Plan& plan) { return plan.name; })}};
}

}  // namespace townsfolk
