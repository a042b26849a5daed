#include "locks.hpp"
#include "text.hpp"

namespace townsfolk {

Locks::Locks(const Clock& clock, Walkable& walkable, const Places& places, const KeyHolders& holders)
    : clock_(clock),
      walkable_(walkable),
      places_(places),
      holders_(holders),
      of_way_(walkable.ground.gates.size() + walkable.ground.links.size()) {
    walkable.obstacles.set_keys(*this);
    for (const Gate& gate : walkable.ground.gates) {
        if (gate.locked) put({.record = {.id = gate.id, .keys = {}}, .is_hosts = false});
    }
}

Index Locks::way_named(std::string_view id) const {
    const auto place_in_list = [&](const auto& ways) {
        const auto found =
            std::ranges::lower_bound(ways, id, {}, [](const auto& way) { return std::string_view(way.id); });
        return found != ways.end() && found->id == id ? static_cast<Index>(found - ways.begin()) : no_index;
    };
    const Index link = place_in_list(walkable_.ground.links);
    return link == no_index ? place_in_list(walkable_.ground.gates) : count_of(walkable_.ground.gates) + link;
}

const Locks::Lock* Locks::find(std::string_view id) const {
    const auto found = by_id_.find(id);
    return found == by_id_.end() ? nullptr : &found->second;
}

void Locks::put(Lock lock) {
    has_hours_ = has_hours_ || !lock.record.keys.open_hours.empty();
    const std::string id = lock.record.id;
    show_on_ground(by_id_[id] = std::move(lock));
}

void Locks::show_on_ground(const Lock& lock) {
    const Index way = way_named(lock.record.id);
    if (way == no_index) return;
    of_way_[way] = &lock;
    const Index gates = count_of(walkable_.ground.gates);
    if (way < gates) return walkable_.obstacles.set_gate(way, stops(&lock, {}));
    const auto shut = std::ranges::count_if(std::span(of_way_).subspan(gates),
                                            [&](const Lock* link) { return stops(link, {}); });
    walkable_.obstacles.set_locked_links(static_cast<Index>(shut));
    walkable_.obstacles.note_change();
}

Status Locks::set(const std::string& id, const std::optional<LockDefinition>& definition) {
    const bool is_way = way_named(id) != no_index;
    if (!is_way && places_.find(id) == PlaceId{}) {
        std::vector<std::string_view> ids;
        for (const Gate& gate : walkable_.ground.gates) ids.emplace_back(gate.id);
        for (const OffMeshLink& link : walkable_.ground.links) ids.emplace_back(link.id);
        for (const PlaceInfo& place : places_.all()) ids.emplace_back(place.id);
        return Error{.place = "id", .cause = unknown_name("gate, link or place", id, ids)};
    }
    const LockDefinition keys = definition.value_or(LockDefinition{});
    if (Status valid = holders_.check(keys); !valid) return valid;
    const std::optional<OpeningHours> hours = OpeningHours::parse(keys.open_hours);
    if (!hours) return Error{.place = "openHours", .cause = OpeningHours::unreadable(keys.open_hours)};
    if (definition || is_way) {
        put({{id, definition.has_value(), keys,
              !keys.open_hours.empty() && hours->is_open(clock_.town_time())},
             *hours});
    } else {
        forget(id);
    }
    return {};
}

void Locks::forget(const std::string& place) {
    if (way_named(place) == no_index) by_id_.erase(place);
}

void Locks::follow_hours(const std::function<void(const std::string&)>& shut) {
    if (!has_hours_) return;
    for (auto& [id, lock] : by_id_) {
        SavedStreet::Lock& record = lock.record;
        if (record.keys.open_hours.empty() || record.is_open_now == lock.hours.is_open(clock_.town_time()))
            continue;
        record.is_open_now = !record.is_open_now;
        show_on_ground(lock);
        if (!record.is_open_now) shut(id);
    }
}

bool Locks::is_shut(PlaceIndex place, Passer who) const {
    const PlaceInfo* const info = empty() ? nullptr : places_.at(place);
    return info != nullptr && (stops(find(info->id), who) || stops(find(info->in), who));
}

void Locks::save(SavedStreet& saved) const {
    for (const auto& [id, lock] : by_id_) {
        if (lock.is_hosts) saved.locks.push_back(lock.record);
    }
}

bool Locks::load(const SavedStreet& saved) {
    return std::ranges::all_of(saved.locks, [&](const SavedStreet::Lock& record) {
        const std::optional<OpeningHours> hours = OpeningHours::parse(record.keys.open_hours);
        if (hours && !record.id.empty()) put({record, *hours});
        return hours && !record.id.empty();
    });
}

std::vector<std::string> Locks::drop_strays() {
    std::vector<std::string> lost;
    std::erase_if(by_id_, [&](const auto& entry) {
        const bool is_gone = way_named(entry.first) == no_index && places_.find(entry.first) == PlaceId{};
        if (is_gone && entry.second.record.is_locked) lost.push_back(entry.first);
        return is_gone;
    });
    return lost;
}

}  // namespace townsfolk
