#pragma once

#include "floors.hpp"
#include "layers.hpp"
#include "maths.hpp"
#include "site.hpp"
#include "townsfolk/moving.hpp"
#include "validation.hpp"

namespace townsfolk {

/// The nearest edges of the ground, as two parallel lines. Packed in pairs of 16 bits for the kernel.
struct Rails {
    static constexpr float normal_scale = 16384;
    static constexpr float room_scale = 1024;
    static constexpr float most_room = 30;

    std::int32_t normal = 0;
    std::int32_t room = 0;

    /// `ahead` and `behind` are the metres free along and against the unit vector `across`.
    static Rails of(Vec2 across, float ahead, float behind) {
        return {pack(across.x * normal_scale, across.y * normal_scale),
                pack(std::min(ahead, most_room) * room_scale, std::min(behind, most_room) * room_scale)};
    }

    [[nodiscard]] Vec2 across() const {
        return Vec2{static_cast<float>(normal >> 16), static_cast<float>(static_cast<std::int16_t>(normal))} *
               (1 / normal_scale);
    }
    [[nodiscard]] float room_behind() const {
        return static_cast<float>(static_cast<std::int16_t>(room)) / room_scale;
    }

    template <class A>
    void archive(A& a) {
        a(normal, room);
    }

private:
    static std::int32_t pack(float high, float low) {
        return static_cast<std::int32_t>(high) * 65536 + (static_cast<std::int32_t>(low) & 0xffff);
    }
};

/// `absent` has no body just now. `placed` is for players and those fixed to a post, who take no orders.
enum class Moved : std::uint8_t { absent, placed, by_mover, by_controller, by_navigation };

inline Moved moved_for(MovedBy moved_by) {
    return moved_by == MovedBy::library           ? Moved::by_mover
           : moved_by == MovedBy::host_controller ? Moved::by_controller
                                                  : Moved::by_navigation;
}

/// Where a body is going to be when the current steering cycle ends, and how it gets there.
struct alignas(64) Motion {
    static constexpr float turn_scale = 16384;

    Fixed position;
    Vec2 velocity;
    Vec2 facing{1, 0};
    /// The sine of half the angle turned in this cycle, times `turn_scale`.
    std::int16_t turn = 0;
    /// Centimetres that it can move before the ground must be looked at again.
    std::int16_t slack = 0;
    /// Millimetres gained in this cycle.
    std::int16_t rise = 0;
    /// The slope of its last few steps, in hundredths.
    std::int8_t grade = 0;
    /// The ground bends under this cycle's step, so heights along it are to be looked up.
    bool is_uneven = false;
    Rails rails;
    /// The layers on which it meets other bodies.
    LayerSet layers = 0;
    std::int8_t layer = 0;
    Moved moved = Moved::absent;
    /// Somebody is standing in or near its way.
    bool meets_stander = false;
    /// Its last step was free to leave the ground.
    bool is_in_flight = false;
    /// That of the ground under it; on flat ground, as the host last gave it.
    float height = 0;
    /// The triangle that it was last found on, which saves a search.
    Index triangle = no_index;

    [[nodiscard]] Floor floor() const { return {layer, height}; }
    [[nodiscard]] Site site() const { return {position, layer, Height(height)}; }
    [[nodiscard]] float share_of_pace() const {
        return share_of_pace_by_grade[static_cast<std::uint8_t>(grade)];
    }
    /// So far before the end of the cycle, as a share of it.
    [[nodiscard]] float height_before(float share) const {
        return height - static_cast<float>(rise) * (0.001F * share);
    }

    [[nodiscard]] bool is_hosted() const { return moved >= Moved::by_controller; }
    [[nodiscard]] bool is_steered() const {
        return moved == Moved::by_mover || moved == Moved::by_controller;
    }

    template <class A>
    void archive(A& a) {
        a(position, velocity, facing, turn, slack, rails, layers, layer, moved, meets_stander, is_in_flight,
          height, triangle, rise, grade, is_uneven);
        a.require(is_velocity(velocity) && is_direction(facing) && is_layer(layer) && is_height(height) &&
                  moved <= Moved::by_navigation);
    }
};

}  // namespace townsfolk
