#pragma once

#include <unordered_map>
#include <vector>

#include "ground.hpp"

namespace townsfolk {

/// People to the square metre beyond which a crowd cannot be placed at all.
inline constexpr double densest_crowd = 4;

/// Finds free places on the ground for a whole crowd, one after another.
class Scatter {
public:
    explicit Scatter(const Ground& ground) : ground_(ground) {}

    Spot anywhere(Dice& dice);
    Spot beside(const Spot& other, Dice& dice);

private:
    /// The best of some candidates: the first with room, or else the one with the most.
    template <class Candidate>
    Spot take_best(Candidate&& candidate);
    [[nodiscard]] double room_at(const Spot& spot) const;

    const Ground& ground_;
    std::unordered_multimap<std::int64_t, Spot> taken_;
};

}  // namespace townsfolk
