// Made from the C headers by bindings/generator. Edit those, not this.

#include "adapters.hpp"
#include "calls.hpp"
#include "generated/checks.hpp"
#include "generated/conversions.hpp"

using namespace townsfolk;
using namespace townsfolk::c;

tf_status tf_standing_destroy(tf_standing* standing) {
    return destroy(standing);
}

tf_status tf_standing_create(const tf_standing_definition* definition, tf_standing** out) {
    const Completed completed_definition(definition, set_defaults);
    return create(
        out, [&] { return Standing::create(standing_definition_from(*definition)); }, definition,
        Fields{definition, check_standing_definition});
}

tf_status tf_standing_people(tf_standing* standing, const tf_entity** out, size_t* out_count) {
    return use(
        standing,
        [&](const StandingView& it, Reply& reply) {
            give(reply.list<tf_entity>(it.people(), [&](const auto& each) { return each; }), out, out_count);
        },
        out, out_count);
}

tf_status tf_standing_called(tf_standing* standing, tf_entity who, const char** out) {
    return use(
        standing, [&](const StandingView& it, Reply& reply) { *out = reply.text(it.called(who)); }, out);
}

tf_status tf_standing_feelings_of(tf_standing* standing, tf_entity who, tf_feelings* out) {
    return use(
        standing,
        [&](const StandingView& it) -> Status {
            auto result = it.feelings_of(who);
            if (!result) return result.error();
            *out = feelings_to_c(*result);
            return {};
        },
        out);
}

tf_status tf_standing_opinion(tf_standing* standing, tf_entity who, tf_entity of, tf_opinion* out) {
    return use(
        standing,
        [&](const StandingView& it) -> Status {
            auto result = it.opinion(who, of);
            if (!result) return result.error();
            *out = opinion_to_c(*result);
            return {};
        },
        out);
}

tf_status tf_standing_opinions_of(tf_standing* standing, tf_entity who, const tf_opinion** out,
                                  size_t* out_count) {
    return use(
        standing,
        [&](const StandingView& it, Reply& reply) {
            give(reply.list<tf_opinion>(it.opinions_of(who),
                                        [&](const auto& each) { return opinion_to_c(each); }),
                 out, out_count);
        },
        out, out_count);
}

tf_status tf_standing_reasons(tf_standing* standing, tf_entity who, tf_entity of, const tf_reason** out,
                              size_t* out_count) {
    return use(
        standing,
        [&](const StandingView& it, Reply& reply) {
            give(reply.list<tf_reason>(it.reasons(who, of),
                                       [&](const auto& each) { return reason_to_c(each, reply); }),
                 out, out_count);
        },
        out, out_count);
}

tf_status tf_standing_explain(tf_standing* standing, tf_entity who, tf_entity of, const char** out) {
    return use(
        standing,
        [&](const StandingView& it, Reply& reply) -> Status {
            auto result = it.explain(who, of);
            if (!result) return result.error();
            *out = reply.text(*result);
            return {};
        },
        out);
}

tf_status tf_standing_plans(tf_standing* standing, const tf_plan_under_way** out, size_t* out_count) {
    return use(
        standing,
        [&](const StandingView& it, Reply& reply) {
            give(reply.list<tf_plan_under_way>(it.plans(),
                                               [&](const auto& each) { return to_c(each, reply); }),
                 out, out_count);
        },
        out, out_count);
}

tf_status tf_standing_members_of(tf_standing* standing, tf_plan plan, const tf_entity** out,
                                 size_t* out_count) {
    return use(
        standing,
        [&](const StandingView& it, Reply& reply) -> Status {
            auto result = standing_members_of(it, static_cast<PlanId>(plan));
            if (!result) return result.error();
            give(reply.list<tf_entity>(*result, [&](const auto& each) { return each; }), out, out_count);
            return {};
        },
        out, out_count);
}

tf_status tf_standing_has_heard(tf_standing* standing, tf_entity who, uint32_t story, bool* out) {
    return use(standing, [&](const StandingView& it) { *out = it.has_heard(who, story); }, out);
}

tf_status tf_standing_known_plans(tf_standing* standing, const tf_known_plan** out, size_t* out_count) {
    return use(
        standing,
        [&](const StandingView& it, Reply& reply) {
            give(reply.list<tf_known_plan>(it.known_plans(),
                                           [&](const auto& each) { return known_plan_to_c(each, reply); }),
                 out, out_count);
        },
        out, out_count);
}

tf_status tf_standing_places_for_plan(tf_standing* standing, const char* name, const char* const** out,
                                      size_t* out_count) {
    return use(
        standing,
        [&](const StandingView& it, Reply& reply) -> Status {
            auto result = standing_places_for_plan(it, name);
            if (!result) return result.error();
            give(reply.list<const char*>(*result, [&](const auto& each) { return reply.text(each); }), out,
                 out_count);
            return {};
        },
        name, out, out_count);
}

tf_status tf_standing_summary_leaders(tf_standing* standing, uint32_t most, const tf_leader** out,
                                      size_t* out_count) {
    return use(
        standing,
        [&](const StandingView& it, Reply& reply) {
            give(reply.list<tf_leader>(standing_summary_leaders(it, most),
                                       [&](const auto& each) { return leader_to_c(each); }),
                 out, out_count);
        },
        out, out_count);
}

tf_status tf_standing_summary_circles(tf_standing* standing, uint32_t most, const tf_circle_member** out,
                                      size_t* out_count) {
    return use(
        standing,
        [&](const StandingView& it, Reply& reply) {
            give(standing_summary_circles(it, most, reply), out, out_count);
        },
        out, out_count);
}

