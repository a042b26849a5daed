#pragma once

#include <string_view>

#include "json_value.hpp"

// Telling a model by what is in it, since a file's name can mislead.

namespace townsfolk::mesh {

/// The first few thousand bytes are enough.
bool is_obj(std::string_view start);
inline bool is_glb(std::string_view start) {
    return start.starts_with("glTF");
}
bool is_gltf_json(const Json& document);

}  // namespace townsfolk::mesh
