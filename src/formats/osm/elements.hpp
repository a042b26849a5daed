#pragma once

#include <map>
#include <unordered_map>

#include "map_data.hpp"

namespace townsfolk {

/// An OpenStreetMap file's elements as they are stored.
struct Elements {
    struct Way {
        std::vector<OsmId> nodes;
        Tags tags;
    };

    struct Multipolygon {
        std::vector<OsmId> ways;
        Tags tags;
    };

    std::unordered_map<OsmId, Origin> locations;
    std::map<OsmId, Tags> tagged_nodes;
    std::map<OsmId, Way> ways;
    std::map<OsmId, Multipolygon> multipolygons;
};

Result<Elements> read_elements(const std::filesystem::path& file);

}  // namespace townsfolk
