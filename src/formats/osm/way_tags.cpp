#include "way_tags.hpp"

#include <array>
#include <charconv>
#include <cmath>

namespace townsfolk {
namespace {

struct RoadClass {
    std::string_view highway;
    /// In metres, for two-way traffic.
    double width;
    double pavement;
};

constexpr std::array<RoadClass, 10> road_classes{{{"motorway", 14, 0},
                                                  {"trunk", 12, 2.5},
                                                  {"primary", 10, 3},
                                                  {"secondary", 9, 3},
                                                  {"tertiary", 8, 2.5},
                                                  {"residential", 6.5, 2.5},
                                                  {"unclassified", 6, 2.5},
                                                  {"road", 6, 2.5},
                                                  {"busway", 6.5, 0},
                                                  {"raceway", 8, 0}}};

/// The number that the text starts with. A decimal comma will do.
std::optional<double> number_in(std::string_view text) {
    std::string digits(text);
    std::ranges::replace(digits, ',', '.');
    double value = 0;
    const bool is_read =
        std::from_chars(digits.data(), digits.data() + digits.size(), value).ec == std::errc();
    return is_read && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<double> width_in(const Tags& tags, double least, double most) {
    const std::string_view text = tags.has("width") ? tags["width"] : tags["est_width"];
    const auto number = number_in(text);
    if (!number || *number <= 0) return std::nullopt;
    const bool in_feet = text.find('\'') != std::string_view::npos || text.ends_with("ft");
    return std::clamp(*number * (in_feet ? 0.3048 : text.ends_with("cm") ? 0.01 : 1), least, most);
}

bool invites_walkers(const Tags& tags) {
    return tags.is("foot", {"yes", "designated", "permissive", "official", "destination"});
}

bool is_closed_to_walkers(const Tags& tags) {
    if (tags.is("foot", {"no", "private", "use_sidepath"}) || tags.is("motorroad", {"yes"})) return true;
    return tags.is("access", {"no", "private", "military"}) && !invites_walkers(tags);
}

/// What the tags say of the pavement on one side: nothing, or whether one is to be laid.
std::optional<bool> tagged_pavement(const Tags& tags, const std::string& side) {
    for (const std::string& key : {"sidewalk:" + side, std::string("sidewalk:both")}) {
        if (!tags[key].empty()) return !tags.is(key, {"no", "none", "separate"});
    }
    const std::string_view key = tags["sidewalk"].empty() ? "footway" : "sidewalk";
    if (tags.is(key, {"both", "yes", side})) return true;
    if (tags.is(key, {"no", "none", "separate", "left", "right"})) return false;
    return std::nullopt;
}

bool is_unpaved(const Tags& tags) {
    return tags.is("surface", {"unpaved", "gravel", "fine_gravel", "compacted", "dirt", "earth", "ground",
                               "grass", "mud", "sand"});
}

bool has_tagged_pavement(const Tags& tags) {
    return tagged_pavement(tags, "left").value_or(false) || tagged_pavement(tags, "right").value_or(false);
}

}  // namespace

bool is_passage(const Tags& tags) {
    return tags.is("tunnel", {"building_passage", "passage"}) || (tags.has("covered") && !tags.has("tunnel"));
}

int layer_from(const Tags& tags) {
    if (tags.is("tunnel", {"building_passage"})) return 0;
    const auto layer = static_cast<int>(
        std::clamp<double>(number_in(tags["layer"]).value_or(0), lowest_layer, highest_layer));
    if (layer != 0) return layer;
    if (tags.has("bridge")) return 1;
    if (tags.has("tunnel") && !is_passage(tags)) return -1;
    const bool is_one_level = tags["level"].find(';') == std::string_view::npos;
    return tags.is("location", {"underground"}) ||
                   (is_one_level && number_in(tags["level"]).value_or(0) <= -1)
               ? -1
               : 0;
}

std::optional<TaggedRoad> road_from(const Tags& tags) {
    std::string_view highway = tags["highway"];
    const bool is_link = highway.ends_with("_link");
    if (is_link) highway.remove_suffix(5);
    if (tags.is("highway", {"service", "living_street"}) && has_tagged_pavement(tags)) highway = "road";
    const auto* const known = std::ranges::find(road_classes, highway, &RoadClass::highway);
    if (known == road_classes.end() || tags.has("area")) return std::nullopt;

    const bool is_one_way =
        tags.has("oneway") || tags.is("junction", {"roundabout", "circular"}) || highway == "motorway";
    const double lanes = std::clamp(number_in(tags["lanes"]).value_or(0), 0.0, 12.0);
    const double usual = is_link ? 5 : is_one_way ? std::max(5.0, 0.65 * known->width) : known->width;
    TaggedRoad tagged;
    tagged.road.width =
        width_in(tags, 2.5, 40).value_or(lanes >= 1 ? std::max(lanes * 3.2, is_one_way ? 4.5 : 5.5) : usual);
    tagged.road.layer = layer_from(tags);

    const bool is_open = !is_closed_to_walkers(tags) && known->pavement > 0;
    const bool is_usual = is_open && !is_unpaved(tags) && (!tags.has("tunnel") || is_passage(tags));
    const bool left = is_open && tagged_pavement(tags, "left").value_or(is_usual);
    const bool right = is_open && tagged_pavement(tags, "right").value_or(is_usual);
    tagged.road.pavement_width = left || right ? known->pavement : 0;
    tagged.road.pavement_sides = left == right ? Sides::both : left ? Sides::left : Sides::right;
    tagged.can_be_shared = (left || right) && known->width < 7;
    tagged.may_have_median = is_one_way && left && right && !has_tagged_pavement(tags);
    return tagged;
}

std::optional<Path> path_from(const Tags& tags) {
    if (is_closed_to_walkers(tags) || tags.has("indoor") || open_ground_from(tags) || tags.has("area") ||
        road_from(tags))
        return std::nullopt;
    const std::string_view highway = tags["highway"];
    Path path{.layer = layer_from(tags)};
    if (highway == "steps") {
        path.kind = PathKind::steps;
        path.width = 2;
    } else if (highway == "pedestrian" || highway == "living_street") {
        path.width = 5;
    } else if (highway == "service") {
        const bool is_for_cars =
            tags.is("service", {"driveway", "parking_aisle", "drive-through", "emergency_access"}) ||
            (path.layer < 0 && tags.has("tunnel"));
        if (is_for_cars && !invites_walkers(tags)) return std::nullopt;
        path.width = 3;
    } else if (tags.is("highway", {"path", "track", "bridleway"})) {
        path.width = 2;
    } else if (highway != "footway" && highway != "platform" &&
               !(highway == "cycleway" && invites_walkers(tags))) {
        return std::nullopt;
    }
    if (tags.is("footway", {"crossing"}) || tags.is("cycleway", {"crossing"}) ||
        tags.is("path", {"crossing"})) {
        path.kind = PathKind::crossing;
        path.width = 3;
        path.signals = has_signals(tags);
    }
    path.width = width_in(tags, 1.2, 20).value_or(path.width);
    return path;
}

std::optional<AreaKind> open_ground_from(const Tags& tags) {
    if (is_closed_to_walkers(tags) || tags.has("indoor") ||
        (tags.has("building") && blocks_street_level(tags)))
        return std::nullopt;
    if (tags.is("highway", {"pedestrian", "footway"}) &&
        (tags.has("area") || tags.is("type", {"multipolygon"})))
        return AreaKind::square;
    if (tags.has("highway")) return std::nullopt;
    if (tags.is("leisure", {"park", "common"}) || tags.is("landuse", {"village_green"}))
        return AreaKind::park;
    if (tags.is("place", {"square"}) || tags.is("amenity", {"marketplace"})) return AreaKind::square;
    return std::nullopt;
}

bool blocks_street_level(const Tags& building) {
    return building.has("building") && !building.is("building", {"roof", "carport", "bridge"}) &&
           !building.is("location", {"underground"}) && number_in(building["layer"]).value_or(0) >= 0 &&
           number_in(building["building:min_level"]).value_or(0) < 1 &&
           number_in(building["min_height"]).value_or(0) < 2.5;
}

bool has_signals(const Tags& tags) {
    return tags.is("crossing", {"traffic_signals", "pelican", "toucan"}) ||
           tags.is("crossing:signals", {"yes"}) || tags.is("highway", {"traffic_signals"});
}

}  // namespace townsfolk
