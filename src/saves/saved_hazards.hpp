#pragma once

#include "fields.hpp"
#include "townsfolk/hazards.hpp"

// The durable sections of hazards. Times are in the system's elapsed milliseconds.

namespace townsfolk {

template <class A>
void fields_of(A& a, Zone& zone) {
    a("id", zone.id)("type", zone.type)("at", zone.at)("layer", zone.layer)("radius", zone.radius);
    a("damagePerSecond", zone.damage_per_second)("damageIntervalMs", zone.damage_interval_ms);
    a("artefactChance", zone.artefact_chance)("artefactCycleMs", zone.artefact_cycle_ms);
    a("maxArtefacts", zone.max_artefacts)("expiresAtMs", zone.expires_at_ms)("affects", zone.affects);
    a("spares", zone.spares);
}

template <class A>
void fields_of(A& a, Artefact& artefact) {
    a("instance", artefact.instance)("definition", artefact.definition)("zone", artefact.zone);
    a("at", artefact.at)("layer", artefact.layer);
}

struct SavedHazards {
    static constexpr std::string_view kind = "HAZD";

    struct Timing {
        std::uint64_t seed = 0;
        double now = 0;
        bool has_begun = false;
        /// The last that a zone or an artefact was given.
        std::uint64_t serial = 0;

        void fields(auto& a) { a("seed", seed)("now", now)("hasBegun", has_begun)("serial", serial); }
    };

    struct TimedZone {
        Zone zone;
        std::uint64_t serial = 0;
        double next_damage = 0, next_artefact = 0;
        std::uint64_t cycles = 0;
        int artefacts = 0;

        void fields(auto& a) {
            a("zone", zone)("serial", serial)("nextDamage", next_damage)("nextArtefact", next_artefact);
            a("cycles", cycles)("artefacts", artefacts);
        }
    };

    Timing timing;
    std::vector<TimedZone> zones;
    std::vector<Artefact> artefacts;
    /// Since the last update, and so yet to be told of.
    std::vector<Artefact> collected;

    void sections(auto& a) {
        a.section("hazards", 1, timing);
        a.section("zones", 1, zones);
        a.section("artefacts", 1, artefacts);
        a.section("collected", 1, collected);
    }
};

}  // namespace townsfolk
