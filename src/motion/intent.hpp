#pragma once

#include "carriageways.hpp"
#include "maths.hpp"
#include "validation.hpp"

namespace townsfolk {

/// How much of a near collision someone takes on, against the other's share.
namespace give {
inline constexpr std::uint8_t none = 0;
inline constexpr std::uint8_t standing = 1;
inline constexpr std::uint8_t walking = 48;
inline constexpr std::uint8_t yielding = 127;
/// For a body on the ground that others step over.
inline constexpr std::uint8_t underfoot = 128;
}  // namespace give

/// What a person wants its body to do. Deciding ends here, and any mover can start from here.
struct Intent {
    /// A unit vector: the way to go, or for someone standing, the way to face.
    Vec2 direction{1, 0};
    /// In metres a second.
    float speed = 0;
    /// The path link being walked, if any. It saves the mover a search.
    Index link = no_index;
    std::int8_t layer = 0;
    std::uint8_t give = give::standing;
    Leeway leeway = Leeway::none;
    /// How far from the kerb on its side the body may stray between the link's ends, in sixteenths of a
    /// metre.
    std::uint8_t own_side = whole_width;

    static constexpr std::uint8_t whole_width = 255;
    static constexpr float own_side_scale = 16;

    [[nodiscard]] bool may_leave_ground() const { return leeway != Leeway::none; }

    template <class A>
    void archive(A& a) {
        a(direction, speed, link, layer, give, leeway, own_side);
        a.require(is_direction(direction) && is_speed(speed) && is_layer(layer) && give <= give::underfoot &&
                  leeway <= Leeway::anywhere);
    }
};

/// Nobody sets off backwards: speed comes as the body turns.
inline float speed_facing(float speed, Vec2 direction, Vec2 facing) {
    return speed * std::min(1.0F, std::max(0.15F, 0.6F + dot(direction, facing)));
}

}  // namespace townsfolk
