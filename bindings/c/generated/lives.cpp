// Made from the C headers by bindings/generator. Edit those, not this.

#include "adapters.hpp"
#include "calls.hpp"
#include "generated/checks.hpp"
#include "generated/conversions.hpp"

using namespace townsfolk;
using namespace townsfolk::c;

tf_status tf_lives_destroy(tf_lives* lives) {
    return destroy(lives);
}

tf_status tf_lives_create(const tf_lives_definition* definition, tf_lives** out) {
    const Completed completed_definition(definition, set_defaults);
    return create(
        out, [&] { return Lives::create(lives_definition_from(*definition)); }, definition,
        Fields{definition, check_lives_definition});
}

tf_status tf_lives_set_town_time(tf_lives* lives, double town_time) {
    return use(lives, [&](Lives& it) { return it.set_town_time(town_time); });
}

tf_status tf_lives_town_time(tf_lives* lives, double* out) {
    return use(lives, [&](const Lives& it) { *out = it.town_time(); }, out);
}

tf_status tf_lives_add_resident(tf_lives* lives, const tf_resident_definition* definition, const char** out) {
    const Completed completed_definition(definition, set_defaults);
    return use(
        lives,
        [&](Lives& it, Reply& reply) -> Status {
            auto result = it.add_resident(resident_definition_from(*definition));
            if (!result) return result.error();
            *out = reply.text(*result);
            return {};
        },
        definition, Fields{definition, check_resident_definition}, out);
}

tf_status tf_lives_remove_resident(tf_lives* lives, const char* who) {
    return use(lives, [&](Lives& it) { return it.remove_resident(who); }, who);
}

tf_status tf_lives_set_schedule(tf_lives* lives, const char* who, const char* schedule) {
    return use(lives, [&](Lives& it) { return it.set_schedule(who, schedule); }, who, schedule);
}

tf_status tf_lives_set_home(tf_lives* lives, const char* who, const char* place) {
    return use(lives, [&](Lives& it) { return it.set_home(who, place); }, who, place);
}

tf_status tf_lives_set_job(tf_lives* lives, const char* who, const char* job, const char* place) {
    return use(lives, [&](Lives& it) { return it.set_job(who, job, place); }, who, job, place);
}

tf_status tf_lives_set_tie(tf_lives* lives, const char* who, const char* other, const char* kind) {
    return use(lives, [&](Lives& it) { return it.set_tie(who, other, kind); }, who, other, kind);
}

tf_status tf_lives_set_fact(tf_lives* lives, const char* name, const char* value, const char* who) {
    return use(lives, [&](Lives& it) { return it.set_fact(name, value, who); }, name, value, who);
}

tf_status tf_lives_residents(tf_lives* lives, const char* const** out, size_t* out_count) {
    return use(
        lives,
        [&](const Lives& it, Reply& reply) {
            give(reply.list<const char*>(lives_residents(it),
                                         [&](const auto& each) { return reply.text(each); }),
                 out, out_count);
        },
        out, out_count);
}

tf_status tf_lives_record_of(tf_lives* lives, const char* who, tf_person_record* out) {
    return use(
        lives,
        [&](const Lives& it, Reply& reply) -> Status {
            auto result = lives_record_of(it, who);
            if (!result) return result.error();
            *out = person_record_to_c(*result, reply);
            return {};
        },
        who, out);
}

tf_status tf_lives_ties_of(tf_lives* lives, const char* who, const tf_tie** out, size_t* out_count) {
    return use(
        lives,
        [&](const Lives& it, Reply& reply) -> Status {
            auto result = lives_ties_of(it, who);
            if (!result) return result.error();
            give(reply.list<tf_tie>(*result, [&](const auto& each) { return tie_to_c(each, reply); }), out,
                 out_count);
            return {};
        },
        who, out, out_count);
}

tf_status tf_lives_day_of(tf_lives* lives, const char* who, double town_time, const tf_stay** out,
                          size_t* out_count) {
    return use(
        lives,
        [&](const Lives& it, Reply& reply) -> Status {
            auto result = lives_day_of(it, who, town_time);
            if (!result) return result.error();
            give(reply.list<tf_stay>(*result, [&](const auto& each) { return stay_to_c(each, reply); }), out,
                 out_count);
            return {};
        },
        who, out, out_count);
}

