#pragma once

#include "townsfolk/mesh_file.hpp"

namespace townsfolk {

/// What a scene or the command line states of `MeshOptions`.
struct MeshSettings {
    std::optional<bool> is_navmesh{};
    std::optional<double> scale{};
    std::optional<UpAxis> up{};
    std::optional<double> agent_radius{};
    std::optional<double> agent_height{};
    std::optional<double> agent_step{};
    std::optional<double> agent_slope{};

    friend bool operator==(const MeshSettings&, const MeshSettings&) = default;

    /// With what these leave open taken from `other`.
    [[nodiscard]] MeshSettings over(const MeshSettings& other) const {
        const auto either = [&](auto field) { return this->*field ? this->*field : other.*field; };
        return {either(&MeshSettings::is_navmesh),   either(&MeshSettings::scale),
                either(&MeshSettings::up),           either(&MeshSettings::agent_radius),
                either(&MeshSettings::agent_height), either(&MeshSettings::agent_step),
                either(&MeshSettings::agent_slope)};
    }
};

}  // namespace townsfolk
