#include "state.hpp"

// The hazards system, fed from the world.

namespace townsfolk {

HazardEntity WorldState::hazard_entity(Index who, std::array<std::string_view, 2>& tags) const {
    const SocialPerson person = social_person(who);
    tags = {social.content().labels().text_of(person.role),
            social.content().labels().text_of(person.faction)};
    return {person.id, person.at, person.layer, person.is_alive, characters[who].resistances, tags};
}

void WorldState::endanger(Millis elapsed) {
    endangered.clear();
    if (hazards.is_damage_due(static_cast<double>(elapsed))) {
        danger_tags.resize(movement.motions().size());
        for (Index who = 0; who < count_of(movement.motions()); ++who) {
            const Motion& motion = movement.motions()[who];
            if (motion.moved == Moved::absent ||
                hazards.zone_at(to_point(motion.position), motion.layer) == nullptr)
                continue;
            endangered.push_back(hazard_entity(who, danger_tags[who]));
        }
    }
    hazards.update(static_cast<double>(elapsed), endangered);

    const HazardEvents& news = hazards.events();
    Events& events = journal.pending();
    for (const HazardDamage& damage : news.damage) {
        const PersonId who = person_of(damage.who);
        events.damage.push_back(
            {journal.next(clock.elapsed(), who), damage.zone, damage.type, damage.damage});
        needs.reactions().frighten(who.index, 0.5F);
        wariness.hurt(who.index);
    }
    for (const Artefact& artefact : news.collected)
        events.artefacts.push_back({journal.next(clock.elapsed(), {}), artefact, true});
    for (const Artefact& artefact : news.spawned)
        events.artefacts.push_back({journal.next(clock.elapsed(), {}), artefact, false});
    for (const std::string_view zone : news.expired)
        events.expired_zones.push_back({journal.next(clock.elapsed(), {}), zone});
    wariness.tick();
}

Status WorldState::run(const Zone& zone) {
    return hazards.add_zone(zone);
}

Status WorldState::run(const RemoveZone& command) {
    return hazards.remove_zone(command.id);
}

Status WorldState::run(const CollectArtefact& command) {
    return hazards.collect(command.instance);
}

Status WorldState::run(const SetResistance& command) {
    if (!people.holds(command.who)) return stale_handle();
    if (Status valid = check_range("resistances." + command.resistance.type, command.resistance.amount, 0, 1);
        !valid)
        return valid;
    std::vector<Resistance>& own = characters[command.who.index].resistances;
    std::erase_if(own, [&](const Resistance& old) { return old.type == command.resistance.type; });
    own.push_back(command.resistance);
    return {};
}

}  // namespace townsfolk
