#pragma once

#include <vector>

#include "maths.hpp"

namespace townsfolk {

/// Counts of people in squares of 4 m. It wraps round after a kilometre, so its size does not depend on the
/// level's; at worst, someone goes round a crowd that is a kilometre away.
class CrowdMap {
public:
    void clear() { counts_.assign(std::size_t{side} * side, 0); }
    /// A `weight` of 0 adds nobody, which spares the caller a branch.
    void add(Fixed at, int layer, int weight) {
        std::uint8_t& count = counts_[cell_of(at, layer)];
        count = static_cast<std::uint8_t>(std::min(255, count + weight));
    }

    /// People a square metre.
    [[nodiscard]] float density_at(Fixed at, int layer) const {
        return static_cast<float>(counts_[cell_of(at, layer)]) / square((1 << cell_shift) * metres_per_fixed);
    }

private:
    static constexpr int cell_shift = 15;
    static constexpr Index side = 256;

    static Index cell_of(Fixed at, int layer) {
        return static_cast<Index>((at.y >> cell_shift) + 97 * layer) % side * side +
               static_cast<Index>(at.x >> cell_shift) % side;
    }

    std::vector<std::uint8_t> counts_;
};

}  // namespace townsfolk
