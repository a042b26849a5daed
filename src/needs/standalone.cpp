#include "standalone.hpp"

#include "checks.hpp"

namespace townsfolk {

std::optional<Site> Needs::State::somewhere(BodyIndex who, Range metres, Dice& dice) const {
    const Point direction = direction_at(dice.between(0, 360));
    const Point point = to_point(sites[who].at) + direction * dice.between(metres.low, metres.high);
    return is_in_range(point) ? std::optional(Site{to_fixed(point), sites[who].layer}) : std::nullopt;
}

Status Needs::State::check_new(EntityId id, Location location) const {
    if (id == 0) return Error{.place = "id", .cause = "is 0, which names nothing"};
    if (by_id.contains(id)) return Error{.place = "id", .cause = std::to_string(id) + " is already in use"};
    return check_location("at", location);
}

Result<Target> Needs::State::find(EntityId id) const {
    const auto found = by_id.find(id);
    if (found == by_id.end())
        return Error{.place = "id", .cause = "nothing has the id " + std::to_string(id)};
    return found->second;
}

Result<BodyIndex> Needs::State::find_person(EntityId id) const {
    const Result<Target> found = find(id);
    if (!found) return found.error();
    if (found->person == no_body)
        return Error{.place = "id", .cause = std::to_string(id) + " is an object, and not a person"};
    return found->person;
}

Status Needs::State::edit(EntityId whose, const Edit& edit) {
    const Result<Target> found = find(whose);
    Status edited = found ? system.edit(*found, edit) : found.error();
    listen();
    return edited;
}

EntityId Needs::State::id_of(Target target) const {
    if (target.person != no_body) return people[target.person];
    return target.place < objects.size() ? objects[target.place] : 0;
}

void Needs::State::listen() {
    while (const auto signal = system.next_signal()) {
        const bool is_item = signal->kind == SignalKind::item_gained || signal->kind == SignalKind::item_lost;
        if (signal->activity == Name{} && !is_item) continue;
        const Name name = is_item                           ? system.rules().items[signal->number].name
                          : signal->kind == SignalKind::say ? static_cast<Name>(signal->number)
                          : signal->step != nullptr && signal->step->act != Act::wait ? signal->step->name
                                                                                      : Name{};
        pending.push_back({.kind = signal->kind,
                           .who = people[signal->who],
                           .with = is_item ? 0 : id_of(signal->target),
                           .activity = is_item ? Name{} : signal->activity,
                           .name = name,
                           .uses_legs = signal->track == 0 && !is_item,
                           .at = signal->site.location(),
                           .facing = signal->facing,
                           .seconds = signal->duration == never ? 0 : to_seconds(signal->duration),
                           .speed = signal->speed,
                           .ticket = signal->ticket,
                           .reason = signal->ending});
    }
}

}  // namespace townsfolk
