#include "way_tags.hpp"

#include <array>
#include <cmath>

#include "tag_numbers.hpp"
#include "text.hpp"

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

std::optional<double> width_in(const Tags& tags, double least, double most, const std::string& prefix = {}) {
    for (const char* key : {"width", "est_width"}) {
        if (const double width = metres_in(tags[prefix + key]).value_or(0); width > 0)
            return std::clamp(width, least, most);
    }
    return std::nullopt;
}

/// A road has one width for both pavements.
double pavement_width_in(const Tags& tags, double usual) {
    for (const char* prefix : {"sidewalk:both:", "sidewalk:", "sidewalk:right:", "sidewalk:left:"}) {
        if (const auto width = width_in(tags, 1.25, 10, prefix)) return *width;
    }
    return usual;
}

/// Of a list or range of storeys, the nearest to the street; 0 if they reach or pass it.
double storey_in(std::string_view levels) {
    std::optional<double> nearest;
    while (const auto level = take_number(levels)) {
        nearest = std::clamp(nearest.value_or(*level), std::min(*level, 0.0), std::max(*level, 0.0));
        levels.remove_prefix(levels.empty() ? 0 : 1);
    }
    return nearest.value_or(0);
}

int to_layer(double number) {
    return static_cast<int>(std::clamp<double>(number, lowest_layer, highest_layer));
}

bool invites_walkers(const Tags& tags) {
    return tags.is("foot", {"yes", "designated", "permissive", "official", "destination", "customers"});
}

bool forbids_walkers(const Tags& tags) {
    return tags.is("foot", {"no", "private"}) ||
           (tags.is("access", {"no", "private", "military", "agricultural", "forestry", "permit"}) &&
            !invites_walkers(tags));
}

bool is_closed_to_walkers(const Tags& tags) {
    return forbids_walkers(tags) || tags.is("foot", {"use_sidepath"}) ||
           (tags.is("motorroad", {"yes"}) && !invites_walkers(tags));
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
                               "grass", "mud", "sand", "pebblestone", "rock", "woodchips"});
}

bool has_tagged_pavement(const Tags& tags) {
    return tagged_pavement(tags, "left").value_or(false) || tagged_pavement(tags, "right").value_or(false);
}

bool has_separate_pavement(const Tags& tags) {
    return std::ranges::any_of(std::array{"sidewalk", "sidewalk:both", "sidewalk:left", "sidewalk:right"},
                               [&](const char* key) { return tags.is(key, {"separate"}); });
}

bool is_gate(const Tags& tags) {
    return tags.is("barrier",
                   {"gate", "door", "wicket_gate", "sliding_gate", "kissing_gate", "hampshire_gate",
                    "turnstile", "full-height_turnstile", "stile", "entrance", "yes"});
}

/// The layer that it has if no `layer` is given.
int side_of_street(const Tags& tags) {
    const bool is_low = number_in(tags["layer"]).value_or(0) < 0;
    if (tags.is("tunnel", {"building_passage"})) return 0;
    if (tags.has("bridge") || tags.is("location", {"roof", "rooftop", "overhead", "bridge"})) return 1;
    if ((tags.has("tunnel") && !is_passage(tags)) || tags.is("location", {"underground", "underwater"}) ||
        tags.is("parking", {"underground"}) || (is_low && tags.has("covered")))
        return -1;
    return to_layer(storey_in(tags["level"]));
}

}  // namespace

bool is_passage(const Tags& tags) {
    return tags.is("tunnel", {"building_passage", "passage", "avalanche_protector"}) ||
           (tags.has("covered") && !tags.has("tunnel"));
}

bool is_off_the_street(const Tags& tags) {
    return side_of_street(tags) != 0;
}

int layer_from(const Tags& tags) {
    if (tags.is("tunnel", {"building_passage"})) return 0;
    const int side = side_of_street(tags);
    // Rivers are often given a layer only to put them under their bridges.
    if (side == 0 && tags.has("waterway")) return 0;
    const int layer = to_layer(number_in(tags["layer"]).value_or(0));
    return layer != 0 ? layer : side;
}

