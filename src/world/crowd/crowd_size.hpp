#pragma once

#include "ground.hpp"
#include "needs_system.hpp"
#include "outing.hpp"
#include "street_rules.hpp"
#include "townsfolk/world.hpp"

namespace townsfolk {

/// What a definition asks for, if the ground and the content allow it.
Result<CrowdSize> crowd_size_for(const WorldDefinition& definition, const Ground& ground,
                                 const NeedsContent& content, const StreetRules& street);

}  // namespace townsfolk
