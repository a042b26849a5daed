#pragma once

#include "checks.hpp"
#include "commands.hpp"
#include "hazard_system.hpp"
#include "needs_system.hpp"
#include "surface.hpp"

namespace townsfolk {

/// The host's zones and artefacts, and dangers that last no longer than a fright.
class HazardCommands {
public:
    HazardCommands(const Surface& surface, HazardSystem& hazards, NeedsSystem& needs)
        : surface_(surface), hazards_(hazards), needs_(needs) {}

    Status run(const Zone& zone) { return hazards_.add_zone(zone); }
    Status run(const RemoveZone& command) { return hazards_.remove_zone(command.id); }
    Status run(const CollectArtefact& command) { return hazards_.collect(command.instance); }
    Status run(const ReportDanger& command) {
        Status valid = all_of({check_location("at", command.at),
                               check_range("radius", command.radius, 0, max_coordinate),
                               check_range("fear", command.fear, 0, 1)});
        if (valid)
            needs_.reactions().alarm(Site::of(surface_.grounded(command.at)), command.radius, command.fear);
        return valid;
    }

private:
    const Surface& surface_;
    HazardSystem& hazards_;
    NeedsSystem& needs_;
};

}  // namespace townsfolk
