#include <map>
#include <numbers>

#include "importing.hpp"
#include "mapped_hours.hpp"
#include "text.hpp"
#include "venues.hpp"

namespace townsfolk {
namespace {

/// Never 0, which would say that it is not known.
double whole_square_metres(double area) {
    return std::clamp(std::round(area), 1.0, most_floor_area);
}

class PlaceImporter {
public:
    PlaceImporter(const MapData& map, const MappedBuildings& buildings, const Level& level)
        : map_(map),
          fronts_(map, level),
          premises_(map, buildings, fronts_),
          occupants_(premises_.all().size()) {}

    /// Saves know a place by its id, and an element's later places are numbered, so the order must stay.
    std::vector<Place> import(std::vector<Error>& warnings) {
        for (const MapData::Node& node : map_.nodes) add_thing(node.place_id(), node.at, node.tags);
        for (const MapData::Shape& shape : map_.shapes) {
            const Box box = bounds_of(shape.rings.front());
            add_thing(shape.place_id(), (box.low + box.high) * 0.5, shape.tags, premises_.find(shape));
        }
        for (const MapData::Line& line : map_.lines) {
            if (line.nodes.front() == line.nodes.back()) continue;
            add_thing("w" + std::to_string(line.id), (line.points.front() + line.points.back()) * 0.5,
                      line.tags);
        }
        add_doors(find_venues(map_, premises_));
        // Platforms are where people wait, so they come before the points on the rails.
        for (const MapData::Line& line : map_.lines) {
            if (line.nodes.front() != line.nodes.back())
                add_implied("w" + std::to_string(line.id), (line.points.front() + line.points.back()) * 0.5,
                            line.tags);
        }
        for (const MapData::Shape& shape : map_.shapes)
            add_implied(shape.place_id(), shape.middle(), shape.tags);
        for (const MapData::Node& node : map_.nodes) add_implied(node.place_id(), node.at, node.tags);
        for (Index index = 0; index < count_of(occupants_); ++index) share_floor(index);
        if (too_far_ > 0)
            warnings.push_back(
                {.cause = counted(static_cast<std::size_t>(too_far_), "place is", "places are") +
                          " left out, too far from any path"});
        hours_.report(warnings);
        return std::move(places_);
    }

private:
    /// A building's places. Its own have a floor area that is only their weight, until it is shared out.
    struct Occupants {
        std::vector<Index> own;
        std::vector<Index> tenants;
    };

    bool add(Place place, const std::optional<Stand>& stand) {
        if (!stand) {
            ++too_far_;
            return false;
        }
        place.hours = hours_.take(place.hours);
        place.at = to_centimetres(stand->at);
        place.layer = stand->layer;
        if (const auto front = stand->front)
            place.facing = std::round(std::atan2(front->y, front->x) * 180 / std::numbers::pi);
        if (const int uses = ++uses_of_id_[place.id]; uses > 1) place.id += "-" + std::to_string(uses);
        places_.push_back(std::move(place));
        return true;
    }

    void let_to_last(Index premises) {
        if (premises != no_index) occupants_[premises].tenants.push_back(count_of(places_) - 1);
    }

    /// `building` is given if the tags are a building's own.
    void add_thing(std::string id, Point at, const Tags& tags, Index building = no_index) {
        const std::string_view kind = thing_kind_from(tags);
        if (kind.empty() || is_private(tags)) return;
        const bool is_door = kind == "shop" || kind == "cafe" || kind == "pub";
        Place place{.id = std::move(id),
                    .kind = std::string(kind),
                    .hours = std::string(tags["opening_hours"]),
                    .name = std::string(tags["name"])};
        if (is_door)
            place.floor_area = whole_square_metres(building == no_index ? usual_floor_area(tags)
                                                                        : premises_[building].footprint);
        if (add(std::move(place), fronts_.stand_for(kind, at)) && is_door)
            let_to_last(building == no_index ? premises_.find(at) : building);
    }

