#include "spawner.hpp"

namespace townsfolk {
namespace {

Proposal errand_of(const Actor& actor) {
    return actor.runs[0].tier == Tier::routine ? actor.runs[0] : actor.bookmark;
}

}  // namespace

float bravery_of(PersonIndex person, const RoleRule& role, const StandingSystem& standing) {
    return role.bravery.value_or(person == no_person ? 0.5F : standing.people().confidence(person));
}

Spot spot_beside(const Surface& surface, const Spot& spot, Vec2 facing, Index nth) {
    const Vec2 side = left_of(facing) * (nth % 2 == 0 ? -0.65F : 0.65F);
    for (const Vec2 way :
         {side, facing * (0.6F * static_cast<float>(nth)), facing * (-0.6F * static_cast<float>(nth))}) {
        const auto found = surface.spot_at(to_point(moved(spot.at, way)), spot.floor());
        if (found &&
            (found->region == no_index ||
             surface.open().rim_crossed({to_point(spot.at), to_point(found->at)}, spot.floor()) == nullptr))
            return *found;
    }
    return spot;
}

PersonIndex Spawner::add_row(const std::string& name, const Personality& personality, PersonSort sort,
                             bool is_player) {
    const std::string id = people_.unused_name(name);
    const EntityId identity = sort == PersonSort::visitor ? People::number_in(id) : 0;
    PersonIndex who = standing_.people().find(identity, true);
    if (who != no_person) {
        standing_.bring_back(who);
    } else {
        who = standing_.add_person({identity, id, personality, is_player});
        lives_.edit().census.clear(who);
    }
    people_.add(who, id, sort);
    belongings_.make_room();
    listeners_.notify(&WorldListener::on_person_added, who);
    return who;
}

void Spawner::forget(PersonIndex who) {
    standing_.remove_person(who);
    lives_.remove(who);
    belongings_.forget(who);
}

void Spawner::remove_row(PersonIndex who) {
    forget(who);
    people_.remove(who);
}

void Spawner::reserve_rows(Index visitors) {
    people_.reserve(visitors);
    standing_.reserve(visitors);
    lives_.edit().census.reserve(people_.capacity());
    belongings_.make_room();
}

BodyIndex Spawner::add_person(const PersonDefinition& definition) {
    const PersonIndex person =
        add_row(definition.name, definition.personality, PersonSort::hosts, definition.role == "player");
    if (!definition.full_name.empty() || definition.age || definition.sex != Sex::unset)
        lives_.editor().describe(person, definition.full_name, definition.age, definition.sex,
                                 dice_key_of(people_.name_of(person)));
    return bodies_.add({person, no_person, social_.label(definition.faction), social_.label(definition.state),
                        definition.resistances});
}

void Spawner::add_mind(BodyIndex who, Index role, bool is_passive) {
    needs_.add_person(who, role, bravery_of(bodies_[who].person, needs_.rules().roles[role], standing_),
                      is_passive);
    listeners_.notify(&WorldListener::on_body_reset, who);
    listeners_.notify(&WorldListener::on_body_added, who);
    publisher_.mark_stale(who);
}

void Spawner::set_walking(BodyIndex who, const PersonDefinition& definition, Index role, const Spot& spot,
                          Dice traits) {
    const StreetRole& rule = street_.roles[role];
    const double usual_pace = std::max(0.7, traits.bell(mean_pace, 0.26));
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

BodyIndex Spawner::add_body(CrowdName name, Index role, const Spot& spot, Vec2 facing) {
    const BodyIndex who =
        bodies_.add(name.is_dog ? BodyRecord{no_person, name.who} : BodyRecord{name.who, no_person});
    set_walking(who, {.facing = facing, .pace = lives_.census()[name.who].pace}, role, spot,
                Dice(settings_.seed, Purpose::traits, name.who));
    if (!name.is_dog) belongings_.take_out(who);
    return who;
}

void Spawner::set_role(BodyIndex who, Index role, float pace) {
    needs_.take_role(who, role);
    needs_.minds().set_bravery(who, bravery_of(bodies_[who].person, needs_.rules().roles[role], standing_));
    movement_.navigator().orders().set_kerbs(who, street_.roles[role].kerbs);
    locomotion_.set_pace(who, pace);
    publisher_.refresh(who);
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

void Spawner::leave_company(BodyIndex who) {
    const bool has_followed = locomotion_.leader_of(who) != who;
    pass_leadership(who, errand_of(needs_.actors()[who]));
    needs_.minds().set_in_company(who, false);
    if (has_followed) needs_.actors().set_routine(who, needs_.routine_of(who, false));
}

void Spawner::pass_leadership(BodyIndex who, const Proposal& errand) {
    const BodyIndex heir = locomotion_.pass_leadership(who);
    if (heir == no_body) return;
    const bool goes_on = errand.chain == chains::last_errand || errand.chain == chains::go_in;
    needs_.minds().set_in_company(heir, false);
    needs_.actors().set_post(heir, movement_.site_of(heir));
    needs_.actors().set_routine(heir, needs_.routine_of(heir, false),
                                goes_on ? std::optional(errand) : std::nullopt);
}

void Spawner::remove(BodyIndex who, bool is_gone_for_good) {
    if (is_gone_for_good) listeners_.notify(&WorldListener::on_removing_body, who);
    const Proposal errand = errand_of(needs_.actors()[who]);
    if (const PersonIndex person = bodies_[who].person; person != no_person) {
        is_gone_for_good || !people_.is_of_crowd(person) ? forget(person) : belongings_.put_away(who);
        signals_.flush_standing();
    }
    needs_.remove_person(who);
    movement_.remove(who);
    locomotion_.remove(who);
    bodies_.remove(who, is_gone_for_good);
    players_.remove(who);
    publisher_.mark_stale(who);

    pass_leadership(who, errand);
    listeners_.notify(&WorldListener::on_body_reset, who);
    listeners_.notify(&WorldListener::on_body_removed, who);
}

}  // namespace townsfolk
