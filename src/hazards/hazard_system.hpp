#pragma once

#include "circle_grid.hpp"
#include "hazard_json.hpp"
#include "names.hpp"
#include "saved_hazards.hpp"
#include "townsfolk/hazards.hpp"
#include "validation.hpp"

namespace townsfolk {

template <class A>
void archive_of(A& a, Zone& zone) {
    double expires = zone.expires_at_ms.value_or(-1);
    a(zone.id, zone.type, zone.at, zone.radius, zone.damage_per_second, zone.damage_interval_ms,
      zone.artefact_chance, zone.artefact_cycle_ms, zone.max_artefacts, expires, zone.affects, zone.spares,
      zone.layer);
    if constexpr (A::loads) zone.expires_at_ms = expires < 0 ? std::nullopt : std::optional(expires);
}

template <class A>
void archive_of(A& a, Artefact& artefact) {
    a(artefact.instance, artefact.definition, artefact.zone, artefact.at, artefact.layer);
    a.require(is_layer(artefact.layer));
}

/// Zones, their timers and their artefacts. `World` and the public `Hazards` are both built on it.
class HazardSystem {
public:
    HazardSystem(std::uint64_t seed, HazardCallbacks callbacks)
        : seed_(seed), callbacks_(std::move(callbacks)) {}

    /// Its artefacts come before those that the host has registered. A fault changes nothing.
    Status set_content(const Content& content);
    void take_definitions_of(const HazardSystem& other) {
        definitions_ = other.definitions_;
        registered_ = other.registered_;
    }
    Status register_artefact(const ArtefactDefinition& definition);
    Status add_zone(const Zone& zone);
    Status remove_zone(std::string_view id);
    Status collect(std::uint64_t instance);
    Status import_save(std::string_view json);

    /// The share of a zone's damage that the entity would take in it.
    [[nodiscard]] double exposure(Index index, const HazardEntity& entity) const;
    /// Whether a zone that would hurt the entity comes within a few metres of it. One with no id is not put
    /// to the host's filter, and so is taken to be safe if there is one.
    [[nodiscard]] bool threatens(const HazardEntity& entity, double metres) const;
    /// Visits those that may come within so many metres of a small zone's edge, some more than once.
    void for_each_zone_round(Index zone, double metres, const auto& visit) const {
        index_zones();
        for (const Point corner : {Point{-1, -1}, Point{1, -1}, Point{-1, 1}, Point{1, 1}})
            grid_.for_each_at(zones_[zone].at + corner * (zones_[zone].radius + metres), visit);
    }
    /// A number that no other zone has had, which grows along `zones()`; and the way back, or `no_index`.
    [[nodiscard]] std::uint32_t serial_of(Index zone) const {
        return static_cast<std::uint32_t>(timers_[zone].serial);
    }
    [[nodiscard]] Index zone_of(std::uint32_t serial) const {
        // Zones that were added together have serials in a row.
        if (const std::uint32_t guess =
                timers_.empty() ? 0 : serial - static_cast<std::uint32_t>(timers_[0].serial);
            guess < timers_.size() && timers_[guess].serial == serial)
            return guess;
        const auto found = std::ranges::lower_bound(timers_, serial, {}, &Timers::serial);
        return found != timers_.end() && found->serial == serial ? static_cast<Index>(found - timers_.begin())
                                                                 : no_index;
    }

    /// Whether an update of that length would do damage, and so needs its entities.
    [[nodiscard]] bool is_damage_due(double elapsed_ms) const;
    void update(double elapsed_ms, std::span<const HazardEntity> entities);

    /// Queries do this as needed. After it they change nothing, and may be made from several threads.
    void index_zones() const;

    [[nodiscard]] const HazardEvents& events() const { return events_; }
    [[nodiscard]] std::span<const Zone> zones() const { return zones_; }
    [[nodiscard]] std::span<const Artefact> artefacts() const { return artefacts_; }
    [[nodiscard]] const std::vector<ArtefactDefinition>& definitions() const { return definitions_; }
    [[nodiscard]] const HazardCallbacks& callbacks() const { return callbacks_; }
    [[nodiscard]] const Zone* zone_at(Point point, int layer) const;
    [[nodiscard]] std::vector<const Zone*> zones_near(Point centre, double radius, int layer) const;

    void save(SavedHazards& saved) const;
    /// Into a new system. False if it cannot be true.
    bool load(const SavedHazards& saved);
    template <class A>
    void archive(A& a) {
        a(seed_, now_, has_begun_, zones_, timers_, artefacts_, collected_, serial_);
        a.require(is_within(now_, 0, 1e18));
    }

private:
    /// Times are of the next tick, in the system's elapsed milliseconds.
    struct Timers {
        double damage = 0;
        double artefact = 0;
        /// Artefacts with a lower instance are from an earlier zone of the same id.
        std::uint64_t serial = 0;
        std::uint64_t cycles = 0;
        int artefacts = 0;

        template <class A>
        void archive(A& a) {
            a(damage, artefact, serial, cycles, artefacts);
            a.require(is_within(damage, -1e18, 1e18) && is_within(artefact, -1e18, 1e18) &&
                      is_within(artefacts, 0, 1e9));
        }
    };

    /// What the damage pass reads of a zone.
    struct Circle {
        Point at;
        double radius_squared = 0;
        int layer = 0;
        /// It has tags, so the zone itself must be read.
        bool is_choosy = false;
        /// In this update, before resistance.
        double damage = 0;
        std::string_view id, type;

        [[nodiscard]] bool holds(Point point, int on_layer) const {
            // Another layer counts as far away, which spares a branch.
            const double apart = 1e15 * (layer - double(on_layer));
            return dot(point - at, point - at) + apart * apart <= radius_squared;
        }
    };

    void deal_damage(std::span<const HazardEntity> entities);
    [[nodiscard]] double share_taken(Index index, const HazardEntity& entity) const;
    void grow_artefacts(Index index);
    const ArtefactDefinition* select(const Zone& zone, double roll);
    void erase_zone(Index zone);
    static std::size_t room_for_artefacts(const Zone& zone);

    std::uint64_t seed_;
    HazardCallbacks callbacks_;
    std::vector<ArtefactDefinition> definitions_;
    /// How many of those, at the end, are the host's.
    std::size_t registered_ = 0;
    double now_ = 0;
    bool has_begun_ = false;
    std::vector<Zone> zones_;
    std::vector<Timers> timers_;
    std::vector<Artefact> artefacts_;
    /// Since the last update.
    std::vector<Artefact> collected_;
    std::uint64_t serial_ = 0;

    // Made again when zones have changed and are next asked about.
    mutable bool is_indexed_ = false;
    mutable CircleGrid grid_;
    mutable std::vector<Circle> circles_;
    /// So that an event's views outlast its zone.
    mutable NameTable names_;
    std::vector<const ArtefactDefinition*> candidates_;
    std::size_t artefact_room_ = 0;
    HazardEvents events_;
};

}  // namespace townsfolk
