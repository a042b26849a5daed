#pragma once

#include <tiny_gltf.h>

#include <filesystem>
#include <vector>

#include "gltf_document.hpp"

namespace townsfolk::mesh {

/// The buffers, their views and the accessors, and no image. Adds the files that it reads to `files`.
Result<tinygltf::Model> load_buffers(const GltfDocument& document, const std::filesystem::path& folder,
                                     std::vector<std::filesystem::path>& files);

}  // namespace townsfolk::mesh
