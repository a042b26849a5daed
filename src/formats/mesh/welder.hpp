#pragma once

#include <unordered_map>

#include "triangle.hpp"

namespace townsfolk::mesh {

/// Gives points one number if they round to the same.
class Welder {
public:
    explicit Welder(double steps_per_unit = 1000) : steps_(steps_per_unit) {}

    std::array<Index, 3> add(const Triangle& triangle) {
        return {add(triangle.corners[0]), add(triangle.corners[1]), add(triangle.corners[2])};
    }

    /// As rounded.
    [[nodiscard]] const std::vector<Vec3>& points() const { return points_; }

private:
    using Key = std::array<double, 3>;

    struct Hash {
        std::size_t operator()(const Key& key) const {
            return std::hash<double>()(key[0] + key[1] * 1009.1 + key[2] * 1'000'003.7);
        }
    };

    Index add(Vec3 point) {
        // Adding zero takes the sign off a negative one.
        const auto rounded = [&](double value) { return std::round(value * steps_) / steps_ + 0.0; };
        const Key key{rounded(point.x), rounded(point.y), rounded(point.z)};
        const auto [entry, is_new] = numbers_.try_emplace(key, count_of(points_));
        if (is_new) points_.push_back({key[0], key[1], key[2]});
        return entry->second;
    }

    double steps_;
    std::unordered_map<Key, Index, Hash> numbers_;
    std::vector<Vec3> points_;
};

}  // namespace townsfolk::mesh
