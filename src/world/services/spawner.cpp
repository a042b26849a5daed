#include "spawner.hpp"

namespace townsfolk {

float bravery_of(PersonIndex person, const RoleRule& role, const StandingSystem& standing) {
    return role.bravery.value_or(person == no_person ? 0.5F : standing.people().confidence(person));
}

Spot spot_beside(const Surface& surface, const Spot& spot, Vec2 facing, Index nth) {
    const Vec2 side = left_of(facing) * (nth % 2 == 0 ? -0.65F : 0.65F);
    for (const Vec2 way :
         {side, facing * (0.6F * static_cast<float>(nth)), facing * (-0.6F * static_cast<float>(nth))}) {
        auto found = surface.spot_at(to_point(moved(spot.at, way)), spot.layer);
        if (!found) continue;
        found->height = spot.height;
        return *found;
    }
    return spot;
}

BodyIndex Spawner::add_person(const PersonDefinition& definition) {
    const std::string name = people_.unused_name(definition.name);
    const PersonIndex person =
        standing_.add_person({0, name, definition.personality, definition.role == "player"});
    people_.add(person, name);
    listeners_.notify(&WorldListener::on_person_added, person);
    return bodies_.add({person, no_person, social_.label(definition.faction), social_.label(definition.state),
                        definition.resistances});
}

void Spawner::add_mind(BodyIndex who, Index role, bool is_passive) {
    needs_.add_person(who, role, bravery_of(bodies_[who].person, needs_.rules().roles[role], standing_),
                      is_passive);
    listeners_.notify(&WorldListener::on_body_reset, who);
    listeners_.notify(&WorldListener::on_body_added, who);
    publisher_.mark_stale();
}

void Spawner::set_walking(BodyIndex who, const PersonDefinition& definition, Index role, const Spot& spot,
                          Dice traits) {
    const StreetRole& rule = street_.roles[role];
    const double usual_pace = std::max(0.7, traits.bell(1.34, 0.26));
    const float pace = definition.pace.value_or(
        static_cast<float>(rule.pace ? traits.between(rule.pace->low, rule.pace->high) : usual_pace));
    movement_.add(who, spot, unit(definition.facing), pace);
    movement_.navigator().orders().set_kerbs(who, rule.kerbs);
    movement_.set_moved_by(who, definition.moved_by.value_or(settings_.moved_by));
    locomotion_.add(who, pace);
    add_mind(who, role, false);
    needs_.set_urgencies(who, definition.needs);
    needs_.actors().set_place(who, place_in(definition.place));
}

BodyIndex Spawner::add_walker(const PersonDefinition& definition, Index role, const Spot& spot) {
    const BodyIndex who = add_person(definition);
    const std::uint64_t generation = bodies_.id_of(who).generation;
    set_walking(who, definition, role, spot,
                Dice(settings_.seed, Purpose::traits, who, (std::uint64_t{1} << 32U) + generation));
    return who;
}

BodyIndex Spawner::add_resident(CrowdName name, const PersonDefinition& definition, Index role,
                                const Spot& spot) {
    const BodyIndex who = bodies_.add(name.is_dog ? BodyRecord{no_person, name.resident}
                                                  : BodyRecord{name.resident, no_person});
    // It is the same person each time that it has a body.
    set_walking(who, definition, role, spot, Dice(settings_.seed, Purpose::traits, people_.number_of(name)));
    return who;
}

BodyIndex Spawner::add_passive(const PersonDefinition& definition, Index role) {
    const BodyIndex who = add_person(definition);
    movement_.add_placed(who, {definition.at, definition.layer, definition.height}, definition.facing);
    locomotion_.add(who, 0);
    add_mind(who, role, true);
    publisher_.refresh(who);
    return who;
}

void Spawner::join_company(BodyIndex who, BodyIndex leader) {
    locomotion_.join(who, leader, street_role(street_, needs_, leader).leads == needs_.mind(who).role);
    needs_.minds().set_in_company(who, true);
    needs_.actors().set_routine(who, chains::follow);
}

void Spawner::remove(BodyIndex who, bool is_gone_for_good) {
    const Actor& actor = needs_.actors()[who];
    const Proposal errand = actor.runs[0].tier == Tier::routine ? actor.runs[0] : actor.bookmark;
    if (const PersonIndex person = bodies_[who].person; person != no_person) {
        if (is_gone_for_good || !people_.is_resident(person)) standing_.remove_person(person);
        signals_.flush_standing();
    }
    needs_.remove_person(who);
    movement_.remove(who);
    bodies_.remove(who, is_gone_for_good);
    players_.remove(who);
    publisher_.mark_stale();

    if (const BodyIndex heir = locomotion_.pass_leadership(who); heir != no_body) {
        const bool goes_on = errand.chain == chains::last_errand || errand.chain == chains::go_in;
        needs_.minds().set_in_company(heir, false);
        needs_.actors().set_routine(heir, needs_.routine_of(heir, false),
                                    goes_on ? std::optional(errand) : std::nullopt);
    }
    listeners_.notify(&WorldListener::on_body_reset, who);
    listeners_.notify(&WorldListener::on_body_removed, who);
}

}  // namespace townsfolk
