#include "state.hpp"
#include "text.hpp"

// People coming into the world and going out of it, one by one or for the crowd.

namespace townsfolk {

void WorldState::give_character(Index who, const PersonDefinition& definition, Index number) {
    characters.resize(movement.motions().size());
    characters[who] = {social.label(definition.faction),
                       social.label(definition.state),
                       {},
                       definition.resistances,
                       give_self(who, definition, number)};
}

PersonId WorldState::add_walking(const PersonDefinition& definition, Index role, const Spot& spot,
                                 Index resident) {
    const PersonId id = resident == 0 ? people.add(definition.name) : people.add_resident(resident);
    // A resident is the same person each time that it has a body.
    Dice dice(seed, Purpose::traits, resident == 0 ? id.index : resident,
              resident == 0 ? (std::uint64_t{1} << 32U) + id.generation : 0);
    const StreetRole& rule = street.roles[role];
    const double usual_pace = std::max(0.7, dice.bell(1.34, 0.26));
    const float pace = definition.pace.value_or(
        static_cast<float>(rule.pace ? dice.between(rule.pace->low, rule.pace->high) : usual_pace));
    movement.add(id.index, spot, unit(definition.facing), pace);
    movement.navigator().orders().set_kerbs(id.index, rule.kerbs);
    movement.set_moved_by(id.index, definition.moved_by.value_or(usual_mover));
    legs.add(id.index, pace);
    give_character(id.index, definition, resident);
    needs.add_person(id.index, role, bravery_of(id.index, role), false);
    wariness.refresh(id.index);
    needs.set_urgencies(id.index, definition.needs);
    if (definition.place != PlaceId{}) needs.actors().set_place(id.index, definition.place.index);
    bodies_are_stale = true;
    return id;
}

PersonId WorldState::add_passive(const PersonDefinition& definition, Index role) {
    const PersonId id = people.add(definition.name);
    movement.add_placed(id.index, {definition.at, definition.layer, definition.height}, definition.facing);
    legs.add(id.index, 0);
    give_character(id.index, definition, 0);
    needs.add_person(id.index, role, bravery_of(id.index, role), true);
    refresh_shown(id.index);
    bodies_are_stale = true;
    return id;
}

/// The first of some places round a spot that is ground and has room.
Spot WorldState::spot_beside(const Spot& spot, Vec2 facing, Index nth) const {
    const Vec2 side = left_of(facing) * (nth % 2 == 0 ? -0.65F : 0.65F);
    for (const Vec2 way :
         {side, facing * (0.6F * static_cast<float>(nth)), facing * (-0.6F * static_cast<float>(nth))}) {
        auto found = ground.surface.spot_at(to_point(moved(spot.at, way)), spot.layer);
        if (!found) continue;
        found->height = spot.height;
        return *found;
    }
    return spot;
}

void WorldState::join_company(Index who, Index leader) {
    legs.join(who, leader, street.roles[needs.mind(leader).role].leads == needs.mind(who).role);
    needs.minds().set_in_company(who, true);
    needs.actors().set_routine(who, chains::follow);
}

void WorldState::remove(Index who, bool is_gone_for_good) {
    const Actor& actor = needs.actors()[who];
    const Proposal errand = actor.runs[0].tier == Tier::routine ? actor.runs[0] : actor.bookmark;
    take_self(who, is_gone_for_good);
    needs.remove_person(who);
    movement.remove(who);
    people.remove(who);
    characters[who] = {};
    std::erase_if(players, [&](const Player& player) { return player.who == who; });
    bodies_are_stale = true;

    const Index heir = legs.pass_leadership(who);
    if (heir != no_index) {
        const bool goes_on = errand.chain == chains::last_errand || errand.chain == chains::go_in;
        needs.minds().set_in_company(heir, false);
        needs.actors().set_routine(heir, needs.routine_of(heir, false),
                                   goes_on ? std::optional(errand) : std::nullopt);
    }
    crowd.forget_body(who, is_gone_for_good);
}

void WorldState::embody(Outing& outing, const Spot& spot, Index door) {
    Dice dice(seed, Purpose::company, outing.resident, clock.ticks);
    const Vec2 onward =
        unit(offset(outing.from.at, outing.to.at), to_vec(direction_at(dice.between(0, 360))));
    PersonDefinition definition{.facing =
                                    door == no_index ? onward : -ground.places[door].slots.front().facing};
    if (outing.place != no_index && has_place(outing.place))
        definition.place = ground.places[outing.place].handle;
    Index leader = no_index;
    for (Index member = 0; member < Outing::most_members; ++member) {
        const Index role = member == Outing::dog ? street.roles[outing.role].leads : outing.role;
        if (outing.members[member] == no_index) continue;
        const Spot own = leader == no_index ? spot : spot_beside(spot, definition.facing, member);
        const Index who = outing.bodies[member] =
            add_walking(definition, role == no_index ? outing.role : role, own,
                        crowd.number_of(outing, member))
                .index;
        if (has_begun) tell(who, door == no_index ? WalkEvent::Kind::appeared : WalkEvent::Kind::came_out);
        if (leader != no_index) {
            join_company(who, leader);
            continue;
        }
        leader = who;
        // Talking slows people down, and evens their paces out.
        if (outing.people() > 1 && !street.roles[outing.role].pace)
            legs.set_pace(who, 0.55F + 0.5F * legs.pace_of(who));
        definition.pace = legs.pace_of(who);
        if (!outing.is_going_in || outing.door == no_index) needs.actors().carry_on(who);
    }
}

void WorldState::disembody(Index who) {
    tell(who, WalkEvent::Kind::vanished);
    remove(who, false);
}

void WorldState::send_in(Index who, Site door) {
    needs.actors().set_routine(who, needs.routine_of(who, false),
                               Proposal{.chain = chains::go_in, .goal = door});
}

bool WorldState::is_going_in(Index who) const {
    const Actor& actor = needs.actors()[who];
    return actor.runs[0].chain == chains::go_in || actor.bookmark.chain == chains::go_in ||
           needs.mind(who).is_inside;
}

bool WorldState::is_engaged(Index who) const {
    return needs.actors()[who].runs[0].tier >= Tier::duty;
}

std::span<const Watcher> WorldState::watchers() {
    watching.clear();
    for (const Player& player : players)
        watching.push_back({Site::of(player.reported), player.facing, player.view});
    return watching;
}

void WorldState::fill_crowd() {
    crowd.fill(clock.town_time(), watchers());
    onlookers.distrust_grid();
    perform();
    // The town is already on its way, and the host's next orders have no queue to wait in.
    movement.navigator().search_all_routes();
}

void WorldState::reserve(Index capacity) {
    people.reserve(capacity);
    movement.reserve(capacity);
    legs.reserve(capacity);
    needs.reserve(capacity);
    shown.reserve(capacity);
    characters.reserve(capacity);
    talkers.reserve(capacity);
    is_sociable.reserve(capacity);
    is_listed.reserve(capacity);
    bodies.reserve(capacity);
    shocks.reserve(capacity);
    journal.reserve_walks(capacity);
}

}  // namespace townsfolk
