#pragma once

#include <string_view>

#include "json_text.hpp"

namespace townsfolk::mesh {

struct GltfDocument {
    Json json;
    /// A GLB's own buffer, within the bytes that were given.
    std::string_view binary;
};

/// Refuses what is not glTF 2, and what needs an extension that bears on geometry and cannot be read.
Result<GltfDocument> open_gltf(std::string_view bytes);

}  // namespace townsfolk::mesh
