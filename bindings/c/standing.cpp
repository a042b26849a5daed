#include "calls.hpp"

using namespace townsfolk;
using namespace townsfolk::c;

namespace {

Result<AnyStanding> create_standing(const tf_standing_definition& definition) {
    Result<Standing> made =
        Standing::create({content_in(definition.content), definition.seed, definition.start_time});
    if (!made) return made.error();
    return AnyStanding{std::move(*made)};
}

Occasion occasion_from(const tf_occasion& occasion) {
    return {occasion.who,
            occasion.by,
            {occasion.witnesses, occasion.witnesses_count},
            occasion.what == nullptr ? "" : occasion.what};
}

/// For a question, which a world's standing answers too.
tf_status ask(tf_standing* standing, const auto& work, const auto&... arguments) {
    return use(
        standing,
        [&](AnyStanding& any, Reply& reply) {
            if (const tf_status status = any.own ? TF_STATUS_OK : check(any.world); status != TF_STATUS_OK)
                return status;
            const StandingView view =
                any.own ? static_cast<const StandingView&>(*any.own) : find(any.world)->value.standing();
            return run(work, view, reply);
        },
        arguments...);
}

tf_status change(tf_standing* standing, const auto& work, const auto&... arguments) {
    return use(
        standing,
        [&](AnyStanding& any, Reply& reply) {
            return any.own ? run(work, *any.own, reply)
                           : fail(TF_STATUS_REFUSED, "a world's standing is changed through the world");
        },
        arguments...);
}

}  // namespace

tf_status tf_standing_create(const tf_standing_definition* definition, tf_standing** out) {
    const Completed completed(definition);
    return create(out, [&] { return create_standing(*definition); }, definition);
}

tf_status tf_standing_destroy(tf_standing* standing) {
    return destroy(standing);
}

tf_status tf_standing_people(tf_standing* standing, const tf_entity** out, size_t* out_count) {
    return ask(
        standing, [&](const StandingView& it, Reply& reply) { give_all(it.people(), reply, out, out_count); },
        out, out_count);
}

tf_status tf_standing_called(tf_standing* standing, tf_entity who, const char** out) {
    return ask(
        standing, [&](const StandingView& it, Reply& reply) { *out = reply.text(it.called(who)); }, out);
}

tf_status tf_standing_feelings_of(tf_standing* standing, tf_entity who, tf_feelings* out) {
    return ask(standing, [&](const StandingView& it) { return give(it.feelings_of(who), out); }, out);
}

tf_status tf_standing_opinion(tf_standing* standing, tf_entity who, tf_entity of, tf_opinion* out) {
    return ask(standing, [&](const StandingView& it) { return give(it.opinion(who, of), out); }, out);
}

tf_status tf_standing_opinions_of(tf_standing* standing, tf_entity who, const tf_opinion** out,
                                  size_t* out_count) {
    return ask(
        standing,
        [&](const StandingView& it, Reply& reply) { give_all(it.opinions_of(who), reply, out, out_count); },
        out, out_count);
}

tf_status tf_standing_reasons(tf_standing* standing, tf_entity who, tf_entity of, const tf_reason** out,
                              size_t* out_count) {
    return ask(
        standing,
        [&](const StandingView& it, Reply& reply) {
            reply.list(it.reasons(who, of), out, out_count, [&](const Reason& reason) {
                return tf_reason{to_c(reason.adds), reply.text(reason.what), reply.text(reason.text),
                                 reason.time, reason.retellings};
            });
        },
        out, out_count);
}

tf_status tf_standing_explain(tf_standing* standing, tf_entity who, tf_entity of, const char** out) {
    return ask(
        standing, [&](const StandingView& it, Reply& reply) { return give(it.explain(who, of), reply, out); },
        out);
}

tf_status tf_standing_plans(tf_standing* standing, const tf_plan_under_way** out, size_t* out_count) {
    return ask(
        standing,
        [&](const StandingView& it, Reply& reply) {
            reply.list(it.plans(), out, out_count, [&](const PlanUnderWay& plan) {
                return tf_plan_under_way{
                    to_c(plan.id), reply.text(plan.name), plan.members.empty() ? 0 : plan.members.front(),
                    plan.target,   plan.is_public,        plan.chance};
            });
        },
        out, out_count);
}

tf_status tf_standing_members_of(tf_standing* standing, tf_plan plan, const tf_entity** out,
                                 size_t* out_count) {
    return ask(
        standing,
        [&](const StandingView& it, Reply& reply) -> Status {
            for (const PlanUnderWay& known : it.plans()) {
                if (known.id != PlanId{plan}) continue;
                give_all(known.members, reply, out, out_count);
                return {};
            }
            return Error{.cause = "no such plan is under way"};
        },
        out, out_count);
}

