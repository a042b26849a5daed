#include "premises.hpp"

namespace townsfolk {
namespace {

double footprint_of(const Building& building) {
    double area = std::abs(signed_area(building.outline));
    for (const Ring& hole : building.holes) area -= std::abs(signed_area(hole));
    return area;
}

}  // namespace

ShapeFinder::ShapeFinder(const MapData& map, bool (*is_wanted)(const Tags&)) {
    // A shape larger than this says little of any one building in it.
    constexpr double widest = 3000;
    for (const MapData::Shape& shape : map.shapes) {
        if (is_wanted(shape.tags) && length(shape.box().size()) <= widest) shapes_.push_back(&shape);
    }
    std::ranges::stable_sort(shapes_, {},
                             [](const MapData::Shape* shape) { return length(shape->box().size()); });
    for (Index index = 0; index < count_of(shapes_); ++index) grid_.add(index, shapes_[index]->box());
    grid_.finish();
}

const MapData::Shape* ShapeFinder::find(Point point) const {
    Index first = no_index;
    const auto holds = [&](const Ring& ring) { return ring_contains(ring, point); };
    for (const Index index : grid_.at(point)) {
        if (index < first && std::ranges::count_if(shapes_[index]->rings, holds) % 2 == 1) first = index;
    }
    return first == no_index ? nullptr : shapes_[first];
}

std::string_view Premises::door_kind() const {
    // Blocks of flats often have an office or two, and shops all along the ground floor.
    constexpr int many_offices = 3;
    if (use != BuildingUse::unknown) return use == BuildingUse::home ? "home" : "work";
    const bool is_for_business = campus != nullptr || is_in_business_district || offices >= many_offices ||
                                 business_area > floor_area / 2;
    return is_for_business ? "work" : "home";
}

PremisesList::PremisesList(const MapData& map, const MappedBuildings& buildings, const StreetFronts& fronts)
    : walls_(fronts.walls()), campuses_(map, is_campus) {
    constexpr double smallest_house = 25;
    for (Index part = 0; part < walls_.count(); ++part) {
        const MapData::Shape* const shape = buildings.sources[part];
        if (all_.empty() || all_.back().shape != shape)
            all_.push_back({.shape = shape, .use = use_from(shape->tags)});
        premises_of_.push_back(count_of(all_) - 1);
        Premises& premises = all_.back();
        const Building& building = buildings.outlines[part];
        premises.footprint += footprint_of(building);
        if (premises.use == BuildingUse::none || std::abs(signed_area(building.outline)) < smallest_house)
            continue;
        if (const auto door = fronts.front_door(part))
            premises.doors.push_back({*door, std::max(1.0, footprint_of(building))});
    }
    const ShapeFinder districts(map, is_business_district);
    for (Premises& premises : all_) {
        premises.floor_area = premises.footprint * storeys_from(premises.shape->tags, premises.footprint);
        premises.campus = campuses_.find(premises.shape->middle());
        premises.is_in_business_district = districts.find(premises.shape->middle()) != nullptr;
    }
    for (const MapData::Node& node : map.nodes) {
        const double area = usual_floor_area(node.tags);
        const Index index = area > 0 ? find(node.at) : no_index;
        if (index == no_index) continue;
        ++all_[index].businesses;
        all_[index].offices += node.tags.has("office") ? 1 : 0;
        all_[index].business_area += area;
    }
}

Index PremisesList::find(Point point) const {
    if (const Index part = walls_.find(point, 0); part != no_index) return premises_of_[part];
    for (const Index index : walls_.sides_near(point)) {
        const Polygons::Side& side = walls_.sides()[index];
        if (side.line.distance_to(point) <= 0.5) return premises_of_[side.polygon];
    }
    return no_index;
}

Index PremisesList::find(const MapData::Shape& shape) const {
    // They are in the order of the map's shapes.
    const auto found = std::ranges::lower_bound(all_, &shape, {}, &Premises::shape);
    return found != all_.end() && found->shape == &shape ? static_cast<Index>(found - all_.begin())
                                                         : no_index;
}

}  // namespace townsfolk
