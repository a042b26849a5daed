#include "hazard_system.hpp"

#include <utility>

#include "hazard_json.hpp"
#include "json_document.hpp"
#include "limits.hpp"
#include "random.hpp"

namespace townsfolk {
namespace {

/// Frames of a third of a millisecond's multiples add up to a hair less than a whole number.
constexpr double rounding = 1e-6;

/// How many ticks fall due by `limit`. Moves `next` past them.
double take_ticks(double& next, double interval, double limit) {
    if (next > limit + rounding) return 0;
    const double ticks = std::floor((limit + rounding - next) / interval) + 1;
    next += ticks * interval;
    return ticks;
}

bool has_any(std::span<const std::string_view> tags, const std::vector<std::string>& wanted) {
    return std::ranges::find_first_of(tags, wanted) != tags.end();
}

}  // namespace

Status HazardSystem::set_content(const Content& content) {
    std::vector<Error> faults;
    std::vector<ArtefactDefinition> definitions = read_artefacts(content, faults);
    if (!faults.empty()) return faults.front();
    for (const ArtefactDefinition& own : std::span(definitions_).last(registered_)) {
        if (Status is_new = check_new_artefact(own, definitions); !is_new) return is_new;
        definitions.push_back(own);
    }
    definitions_ = std::move(definitions);
    return {};
}

Status HazardSystem::register_artefact(const ArtefactDefinition& definition) {
    if (has_begun_) return Error{.cause = "artefacts must be registered before the first update"};
    if (Status valid = check_new_artefact(definition, definitions_); !valid) return valid;
    definitions_.push_back(definition);
    ++registered_;
    return {};
}

std::size_t HazardSystem::room_for_artefacts(const Zone& zone) {
    return zone.artefact_chance > 0 ? static_cast<std::size_t>(std::min(zone.max_artefacts, 16)) : 0;
}

Status HazardSystem::add_zone(const Zone& zone) {
    if (Status valid = check_zone(zone); !valid) return valid;
    if (std::ranges::find(zones_, zone.id, &Zone::id) != zones_.end())
        return Error{.place = "id", .cause = "\"" + zone.id + "\" is already in use"};
    if (zones_.size() >= most_of_a_kind) return Error{.place = "id", .cause = one_too_many(most_of_a_kind)};
    zones_.push_back(zone);
    timers_.push_back({now_ + zone.damage_interval_ms, now_ + zone.artefact_cycle_ms, ++serial_});
    // So that those which grow in it need no new memory.
    artefact_room_ += room_for_artefacts(zone);
    for (std::vector<Artefact>* list : {&artefacts_, &events_.spawned})
        list->reserve(std::bit_ceil(artefact_room_));
    candidates_.reserve(definitions_.size());
    is_indexed_ = false;
    return {};
}

void HazardSystem::erase_zone(Index zone) {
    artefact_room_ -= std::min(artefact_room_, room_for_artefacts(zones_[zone]));
    zones_.erase(zones_.begin() + zone);
    timers_.erase(timers_.begin() + zone);
    is_indexed_ = false;
}

Status HazardSystem::remove_zone(std::string_view id) {
    const auto zone = std::ranges::find(zones_, id, &Zone::id);
    if (zone == zones_.end()) return Error{.cause = "no zone has the id \"" + std::string(id) + "\""};
    erase_zone(static_cast<Index>(zone - zones_.begin()));
    return {};
}

Status HazardSystem::collect(std::uint64_t instance) {
    const auto artefact = std::ranges::lower_bound(artefacts_, instance, {}, &Artefact::instance);
    if (artefact == artefacts_.end() || artefact->instance != instance)
        return Error{.cause = "no artefact " + std::to_string(instance) + " is lying about"};
    if (const auto zone = std::ranges::find(zones_, artefact->zone, &Zone::id); zone != zones_.end()) {
        Timers& timers = timers_[static_cast<std::size_t>(zone - zones_.begin())];
        if (instance > timers.serial && timers.artefacts > 0) --timers.artefacts;
    }
    collected_.push_back(std::move(*artefact));
    artefacts_.erase(artefact);
    return {};
}

void HazardSystem::index_zones() const {
    if (is_indexed_) return;
    is_indexed_ = true;
    grid_.clear();
    circles_.clear();
    for (const Zone& zone : zones_) {
        grid_.add(count_of(circles_), zone.at, zone.radius);
        circles_.push_back({zone.at, square(zone.radius), zone.layer,
                            !zone.affects.empty() || !zone.spares.empty(), 0, names_[names_.intern(zone.id)],
                            names_[names_.intern(zone.type)]});
    }
    grid_.finish();
}

const Zone* HazardSystem::zone_at(Point point, int layer) const {
    if (!is_in_range(point)) return nullptr;
    index_zones();
    if (!grid_.may_hold(point)) return nullptr;
    Index first = no_index;
    grid_.for_each_at(point, [&](Index zone) {
        if (zone < first && circles_[zone].holds(point, layer)) first = zone;
    });
    return first == no_index ? nullptr : &zones_[first];
}

std::vector<const Zone*> HazardSystem::zones_near(Point centre, double radius, int layer) const {
    std::vector<const Zone*> found;
    if (!is_in_range(centre) || !(radius >= 0)) return found;
    index_zones();
    for (const Index index : grid_.near(centre, radius)) {
        const Zone& zone = zones_[index];
        if (zone.layer == layer && distance(zone.at, centre) <= zone.radius + radius) found.push_back(&zone);
    }
    return found;
}

bool HazardSystem::is_damage_due(double elapsed_ms) const {
    return std::ranges::any_of(
        timers_, [&](const Timers& timers) { return timers.damage <= now_ + elapsed_ms + rounding; });
}

double HazardSystem::exposure(Index index, const HazardEntity& entity) const {
    index_zones();
    return share_taken(index, entity);
}

bool HazardSystem::threatens(const HazardEntity& entity, double metres) const {
    if (zones_.empty() || (entity.id == 0 && callbacks_.filter)) return false;
    index_zones();
    bool is_near = false;
    for (const Point corner : {Point{-1, -1}, Point{1, -1}, Point{-1, 1}, Point{1, 1}}) {
        grid_.for_each_at(entity.at + corner * metres, [&](Index index) {
            const Zone& zone = zones_[index];
            is_near = is_near || (zone.layer == entity.layer && zone.damage_per_second > 0 &&
                                  distance(zone.at, entity.at) <= zone.radius + metres &&
                                  share_taken(index, entity) > 0);
        });
    }
    return is_near;
}

double HazardSystem::share_taken(Index index, const HazardEntity& entity) const {
    const Zone& zone = zones_[index];
    const Circle& circle = circles_[index];
    if (circle.is_choosy &&
        ((!zone.affects.empty() && !has_any(entity.tags, zone.affects)) || has_any(entity.tags, zone.spares)))
        return 0;
    const auto resistance = std::ranges::find(entity.resistances, circle.type, &Resistance::type);
    const double share =
        resistance != entity.resistances.end() && resistance->amount > 0 ? 1 - double{resistance->amount} : 1;
    return share <= 0 || (callbacks_.filter && !callbacks_.filter(zone, entity)) ? 0 : share;
}

const ArtefactDefinition* HazardSystem::select(const Zone& zone, double roll) {
    candidates_.clear();
    double total = 0;
    for (const ArtefactDefinition& definition : definitions_) {
        if (std::ranges::find(definition.zone_types, zone.type) == definition.zone_types.end()) continue;
        candidates_.push_back(&definition);
        total += definition.weight;
    }
    if (callbacks_.selector && !candidates_.empty()) return callbacks_.selector(zone, candidates_, roll);
    double left = roll * total;
    for (const ArtefactDefinition* const candidate : candidates_) {
        left -= candidate->weight;
        if (left < 0) return candidate;
    }
    return nullptr;
}

void HazardSystem::grow_artefacts(Index index) {
    // After a jump of years, a zone that has not filled in this many cycles is not going to.
    constexpr double most_cycles = 1e6;
    const Zone& zone = zones_[index];
    Timers& timers = timers_[index];
    const auto due = static_cast<std::uint64_t>(
        std::min(most_cycles, take_ticks(timers.artefact, zone.artefact_cycle_ms,
                                         std::min(now_, zone.expires_at_ms.value_or(now_)))));
    for (std::uint64_t cycle = 0; cycle < due && timers.artefacts < zone.max_artefacts; ++cycle) {
        Dice dice(seed_, Purpose::artefact, timers.serial, timers.cycles + cycle);
        const ArtefactDefinition* const definition =
            dice.chance(zone.artefact_chance) ? select(zone, dice.fraction()) : nullptr;
        if (definition == nullptr) continue;
        const Point direction = direction_at(dice.between(0, 360));
        artefacts_.push_back({++serial_, definition->id, zone.id,
                              zone.at + direction * (zone.radius * dice.between(0.6, 0.95)), zone.layer});
        events_.spawned.push_back(artefacts_.back());
        ++timers.artefacts;
    }
    timers.cycles += due;
}

void HazardSystem::deal_damage(std::span<const HazardEntity> entities) {
    grid_.for_each_pair(
        entities,
        [&](const HazardEntity& entity, Index zone) { return circles_[zone].holds(entity.at, entity.layer); },
        [&](const HazardEntity& entity, Index zone) {
            const Circle& circle = circles_[zone];
            const double share = entity.is_alive && circle.damage > 0 ? share_taken(zone, entity) : 0;
            if (share > 0)
                events_.damage.push_back({entity.id, circle.id, circle.type, circle.damage * share});
        });
}

void HazardSystem::update(double elapsed_ms, std::span<const HazardEntity> entities) {
    has_begun_ = true;
    now_ += elapsed_ms;
    events_.damage.clear();
    events_.spawned.clear();
    events_.expired.clear();
    events_.collected.clear();
    events_.collected.swap(collected_);
    index_zones();

    bool is_any_due = false;
    for (Index index = 0; index < count_of(zones_); ++index) {
        const Zone& zone = zones_[index];
        const double ticks = take_ticks(timers_[index].damage, zone.damage_interval_ms,
                                        std::min(now_, zone.expires_at_ms.value_or(now_)));
        circles_[index].damage = ticks * zone.damage_per_second * zone.damage_interval_ms / 1000;
        is_any_due = is_any_due || circles_[index].damage > 0;
        grow_artefacts(index);
    }
    if (is_any_due) deal_damage(entities);
    for (Index index = 0, circle = 0; index < count_of(zones_); ++circle) {
        if (zones_[index].expires_at_ms.value_or(now_ + 1) > now_ + rounding) {
            ++index;
            continue;
        }
        events_.expired.push_back(circles_[circle].id);
        erase_zone(index);
    }
}

Status HazardSystem::import_save(std::string_view json) {
    std::vector<Timers> timers = timers_;
    double now = 0;
    Status read = read_document(json, [&](const JsonValue& root) {
        const JsonValue save = alife_state_in(root, "hazards");
        save.required("elapsedMs", now);
        if (const Status valid = check_range("elapsedMs", now, 0, 1e15); !valid) save.fault(valid.error());
        for (Timers& zone : timers) {
            zone.damage += now - now_;
            zone.artefact += now - now_;
        }
        const auto saved = save.find("zones");
        for (const JsonValue& value : saved ? saved->items() : std::vector<JsonValue>{}) {
            std::string id;
            double damage = 0;
            double artefact = 0;
            int count = 0;
            value.required("zoneId", id);
            value.optional("damageTimer", damage);
            value.optional("artefactTimer", artefact);
            value.optional("artefactCount", count);
            for (const Status& valid :
                 {check_range("damageTimer", damage, 0, 1e9), check_range("artefactTimer", artefact, 0, 1e12),
                  check_range("artefactCount", count, 0, 100'000)}) {
                if (!valid) value.fault(valid.error());
            }
            const auto zone = std::ranges::find(zones_, id, &Zone::id);
            if (zone == zones_.end()) continue;
            Timers& own = timers[static_cast<std::size_t>(zone - zones_.begin())];
            own = {now - damage + zone->damage_interval_ms, now - artefact + zone->artefact_cycle_ms,
                   own.serial, own.cycles, count};
        }
    });
    if (!read) return read;
    now_ = now;
    timers_ = std::move(timers);
    artefacts_.clear();
    for (Index zone = 0; zone < count_of(zones_); ++zone) {
        for (int count = 0; count < timers_[zone].artefacts; ++count)
            artefacts_.push_back({++serial_, {}, zones_[zone].id, zones_[zone].at, zones_[zone].layer});
    }
    return {};
}

}  // namespace townsfolk
