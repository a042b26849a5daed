#pragma once

#include "tiled_map.hpp"

// LDtk's levels are put into Tiled's terms. Faults go to the value that is read.

namespace townsfolk::tiled {

struct LdtkDefinitions {
    struct LayerKind {
        bool is_backdrop = false;
        /// A tile for each IntGrid value, and 0.
        std::shared_ptr<const Tilesets> values;
    };

    double grid_size = 16;
    /// By their uids.
    std::map<std::int64_t, LayerKind> layers;
    std::map<std::int64_t, std::shared_ptr<const Tilesets>> tilesets;
};

LdtkDefinitions read_ldtk_definitions(const JsonValue& project, const std::filesystem::path& file);
Map read_ldtk_level(const JsonValue& level, const LdtkDefinitions& definitions);

}  // namespace townsfolk::tiled
