#include "mesh_scene.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace townsfolk {
namespace {

MeshOptions options_of(const MeshSettings& settings) {
    MeshOptions options{.is_navmesh = settings.is_navmesh, .scale = settings.scale, .up = settings.up};
    options.agent_radius = settings.agent_radius.value_or(options.agent_radius);
    options.agent_height = settings.agent_height.value_or(options.agent_height);
    options.agent_step = settings.agent_step.value_or(options.agent_step);
    options.agent_slope = settings.agent_slope.value_or(options.agent_slope);
    return options;
}

std::string describe_nodes_taken(const std::vector<Place>& places) {
    constexpr std::size_t most_named = 3;
    std::map<std::string, std::vector<std::string_view>> by_kind;
    for (const Place& place : places) by_kind[place.kind].emplace_back(place.id);
    std::string text;
    for (const auto& [kind, ids] : by_kind) {
        text +=
            fmt::format("{:10}{}: {}{}\n", text.empty() ? "Nodes" : "", kind,
                        fmt::join(std::span(ids).first(std::min(ids.size(), most_named)), ", "),
                        ids.size() > most_named ? fmt::format(" and {} more", ids.size() - most_named) : "");
    }
    return text.empty()
               ? ""
               : text + "          are places; the extra \"townsfolk\": false makes a node mere scenery\n";
}

std::string describe_reading(const ImportedMesh& mesh, const MeshOptions& options) {
    const auto guessed = [](const auto& stated, std::string_view how) {
        return stated ? "" : fmt::format(" (guessed; {})", how);
    };
    std::string text = fmt::format(
        "Model     {}{}; {:.0f} m² of ground\n          a unit is {} m{}, and {} is up{}\n",
        mesh.is_navmesh ? "a navmesh already" : "baked",
        guessed(options.is_navmesh, mesh.is_navmesh ? "--bake bakes it" : "--navmesh takes it as it is"),
        mesh.area, mesh.scale, guessed(options.scale, "--scale sets it"), mesh.up == UpAxis::y ? "y" : "z",
        guessed(options.up, "--up sets it"));
    text += mesh.is_navmesh
                ? fmt::format("          taken to be shrunk by {} m (--agent-radius)\n", options.agent_radius)
                : fmt::format(
                      "          for a radius of {} m, a height of {} m, steps of {} m and slopes of {}°\n"
                      "          (--agent-radius, --agent-height, --agent-step, --agent-slope)\n",
                      options.agent_radius, options.agent_height, options.agent_step, options.agent_slope);
    return text + describe_nodes_taken(mesh.level.places);
}

}  // namespace

void read_mesh_settings(const JsonValue& value, MeshSettings& settings) {
    if (!value.is_object_of(
            {"navmesh", "scale", "up", "agentRadius", "agentHeight", "agentStep", "agentSlope"}))
        return;
    value.optional("navmesh", settings.is_navmesh);
    value.optional("scale", settings.scale);
    if (value.find("up"))
        value.optional("up", settings.up.emplace(), std::array<std::string_view, 2>{"y", "z"});
    value.optional("agentRadius", settings.agent_radius);
    value.optional("agentHeight", settings.agent_height);
    value.optional("agentStep", settings.agent_step);
    value.optional("agentSlope", settings.agent_slope);
}

void add_mesh_file(const MeshSettings& settings, LoadedScene& loaded) {
    Scene& scene = loaded.scene;
    MeshOptions options = options_of(settings);
    options.content = scene.world.content;
    Result<ImportedMesh> mesh = import_mesh(scene.level_file, options);
    if (!mesh) {
        // Only a fault in the settings names no file.
        const Error& fault = mesh.error();
        return loaded.faults.push_back(fault.file.empty() && !scene.scene_file.empty()
                                           ? Error{scene.scene_file, "meshFile." + fault.place, fault.cause}
                                           : fault);
    }
    scene.how_read = describe_reading(*mesh, options);
    scene.world.level = std::move(mesh->level);
    scene.level_parts = std::move(mesh->files);
    loaded.warnings.insert(loaded.warnings.end(), mesh->warnings.begin(), mesh->warnings.end());
}

}  // namespace townsfolk
