#pragma once

#include <filesystem>

#include "json_value.hpp"

namespace townsfolk {

enum class FileKind : std::uint8_t { scene, level, content };

/// By which has most of its keys, slips of the pen included.
FileKind kind_of(const Json& document);
/// A bare list, or an object with one and perhaps the artefacts that go with it.
bool is_zone_list(const Json& document);

/// Files that were handed over in a heap, less those that another of them brings in, such as tilesets.
struct SortedFiles {
    /// What a command line would name.
    std::vector<std::filesystem::path> named;
    std::vector<std::filesystem::path> saves;
    /// Otherwise all of `named` is content or zones.
    bool has_town = false;
};

SortedFiles sort_files(std::span<const std::filesystem::path> files);

}  // namespace townsfolk
