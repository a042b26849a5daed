#include "place_tags.hpp"

#include <cmath>

#include "tag_numbers.hpp"
#include "text.hpp"

namespace townsfolk {
namespace {

std::string_view food_or_drink_from(const Tags& tags) {
    if (tags.is("amenity", {"cafe", "restaurant", "fast_food", "food_court", "ice_cream"})) return "cafe";
    if (tags.is("amenity", {"pub", "bar", "biergarten", "nightclub"})) return "pub";
    return {};
}

bool is_built_for_worship(const Tags& tags) {
    return tags.is("building", {"church", "cathedral", "chapel", "mosque", "synagogue", "temple", "shrine",
                                "kingdom_hall"});
}

bool is_for_visitors(const Tags& tags) {
    return tags.is("tourism", {"hotel", "motel", "hostel", "museum", "gallery", "aquarium"});
}

/// Whether the tags say what goes on there now, which need not be what it was built for.
bool names_a_business(const Tags& tags) {
    return tags.has("office") || tags.has("amenity") || tags.has("shop") || tags.has("craft") ||
           tags.has("healthcare") || is_for_visitors(tags) || tags.is("man_made", {"works"}) ||
           tags.is("power", {"plant"}) || tags.is("railway", {"station"}) ||
           tags.is("leisure", {"sports_centre", "sports_hall", "fitness_centre", "stadium", "ice_rink"});
}

/// Nobody lives or works in it.
bool is_machinery(const Tags& tags) {
    return (tags.has("power") && !tags.is("power", {"plant"})) ||
           (tags.has("man_made") && !tags.is("man_made", {"works", "observatory"}) &&
            !names_a_business(tags)) ||
           tags.is("amenity", {"toilets", "shelter", "bicycle_parking", "waste_disposal", "recycling"});
}

/// Its height says nothing of its floor.
bool is_one_tall_room(const Tags& tags) {
    return is_built_for_worship(tags) || tags.is("amenity", {"place_of_worship"}) ||
           tags.is("building", {"industrial", "warehouse", "hangar", "supermarket", "sports_hall", "stadium",
                                "train_station", "transportation"});
}

double usual_storeys(const Tags& tags, double footprint) {
    if (tags.is("building", {"bungalow", "cabin", "static_caravan", "retail", "kindergarten"})) return 1;
    if (tags.is("building", {"house", "detached", "semidetached_house", "terrace", "farm", "school"}))
        return 2;
    if (tags.is("building", {"apartments", "dormitory", "hotel", "office", "hospital"})) return 4;
    // From a hut, by way of a house and a block of flats, to a hall.
    return footprint < 50 ? 1 : footprint < 200 ? 2 : footprint < 400 ? 3 : footprint < 5000 ? 4 : 2;
}

}  // namespace

std::string_view thing_kind_from(const Tags& tags) {
    if (tags.is("amenity", {"bench"})) return "bench";
    if (tags.is("amenity", {"atm"})) return "atm";
    if (tags.is("amenity", {"toilets"})) return "toilet";
    if (tags.is("highway", {"bus_stop"}) ||
        (tags.is("public_transport", {"platform"}) && tags.is("bus", {"yes"})))
        return "bus_stop";
    if (tags.is("shop", {"kiosk"}) || tags.is("building", {"kiosk"})) return "stall";
    if (tags.has("shop") && !tags.is("shop", {"vacant"})) {
        const std::string_view served = food_or_drink_from(tags);
        return served.empty() ? "shop" : served;
    }
    if (tags.is("amenity", {"pharmacy", "post_office"})) return "shop";
    if (tags.is("tourism", {"information"}) && !tags.is("information", {"office"}))
        return tags.is("information", {"terminal"}) ? "terminal" : "sign";
    if (tags.has("advertising")) return "sign";
    if (tags.is("amenity",
                {"vending_machine", "ticket_validator", "payment_terminal", "telephone", "parcel_locker"}))
        return "terminal";
    if (tags.is("leisure", {"firepit"}) || tags.is("amenity", {"bbq"})) return "campfire";
    return {};
}

std::string_view venue_kind_from(const Tags& tags) {
    // Points from the United States' gazetteer say only in their names that they are gone.
    if (lower_case(tags["name"]).ends_with("historical)")) return {};
    if (tags.is("amenity", {"school"})) return "school";
    if (is_private(tags)) return {};
    if (tags.is("amenity", {"place_of_worship"})) return "worship";
    if (tags.has("amenity")) return thing_kind_from(tags).empty() ? food_or_drink_from(tags) : "";
    if (names_a_business(tags) || tags.has("disused:amenity") || tags.has("disused") || tags.has("ruins") ||
        !tags.is("building:use", {"", "religious", "education", "school", "church"}))
        return {};
    if (tags.is("building", {"school"})) return "school";
    return is_built_for_worship(tags) ? "worship" : "";
}

std::string_view implied_kind_from(const Tags& tags) {
    if (tags.has("atm")) return "atm";
    const bool is_stop = tags.is("railway", {"tram_stop", "subway_entrance", "train_station_entrance"}) ||
                         (tags.is("public_transport", {"platform"}) && tags.is("tram", {"yes"}));
    return is_stop ? "bus_stop" : "";
}

bool is_private(const Tags& tags) {
    return tags.is("access", {"no", "private"});
}

BuildingUse use_from(const Tags& tags) {
    if (tags.is("building", {"garage",
                             "garages",
                             "shed",
                             "hut",
                             "greenhouse",
                             "ruins",
                             "construction",
                             "service",
                             "kiosk",
                             "toilets",
                             "transformer_tower",
                             "storage_tank",
                             "silo",
                             "barn",
                             "stable",
                             "cowshed",
                             "sty",
                             "farm_auxiliary",
                             "water_tower",
                             "tower",
                             "bunker",
                             "container",
                             "boathouse",
                             "grandstand"}) ||
        (tags.is("building", {"yes", "industrial"}) && is_machinery(tags)))
        return BuildingUse::none;
    if (const std::string_view use = tags["building:use"]; !use.empty() && use != "mixed") {
        const auto names = [&](std::string_view word) { return use.find(word) != std::string_view::npos; };
        return names("residential") || names("apartments") || use == "house" ? BuildingUse::home
                                                                             : BuildingUse::work;
    }
    // Flats stay flats with a shop under them.
    if (tags.is("building", {"apartments", "residential", "dormitory"}) && !is_for_visitors(tags))
        return BuildingUse::home;
    if (names_a_business(tags) || is_built_for_worship(tags) ||
        tags.is("building", {"office",         "commercial", "industrial",    "retail",      "warehouse",
                             "school",         "university", "hospital",      "public",      "civic",
                             "government",     "hotel",      "train_station", "supermarket", "college",
                             "kindergarten",   "museum",     "fire_station",  "sports_hall", "stadium",
                             "transportation", "hangar",     "parking"}))
        return BuildingUse::work;
    return tags.is("building", {"yes"}) && !tags.has("building:flats") ? BuildingUse::unknown
                                                                       : BuildingUse::home;
}

bool is_campus(const Tags& tags) {
    return !tags.has("building") && tags.is("amenity", {"school", "place_of_worship", "kindergarten",
                                                        "college", "university", "hospital"});
}

bool is_business_district(const Tags& tags) {
    return tags.is("landuse", {"commercial", "retail", "industrial", "port", "railway"});
}

std::optional<double> tagged_storeys(const Tags& tags) {
    constexpr double storey_height = 3;
    constexpr double most = 200;
    if (const double levels = number_in(tags["building:levels"]).value_or(0); levels > 0)
        return std::clamp(levels, 1.0, most);
    if (is_one_tall_room(tags)) return 1;
    if (const double height = metres_in(tags["height"]).value_or(0); height > 0)
        return std::clamp(std::round(height / storey_height), 1.0, most);
    return std::nullopt;
}

double storeys_from(const Tags& tags, double footprint) {
    return tagged_storeys(tags).value_or(usual_storeys(tags, footprint));
}

double usual_floor_area(const Tags& tags) {
    if (tags.is("shop", {"department_store", "mall"}) || tags.is("tourism", {"hotel", "motel"})) return 3000;
    if (tags.is("amenity", {"school"})) return 2000;
    if (tags.is("shop", {"supermarket"}) || is_for_visitors(tags) ||
        tags.is("amenity",
                {"food_court", "theatre", "cinema", "library", "college", "university", "townhall"}))
        return 800;
    if (tags.has("office") ||
        tags.is("amenity", {"place_of_worship", "nightclub", "biergarten", "bank", "clinic"}))
        return 300;
    if (tags.is("amenity", {"restaurant", "pub", "bar"})) return 150;
    if (tags.is("amenity", {"cafe", "fast_food", "ice_cream"})) return 80;
    return thing_kind_from(tags) == "shop" ? 100 : 0;
}

}  // namespace townsfolk
