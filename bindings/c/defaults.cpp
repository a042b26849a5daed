#include "defaults.hpp"

#include "values.hpp"

namespace townsfolk::c {

void set_defaults(tf_place_definition& it) {
    it.facing = absent;
    it.slots = -1;
}

void set_defaults(tf_mesh_definition& it) {
    it.shrunk_by = LevelMesh{}.shrunk_by;
}

void set_defaults(tf_interest_definition& it) {
    it.range = Interest{}.range;
    it.budget = static_cast<uint32_t>(Interest{}.budget);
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
