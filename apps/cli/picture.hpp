#pragma once

#include <string>
#include <vector>

#include "townsfolk/world.hpp"

namespace townsfolk {

/// Where some of the people have been. The rest would only make the picture large and black.
class Trails {
public:
    struct Trail {
        PersonId who;
        Name role{};
        std::vector<Point> points;
    };

    /// Call it after every step.
    void watch(const World& world);
    [[nodiscard]] const std::vector<Trail>& all() const { return trails_; }

private:
    std::vector<Trail> trails_;
    double next_time_ = 0;
    std::size_t samples_ = 0;
};

/// An SVG picture of a world's level, with the world's places and people on it.
std::string draw_picture(const Level& level, const World& world, const Trails& trails);

}  // namespace townsfolk