std::optional<TaggedRoad> road_from(const Tags& tags) {
    std::string_view highway = tags["highway"];
    const bool is_link = highway.ends_with("_link");
    if (is_link) highway.remove_suffix(5);
    if (tags.is("highway", {"service", "living_street"}) && has_tagged_pavement(tags)) highway = "road";
    const auto known = std::ranges::find(road_classes, highway, &RoadClass::highway);
    if (known == road_classes.end() || tags.has("area")) return std::nullopt;

    const bool is_one_way =
        tags.has("oneway") || tags.is("junction", {"roundabout", "circular"}) || highway == "motorway";
    const double lanes = std::clamp(number_in(tags["lanes"]).value_or(0), 0.0, 12.0);
    const double usual = is_link ? 5 : is_one_way ? std::max(5.0, 0.65 * known->width) : known->width;
    TaggedRoad tagged;
    tagged.road.width =
        width_in(tags, 2.5, 40).value_or(lanes >= 1 ? std::max(lanes * 3.2, is_one_way ? 4.5 : 5.5) : usual);
    tagged.road.layer = layer_from(tags);

    const bool is_open = !forbids_walkers(tags);
    const bool is_usual = !is_closed_to_walkers(tags) && known->pavement > 0 && !is_unpaved(tags) &&
                          (!tags.has("tunnel") || is_passage(tags));
    const bool left = is_open && tagged_pavement(tags, "left").value_or(is_usual);
    const bool right = is_open && tagged_pavement(tags, "right").value_or(is_usual);
    tagged.road.pavement_width = left || right ? pavement_width_in(tags, std::max(known->pavement, 2.5)) : 0;
    tagged.road.pavement_sides = left == right ? Sides::both : left ? Sides::left : Sides::right;
    tagged.can_be_shared = (left || right) && known->pavement > 0 && known->width < 7;
    tagged.is_lane = !left && !right && known->pavement > 0 && known->width < 7 && !is_link &&
                     !is_closed_to_walkers(tags) && !has_separate_pavement(tags) && !tags.has("tunnel");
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
               !(highway == "cycleway" && (invites_walkers(tags) || has_tagged_pavement(tags)))) {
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
           layer_from(building) >= 0 && !building.is("location", {"roof", "rooftop"}) &&
           !(building.is("building:levels", {"0"}) && building.has("building:levels:underground")) &&
           number_in(building["building:min_level"]).value_or(0) < 1 &&
           metres_in(building["min_height"]).value_or(0) < 2.5;
}

bool is_water(const Tags& tags) {
    return tags.is("natural", {"water"}) || tags.is("waterway", {"riverbank", "dock"}) ||
           tags.is("landuse", {"basin", "reservoir"}) || tags.is("leisure", {"swimming_pool"}) ||
           tags.is("amenity", {"fountain"});
}

bool is_in_the_way(const Tags& tags) {
    return is_water(tags) || tags.is("natural", {"wetland", "scrub"}) ||
           tags.is("landuse", {"flowerbed", "construction", "railway"});
}

double blocking_width(const Tags& tags) {
    if (tags.is("barrier", {"fence", "wall", "hedge", "retaining_wall", "city_wall", "guard_rail",
                            "jersey_barrier", "ditch"}) ||
        tags.is("natural", {"cliff"}))
        return 0.4;
    if (tags.is("railway", {"rail", "light_rail", "subway", "narrow_gauge", "funicular", "preserved"}))
        return 4;
    return tags.is("waterway", {"river", "canal"})             ? 8
           : tags.is("waterway", {"stream", "ditch", "drain"}) ? 1.5
                                                               : 0;
}

bool is_locked_gate(const Tags& tags) {
    if (tags.is("barrier", {"fence", "wall", "hedge"})) return !invites_walkers(tags);
    return is_gate(tags) && (forbids_walkers(tags) || (tags.is("locked", {"yes"}) && !invites_walkers(tags)));
}

bool is_opening(const Tags& tags) {
    return (tags.has("barrier") || tags.is("railway", {"crossing", "level_crossing"})) &&
           !is_locked_gate(tags);
}

bool is_crossing_node(const Tags& tags) {
    return tags.is("highway", {"crossing"}) ? !tags.is("crossing", {"no"})
                                            : tags.is("highway", {"traffic_signals"}) && tags.has("crossing");
}

bool has_signals(const Tags& tags) {
    const auto names_lights = [&](std::string_view key) {
        return tags.is(key, {"traffic_signals", "pelican", "puffin", "toucan", "pegasus"});
    };
    return names_lights("crossing") || names_lights("crossing_ref") || tags.has("crossing:signals") ||
           tags.is("highway", {"traffic_signals"});
}

bool denies_signals(const Tags& tags) {
    return !has_signals(tags) && (tags.is("crossing", {"uncontrolled", "unmarked", "zebra"}) ||
                                  tags.is("crossing_ref", {"zebra"}) || tags.is("crossing:signals", {"no"}));
}

}  // namespace townsfolk
