#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "limits.hpp"
#include "townsfolk/result.hpp"
#include "triangle.hpp"

namespace townsfolk::mesh {

inline constexpr std::uint64_t largest_model = 1024 * mebibyte;
/// With every instance counted. There can be three times as many vertices.
inline constexpr std::size_t most_model_triangles = 4'000'000;

/// One of a glTF scene, which may stand for a place.
struct Node {
    std::string name{};
    /// Its place in the file.
    std::string place{};
    /// As JSON; empty if it has none.
    std::string extras{};
    /// Listed before it.
    Index parent = no_index;
    Vec3 origin{};
    /// Where its own y and z point.
    Vec3 y_axis{};
    Vec3 z_axis{};
    /// Its own among the model's.
    Index first_triangle = 0;
    Index triangle_count = 0;
};

/// What a file holds, with every transform applied.
struct Model {
    Triangles triangles;
    std::vector<Node> nodes;
    /// Whether it has texture coordinates.
    bool is_textured = false;
    std::string credit;
    std::vector<std::filesystem::path> files;
    std::vector<Error> warnings;
};

inline std::string too_many_triangles() {
    return "brings the model to more than 4 million triangles; export the level's collision shapes, or its "
           "navmesh";
}

Result<Model> read_obj(std::string_view bytes);
/// As JSON or as GLB. `folder` is where its buffers are.
Result<Model> read_gltf(std::string_view bytes, const std::filesystem::path& folder);

}  // namespace townsfolk::mesh
