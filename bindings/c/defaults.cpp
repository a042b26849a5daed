#include "defaults.hpp"

#include <limits>

#include "calls.hpp"

using namespace townsfolk;
using namespace townsfolk::c;

namespace {

constexpr double absent = std::numeric_limits<double>::quiet_NaN();

template <class Definition>
tf_status begin_definition(Definition* definition, std::size_t size) {
    if (definition == nullptr) return check(definition);
    if (!can_have_size<Definition>(size))
        return fail(TF_STATUS_BAD_SIZE, "the definition's size is not one that this version knows");
    auto whole = default_definition<Definition>();
    whole.size = static_cast<std::uint32_t>(size);
    std::memcpy(definition, &whole, size);
    return TF_STATUS_OK;
}

}  // namespace

namespace townsfolk::c {

void set_defaults(tf_path_definition& it) {
    it.width = Path{}.width;
}

void set_defaults(tf_road_definition& it) {
    it.width = Road{}.width;
    it.pavement_width = Road{}.pavement_width;
}

void set_defaults(tf_place_definition& it) {
    it.facing = absent;
    it.slots = -1;
}

void set_defaults(tf_zone_definition& it) {
    it.damage_interval_ms = Zone{}.damage_interval_ms;
    it.artefact_cycle_ms = Zone{}.artefact_cycle_ms;
    it.expires_at_ms = absent;
}

void set_defaults(tf_hazards_definition& it) {
    it.seed = 1;
}

void set_defaults(tf_social_definition& it) {
    it.seed = 1;
    it.units_per_metre = 1;
}

void set_defaults(tf_needs_person_definition& it) {
    it.role = "civilian";
    it.bravery = absent;
}

void set_defaults(tf_needs_definition& it) {
    it.seed = 1;
    it.start_time = NeedsDefinition{}.start_time;
    it.day_length = NeedsDefinition{}.day_length;
}

void set_defaults(tf_standing_definition& it) {
    it.seed = 1;
    it.start_time = StandingDefinition{}.start_time;
}

void set_defaults(tf_person_definition& it) {
    it.role = "civilian";
    it.facing = {1, 0};
    it.pace = absent;
}

void set_defaults(tf_player_definition& it) {
    it.facing = {1, 0};
    it.view_range = View{}.range;
    it.view_degrees = View{}.degrees;
}

void set_defaults(tf_world_definition& it) {
    const WorldDefinition usual;
    it.people = -1;
    it.seed = usual.seed;
    it.in_company = absent;
    it.start_time = usual.start_time;
    it.day_length = usual.day_length;
    it.ticks_per_second = usual.ticks_per_second;
    it.detail = usual.detail;
    it.units_per_metre = usual.units_per_metre;
}

}  // namespace townsfolk::c

tf_status tf_path_definition_default(tf_path_definition* definition, size_t size) {
    return begin_definition(definition, size);
}

tf_status tf_road_definition_default(tf_road_definition* definition, size_t size) {
    return begin_definition(definition, size);
}

tf_status tf_place_definition_default(tf_place_definition* definition, size_t size) {
    return begin_definition(definition, size);
}

tf_status tf_zone_definition_default(tf_zone_definition* definition, size_t size) {
    return begin_definition(definition, size);
}

tf_status tf_hazards_definition_default(tf_hazards_definition* definition, size_t size) {
    return begin_definition(definition, size);
}

tf_status tf_social_definition_default(tf_social_definition* definition, size_t size) {
    return begin_definition(definition, size);
}

tf_status tf_needs_person_definition_default(tf_needs_person_definition* definition, size_t size) {
    return begin_definition(definition, size);
}

tf_status tf_needs_object_definition_default(tf_needs_object_definition* definition, size_t size) {
    return begin_definition(definition, size);
}

tf_status tf_needs_definition_default(tf_needs_definition* definition, size_t size) {
    return begin_definition(definition, size);
}

tf_status tf_occasion_default(tf_occasion* definition, size_t size) {
    return begin_definition(definition, size);
}

tf_status tf_plan_proposal_default(tf_plan_proposal* definition, size_t size) {
    return begin_definition(definition, size);
}

tf_status tf_standing_person_definition_default(tf_standing_person_definition* definition, size_t size) {
    return begin_definition(definition, size);
}

tf_status tf_standing_definition_default(tf_standing_definition* definition, size_t size) {
    return begin_definition(definition, size);
}

tf_status tf_person_definition_default(tf_person_definition* definition, size_t size) {
    return begin_definition(definition, size);
}

tf_status tf_player_definition_default(tf_player_definition* definition, size_t size) {
    return begin_definition(definition, size);
}

tf_status tf_world_definition_default(tf_world_definition* definition, size_t size) {
    return begin_definition(definition, size);
}