tf_status tf_standing_add_person(tf_standing* standing, const tf_standing_person_definition* person) {
    const Completed completed(person);
    return change(
        standing,
        [&](Standing& it) {
            return it.add_person(
                {person->id, from_c(person->name), from_c(person->personality), person->is_player});
        },
        person);
}

tf_status tf_standing_remove_person(tf_standing* standing, tf_entity who) {
    return change(standing, [&](Standing& it) { return it.remove_person(who); });
}

tf_status tf_standing_report_gain(tf_standing* standing, double amount, const tf_occasion* occasion) {
    const Completed completed(occasion);
    return change(
        standing, [&](Standing& it) { return it.report_gain(amount, occasion_from(*occasion)); }, occasion);
}

tf_status tf_standing_report_face(tf_standing* standing, double amount, const tf_occasion* occasion) {
    const Completed completed(occasion);
    return change(
        standing, [&](Standing& it) { return it.report_face(amount, occasion_from(*occasion)); }, occasion);
}

tf_status tf_standing_report_deed(tf_standing* standing, const tf_occasion* occasion) {
    const Completed completed(occasion);
    return change(standing, [&](Standing& it) { return it.report_deed(occasion_from(*occasion)); }, occasion);
}

tf_status tf_standing_report_meeting(tf_standing* standing, tf_entity who, tf_entity other) {
    return change(standing, [&](Standing& it) { return it.report_meeting(who, other); });
}

tf_status tf_standing_propose_plan(tf_standing* standing, const tf_plan_proposal* proposal, tf_plan* out) {
    const Completed completed(proposal);
    return change(
        standing,
        [&](Standing& it) {
            return give(it.propose_plan({proposal->who,
                                         from_c(proposal->name),
                                         {proposal->guests, proposal->guests + proposal->guests_count},
                                         proposal->target,
                                         choice_from(proposal->is_public),
                                         proposal->host_decides}),
                        out);
        },
        proposal, out);
}

tf_status tf_standing_answer_invitation(tf_standing* standing, tf_plan plan, tf_entity player, bool joins) {
    return change(standing, [&](Standing& it) { return it.answer_invitation(PlanId{plan}, player, joins); });
}

tf_status tf_standing_move_plan(tf_standing* standing, tf_plan plan, bool is_public, double hours_later) {
    return change(standing, [&](Standing& it) { return it.move_plan(PlanId{plan}, is_public, hours_later); });
}

tf_status tf_standing_decide_plan(tf_standing* standing, tf_plan plan, const tf_entity* witnesses,
                                  size_t witnesses_count, tf_choice succeeds) {
    return change(
        standing,
        [&](Standing& it) {
            return it.decide_plan(PlanId{plan}, {witnesses, witnesses_count}, choice_from(succeeds));
        },
        Items{witnesses, witnesses_count}, OneOf{succeeds, TF_CHOICE_YES});
}

tf_status tf_standing_update(tf_standing* standing, double elapsed_ms) {
    return change(standing, [&](Standing& it) { return it.update(elapsed_ms); });
}

tf_status tf_standing_events(tf_standing* standing, const tf_standing_event** out, size_t* out_count) {
    return change(
        standing,
        [&](Standing& it, Reply& reply) {
            reply.list(it.events(), out, out_count, [&](const StandingNews& news) {
                return tf_standing_event{static_cast<tf_standing_kind>(news.kind),
                                         news.who,
                                         news.other,
                                         reply.text(news.what),
                                         news.amount,
                                         news.witnesses,
                                         to_c(news.plan),
                                         static_cast<tf_refusal>(news.refusal)};
            });
        },
        out, out_count);
}

tf_status tf_standing_reload(tf_standing* standing, tf_content* content) {
    return change(standing, [&](Standing& it) { return it.reload(content_in(content)); }, content);
}

tf_status tf_standing_save(tf_standing* standing, const uint8_t** out, size_t* out_count) {
    return change(
        standing, [&](Standing& it, Reply& reply) { reply.bytes(it.save(), out, out_count); }, out,
        out_count);
}

tf_status tf_standing_load(tf_standing* standing, const uint8_t* bytes, size_t bytes_count) {
    return change(
        standing, [&](Standing& it) { return it.load({bytes, bytes_count}); }, Items{bytes, bytes_count});
}
