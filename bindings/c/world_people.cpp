#include "calls.hpp"

using namespace townsfolk;
using namespace townsfolk::c;

namespace {

PersonDefinition person_definition_from(const tf_person_definition& given) {
    return {from_c(given.name),
            from_c(given.role),
            from_c(given.location.at),
            given.location.layer,
            given.location.height,
            from_c(given.facing),
            unless_nan<float>(given.pace),
            given.has_goal ? std::optional(from_c(given.goal.at)) : std::nullopt,
            given.goal.layer,
            given.goal.height,
            given.leaves_at_goal,
            person_from(given.companion),
            amounts_from<Urgency>(given.needs, given.needs_count),
            from_c(given.personality),
            place_from(given.place),
            from_c(given.faction),
            from_c(given.state),
            amounts_from<Resistance>(given.resistances, given.resistances_count)};
}

PlanProposal proposal_from(const tf_plan_proposal& given) {
    PlanProposal proposal{person_from(given.who),    from_c(given.name),      {},
                          person_from(given.target), place_from(given.place), choice_from(given.is_public),
                          given.host_decides};
    for (const tf_person guest : std::span(given.guests, given.guests_count))
        proposal.with.push_back(person_from(guest));
    return proposal;
}

}  // namespace

tf_status tf_world_add_person(tf_world* world, const tf_person_definition* person, tf_person* out) {
    const Completed completed(person);
    return use(
        world, [&](World& it) { return give(it.add_person(person_definition_from(*person)), out); }, person,
        out);
}

tf_status tf_world_add_player(tf_world* world, const tf_player_definition* player, tf_person* out) {
    const Completed completed(player);
    return use(
        world,
        [&](World& it) {
            return give(it.add_player({from_c(player->name),
                                       from_c(player->location.at),
                                       player->location.layer,
                                       player->location.height,
                                       from_c(player->facing),
                                       {player->view_range, player->view_degrees, from_c(player->view_size)},
                                       from_c(player->faction),
                                       from_c(player->personality)}),
                        out);
        },
        player, out);
}

tf_status tf_world_remove_person(tf_world* world, tf_person who) {
    return use(world, [&](World& it) { return it.remove_person(person_from(who)); });
}

tf_status tf_world_move_player(tf_world* world, tf_person who, tf_location location, tf_vec2 facing) {
    return use(world, [&](World& it) {
        return it.move_player(person_from(who), from_c(location.at), from_c(facing), location.layer,
                              location.height);
    });
}

tf_status tf_world_set_view(tf_world* world, tf_person player, float range, float degrees, tf_vec2 size) {
    return use(world,
               [&](World& it) { return it.set_view(person_from(player), {range, degrees, from_c(size)}); });
}

tf_status tf_world_send_to(tf_world* world, tf_person who, tf_location goal, float speed) {
    return use(world, [&](World& it) {
        return it.send_to(person_from(who), from_c(goal), speed == 0 ? std::nullopt : std::optional(speed));
    });
}

tf_status tf_world_dash(tf_world* world, tf_person who, tf_vec2 velocity, float seconds) {
    return use(world, [&](World& it) { return it.dash(person_from(who), from_c(velocity), seconds); });
}

tf_status tf_world_send_inside(tf_world* world, tf_person who, tf_place place) {
    return use(world, [&](World& it) { return it.send_inside(person_from(who), place_from(place)); });
}

tf_status tf_world_use_place(tf_world* world, tf_person who, tf_place place) {
    return use(world, [&](World& it) { return it.use_place(person_from(who), place_from(place)); });
}

tf_status tf_world_take_over(tf_world* world, tf_person who) {
    return use(world, [&](World& it) { return it.take_over(person_from(who)); });
}

tf_status tf_world_hand_back(tf_world* world, tf_person who) {
    return use(world, [&](World& it) { return it.hand_back(person_from(who)); });
}

tf_status tf_world_set_moved_by(tf_world* world, tf_person who, tf_moved_by moved_by) {
    return use(
        world, [&](World& it) { return it.set_moved_by(person_from(who), static_cast<MovedBy>(moved_by)); },
        OneOf{moved_by, TF_MOVED_BY_HOST_NAVIGATION});
}

