#include "values.hpp"

#include <array>

namespace townsfolk::c {

// Bodies are handed out as they lie.
static_assert(sizeof(tf_body) == sizeof(Body) && offsetof(tf_body, position) == offsetof(Body, position) &&
              offsetof(tf_body, facing) == offsetof(Body, facing) &&
              offsetof(tf_body, role) == offsetof(Body, role) &&
              offsetof(tf_body, carried) == offsetof(Body, carried) &&
              offsetof(tf_body, layer) == offsetof(Body, layer) &&
              offsetof(tf_body, moved_by) == offsetof(Body, moved_by) &&
              offsetof(tf_body, height) == offsetof(Body, height) &&
              offsetof(tf_body, gaze_low) == offsetof(Body, gaze));

// Enumerations are cast, so they must end alike.
static_assert(TF_ANSWER_INTERRUPTED == static_cast<int>(Answer::interrupted) &&
              TF_RELATION_HOSTILE == static_cast<int>(Relation::hostile) &&
              TF_PATH_KIND_STEPS == static_cast<int>(PathKind::steps) &&
              TF_ENDING_UNREGISTERED_STEP == static_cast<int>(Ending::unregistered_step) &&
              TF_NEEDS_EVENT_KIND_HOST_STEP == static_cast<int>(NeedsEvent::Kind::host_step) &&
              TF_TEMPER_CARER == static_cast<int>(Temper::carer) &&
              TF_SPELL_CROWD == static_cast<int>(Spell::crowd) &&
              TF_STANDING_KIND_COMFORTED == static_cast<int>(StandingKind::comforted) &&
              TF_REFUSAL_DECLINED == static_cast<int>(Refusal::declined) &&
              TF_MOVED_BY_HOST_NAVIGATION == static_cast<int>(MovedBy::host_navigation) &&
              TF_GAIT_RUN == static_cast<int>(Gait::run) &&
              TF_DESTINATION_KIND_FLEE == static_cast<int>(Destination::Kind::flee) &&
              TF_EVENT_KIND_SILENCED == static_cast<int>(WalkEvent::Kind::silenced));

Place from_c(const tf_place_definition& place) {
    return {from_c(place.id),
            from_c(place.kind),
            from_c(place.location.at),
            unless_nan<double>(place.facing),
            place.slots == -1 ? std::nullopt : std::optional(place.slots),
            from_c(place.hours),
            from_c(place.name),
            place.location.layer,
            place.location.height,
            place.floor_area,
            from_c(place.inside)};
}

Personality from_c(const tf_personality& personality) {
    Personality made{personality.has_confidence ? std::optional(personality.confidence) : std::nullopt,
                     static_cast<Temper>(personality.temper),
                     amounts_from<Attribute>(personality.attributes, personality.attributes_count),
                     {},
                     personality.makes_plans};
    for (const char* const name : std::span(personality.respects, personality.respects_count))
        made.impressed_by.push_back({from_c(name), Measure::gain});
    for (const char* const name : std::span(personality.follows, personality.follows_count))
        made.impressed_by.push_back({from_c(name), Measure::face});
    return made;
}

PersonDefinition from_c(const tf_person_definition& given) {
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
            amounts_from<Resistance>(given.resistances, given.resistances_count),
            std::nullopt,
            from_c(given.full_name),
            unless_zero(given.age),
            static_cast<Sex>(given.sex)};
}

PlayerDefinition from_c(const tf_player_definition& given) {
    return {from_c(given.name),    from_c(given.location.at),
            given.location.layer,  given.location.height,
            from_c(given.facing),  {given.view_range, given.view_degrees, from_c(given.view_size)},
            from_c(given.faction), from_c(given.personality)};
}

WorldDefinition from_c(const tf_world_definition& given) {
    WorldDefinition definition{.level = level_from(given.level),
                               .content = content_from(given.content),
                               .people = given.people == -1 ? std::nullopt : std::optional(given.people),
                               .seed = given.seed,
                               .roles = amounts_from<RoleShare, double>(given.roles, given.roles_count),
                               .in_company = unless_nan<double>(given.in_company),
                               .start_time = given.start_time,
                               .day_length = given.day_length,
                               .ticks_per_second = given.ticks_per_second,
                               .route_budget = given.route_budget,
                               .detail = given.detail,
                               .bodies_need_a_player = given.bodies_need_a_player,
                               .units_per_metre = given.units_per_metre,
                               .moved_by = static_cast<MovedBy>(given.moved_by),
                               .records = given.records};
    if (given.parallel_for != nullptr) {
        definition.parallel_for = [lend = given.parallel_for, user = given.user](const Tasks& tasks) {
            lend(user, tasks.count, tasks.function, tasks.context);
        };
    }
    if (given.sight != nullptr) {
        definition.sight = [sees = given.sight, user = given.user](Location from, Location to) {
            const std::array ends{to_c(from), to_c(to)};
            return sees(user, ends.data(), &ends[1]);
        };
    }
    return definition;
}

PlanProposal proposal_from(const tf_plan_proposal& given) {
    return {person_from(given.who),
            from_c(given.name),
            vector_of(std::span(given.guests, given.guests_count), person_from),
            person_from(given.target),
            place_from(given.place),
            choice_from(given.is_public),
            given.host_decides};
}

PlanRequest request_from(const tf_plan_proposal& given) {
    return {given.who,    from_c(given.name),           {given.guests, given.guests + given.guests_count},
            given.target, choice_from(given.is_public), given.host_decides};
}

tf_artefact to_c(const Artefact& artefact, Reply& reply) {
    return {artefact.instance, reply.text(artefact.definition), reply.text(artefact.zone), to_c(artefact.at),
            artefact.layer};
}

tf_plan_under_way to_c(const PlanUnderWay& plan, Reply& reply) {
    return {to_c(plan.id), reply.text(plan.name), plan.members.empty() ? 0 : plan.members.front(),
            plan.target,   plan.is_public,        plan.chance};
}

}  // namespace townsfolk::c
