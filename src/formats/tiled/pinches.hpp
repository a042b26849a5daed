#pragma once

#include "clipping.hpp"

namespace townsfolk::tiled {

/// Without the gaps that people would wedge themselves in. One that only a single person fits through stays
/// open if it is the only way.
Region without_pinches(const Region& open);

}  // namespace townsfolk::tiled