    void add_implied(std::string id, Point at, const Tags& tags) {
        constexpr double same_thing = 20;
        const std::string_view kind = implied_kind_from(tags);
        if (kind.empty() || is_private(tags) || kind == thing_kind_from(tags)) return;
        const auto is_same = [&](const Place& other) {
            return distance(other.at, at) < same_thing && other.kind == kind;
        };
        if (std::ranges::none_of(places_, is_same))
            add({.id = std::move(id),
                 .kind = std::string(kind),
                 .name = kind == "atm" ? "" : std::string(tags["name"])},
                fronts_.stand_for(kind, at));
    }

    void add_doors(const std::vector<Venue>& venues) {
        std::vector<const Venue*> venue_in(occupants_.size());
        for (const Venue& venue : venues) {
            if (venue.premises != no_index) venue_in[venue.premises] = &venue;
        }
        for (Index index = 0; index < count_of(occupants_); ++index) add_doors_of(index, venue_in[index]);
        for (const Venue& venue : venues) {
            if (venue.premises == no_index) add_venue(venue, stand_without_door(venue));
        }
    }

    /// A venue takes the door of the building's largest part.
    void add_doors_of(Index index, const Venue* venue) {
        const Premises& premises = premises_[index];
        if (venue != nullptr && premises.doors.empty()) return add_venue(*venue, stand_without_door(*venue));
        const auto largest = std::ranges::max_element(premises.doors, {}, &Premises::Door::footprint);
        // A school's wing is somewhere to work, but a church's is only more church.
        if (venue != nullptr && venue->kind == "worship") return add_venue(*venue, largest->stand);
        for (const Premises::Door& door : premises.doors) {
            if (venue != nullptr && &door == &*largest) {
                add_venue(*venue, door.stand,
                          premises.doors.size() == 1 ? 1 : door.footprint / premises.footprint);
                continue;
            }
            occupants_[index].own.push_back(count_of(places_));
            add({.id = premises.shape->place_id(),
                 .kind = std::string(premises.door_kind()),
                 .name = std::string(premises.shape->tags["name"]),
                 .floor_area = door.footprint},
                door.stand);
        }
    }

    [[nodiscard]] std::optional<Stand> stand_without_door(const Venue& venue) const {
        const auto stand = fronts_.stand_for(venue.kind, venue.at);
        if (stand || venue.shape == nullptr) return stand;
        const MapData::Shape* const campus =
            venue.premises == no_index ? nullptr : premises_[venue.premises].campus;
        const auto gate = fronts_.gate_of(venue.shape->rings.front());
        return gate || campus == nullptr ? gate : fronts_.gate_of(campus->rings.front());
    }

    void add_venue(const Venue& venue, const std::optional<Stand>& stand, double share = 1) {
        const bool is_added = add({.id = venue.id,
                                   .kind = std::string(venue.kind),
                                   .hours = std::string(venue.hours),
                                   .name = std::string(venue.name),
                                   .floor_area = whole_square_metres(share * venue.floor_area)},
                                  stand);
        if (is_added) let_to_last(venue.premises == no_index ? premises_.find(venue.at) : venue.premises);
    }

    /// The tenants get what they ask for, as far as it goes, and the building's own doors share the rest.
    void share_floor(Index index) {
        const auto& [own, tenants] = occupants_[index];
        const auto sum_of = [&](const std::vector<Index>& places) {
            double sum = 0;
            for (const Index place : places) sum += places_[place].floor_area;
            return sum;
        };
        const auto share_out = [&](const std::vector<Index>& places, double area) {
            const double sum = sum_of(places);
            for (const Index place : places)
                places_[place].floor_area = whole_square_metres(area * places_[place].floor_area / sum);
        };
        constexpr double most_let = 0.9;
        const double floor = premises_[index].floor_area;
        const double let = std::min(sum_of(tenants), own.empty() ? floor : most_let * floor);
        share_out(tenants, let);
        share_out(own, floor - let);
    }

    const MapData& map_;
    StreetFronts fronts_;
    PremisesList premises_;
    std::vector<Occupants> occupants_;
    std::vector<Place> places_;
    std::map<std::string, int> uses_of_id_;
    MappedHours hours_;
    int too_far_ = 0;
};

}  // namespace

std::vector<Place> import_places(const MapData& map, const MappedBuildings& buildings, const Level& level,
                                 std::vector<Error>& warnings) {
    return PlaceImporter(map, buildings, level).import(warnings);
}

}  // namespace townsfolk
