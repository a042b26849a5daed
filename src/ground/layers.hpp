#pragma once

#include <cstdint>

#include "townsfolk/level.hpp"

namespace townsfolk {

/// A set of layers, in the low 24 bits.
using LayerSet = std::uint32_t;

constexpr LayerSet layer_bit(int layer) {
    return LayerSet{1} << static_cast<unsigned>(layer - lowest_layer);
}

}  // namespace townsfolk
