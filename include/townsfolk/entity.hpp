#pragma once

#include <cstdint>

namespace townsfolk {

/// The host's own number for a person or a thing, where a system is used alone. 0 names nothing.
using EntityId = std::uint64_t;

}  // namespace townsfolk
