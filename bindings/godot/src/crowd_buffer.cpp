#include <algorithm>
#include <cmath>

#include "methods.hpp"

namespace townsfolk::godot {
namespace {

/// A transform by rows, and four floats of custom data.
using MeshInstance = std::array<float, 16>;

/// Its front is the mesh's -z. The custom data are its role, animation, speed and a number of its own.
MeshInstance mesh_instance_of(const tf_body& body) {
    const auto [east, north] = body.facing;
    return {north,
            0,
            -east,
            static_cast<float>(body.position.x),
            0,
            1,
            0,
            body.height,
            east,
            0,
            north,
            static_cast<float>(-body.position.y),
            static_cast<float>(body.role),
            static_cast<float>(body.animation),
            std::sqrt(body.velocity.x * body.velocity.x + body.velocity.y * body.velocity.y),
            static_cast<float>(body.id & 0x3ffU)};
}

/// Gives the buffer of a `MultiMesh` with at least `least` instances, and how many of them to show. Those
/// whom the game moves, and those that it names, are left for it to draw.
void give_crowd_buffer(Call& call) {
    std::uint32_t least = 0;
    const tf_body* first = nullptr;
    std::size_t count = 0;
    const tf_person* players = nullptr;
    std::size_t player_count = 0;
    if (!call.read(least) || !call.read(players, player_count) ||
        !call.check(tf_world_bodies(call.self<tf_world>(), &first, &count)))
        return;
    const std::size_t room =
        count <= least ? std::clamp<std::size_t>(least, 1, 4 * count + 1024) : count + count / 8;
    const Variant buffer = Variant::empty(GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT32_ARRAY);
    buffer.resize(room * MeshInstance{}.size());
    float* next =
        GODOT(PackedFloat32ArrayOperatorIndex, packed_float32_array_operator_index)(buffer.inside(), 0);
    const std::span hidden(players, player_count);
    int shown = 0;
    for (const tf_body& body : std::span(first, count)) {
        if (body.moved_by != TF_MOVED_BY_LIBRARY || std::ranges::count(hidden, body.id) > 0) continue;
        next = std::ranges::copy(mesh_instance_of(body), next).out;
        ++shown;
    }
    call.result = Variant::empty(GDEXTENSION_VARIANT_TYPE_DICTIONARY);
    call.result.set(Variant::of_text("buffer"), buffer);
    call.result.set(Variant::of_text("instances"), variant_of(room));
    call.result.set(Variant::of_text("shown"), variant_of(shown));
}

}  // namespace

Method crowd_buffer_method() {
    return {"TfWorld",
            "crowd_buffer",
            false,
            {{"least", GDEXTENSION_VARIANT_TYPE_INT, ""}, {"hidden", GDEXTENSION_VARIANT_TYPE_NIL, ""}},
            {"out", GDEXTENSION_VARIANT_TYPE_DICTIONARY, ""},
            give_crowd_buffer};
}

}  // namespace townsfolk::godot
