// Made from the C headers by bindings/generator. Edit those, not this.

#include "adapters.hpp"
#include "calls.hpp"
#include "generated/checks.hpp"
#include "generated/conversions.hpp"

using namespace townsfolk;
using namespace townsfolk::c;

tf_status tf_social_destroy(tf_social* social) {
    return destroy(social);
}

tf_status tf_social_create(const tf_social_definition* definition, tf_social** out) {
    const Completed completed_definition(definition, set_defaults);
    return create(
        out, [&] { return Social::create(social_definition_from(*definition)); }, definition,
        Fields{definition, check_social_definition});
}

tf_status tf_social_label(tf_social* social, const char* name, uint32_t* out) {
    return use(social, [&](Social& it) { *out = static_cast<uint32_t>(it.label(name)); }, name, out);
}

tf_status tf_social_set_relation(tf_social* social, const char* faction, const char* other,
                                 tf_relation relation) {
    return use(
        social, [&](Social& it) { return it.set_relation(faction, other, static_cast<Relation>(relation)); },
        faction, other, OneOf{relation, TF_RELATION_HOSTILE});
}

tf_status tf_social_set_state(tf_social* social, const char* state, bool is_on) {
    return use(social, [&](Social& it) { return it.set_state(state, is_on); }, state);
}

tf_status tf_social_set_time_of_day(tf_social* social, double seconds) {
    return use(social, [&](Social& it) { return it.set_time_of_day(seconds); });
}

tf_status tf_social_add_line(tf_social* social, const char* category, const char* text) {
    return use(social, [&](Social& it) { return it.add_line(category, text); }, category, text);
}

tf_status tf_social_set_language(tf_social* social, const char* code) {
    return use(social, [&](Social& it) { return it.set_language(code); }, code);
}

tf_status tf_social_update(tf_social* social, double elapsed_ms, const tf_social_person* people,
                           size_t people_count) {
    return use(
        social,
        [&](Social& it, Reply& reply) {
            return it.update(elapsed_ms, reply.list<SocialPerson>(
                                             std::span(people, people_count),
                                             [](const auto& each) -> SocialPerson { return from_c(each); }));
        },
        Items{people, people_count});
}

tf_status tf_social_speech(tf_social* social, const tf_speech** out, size_t* out_count) {
    return use(
        social,
        [&](const Social& it, Reply& reply) {
            give(reply.list<tf_speech>(social_speech(it),
                                       [&](const auto& each) { return speech_to_c(each, reply); }),
                 out, out_count);
        },
        out, out_count);
}

tf_status tf_social_silenced(tf_social* social, const tf_entity** out, size_t* out_count) {
    return use(
        social,
        [&](const Social& it, Reply& reply) {
            give(reply.list<tf_entity>(social_silenced(it), [&](const auto& each) { return each; }), out,
                 out_count);
        },
        out, out_count);
}

tf_status tf_social_reload(tf_social* social, tf_content* content) {
    return use(social, [&](Social& it) { return it.reload(find(content)->value); }, content);
}

tf_status tf_social_save(tf_social* social, const uint8_t** out, size_t* out_count) {
    return use(
        social, [&](const Social& it, Reply& reply) { give(reply.bytes(it.save()), out, out_count); }, out,
        out_count);
}

tf_status tf_social_load(tf_social* social, const uint8_t* bytes, size_t bytes_count) {
    return use(
        social, [&](Social& it) { return it.load(std::span(bytes, bytes_count)); },
        Items{bytes, bytes_count});
}

tf_status tf_social_import_save(tf_social* social, const char* json, double saved_at_ms,
                                const tf_imported_id* ids, size_t ids_count) {
    return use(
        social,
        [&](Social& it) { return social_import_save(it, json, saved_at_ms, std::span(ids, ids_count)); },
        json, Items{ids, ids_count});
}
