#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

#include "townsfolk/content.hpp"
#include "townsfolk/level.hpp"

namespace townsfolk {

/// Which axis of a mesh file points up. With `y`, x is east and -z north. With `z`, x is east and y north.
enum class UpAxis : std::uint8_t { y, z };

/// How a mesh file is read, and how its ground is baked.
struct MeshOptions {
    /// Whether the triangles are taken as they are, and not baked. Guessed if absent.
    std::optional<bool> is_navmesh{};
    /// Metres to one unit of the file, from 0.0001 to 10,000. Guessed if absent.
    std::optional<double> scale{};
    /// Which axis points up. Guessed if absent.
    std::optional<UpAxis> up{};
    /// How far baking keeps from walls and ledges, from 0 to 5 m. A navmesh is taken to have done so.
    /// Default: 0.25.
    double agent_radius = 0.25;
    /// The headroom that ground needs, from 0.5 to 10 m. Default: 1.8.
    double agent_height = 1.8;
    /// The highest step that is climbed, from 0.05 to 2 m. Default: 0.4.
    double agent_step = 0.4;
    /// The steepest slope that is walked, from 1 to 70 degrees. Default: 45.
    double agent_slope = 45;
    /// Its kinds of object are the kinds of place that nodes can be named after. The built-in by default.
    Content content{};
};

/// A level that was read from a mesh file, and how it was read.
struct ImportedMesh {
    /// The level, in metres, with a `mesh` and the places of a glTF scene.
    Level level{};
    /// Whether the triangles were taken as they are, and not baked; as stated or guessed.
    bool is_navmesh = false;
    /// Metres to one unit of the file, as stated or guessed.
    double scale = 1;
    /// Which axis was taken to point up, as stated or guessed.
    UpAxis up = UpAxis::y;
    /// Square metres of ground seen from above, all floors and islands together; more than 0.
    double area = 0;
    /// The buffers that were read beside the file.
    std::vector<std::filesystem::path> files{};
    /// What was left out or looks misspelt; empty if nothing was.
    std::vector<Error> warnings{};
};

/// Reads a level's geometry or its navmesh from OBJ, glTF or GLB, whatever the file's name.
/// docs/meshes.md has the limits on its size.
Result<ImportedMesh> import_mesh(const std::filesystem::path& file, const MeshOptions& options = {});

}  // namespace townsfolk
