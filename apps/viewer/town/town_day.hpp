#pragma once

#include <unordered_map>

#include "request.hpp"
#include "townsfolk/world.hpp"

namespace townsfolk {

/// Where the residents mean to be in each half hour of one day, from 04:00. It is counted in parts, so that a
/// large town is not held up.
class TownDay {
public:
    static constexpr std::size_t parts = 48;
    using Counts = std::array<double, parts>;

    /// Starts again if the day or the `edition` is another. Returns the share that has been counted.
    double count_on(const World& world, int edition);

    /// `home`, `work`, `walking`, and each pastime.
    [[nodiscard]] Json by_purpose() const;
    /// Nothing for a place where nobody stays.
    [[nodiscard]] std::optional<Counts> at(const std::string& place) const;

private:
    void add(Counts& counts, double from, double until) const;

    double start_ = -1;
    int edition_ = 0;
    /// All, or of many an even sample.
    std::vector<std::string> residents_;
    double weight_ = 1;
    std::size_t counted_ = 0;
    std::map<std::string, Counts> purposes_;
    std::unordered_map<std::string, Counts> places_;
};

}  // namespace townsfolk
