#pragma once

#include <array>
#include <span>
#include <vector>

#include "maths.hpp"
#include "townsfolk/ground.hpp"
#include "validation.hpp"

namespace townsfolk {

/// Millimetres, in the three bytes that a `Site` has to spare.
class Height {
public:
    Height() = default;
    explicit Height(float metres)
        : Height(
              of_millimetres(static_cast<std::int32_t>(double{metres} * 1000 + (metres < 0 ? -0.5 : 0.5)))) {}
    static Height of_millimetres(std::int32_t millimetres) {
        Height height;
        for (std::size_t byte = 0; byte < height.bytes_.size(); ++byte)
            height.bytes_[byte] =
                static_cast<std::uint8_t>(static_cast<std::uint32_t>(millimetres) >> (8 * byte));
        return height;
    }

    [[nodiscard]] std::int32_t millimetres() const {
        return static_cast<std::int8_t>(bytes_[2]) * 65536 + bytes_[1] * 256 + bytes_[0];
    }
    [[nodiscard]] float metres() const { return static_cast<float>(millimetres()) / 1000; }
    friend bool operator==(Height, Height) = default;

    template <class A>
    void archive(A& a) {
        a(bytes_);
    }

private:
    std::array<std::uint8_t, 3> bytes_{};
};

/// Picks one of the floors that there are at a point. The height need only be about right.
struct Floor {
    int layer = 0;
    float height = 0;
};

inline Floor floor_of(const auto& located) {
    return {located.layer, located.height};
}

/// A `Location` as the simulation holds it.
struct Site {
    Fixed at;
    std::int8_t layer = 0;
    Height height{};

    static Site of(Location location) {
        return {to_fixed(location.at), static_cast<std::int8_t>(location.layer), Height(location.height)};
    }
    static Site of_slot(const Slot& slot) { return of(Location{slot.at, slot.layer, slot.height}); }
    [[nodiscard]] Location location() const { return {to_point(at), layer, height.metres()}; }
    [[nodiscard]] Floor floor() const { return {layer, height.metres()}; }

    template <class A>
    void archive(A& a) {
        a(at, layer, height);
        a.require(is_layer(layer));
    }
};

inline Site moved(Site site, Vec2 way) {
    return {moved(site.at, way), site.layer, site.height};
}

inline float distance(Site a, Site b) {
    return length(offset(a.at, b.at));
}

/// On one layer, and at most `metres` apart.
inline bool are_within(Site a, Site b, float metres) {
    const Vec2 way = offset(a.at, b.at);
    return dot(way, way) <= metres * metres && a.layer == b.layer;
}

/// A height for each person, which takes no room in a flat world.
class Heights {
public:
    [[nodiscard]] Height of(Index who) const { return who < heights_.size() ? heights_[who] : Height{}; }
    /// Those beyond its end are at 0.
    [[nodiscard]] std::span<const Height> all() const { return heights_; }
    /// `room` is how many people there can be.
    void set(Index who, Height height, std::size_t room) {
        if (who >= heights_.size() && height == Height{}) return;
        heights_.reserve(room);
        if (who >= heights_.size()) heights_.resize(who + 1);
        heights_[who] = height;
    }

    template <class A>
    void archive(A& a) {
        a(heights_);
    }

private:
    std::vector<Height> heights_;
};

}  // namespace townsfolk
