#include "crowd_bodies.hpp"

namespace townsfolk {

void CrowdBodies::embody(Outing& outing, const Spot& spot, PlaceIndex door) {
    Dice dice(seed_, Purpose::company, outing.resident, clock_.ticks);
    const Vec2 onward =
        unit(offset(outing.from.at, outing.to.at), to_vec(direction_at(dice.between(0, 360))));
    PersonDefinition definition{.facing = door == no_place ? onward : -places_[door].slots.front().facing,
                                .place = places_.id_of(outing.place)};
    const StreetRole& rule = street_.roles[outing.role];
    BodyIndex leader;
    for (Index member = 0; member < Outing::most_members; ++member) {
        if (outing.members[member] == no_person) continue;
        const bool is_dog = member == Outing::dog;
        const Spot own = leader == no_body ? spot : spot_beside(surface_, spot, definition.facing, member);
        const BodyIndex who = outing.bodies[member] =
            spawner_.add_resident({outing.members[member], is_dog}, definition,
                                  is_dog && rule.leads != no_index ? rule.leads : outing.role, own);
        if (is_announced_)
            events_.add_walk(bodies_.id_of(who),
                             door == no_place ? WalkEvent::Kind::appeared : WalkEvent::Kind::came_out);
        if (leader != no_body) {
            spawner_.join_company(who, leader);
            continue;
        }
        leader = who;
        // Talking slows people down, and evens their paces out.
        if (outing.people() > 1 && !rule.pace)
            locomotion_.set_pace(who, 0.55F + 0.5F * locomotion_.pace_of(who));
        definition.pace = locomotion_.pace_of(who);
        if (!outing.is_going_in || outing.door == no_place) needs_.actors().carry_on(who);
    }
}

void CrowdBodies::disembody(BodyIndex who) {
    events_.add_walk(bodies_.id_of(who), WalkEvent::Kind::vanished);
    spawner_.remove(who, false);
}

void CrowdBodies::send_in(BodyIndex who, Site door) {
    needs_.actors().set_routine(who, needs_.routine_of(who, false),
                                Proposal{.chain = chains::go_in, .goal = door});
}

bool CrowdBodies::is_going_in(BodyIndex who) const {
    const Actor& actor = needs_.actors()[who];
    return actor.runs[0].chain == chains::go_in || actor.bookmark.chain == chains::go_in ||
           needs_.mind(who).is_inside;
}

}  // namespace townsfolk
