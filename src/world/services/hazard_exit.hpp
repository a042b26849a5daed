#pragma once

#include "hazard_system.hpp"
#include "sight.hpp"

namespace townsfolk {

/// The nearest ground that is clear of every zone.
std::optional<Site> hazard_exit(Site from, const HazardSystem& hazards, const Surface& surface,
                                const Sight& sight);

}  // namespace townsfolk