tf_status tf_world_report_bodies(tf_world* world, const tf_body_report* reports, size_t reports_count) {
    return use(
        world,
        [&](World& it, Reply& reply) {
            return it.report_bodies(reply.converted<BodyReport>(
                std::span(reports, reports_count), [](const tf_body_report& report) {
                    return BodyReport{person_from(report.who), from_c(report.position), report.height,
                                      report.has_layer ? std::optional(report.layer) : std::nullopt};
                }));
        },
        Items{reports, reports_count});
}

tf_status tf_world_answer(tf_world* world, tf_ticket ticket, tf_answer answer) {
    return use(
        world, [&](World& it) { it.answer(Ticket{ticket}, static_cast<Answer>(answer)); },
        OneOf{answer, TF_ANSWER_INTERRUPTED});
}

tf_status tf_world_set_urgency(tf_world* world, tf_person who, const char* need, float urgency) {
    return use(world, [&](World& it) { return it.set_urgency(person_from(who), need, urgency); }, need);
}

tf_status tf_world_set_need(tf_world* world, tf_person who, const char* need, bool has_it) {
    return use(world, [&](World& it) { return it.set_need(person_from(who), need, has_it); }, need);
}

tf_status tf_world_set_offer(tf_world* world, tf_person who, const char* need, bool has_it) {
    return use(world, [&](World& it) { return it.set_offer(person_from(who), need, has_it); }, need);
}

tf_status tf_world_set_item(tf_world* world, tf_person who, const char* item, bool has_it) {
    return use(world, [&](World& it) { return it.set_item(person_from(who), item, has_it); }, item);
}

tf_status tf_world_set_hurt(tf_world* world, tf_person who, bool is_hurt) {
    return use(world, [&](World& it) { return it.set_hurt(person_from(who), is_hurt); });
}

tf_status tf_world_set_dead(tf_world* world, tf_person who, bool is_dead) {
    return use(world, [&](World& it) { return it.set_dead(person_from(who), is_dead); });
}

tf_status tf_world_set_resistance(tf_world* world, tf_person who, const char* type, float amount) {
    return use(world, [&](World& it) { return it.set_resistance(person_from(who), type, amount); }, type);
}

tf_status tf_world_report_gain(tf_world* world, tf_person who, double amount, tf_person by,
                               const char* what) {
    return use(
        world, [&](World& it) { return it.report_gain(person_from(who), amount, person_from(by), what); },
        what);
}

tf_status tf_world_report_face(tf_world* world, tf_person who, double amount, tf_person by,
                               const char* what) {
    return use(
        world, [&](World& it) { return it.report_face(person_from(who), amount, person_from(by), what); },
        what);
}

tf_status tf_world_report_deed(tf_world* world, const char* deed, tf_person who, tf_person by) {
    return use(
        world, [&](World& it) { return it.report_deed(deed, person_from(who), person_from(by)); }, deed);
}

tf_status tf_world_propose_plan(tf_world* world, const tf_plan_proposal* proposal, tf_plan* out) {
    const Completed completed(proposal);
    return use(
        world, [&](World& it) { return give(it.propose_plan(proposal_from(*proposal)), out); }, proposal,
        out);
}

tf_status tf_world_answer_invitation(tf_world* world, tf_plan plan, tf_person player, bool joins) {
    return use(world,
               [&](World& it) { return it.answer_invitation(PlanId{plan}, person_from(player), joins); });
}

tf_status tf_world_move_plan(tf_world* world, tf_plan plan, bool is_public, tf_place place,
                             double hours_later) {
    return use(world, [&](World& it) {
        return it.move_plan(PlanId{plan}, {is_public, place_from(place), hours_later});
    });
}

tf_status tf_world_decide_plan(tf_world* world, tf_plan plan, bool succeeds) {
    return use(world, [&](World& it) { return it.decide_plan(PlanId{plan}, succeeds); });
}
