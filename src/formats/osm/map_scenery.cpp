#include "importing.hpp"
#include "way_tags.hpp"

namespace townsfolk {

Scenery import_scenery(const MapData& map) {
    Scenery scenery;
    for (const MapData::Shape& shape : map.shapes) {
        if (is_water(shape.tags) && layer_from(shape.tags) >= 0) scenery.waters.push_back(shape.rings);
    }
    for (const MapData::Line& line : map.lines) {
        const Tags& tags = line.tags;
        if (tags.is("natural", {"coastline"})) scenery.streams.push_back({line.points, 0});
        if (tags.is("waterway", {"river", "canal", "stream", "ditch"}) && !tags.has("tunnel"))
            scenery.streams.push_back({line.points, blocking_width(tags)});
        if (tags.has("highway") && tags.has("name") && !tags.has("tunnel") && !tags.has("area"))
            scenery.streets.push_back({std::string(tags["name"]), line.points});
    }
    return scenery;
}

}  // namespace townsfolk
