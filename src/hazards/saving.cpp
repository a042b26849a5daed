// Zones and artefacts, to and from their durable records.
#include "hazard_system.hpp"

namespace townsfolk {

void HazardSystem::save(SavedHazards& saved) const {
    saved.timing = {seed_, now_, has_begun_, serial_};
    for (Index zone = 0; zone < count_of(zones_); ++zone) {
        const Timers& timers = timers_[zone];
        saved.zones.push_back(
            {zones_[zone], timers.serial, timers.damage, timers.artefact, timers.cycles, timers.artefacts});
    }
    saved.artefacts = artefacts_;
    saved.collected = collected_;
}

bool HazardSystem::load(const SavedHazards& saved) {
    seed_ = saved.timing.seed;
    now_ = saved.timing.now;
    has_begun_ = saved.timing.has_begun;
    serial_ = saved.timing.serial;
    for (const SavedHazards::TimedZone& timed : saved.zones) {
        if (!check_zone(timed.zone)) return false;
        zones_.push_back(timed.zone);
        timers_.push_back(
            {timed.next_damage, timed.next_artefact, timed.serial, timed.cycles, timed.artefacts});
    }
    artefacts_ = saved.artefacts;
    collected_ = saved.collected;
    return true;
}

}  // namespace townsfolk
