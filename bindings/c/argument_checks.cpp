#include "argument_checks.hpp"

#include <array>

namespace townsfolk::c {
namespace {

thread_local std::array<char, 1024> last_error;

tf_status check_if_given(const auto* handle) {
    return handle == nullptr ? TF_STATUS_OK : check(handle);
}

tf_status either(tf_status first, tf_status second) {
    return first != TF_STATUS_OK && second == TF_STATUS_OK ? first : second;
}

}  // namespace

tf_status fail(tf_status status, std::string_view message) {
    last_error[message.copy(last_error.data(), last_error.size() - 1)] = 0;
    return status;
}

tf_status check(OneOf choice) {
    if (choice.value >= 0 && choice.value <= choice.last) return TF_STATUS_OK;
    return fail(TF_STATUS_REFUSED, std::to_string(choice.value) + " is not a value of its enumeration");
}

tf_status check_parts(const tf_personality& personality) {
    return check_all(OneOf{personality.temper, TF_TEMPER_CARER},
                     Items{personality.attributes, personality.attributes_count},
                     Items{personality.respects, personality.respects_count},
                     Items{personality.follows, personality.follows_count});
}

tf_status check_parts(const tf_path_definition& path) {
    return check_all(Items{path.points, path.points_count}, OneOf{path.kind, TF_PATH_KIND_STEPS});
}

tf_status check_parts(const tf_road_definition& road) {
    return check(Items{road.points, road.points_count});
}

tf_status check_parts(const tf_zone_definition& zone) {
    return check_all(Items{zone.affects, zone.affects_count}, Items{zone.spares, zone.spares_count});
}

tf_status check_parts(const tf_hazard_entity& entity) {
    return check_all(Items{entity.resistances, entity.resistances_count},
                     Items{entity.tags, entity.tags_count});
}

tf_status check_parts(const tf_hazards_definition& definition) {
    return check_if_given(definition.content);
}

tf_status check_parts(const tf_social_definition& definition) {
    return check_if_given(definition.content);
}

tf_status check_parts(const tf_needs_definition& definition) {
    return check_if_given(definition.content);
}

tf_status check_parts(const tf_needs_person_definition& person) {
    return check(Items{person.needs, person.needs_count});
}

tf_status check_parts(const tf_needs_object_definition& thing) {
    return check(Items{thing.slots, thing.slots_count});
}

tf_status check_parts(const tf_standing_definition& definition) {
    return check_if_given(definition.content);
}

tf_status check_parts(const tf_standing_person_definition& person) {
    return check_parts(person.personality);
}

tf_status check_parts(const tf_occasion& occasion) {
    return check(Items{occasion.witnesses, occasion.witnesses_count});
}

tf_status check_parts(const tf_plan_proposal& proposal) {
    return check_all(Items{proposal.guests, proposal.guests_count}, OneOf{proposal.is_public, TF_CHOICE_YES});
}

tf_status check_parts(const tf_person_definition& person) {
    const tf_status status = check_parts(person.personality);
    return either(status, check_all(Items{person.needs, person.needs_count},
                                    Items{person.resistances, person.resistances_count}));
}

tf_status check_parts(const tf_player_definition& player) {
    return check_parts(player.personality);
}

tf_status check_parts(const tf_world_definition& definition) {
    tf_status status = check_if_given(definition.level);
    status = either(status, check_if_given(definition.content));
    return either(status, check_all(Items{definition.roles, definition.roles_count},
                                    OneOf{definition.moved_by, TF_MOVED_BY_HOST_NAVIGATION}));
}

}  // namespace townsfolk::c

const char* tf_last_error() {
    return townsfolk::c::last_error.data();
}

const char* tf_version() {
    return TOWNSFOLK_VERSION;
}
