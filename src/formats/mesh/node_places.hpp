#pragma once

#include "model.hpp"
#include "townsfolk/mesh_file.hpp"

namespace townsfolk::mesh {

/// The places that the nodes of an upright model in metres stand for, by their extras or their names.
Result<std::vector<Place>> find_places(const Model& model, UpAxis up, const Content& content,
                                       std::vector<Error>& warnings);

}  // namespace townsfolk::mesh
