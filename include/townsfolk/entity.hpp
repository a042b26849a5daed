#pragma once

#include <cstdint>

namespace townsfolk {

/// The host's own number for a person or a thing, where a system is used alone. 0 names nothing.
/// In a `World` the social and hazard systems use `entity_of` a body, and standing uses `World::identity_of`.
using EntityId = std::uint64_t;

}  // namespace townsfolk
