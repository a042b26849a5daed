// Made from the C headers by bindings/generator. Edit those, not this.

#pragma once

#include "argument_checks.hpp"

namespace townsfolk::c {

inline tf_status check_hazards_definition(const tf_hazards_definition& given) {
    return check_all(IfGiven{given.content});
}

inline tf_status check_artefact_definition(const tf_artefact_definition& given) {
    return check_all(Items{given.zone_types, given.zone_types_count});
}

inline tf_status check_zone_definition(const tf_zone_definition& given) {
    return check_all(Items{given.affects, given.affects_count}, Items{given.spares, given.spares_count});
}

inline tf_status check_hazard_entity(const tf_hazard_entity& given) {
    return check_all(Items{given.resistances, given.resistances_count}, Items{given.tags, given.tags_count});
}

inline tf_status check_path_definition(const tf_path_definition& given) {
    return check_all(Items{given.points, given.points_count}, OneOf{given.kind, TF_PATH_KIND_STEPS},
                     Items{given.heights, given.heights_count});
}

inline tf_status check_road_definition(const tf_road_definition& given) {
    return check_all(Items{given.points, given.points_count}, Items{given.heights, given.heights_count});
}

inline tf_status check_mesh_definition(const tf_mesh_definition& given) {
    return check_all(Items{given.vertices, given.vertices_count},
                     Items{given.triangles, given.triangles_count},
                     OneOf{given.axes, TF_MESH_AXES_Y_UP_LEFT_HANDED}, Items{given.walls, given.walls_count});
}

inline tf_status check_standing_definition(const tf_standing_definition& given) {
    return check_all(IfGiven{given.content});
}

inline tf_status check_personality(const tf_personality& given) {
    return check_all(OneOf{given.temper, TF_TEMPER_CARER}, Items{given.attributes, given.attributes_count},
                     Items{given.respects, given.respects_count}, Items{given.follows, given.follows_count});
}

inline tf_status check_standing_person_definition(const tf_standing_person_definition& given) {
    return check_all(Fields{&given.personality, check_personality});
}

inline tf_status check_occasion(const tf_occasion& given) {
    return check_all(Items{given.witnesses, given.witnesses_count});
}

inline tf_status check_plan_definition(const tf_plan_definition& given) {
    return check_all(Items{given.places, given.places_count});
}

inline tf_status check_plan_proposal(const tf_plan_proposal& given) {
    return check_all(Items{given.guests, given.guests_count}, OneOf{given.is_public, TF_CHOICE_YES});
}

inline tf_status check_lives_definition(const tf_lives_definition& given) {
    return check_all(IfGiven{given.level}, IfGiven{given.content});
}

inline tf_status check_resident_definition(const tf_resident_definition& given) {
    return check_all(OneOf{given.sex, TF_SEX_MALE}, Items{given.needs, given.needs_count},
                     Items{given.resistances, given.resistances_count},
                     Fields{&given.personality, check_personality});
}

inline tf_status check_needs_definition(const tf_needs_definition& given) {
    return check_all(IfGiven{given.content});
}

inline tf_status check_needs_person_definition(const tf_needs_person_definition& given) {
    return check_all(Items{given.needs, given.needs_count});
}

inline tf_status check_needs_object_definition(const tf_needs_object_definition& given) {
    return check_all(Items{given.slots, given.slots_count});
}

inline tf_status check_world_definition(const tf_world_definition& given) {
    return check_all(Items{given.roles, given.roles_count},
                     OneOf{given.moved_by, TF_MOVED_BY_HOST_NAVIGATION}, IfGiven{given.level},
                     IfGiven{given.content});
}

inline tf_status check_person_definition(const tf_person_definition& given) {
    return check_all(Items{given.needs, given.needs_count}, Items{given.resistances, given.resistances_count},
                     OneOf{given.sex, TF_SEX_MALE}, Fields{&given.personality, check_personality});
}

inline tf_status check_player_definition(const tf_player_definition& given) {
    return check_all(Fields{&given.personality, check_personality});
}

inline tf_status check_obstacle_definition(const tf_obstacle_definition& given) {
    return check_all(Items{given.outline, given.outline_count});
}

inline tf_status check_social_definition(const tf_social_definition& given) {
    return check_all(IfGiven{given.content});
}

}  // namespace townsfolk::c
