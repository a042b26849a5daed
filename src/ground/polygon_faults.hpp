#pragma once

#include <optional>
#include <vector>

#include "townsfolk/level.hpp"

namespace townsfolk {

/// Why an outline and its holes make no polygon. The place is `outline` or `holes[i]`.
/// Rings may touch, but not cross.
std::optional<Error> find_polygon_fault(const Ring& outline, const std::vector<Ring>& holes);

}  // namespace townsfolk
