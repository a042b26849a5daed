#include "venues.hpp"

#include <map>
#include <tuple>

namespace townsfolk {
namespace {

bool is_institution(std::string_view kind) {
    return kind == "school" || kind == "worship";
}

bool may_be_named(const Venue& venue, std::string_view name) {
    return name.empty() || venue.name.empty() || venue.name == name;
}

/// Takes grounds, then buildings, then points, so that each can be known for a part of one before.
class VenueFinder {
public:
    explicit VenueFinder(const PremisesList& premises)
        : premises_(premises), venue_in_(premises.all().size(), no_index) {}

    std::vector<Venue> find(const MapData& map) && {
        std::map<const MapData::Shape*, std::vector<Index>> on_campus;
        std::vector<Index> buildings;
        for (Index index = 0; index < count_of(premises_.all()); ++index) {
            if (premises_[index].campus != nullptr) on_campus[premises_[index].campus].push_back(index);
            if (!kind_of(index).empty()) buildings.push_back(index);
        }
        std::vector<const MapData::Shape*> others;
        for (const MapData::Shape& shape : map.shapes) {
            if (venue_kind_from(shape.tags).empty() || premises_.find(shape) != no_index) continue;
            if (!is_campus(shape.tags) || !add_campus(shape, on_campus[&shape])) others.push_back(&shape);
        }
        std::ranges::stable_sort(buildings, std::greater{}, [&](Index index) {
            const Premises& building = premises_[index];
            return std::tuple(building.shape->tags.has("amenity"), !building.doors.empty(),
                              building.floor_area);
        });
        for (const Index index : buildings) add_building(index);
        for (const MapData::Shape* const shape : others)
            add_point(shape->place_id(), shape->middle(), shape->tags, shape);
        for (const MapData::Node& node : map.nodes) {
            if (!venue_kind_from(node.tags).empty()) add_point(node.place_id(), node.at, node.tags, nullptr);
        }
        return std::move(venues_);
    }

private:
    /// How far apart, in metres, the parts of one institution may be, and those of one café.
    static constexpr double campus_reach = 80;
    static constexpr double cafe_reach = 20;

    [[nodiscard]] std::string_view kind_of(Index building) const {
        return venue_kind_from(premises_[building].shape->tags);
    }

    static std::pair<int, int> cell_of(Point at) {
        return {static_cast<int>(std::floor(at.x / campus_reach)),
                static_cast<int>(std::floor(at.y / campus_reach))};
    }

    /// The nearest of its kind, within `reach`, that `fits`; or `no_index`.
    [[nodiscard]] Index nearest(std::string_view kind, Point at, double reach, const auto& fits) const {
        Index best = no_index;
        const auto [x, y] = cell_of(at);
        for (int cell = 0; cell < 9; ++cell) {
            const auto [first, end] = by_cell_.equal_range({x - 1 + cell % 3, y - 1 + cell / 3});
            for (auto entry = first; entry != end; ++entry) {
                const Venue& venue = venues_[entry->second];
                if (distance(venue.at, at) > reach || venue.kind != kind || !fits(venue)) continue;
                reach = distance(venue.at, at);
                best = entry->second;
            }
        }
        return best;
    }

    void learn(Index venue, const Tags& tags) {
        if (venues_[venue].name.empty()) venues_[venue].name = tags["name"];
        if (venues_[venue].hours.empty()) venues_[venue].hours = tags["opening_hours"];
    }

    Index add(Venue venue, const Tags& tags) {
        const Index index = count_of(venues_);
        by_cell_.emplace(cell_of(venue.at), index);
        venues_.push_back(std::move(venue));
        learn(index, tags);
        return index;
    }

    /// `tags` are of what says that the building is one.
    Index fill(Index building, const Tags& tags) {
        const Premises& premises = premises_[building];
        const std::string_view kind = venue_kind_from(tags);
        // Only a school is likely to use every storey.
        const Index index = add({kind, premises.shape->place_id(), premises.shape->middle(), building,
                                 premises.shape, kind == "school" ? premises.floor_area : premises.footprint},
                                tags);
        learn(index, premises.shape->tags);
        return venue_in_[building] = index;
    }

