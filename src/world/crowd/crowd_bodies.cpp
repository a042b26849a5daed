#include "crowd_bodies.hpp"

namespace townsfolk {

void CrowdBodies::apply_content() {
    trip_ = needs_.add_routine(R"([{"do":"go_to","to":"safety"},"wait"])");
    linger_ = needs_.add_routine(
        R"([{"do":"go_to","to":"heading","distance":[1.5,3],"radius":2,"speed":0.8,"as":"linger"},)"
        R"("face",{"do":"wait","for":[20,70],"as":"linger"}])");
    const auto will_do = [&](Index role) {
        return needs_.rules().roles[role].exists && !needs_.rules().roles[role].has_place &&
               !street_.roles[role].is_fixed && street_.roles[role].speaks &&
               needs_.vocabulary().roles[role] != "player";
    };
    plain_role_ = needs_.vocabulary().roles.find("civilian").value_or(no_index);
    for (Index role = 0; role < count_of(street_.roles) && (plain_role_ == no_index || !will_do(plain_role_));
         ++role)
        plain_role_ = role;
}

Index CrowdBodies::role_or_plain(std::string_view name) const {
    const auto role = name.empty() ? std::nullopt : needs_.vocabulary().roles.find(name);
    return role && needs_.rules().roles[*role].exists && !street_.roles[*role].is_fixed && name != "player"
               ? *role
               : plain_role_;
}

void CrowdBodies::set_stay(Goal& goal, std::string_view role, const Doing* doing) const {
    const Vocabulary& names = needs_.vocabulary();
    goal.then = OutingEnd::stay;
    goal.role = role_or_plain(role);
    const bool has_doing = doing != nullptr && doing->is_given();
    if (!has_doing && !role.empty() && names.roles[goal.role] == role) return;
    const auto steps = has_doing ? names.chains.find(doing->steps) : std::nullopt;
    goal.routine = steps && needs_.rules().chains[*steps].fingerprint != 0 ? *steps : linger_;
    if (has_doing && !doing->need.empty()) goal.need = names.needs.find(doing->need).value_or(no_index);
    goal.uses_place = !has_doing;
}

void CrowdBodies::embody(Outing& outing, const Spot& spot, PlaceIndex door) {
    Dice dice(seed_, Purpose::company, outing.people[0], clock_.ticks);
    const Vec2 onward =
        unit(offset(spot.at, outing.goal.site.at), to_vec(direction_at(dice.between(0, 360))));
    const Vec2 facing =
        door == no_place || places_[door].slots.empty() ? onward : -places_[door].slots.front().facing;
    Index placed = outing.has_bodies ? 1 : 0;
    const auto add = [&](CrowdName name, Index role) {
        const BodyIndex who = spawner_.add_body(
            name, role, placed == 0 ? spot : spot_beside(surface_, spot, facing, placed), facing);
        ++placed;
        if (is_announced_)
            events_.add_walk(bodies_.id_of(who),
                             door == no_place ? WalkEvent::Kind::appeared : WalkEvent::Kind::came_out,
                             places_.id_of(door));
        return who;
    };
    for (Index member = 0; member < outing.count; ++member) {
        if (outing.bodies[member] == no_body)
            outing.bodies[member] = add({outing.people[member]}, outing.role_now());
    }
    if (outing.dog_of != no_person && outing.dog == no_body) {
        const Index led = street_.roles[outing.role].leads;
        outing.dog = add({outing.dog_of, true}, led == no_index ? role_or_plain("dog") : led);
    }
    outing.has_bodies = true;
}

void CrowdBodies::disembody(BodyIndex who, WalkEvent::Kind kind, PlaceIndex door) {
    announce(who, kind, door);
    spawner_.remove(who, false);
}

void CrowdBodies::part_from_company(BodyIndex who) {
    for (const BodyIndex alone : {who, locomotion_.pass_leadership(who)}) {
        if (alone == no_body) continue;
        needs_.minds().set_in_company(alone, false);
        needs_.actors().set_routine(alone, needs_.routine_of(alone, false));
    }
}

void CrowdBodies::regroup(const Outing& outing) {
    const BodyIndex leader = outing.leader();
    if (locomotion_.leader_of(leader) != leader) part_from_company(leader);
    const auto join = [&](BodyIndex who) {
        if (who == no_body || who == leader || locomotion_.leader_of(who) == leader || is_dead(who) ||
            is_dead(leader))
            return;
        if (locomotion_.has_company(who)) part_from_company(who);
        spawner_.join_company(who, leader);
    };
    std::ranges::for_each(outing.bodies, join);
    join(outing.dog);
}

float CrowdBodies::pace_of(const Outing& outing) const {
    const std::optional<Range>& of_role = street_.roles[outing.role_now()].pace;
    if (!outing.is_staying && outing.goal.pace > 0) return outing.goal.pace;
    if (of_role)
        return static_cast<float>(
            Dice(seed_, Purpose::traits, outing.people[0], 1).between(of_role->low, of_role->high));
    const float own = census_[outing.people[0]].pace;
    // Talking slows people down, and evens their paces out.
    return outing.count > 1 ? 0.55F + 0.5F * own : own;
}

void CrowdBodies::give_orders(const Outing& outing) {
    if (outing.count == 0) return;
    const float pace = pace_of(outing);
    for (const BodyIndex who : std::span(outing.bodies).first(outing.count))
        spawner_.set_role(who, outing.role_now(), pace);
    if (outing.dog != no_body) locomotion_.set_pace(outing.dog, pace);
    regroup(outing);

    Actors& actors = needs_.actors();
    const BodyIndex leader = outing.leader();
    const Goal& goal = outing.goal;
    const bool has_routine = goal.routine != no_index && needs_.rules().chains[goal.routine].fingerprint != 0;
    const bool is_at_place = outing.is_staying && (has_routine || needs_.rules().roles[goal.role].has_place);
    actors.set_place(leader, is_at_place ? goal.object() : no_place);
    if (outing.is_staying) {
        actors.start_afresh(leader);
        return actors.set_routine(leader, has_routine ? goal.routine : needs_.routine_of(leader, false));
    }
    // A role that is played at a place has no routine for elsewhere.
    const Index routine =
        needs_.rules().roles[outing.role].has_place ? linger_ : needs_.routine_of(leader, false);
    actors.set_post(leader, movement_.site_of(leader));
    actors.set_routine(leader, routine, Proposal{.chain = trip_, .goal = goal.site});
}

bool CrowdBodies::is_on_its_way(const Outing& outing) const {
    const Actor& actor = needs_.actors()[outing.leader()];
    return (actor.runs[0].chain == trip_ && actor.runs[0].phase != Phase::barred) ||
           actor.bookmark.chain == trip_;
}

bool CrowdBodies::has_room_at(Site site) const {
    bool is_taken = false;
    movement_.for_each_near(site, 0, [&](BodyIndex who) {
        is_taken = is_taken ||
                   (are_within(site_of(who), site, 0.5F) && !surface_.are_floors_apart(site_of(who), site));
    });
    return !is_taken;
}

bool CrowdBodies::has_arrived(BodyIndex who) const {
    const Run& run = needs_.actors()[who].runs[0];
    return run.chain == trip_ && run.step == 1;
}

Index CrowdBodies::need_to_meet(BodyIndex who, const Goal& goal) const {
    const auto is_ready = [&](Index need) {
        const Sleep sleep = needs_.minds().sleep_of(who, need);
        return needs_.rules().needs[need].exists && (sleep == Sleep::awake || sleep == Sleep::slight);
    };
    if (goal.need != no_index) return is_ready(goal.need) ? goal.need : no_index;
    for (const Index need : goal.uses_place ? needs_.place_offers()[goal.object()].offers : SmallSet{}) {
        if (is_ready(need)) return need;
    }
    return no_index;
}

void CrowdBodies::keep_busy(const Outing& outing) {
    constexpr Millis until_next_time = 2500;
    const Goal& goal = outing.goal;
    if (goal.place == no_place || (goal.need == no_index && !goal.uses_place)) return;
    // Whoever has come to sit does not get up and sit down again.
    static_cast<void>(outing.has_body_that([&](BodyIndex who) {
        const Run& run = needs_.actors()[who].runs[0];
        if (run.tag != no_index && run.target.place == goal.object())
            needs_.actors().prolong_rest(who, until_next_time);
        return false;
    }));
    const BodyIndex leader = outing.leader();
    const Index need =
        needs_.actors()[leader].runs[0].tier == Tier::routine ? need_to_meet(leader, goal) : no_index;
    if (need == no_index) return;
    const Target target{.place = needs_.rules().needs[need].is_alone ? no_place : goal.object()};
    Chooser& chooser = needs_.chooser();
    chooser.try_to_begin(
        leader,
        {chooser.proposal_for(leader, needs_.place_offers().pairing_of(goal.object(), need), target, false)});
}

void CrowdBodies::set_haste(const Outing& outing, Haste haste) {
    constexpr Millis time_to_finish = 45'000;
    Actors& actors = needs_.actors();
    for (const BodyIndex who : std::span(outing.bodies).first(outing.count)) {
        needs_.minds()[who].haste = haste;
        const Run& run = actors[who].runs[0];
        if (run.tier == Tier::wish && run.tag != no_index && actors.now() > run.began + time_to_finish &&
            needs_.chooser().has_no_time_for(who, run) && !actors.is_sheltering(who))
            actors.end(who, 0, Ending::interrupted);
    }
}

}  // namespace townsfolk