tf_status tf_standing_summary_stories(tf_standing* standing, uint32_t most, const tf_story** out,
                                      size_t* out_count) {
    return use(
        standing,
        [&](const StandingView& it, Reply& reply) {
            give(reply.list<tf_story>(standing_summary_stories(it, most),
                                      [&](const auto& each) { return story_to_c(each, reply); }),
                 out, out_count);
        },
        out, out_count);
}

tf_status tf_standing_summary_plans(tf_standing* standing, uint32_t most, const tf_plan_count** out,
                                    size_t* out_count) {
    return use(
        standing,
        [&](const StandingView& it, Reply& reply) {
            give(reply.list<tf_plan_count>(standing_summary_plans(it, most),
                                           [&](const auto& each) { return plan_count_to_c(each, reply); }),
                 out, out_count);
        },
        out, out_count);
}

tf_status tf_standing_add_person(tf_standing* standing, const tf_standing_person_definition* person) {
    const Completed completed_person(person, set_defaults);
    return use(
        standing, [&](Standing& it) { return it.add_person(standing_person_from(*person)); }, person,
        Fields{person, check_standing_person_definition});
}

tf_status tf_standing_remove_person(tf_standing* standing, tf_entity who) {
    return use(standing, [&](Standing& it) { return it.remove_person(who); });
}

tf_status tf_standing_report_gain(tf_standing* standing, double amount, const tf_occasion* occasion) {
    const Completed completed_occasion(occasion, set_defaults);
    return use(
        standing, [&](Standing& it) { return it.report_gain(amount, occasion_from(*occasion)); }, occasion,
        Fields{occasion, check_occasion});
}

tf_status tf_standing_report_face(tf_standing* standing, double amount, const tf_occasion* occasion) {
    const Completed completed_occasion(occasion, set_defaults);
    return use(
        standing, [&](Standing& it) { return it.report_face(amount, occasion_from(*occasion)); }, occasion,
        Fields{occasion, check_occasion});
}

tf_status tf_standing_report_deed(tf_standing* standing, const tf_occasion* occasion) {
    const Completed completed_occasion(occasion, set_defaults);
    return use(
        standing, [&](Standing& it) { return it.report_deed(occasion_from(*occasion)); }, occasion,
        Fields{occasion, check_occasion});
}

tf_status tf_standing_report_meeting(tf_standing* standing, tf_entity who, tf_entity other) {
    return use(standing, [&](Standing& it) { return it.report_meeting(who, other); });
}

tf_status tf_standing_add_plan(tf_standing* standing, const tf_plan_definition* plan) {
    const Completed completed_plan(plan, set_defaults);
    return use(
        standing, [&](Standing& it) { return it.add_plan(plan_from(*plan)); }, plan,
        Fields{plan, check_plan_definition});
}

tf_status tf_standing_propose_plan(tf_standing* standing, const tf_plan_proposal* proposal, tf_plan* out) {
    const Completed completed_proposal(proposal, set_defaults);
    return use(
        standing,
        [&](Standing& it) -> Status {
            auto result = it.propose_plan(request_from(*proposal));
            if (!result) return result.error();
            *out = to_c(*result);
            return {};
        },
        proposal, Fields{proposal, check_plan_proposal}, out);
}

tf_status tf_standing_answer_invitation(tf_standing* standing, tf_plan plan, tf_entity player, bool joins) {
    return use(standing,
               [&](Standing& it) { return it.answer_invitation(static_cast<PlanId>(plan), player, joins); });
}

tf_status tf_standing_move_plan(tf_standing* standing, tf_plan plan, bool is_public, double hours_later) {
    return use(standing,
               [&](Standing& it) { return it.move_plan(static_cast<PlanId>(plan), is_public, hours_later); });
}

tf_status tf_standing_decide_plan(tf_standing* standing, tf_plan plan, const tf_entity* witnesses,
                                  size_t witnesses_count, tf_choice succeeds) {
    return use(
        standing,
        [&](Standing& it) {
            return it.decide_plan(static_cast<PlanId>(plan), std::span(witnesses, witnesses_count),
                                  choice_from(succeeds));
        },
        Items{witnesses, witnesses_count}, OneOf{succeeds, TF_CHOICE_YES});
}

tf_status tf_standing_update(tf_standing* standing, double elapsed_ms) {
    return use(standing, [&](Standing& it) { return it.update(elapsed_ms); });
}

tf_status tf_standing_events(tf_standing* standing, const tf_standing_event** out, size_t* out_count) {
    return use(
        standing,
        [&](const Standing& it, Reply& reply) {
            give(reply.list<tf_standing_event>(
                     it.events(), [&](const auto& each) { return standing_event_to_c(each, reply); }),
                 out, out_count);
        },
        out, out_count);
}

tf_status tf_standing_reload(tf_standing* standing, tf_content* content) {
    return use(standing, [&](Standing& it) { return it.reload(find(content)->value); }, content);
}

tf_status tf_standing_save(tf_standing* standing, const uint8_t** out, size_t* out_count) {
    return use(
        standing, [&](const Standing& it, Reply& reply) { give(reply.bytes(it.save()), out, out_count); },
        out, out_count);
}

tf_status tf_standing_load(tf_standing* standing, const uint8_t* bytes, size_t bytes_count) {
    return use(
        standing, [&](Standing& it) { return it.load(std::span(bytes, bytes_count)); },
        Items{bytes, bytes_count});
}
