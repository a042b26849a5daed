#pragma once

#include "json_value.hpp"
#include "scene.hpp"

namespace townsfolk {

/// A scene's key `meshFile`.
void read_mesh_settings(const JsonValue& value, MeshSettings& settings);

/// Imports the scene's `level_file`, which is OBJ or glTF.
void add_mesh_file(const MeshSettings& settings, LoadedScene& loaded);

}  // namespace townsfolk
