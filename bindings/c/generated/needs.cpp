// Made from the C headers by bindings/generator. Edit those, not this.

#include "adapters.hpp"
#include "calls.hpp"
#include "generated/checks.hpp"
#include "generated/conversions.hpp"

using namespace townsfolk;
using namespace townsfolk::c;

tf_status tf_needs_destroy(tf_needs* needs) {
    return destroy(needs);
}

tf_status tf_needs_create(const tf_needs_definition* definition, tf_needs** out) {
    const Completed completed_definition(definition, set_defaults);
    return create(
        out, [&] { return Needs::create(needs_definition_from(*definition)); }, definition,
        Fields{definition, check_needs_definition});
}

tf_status tf_needs_add_person(tf_needs* needs, const tf_needs_person_definition* person) {
    const Completed completed_person(person, set_defaults);
    return use(
        needs, [&](Needs& it) { return it.add_person(needs_person_from(*person)); }, person,
        Fields{person, check_needs_person_definition});
}

tf_status tf_needs_add_object(tf_needs* needs, const tf_needs_object_definition* thing) {
    const Completed completed_thing(thing, set_defaults);
    return use(
        needs, [&](Needs& it) { return it.add_object(needs_object_from(*thing)); }, thing,
        Fields{thing, check_needs_object_definition});
}

tf_status tf_needs_remove_person(tf_needs* needs, tf_entity who) {
    return use(needs, [&](Needs& it) { return it.remove_person(who); });
}

tf_status tf_needs_remove_object(tf_needs* needs, tf_entity thing) {
    return use(needs, [&](Needs& it) { return it.remove_object(thing); });
}

tf_status tf_needs_update(tf_needs* needs, double elapsed_ms, const tf_entity_position* positions,
                          size_t positions_count) {
    return use(
        needs,
        [&](Needs& it, Reply& reply) {
            return it.update(elapsed_ms, reply.list<EntityPosition>(std::span(positions, positions_count),
                                                                    [](const auto& each) -> EntityPosition {
                                                                        return entity_position_from(each);
                                                                    }));
        },
        Items{positions, positions_count});
}

tf_status tf_needs_events(tf_needs* needs, const tf_needs_event** out, size_t* out_count) {
    return use(
        needs, [&](const Needs& it, Reply& reply) { give(needs_events(it, reply), out, out_count); }, out,
        out_count);
}

tf_status tf_needs_answer(tf_needs* needs, tf_ticket ticket, tf_answer answer) {
    return use(
        needs, [&](Needs& it) { it.answer(static_cast<Ticket>(ticket), static_cast<Answer>(answer)); },
        OneOf{answer, TF_ANSWER_INTERRUPTED});
}

tf_status tf_needs_set_urgency(tf_needs* needs, tf_entity who, const char* need, float urgency) {
    return use(needs, [&](Needs& it) { return it.set_urgency(who, need, urgency); }, need);
}

tf_status tf_needs_urgency_of(tf_needs* needs, tf_entity who, const char* need, float* out) {
    return use(
        needs,
        [&](const Needs& it) -> Status {
            auto result = it.urgency_of(who, need);
            if (!result) return result.error();
            *out = *result;
            return {};
        },
        need, out);
}

tf_status tf_needs_set_need(tf_needs* needs, tf_entity whose, const char* need, bool has_it) {
    return use(needs, [&](Needs& it) { return it.set_need(whose, need, has_it); }, need);
}

tf_status tf_needs_set_offer(tf_needs* needs, tf_entity whose, const char* need, bool has_it) {
    return use(needs, [&](Needs& it) { return it.set_offer(whose, need, has_it); }, need);
}

tf_status tf_needs_set_item(tf_needs* needs, tf_entity who, const char* item, bool has_it) {
    return use(needs, [&](Needs& it) { return it.set_item(who, item, has_it); }, item);
}

tf_status tf_needs_set_hurt(tf_needs* needs, tf_entity who, bool is_hurt) {
    return use(needs, [&](Needs& it) { return it.set_hurt(who, is_hurt); });
}

tf_status tf_needs_set_dead(tf_needs* needs, tf_entity who, bool is_dead) {
    return use(needs, [&](Needs& it) { return it.set_dead(who, is_dead); });
}

tf_status tf_needs_frighten(tf_needs* needs, tf_entity who, float fear) {
    return use(needs, [&](Needs& it) { return it.frighten(who, fear); });
}

tf_status tf_needs_set_state(tf_needs* needs, const char* state, bool is_on) {
    return use(needs, [&](Needs& it) { return it.set_state(state, is_on); }, state);
}

tf_status tf_needs_register_step(tf_needs* needs, const char* name) {
    return use(needs, [&](Needs& it) { return it.register_step(name); }, name);
}

tf_status tf_needs_take_over(tf_needs* needs, tf_entity who) {
    return use(needs, [&](Needs& it) { return it.take_over(who); });
}

tf_status tf_needs_hand_back(tf_needs* needs, tf_entity who) {
    return use(needs, [&](Needs& it) { return it.hand_back(who); });
}

tf_status tf_needs_explain(tf_needs* needs, tf_entity who, const char** out) {
    return use(
        needs,
        [&](const Needs& it, Reply& reply) -> Status {
            auto result = it.explain(who);
            if (!result) return result.error();
            *out = reply.text(*result);
            return {};
        },
        out);
}

tf_status tf_needs_reload(tf_needs* needs, tf_content* content) {
    return use(needs, [&](Needs& it) { return it.reload(find(content)->value); }, content);
}

tf_status tf_needs_warnings(tf_needs* needs, const char* const** out, size_t* out_count) {
    return use(
        needs,
        [&](const Needs& it, Reply& reply) {
            give(reply.list<const char*>(it.warnings(), [&](const auto& each) { return to_c(each, reply); }),
                 out, out_count);
        },
        out, out_count);
}

tf_status tf_needs_save(tf_needs* needs, const uint8_t** out, size_t* out_count) {
    return use(
        needs, [&](const Needs& it, Reply& reply) { give(reply.bytes(it.save()), out, out_count); }, out,
        out_count);
}

tf_status tf_needs_load(tf_needs* needs, const uint8_t* bytes, size_t bytes_count) {
    return use(
        needs, [&](Needs& it) { return it.load(std::span(bytes, bytes_count)); }, Items{bytes, bytes_count});
}
