#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "townsfolk/content.hpp"
#include "townsfolk/entity.hpp"
#include "townsfolk/vector.hpp"

namespace townsfolk {

/// A circle of dangerous ground. Its edge counts as inside.
struct Zone {
    /// Its id: unique, and not empty.
    std::string id{};
    /// The type of damage: any name, such as `fire`, `radiation`, `chemical` or `psi`.
    std::string type{};
    /// Its centre, in metres.
    Point at{};
    /// Its radius, from 0 to 1,000,000 m.
    double radius = 0;
    /// The damage that it does in a second, from 0 to 1e12, in your own units of health.
    double damage_per_second = 0;
    /// Milliseconds from one dose of damage to the next, from 1 to 1e15. Default: 500.
    double damage_interval_ms = 500;
    /// The chance, from 0 to 1, that it grows an artefact in each cycle, while it has fewer than
    /// `max_artefacts`.
    double artefact_chance = 0;
    /// Milliseconds from one chance of an artefact to the next, from 1 to 1e15. Default: 60,000.
    double artefact_cycle_ms = 60'000;
    /// How many artefacts may lie in it at once, from 0 to 100,000.
    int max_artefacts = 0;
    /// When it ends, from 0 to 1e15 milliseconds of the system's own elapsed time. Never, if absent.
    std::optional<double> expires_at_ms{};
    /// If there are any, it affects only those with one of these tags. In a world, a person's tags are its
    /// role and its faction.
    std::vector<std::string> affects{};
    /// It never affects those with one of these tags.
    std::vector<std::string> spares{};
    /// The storey or bridge deck that it is on, from -8 to 15. The street is 0.
    int layer = 0;

    friend bool operator==(const Zone&, const Zone&) = default;
};

/// A kind of artefact.
struct ArtefactDefinition {
    /// Its id: unique, and not empty.
    std::string id{};
    /// The types of zone that it grows in.
    std::vector<std::string> zone_types{};
    /// How often it grows, against the other kinds of a zone's type, from 0 to 1e12. Default: 1.
    double weight = 1;
    /// Data of the host's own, as JSON; may be empty.
    std::string custom{};
};

/// An artefact that lies in a zone.
struct Artefact {
    /// Its number, for `collect_artefact`. It is never used again.
    std::uint64_t instance = 0;
    /// The id of its `ArtefactDefinition`. Empty for one that an imported save only counted.
    std::string definition{};
    /// The id of the zone that grew it.
    std::string zone{};
    /// Where it lies, in metres.
    Point at{};
    /// The storey or bridge deck that it is on, from -8 to 15. The street is 0.
    int layer = 0;
};

/// How far someone is proof against one type of hazard.
struct Resistance {
    /// The type of zone, such as `fire`.
    std::string type{};
    /// The share of the damage that it is spared, from 0 to 1.
    float amount = 0;
};

/// Someone or something that hazards can damage.
struct HazardEntity {
    /// Your own number for it, which comes back in `HazardDamage::who`.
    EntityId id = 0;
    /// Where it is, in metres.
    Point at{};
    /// The storey or bridge deck that it is on, from -8 to 15. The street is 0.
    int layer = 0;
    /// Whether it lives. The dead take no damage. Default: true.
    bool is_alive = true;
    /// For each type of hazard, the share of the damage that it is spared. None by default.
    std::span<const Resistance> resistances{};
    /// Its tags, for a zone's `affects` and `spares`.
    std::span<const std::string_view> tags{};
};

/// What one zone did to one entity in an update.
struct HazardDamage {
    /// The entity that took it.
    EntityId who = 0;
    /// The zone's id.
    std::string_view zone;
    /// The zone's type, such as `fire`.
    std::string_view type;
    /// The sum of the zone's doses in this update, after resistance, in your own units of health.
    double damage = 0;
};

/// What happened in an update. The host may add and remove zones while it goes through them.
struct HazardEvents {
    /// One for each entity and each zone that damaged it.
    std::vector<HazardDamage> damage;
    /// The artefacts that have grown.
    std::vector<Artefact> spawned;
    /// The artefacts that were collected since the update before.
    std::vector<Artefact> collected;
    /// The ids of the zones whose time has run out.
    std::vector<std::string_view> expired;
};

/// Questions that the host may answer. To keep a run repeatable, answer from the arguments alone.
struct HazardCallbacks {
    /// Whether a zone affects an entity that is in it. If absent, only `affects` and `spares` decide.
    std::function<bool(const Zone&, const HazardEntity&)> filter{};
    /// Picks among the definitions for the zone's type, given a roll from 0 up to 1. Null spawns nothing. If
    /// absent, they are picked by weight.
    std::function<const ArtefactDefinition*(const Zone&, std::span<const ArtefactDefinition* const>,
                                            double roll)>
        selector{};
};

/// What a system of hazards is made with.
struct HazardsDefinition {
    /// The content, whose `artefacts` are registered. The built-in content by default.
    Content content{};
    /// The seed of all its dice; any number. Default: 1.
    std::uint64_t seed = 1;
    /// The host's own rules for damage and artefacts. None by default.
    HazardCallbacks callbacks{};
};

/// Reads a JSON list of zones, or an object with one under `zones`. Lengths are divided by `units_per_metre`,
/// from 1e-6 to 1e6.
Result<std::vector<Zone>> parse_zones(std::string_view json, double units_per_metre = 1);

class HazardSystem;

/// Hazards without a world.
class Hazards {
public:
    /// Makes a system of hazards, with no zones. Fails for faulty content.
    static Result<Hazards> create(const HazardsDefinition& definition = {});

