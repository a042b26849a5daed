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

    /// With company, there is also to be room for those who walk beside.
    Spot anywhere(bool has_company, Dice& dice);
    Spot beside(const Spot& other, Dice& dice);
    /// The spot itself, or else one as near as there is room for. Failing that, anywhere on its island.
    Spot near(const Spot& wanted, Dice& dice);
    /// Somebody is there already.
    void avoid(const Spot& spot);

private:
    struct Taken {
        Spot spot;
        double spread = 0;
    };

    /// The best of some candidates: the first with room, or else the one with the most.
    template <class Candidate>
    Spot take_best(bool has_company, Candidate&& candidate);
    [[nodiscard]] double room_at(const Spot& spot, double spread) const;

    const Ground& ground_;
    std::unordered_multimap<std::int64_t, Taken> taken_;
    /// In cells.
    int reach_ = 1;
};

}  // namespace townsfolk
