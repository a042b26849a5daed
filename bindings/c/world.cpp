#include <array>

#include "calls.hpp"

using namespace townsfolk;
using namespace townsfolk::c;

namespace {

WorldDefinition world_from(const tf_world_definition& given) {
    WorldDefinition definition{.level = given.level == nullptr ? generate_town() : find(given.level)->value,
                               .content = content_in(given.content),
                               .people = given.people == -1 ? std::nullopt : std::optional(given.people),
                               .seed = given.seed,
                               .roles = amounts_from<RoleShare, double>(given.roles, given.roles_count),
                               .in_company = unless_nan<double>(given.in_company),
                               .start_time = given.start_time,
                               .day_length = given.day_length,
                               .ticks_per_second = given.ticks_per_second,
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

}  // namespace

tf_status tf_world_create(const tf_world_definition* definition, tf_world** out) {
    const Completed completed(definition);
    return create(out, [&] { return World::create(world_from(*definition)); }, definition);
}

tf_status tf_world_destroy(tf_world* world) {
    return destroy(world);
}

tf_status tf_world_advance(tf_world* world, double seconds) {
    return use(world, [&](World& it) { return it.advance(seconds); });
}

tf_status tf_world_step(tf_world* world) {
    return use(world, [&](World& it) { it.step(); });
}

tf_status tf_world_skip(tf_world* world, double hours, bool goes_on) {
    return use(world, [&](World& it) { return it.skip(hours, goes_on); });
}

tf_status tf_world_reload(tf_world* world, tf_content* content) {
    return use(world, [&](World& it) { return it.reload(content_in(content)); }, content);
}

tf_status tf_world_save(tf_world* world, const uint8_t** out, size_t* out_count) {
    return use(
        world, [&](World& it, Reply& reply) { reply.bytes(it.save(), out, out_count); }, out, out_count);
}

tf_status tf_world_load(tf_world* world, const uint8_t* bytes, size_t bytes_count) {
    return use(world, [&](World& it) { return it.load({bytes, bytes_count}); }, Items{bytes, bytes_count});
}

tf_status tf_world_replace_level(tf_world* world, tf_level* level) {
    return use(world, [&](World& it) { return it.replace_level(find(level)->value); }, level);
}

tf_status tf_world_recording(tf_world* world, const uint8_t** out, size_t* out_count) {
    return use(
        world, [&](World& it, Reply& reply) { reply.bytes(it.recording(), out, out_count); }, out, out_count);
}

tf_status tf_world_standing(tf_world* world, tf_standing** out) {
    return use(
        world,
        [&](World& /*it*/) {
            *out = static_cast<tf_standing*>(
                enter(std::make_unique<Holder<tf_standing>>(AnyStanding{std::nullopt, world})));
        },
        out);
}