    /// Gives it to the likeliest of its buildings, if any will do.
    bool add_campus(const MapData::Shape& campus, std::vector<Index> buildings) {
        const std::string_view kind = venue_kind_from(campus.tags);
        std::erase_if(buildings, [&](Index index) {
            const Premises& building = premises_[index];
            return kind_of(index) != kind && building.use != BuildingUse::unknown &&
                   !(kind_of(index).empty() &&
                     building.shape->tags.is("building", {"public", "civic", "college"}));
        });
        if (buildings.empty()) return false;
        const Index main = *std::ranges::max_element(buildings, {}, [&](Index index) {
            // Any of a school's buildings will do for its door, but a church hall is not the church.
            const bool is_tagged = kind_of(index) == kind;
            return std::tuple(is_tagged && kind == "worship", !premises_[index].doors.empty(), is_tagged,
                              premises_[index].floor_area);
        });
        venue_on_[&campus] = fill(main, campus.tags);
        return true;
    }

    /// The one of this kind whose grounds these are, or `no_index`.
    [[nodiscard]] Index owner_of(const MapData::Shape* campus, std::string_view kind) const {
        const auto found = venue_on_.find(campus);
        return found != venue_on_.end() && venues_[found->second].kind == kind ? found->second : no_index;
    }

    void add_building(Index index) {
        if (venue_in_[index] != no_index) return;
        const Premises& building = premises_[index];
        const Tags& tags = building.shape->tags;
        if (kind_of(index) == "school") {
            // Colleges and kindergartens have school buildings too.
            if (building.campus != nullptr && !tags.has("amenity") &&
                venue_kind_from(building.campus->tags).empty())
                return;
            Index school = owner_of(building.campus, "school");
            if (school == no_index)
                school = nearest("school", building.shape->middle(), campus_reach,
                                 [&](const Venue& venue) { return may_be_named(venue, tags["name"]); });
            venue_in_[index] = school;
            if (school != no_index) return learn(school, tags);
        }
        fill(index, tags);
    }

    /// The venue that a point only maps again, or `no_index`.
    [[nodiscard]] Index repeated_by(Point at, const Tags& tags, Index host) const {
        const std::string_view kind = venue_kind_from(tags);
        const std::string_view name = tags["name"];
        if (const Index venue = host == no_index ? no_index : venue_in_[host];
            venue != no_index && venues_[venue].kind == kind &&
            (is_institution(kind) || may_be_named(venues_[venue], name)))
            return venue;
        if (const Index owner = owner_of(premises_.campus_at(at), kind); owner != no_index) return owner;
        return nearest(kind, at, is_institution(kind) ? campus_reach : cafe_reach, [&](const Venue& venue) {
            // A school's or a church's point is often at its gate.
            const bool is_outside = is_institution(kind) && host == no_index && venue.shape != nullptr;
            return is_outside ? may_be_named(venue, name) : !name.empty() && venue.name == name;
        });
    }

    /// Whether an institution that is mapped inside the building is likely to be all of it.
    [[nodiscard]] bool is_free(Index index) const {
        const Premises& building = premises_[index];
        return venue_in_[index] == no_index && building.use == BuildingUse::unknown &&
               building.businesses <= 1 && tagged_storeys(building.shape->tags).value_or(1) <= 3;
    }

    /// Also for a shape that has no building, such as a beer garden.
    void add_point(std::string id, Point at, const Tags& tags, const MapData::Shape* shape) {
        const std::string_view kind = venue_kind_from(tags);
        const Index host = premises_.find(at);
        Index venue = repeated_by(at, tags, host);
        if (venue != no_index) {
            learn(venue, tags);
        } else if (is_institution(kind) && host != no_index && is_free(host)) {
            venue = fill(host, tags);
        } else {
            constexpr double unknown_size = 300;
            const double area = usual_floor_area(tags);
            venue = add({kind, std::move(id), at, no_index, shape, area > 0 ? area : unknown_size}, tags);
        }
        if (shape != nullptr) venue_on_[shape] = venue;
    }

    const PremisesList& premises_;
    std::vector<Venue> venues_;
    /// For each building, the venue that it is or is a wing of.
    std::vector<Index> venue_in_;
    std::map<const MapData::Shape*, Index> venue_on_;
    std::multimap<std::pair<int, int>, Index> by_cell_;
};

}  // namespace

std::vector<Venue> find_venues(const MapData& map, const PremisesList& premises) {
    return VenueFinder(premises).find(map);
}

}  // namespace townsfolk
