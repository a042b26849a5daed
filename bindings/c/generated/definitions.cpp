// Made from the C headers by bindings/generator. Edit those, not this.

#include "adapters.hpp"
#include "calls.hpp"
#include "generated/checks.hpp"
#include "generated/conversions.hpp"

using namespace townsfolk;
using namespace townsfolk::c;

tf_status tf_zone_definition_default(tf_zone_definition* definition, size_t size) {
    return begin_definition(definition, size, set_defaults);
}

tf_status tf_artefact_definition_default(tf_artefact_definition* definition, size_t size) {
    return begin_definition(definition, size, set_defaults);
}

tf_status tf_hazards_definition_default(tf_hazards_definition* definition, size_t size) {
    return begin_definition(definition, size, set_defaults);
}

tf_status tf_path_definition_default(tf_path_definition* definition, size_t size) {
    return begin_definition(definition, size, set_defaults);
}

tf_status tf_road_definition_default(tf_road_definition* definition, size_t size) {
    return begin_definition(definition, size, set_defaults);
}

tf_status tf_place_definition_default(tf_place_definition* definition, size_t size) {
    return begin_definition(definition, size, set_defaults);
}

tf_status tf_mesh_definition_default(tf_mesh_definition* definition, size_t size) {
    return begin_definition(definition, size, set_defaults);
}

tf_status tf_gate_definition_default(tf_gate_definition* definition, size_t size) {
    return begin_definition(definition, size, set_defaults);
}

tf_status tf_link_definition_default(tf_link_definition* definition, size_t size) {
    return begin_definition(definition, size, set_defaults);
}

tf_status tf_plan_definition_default(tf_plan_definition* definition, size_t size) {
    return begin_definition(definition, size, set_defaults);
}

tf_status tf_occasion_default(tf_occasion* definition, size_t size) {
    return begin_definition(definition, size, set_defaults);
}

tf_status tf_plan_proposal_default(tf_plan_proposal* definition, size_t size) {
    return begin_definition(definition, size, set_defaults);
}

tf_status tf_standing_person_definition_default(tf_standing_person_definition* definition, size_t size) {
    return begin_definition(definition, size, set_defaults);
}

tf_status tf_standing_definition_default(tf_standing_definition* definition, size_t size) {
    return begin_definition(definition, size, set_defaults);
}

tf_status tf_person_definition_default(tf_person_definition* definition, size_t size) {
    return begin_definition(definition, size, set_defaults);
}

tf_status tf_player_definition_default(tf_player_definition* definition, size_t size) {
    return begin_definition(definition, size, set_defaults);
}

tf_status tf_resident_definition_default(tf_resident_definition* definition, size_t size) {
    return begin_definition(definition, size, set_defaults);
}

tf_status tf_lives_definition_default(tf_lives_definition* definition, size_t size) {
    return begin_definition(definition, size, set_defaults);
}

tf_status tf_needs_person_definition_default(tf_needs_person_definition* definition, size_t size) {
    return begin_definition(definition, size, set_defaults);
}

tf_status tf_needs_object_definition_default(tf_needs_object_definition* definition, size_t size) {
    return begin_definition(definition, size, set_defaults);
}

tf_status tf_needs_definition_default(tf_needs_definition* definition, size_t size) {
    return begin_definition(definition, size, set_defaults);
}

tf_status tf_world_definition_default(tf_world_definition* definition, size_t size) {
    return begin_definition(definition, size, set_defaults);
}

tf_status tf_obstacle_definition_default(tf_obstacle_definition* definition, size_t size) {
    return begin_definition(definition, size, set_defaults);
}

tf_status tf_lock_definition_default(tf_lock_definition* definition, size_t size) {
    return begin_definition(definition, size, set_defaults);
}

tf_status tf_story_definition_default(tf_story_definition* definition, size_t size) {
    return begin_definition(definition, size, set_defaults);
}

tf_status tf_interest_definition_default(tf_interest_definition* definition, size_t size) {
    return begin_definition(definition, size, set_defaults);
}

tf_status tf_social_definition_default(tf_social_definition* definition, size_t size) {
    return begin_definition(definition, size, set_defaults);
}