tf_status tf_lives_next_stay(tf_lives* lives, const char* who, tf_stay* out) {
    return use(
        lives,
        [&](const Lives& it, Reply& reply) -> Status {
            auto result = lives_next_stay(it, who);
            if (!result) return result.error();
            *out = stay_to_c(*result, reply);
            return {};
        },
        who, out);
}

tf_status tf_lives_people_at(tf_lives* lives, const char* place, const char* const** out, size_t* out_count) {
    return use(
        lives,
        [&](const Lives& it, Reply& reply) -> Status {
            auto result = it.people_at(place);
            if (!result) return result.error();
            give(reply.list<const char*>(*result, [&](const auto& each) { return reply.text(each); }), out,
                 out_count);
            return {};
        },
        place, out, out_count);
}

tf_status tf_lives_living_at(tf_lives* lives, const char* place, const char* const** out, size_t* out_count) {
    return use(
        lives,
        [&](const Lives& it, Reply& reply) -> Status {
            auto result = lives_living_at(it, place);
            if (!result) return result.error();
            give(reply.list<const char*>(*result, [&](const auto& each) { return reply.text(each); }), out,
                 out_count);
            return {};
        },
        place, out, out_count);
}

tf_status tf_lives_working_at(tf_lives* lives, const char* place, const char* const** out,
                              size_t* out_count) {
    return use(
        lives,
        [&](const Lives& it, Reply& reply) -> Status {
            auto result = lives_working_at(it, place);
            if (!result) return result.error();
            give(reply.list<const char*>(*result, [&](const auto& each) { return reply.text(each); }), out,
                 out_count);
            return {};
        },
        place, out, out_count);
}

tf_status tf_lives_doubts_about(tf_lives* lives, const char* who, const char* const** out,
                                size_t* out_count) {
    return use(
        lives,
        [&](const Lives& it, Reply& reply) -> Status {
            auto result = lives_doubts_about(it, who);
            if (!result) return result.error();
            give(reply.list<const char*>(*result, [&](const auto& each) { return to_c(each, reply); }), out,
                 out_count);
            return {};
        },
        who, out, out_count);
}

tf_status tf_lives_whereabouts(tf_lives* lives, const char* who, tf_life_whereabouts* out) {
    return use(
        lives,
        [&](const Lives& it, Reply& reply) -> Status {
            auto result = it.whereabouts(who);
            if (!result) return result.error();
            *out = life_whereabouts_to_c(*result, reply);
            return {};
        },
        who, out);
}

tf_status tf_lives_explain(tf_lives* lives, const char* who, const char** out) {
    return use(
        lives,
        [&](const Lives& it, Reply& reply) -> Status {
            auto result = it.explain(who);
            if (!result) return result.error();
            *out = reply.text(*result);
            return {};
        },
        who, out);
}

tf_status tf_lives_add_place(tf_lives* lives, const tf_place_definition* place) {
    const Completed completed_place(place, set_defaults);
    return use(lives, [&](Lives& it) { return it.add_place(from_c(*place)); }, place);
}

tf_status tf_lives_set_state(tf_lives* lives, const char* state, bool is_on) {
    return use(lives, [&](Lives& it) { return it.set_state(state, is_on); }, state);
}

tf_status tf_lives_reload(tf_lives* lives, tf_content* content) {
    return use(lives, [&](Lives& it) { return it.reload(find(content)->value); }, content);
}

tf_status tf_lives_save(tf_lives* lives, const uint8_t** out, size_t* out_count) {
    return use(
        lives, [&](const Lives& it, Reply& reply) { give(reply.bytes(it.save()), out, out_count); }, out,
        out_count);
}

tf_status tf_lives_load(tf_lives* lives, const uint8_t* bytes, size_t bytes_count) {
    return use(
        lives, [&](Lives& it) { return it.load(std::span(bytes, bytes_count)); }, Items{bytes, bytes_count});
}
