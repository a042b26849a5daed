#pragma once

#include <tiny_gltf.h>

#include <vector>

#include "townsfolk/result.hpp"

namespace townsfolk::mesh {

/// The numbers of an accessor that exists, `width` to an element, whatever they are stored as. All are
/// finite.
Result<std::vector<double>> read_accessor(const tinygltf::Model& data, std::size_t index, std::size_t width);

}  // namespace townsfolk::mesh