    Hazards(Hazards&&) noexcept;
    Hazards& operator=(Hazards&&) noexcept;
    Hazards(const Hazards&) = delete;
    Hazards& operator=(const Hazards&) = delete;
    ~Hazards();

    /// Adds a kind of artefact. Fails for an id that is taken, and after the first update.
    Status register_artefact(const ArtefactDefinition& definition);
    /// Adds a circle of dangerous ground. There can be 20,000.
    Status add_zone(const Zone& zone);
    /// Removes the zone that has an id, with no event. Its artefacts stay where they lie.
    Status remove_zone(std::string_view id);

    /// Lets `elapsed_ms` milliseconds pass, from 0 to a year's, with `entities` standing where they are said
    /// to.
    Status update(double elapsed_ms, std::span<const HazardEntity> entities);
    /// What happened in the last update, and through calls before it.
    [[nodiscard]] const HazardEvents& events() const;
    /// Takes an artefact away, which frees its place in the zone. Fails for one that is not lying there.
    Status collect_artefact(std::uint64_t instance);

    /// Every zone, in the order added. Views of zones and pointers to them last until zones change.
    [[nodiscard]] std::span<const Zone> zones() const;
    /// The artefacts that lie about, the oldest first.
    [[nodiscard]] std::span<const Artefact> artefacts() const;
    /// The kind of artefact that has an id, or null.
    [[nodiscard]] const ArtefactDefinition* definition_of(std::string_view id) const;
    /// The first zone of a layer that holds the point, or null.
    [[nodiscard]] const Zone* zone_at(Point point, int layer = 0) const;
    /// The zones of a layer that come within `radius` metres of `centre`.
    [[nodiscard]] std::vector<const Zone*> zones_near(Point centre, double radius, int layer = 0) const;

    /// Puts other content's artefacts in force, or if it is faulty changes nothing. Registered ones stay.
    Status reload(const Content& content);
    /// The whole state of the system as bytes, for `load`.
    [[nodiscard]] std::vector<std::uint8_t> save() const;
    /// Becomes the system that was saved, with this one's kinds of artefact and callbacks. If it fails,
    /// nothing changes.
    Status load(std::span<const std::uint8_t> bytes);
    /// Applies a save of `@alife-sdk/hazards` to the zones that have been added.
    Status import_save(std::string_view json);

private:
    explicit Hazards(std::unique_ptr<HazardSystem> system);

    std::unique_ptr<HazardSystem> system_;
};

}  // namespace townsfolk
