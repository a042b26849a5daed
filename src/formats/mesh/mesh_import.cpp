#include "checks.hpp"
#include "files.hpp"
#include "guesses.hpp"
#include "mesh_format.hpp"
#include "node_places.hpp"
#include "solids.hpp"
#include "transform.hpp"
#include "walls.hpp"
#include "welder.hpp"

namespace townsfolk {
namespace mesh {
namespace {

Status check_options(const MeshOptions& options) {
    const double scale = options.scale.value_or(1);
    if (!(scale >= 0.0001 && scale <= 10'000))
        return Error{.place = "scale", .cause = "must be from 0.0001 to 10,000"};
    return all_of({check_range("agentRadius", options.agent_radius, 0, 5),
                   check_range("agentHeight", options.agent_height, 0.5, 10),
                   check_range("agentStep", options.agent_step, 0.05, 2),
                   check_range("agentSlope", options.agent_slope, 1, 70)});
}

Result<Model> read_model(const std::filesystem::path& file) {
    const Result<std::string> bytes = read_bytes(file, largest_model);
    if (!bytes) return bytes.error();
    if (is_obj(*bytes)) return read_obj(*bytes);
    const std::string start = to_utf8(std::string_view(*bytes).substr(0, 4096));
    if (is_glb(*bytes) || trimmed(start).starts_with('{')) return read_gltf(*bytes, file.parent_path());
    return Error{.cause = "is not OBJ, glTF or GLB"};
}

void apply(const Transform& transform, Model& model) {
    for (Triangle& triangle : model.triangles) triangle = transform(triangle);
    for (Node& node : model.nodes) {
        node.origin = transform(node.origin);
        node.y_axis = transform.turned(node.y_axis);
        node.z_axis = transform.turned(node.z_axis);
    }
}

/// Puts the model into the level's axes and into metres.
void stand_up(Model& model, const MeshOptions& options, ImportedMesh& made) {
    made.up = options.up ? *options.up : guess_up(model.triangles);
    if (made.up == UpAxis::y) apply({.y = {0, 0, 1}, .z = {0, -1, 0}}, model);
    made.is_navmesh = options.is_navmesh ? *options.is_navmesh : looks_like_navmesh(model.triangles);
    made.scale = options.scale ? *options.scale : guess_scale(model, made.is_navmesh, options);
    apply({{made.scale, 0, 0}, {0, made.scale, 0}, {0, 0, made.scale}}, model);
}

Status check_reach(const Bounds& bounds) {
    for (const Vec3 corner : {bounds.low, bounds.high}) {
        if (!is_in_range(corner.plan()) || std::abs(corner.z) > max_height)
            return Error{.cause =
                             "reaches more than 100 km from its origin, or 8 km up or down; move it there, "
                             "or state its scale"};
    }
    return {};
}

Result<Triangles> bake_ground(const Triangles& source, const MeshOptions& options, ImportedMesh& made) {
    const TriangleGrid grid(source);
    Result<Baked> baked = bake(source, grid, options, Heights::exact);
    if (!baked) return baked.error();
    if (baked->cell > 0.2) {
        made.warnings.push_back(
            {.cause = "is so large that it is baked with voxels of " + to_text(baked->cell) +
                      " m, which may close doors that are less than " +
                      to_text(2 * (options.agent_radius + baked->cell) + baked->cell) + " m wide"});
    }
    drop_ground_inside_solids(baked->islands, source, grid, made.level.places);
    Triangles ground;
    for (const Island& island : baked->islands) ground.insert(ground.end(), island.begin(), island.end());
    return ground;
}

/// To the millimetre.
LevelMesh mesh_of(const Triangles& ground, const Triangles& walls, double shrunk_by) {
    LevelMesh made{.shrunk_by = shrunk_by};
    Welder welder;
    const auto add = [&](const Triangles& triangles, std::vector<std::uint32_t>& into) {
        for (const Triangle& triangle : triangles) {
            const auto [a, b, c] = welder.add(triangle);
            if (a != b && b != c && c != a) into.insert(into.end(), {a, b, c});
        }
    };
    add(ground, made.triangles);
    add(walls, made.walls);
    for (const Vec3& point : welder.points())
        made.vertices.push_back({point.plan(), static_cast<float>(point.z)});
    return made;
}

Error nothing_to_walk_on(const Bounds& bounds, const ImportedMesh& made) {
    const Vec3 size = bounds.size();
    return {.cause = "has nothing to walk on: with " + std::string(made.up == UpAxis::y ? "y" : "z") +
                     " up it is " + to_text(size.x) + " by " + to_text(size.y) + " m and " + to_text(size.z) +
                     " m high, and no floor is wide, flat and clear enough; check its scale and its up axis"};
}

Result<ImportedMesh> convert(Model model, const MeshOptions& options) {
    if (std::ranges::none_of(model.triangles, [](const Triangle& triangle) { return triangle.area() > 0; })) {
        return Error{.cause = model.warnings.empty()
                                  ? "has no faces, so there is nothing to walk on"
                                  : "has only skinned meshes, so there is nothing to walk on"};
    }
    ImportedMesh made{.files = std::move(model.files), .warnings = std::move(model.warnings)};
    stand_up(model, options, made);
    const Bounds bounds = bounds_of(model.triangles);
    if (const Status valid = check_reach(bounds); !valid) return valid.error();
    Result<std::vector<Place>> places = find_places(model, made.up, options.content, made.warnings);
    if (!places) return places.error();
    made.level.places = std::move(*places);
    made.level.credit = std::move(model.credit);

    Triangles& source = model.triangles;
    std::erase_if(source, [](const Triangle& triangle) { return triangle.area() == 0; });
    if (made.is_navmesh && source.size() > most_triangles)
        return Error{.cause = "has more than the 2 million triangles that a navmesh can have"};
    const Result<Triangles> ground = made.is_navmesh ? source : bake_ground(source, options, made);
    if (!ground) return ground.error();
    made.area = plan_area_of(*ground);
    if (made.area < 0.01) return nothing_to_walk_on(bounds, made);
    made.level.mesh =
        mesh_of(*ground, made.is_navmesh ? Triangles{} : find_walls(source, *ground), options.agent_radius);
    return made;
}

}  // namespace
}  // namespace mesh

Result<ImportedMesh> import_mesh(const std::filesystem::path& file, const MeshOptions& options) {
    if (const Status valid = mesh::check_options(options); !valid) return valid.error();
    try {
        Result<mesh::Model> model = mesh::read_model(file);
        Result<ImportedMesh> made = model ? mesh::convert(std::move(*model), options) : model.error();
        if (!made) return in_file(made.error(), file);
        for (Error& warning : made->warnings) warning = in_file(warning, file);
        return made;
    } catch (const std::bad_alloc&) {
        return in_file({.cause = "there is not enough memory for a model this large"}, file);
    }
}

}  // namespace townsfolk
