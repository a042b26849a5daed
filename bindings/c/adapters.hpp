#pragma once

#include "objects.hpp"
#include "townsfolk/level_file.hpp"

// The calls that differ between C and C++. `tf_world_x` goes to `world_x` if that is declared here, and
// otherwise to `World::x`. Either way its arguments are checked and converted by generated code.
//
// An adapter may take and return C's own types, and may take the `Reply` last. A span of C's structs and a
// `const char*` are handed out as they are, so they must lie in the reply or in the object.

namespace townsfolk::c {

Content content_create();
SnapshotServer snapshot_server_create();
Twins twins_create();

Level level_create();
Result<Level> level_parse(std::string_view json);
Result<Level> level_generate(int columns, int rows, std::uint64_t seed);
void level_add_path(Level& level, Path path);
void level_add_road(Level& level, Road road);
void level_add_place(Level& level, Place place);
void level_add_area(Level& level, Ring outline, int layer);
void level_add_slope(Level& level, Ring outline, std::vector<float> heights, int layer);
Status level_add_mesh(Level& level, const tf_mesh_definition& mesh);
void level_add_gate(Level& level, Gate gate);
void level_add_link(Level& level, OffMeshLink link);
void level_add_building(Level& level, Ring outline, int layer);
void level_add_terrain(Level& level, std::string_view id, Point at, double radius);

// C++ has other parameters.
Status world_move_player(World& world, PersonId who, Location location, Vec2 facing);
Status world_set_view(World& world, PersonId player, float range, float degrees, Vec2 size);
Status world_send_to(World& world, PersonId who, Location goal, float speed);
Status world_move_plan(World& world, PlanId plan, bool is_public, PlaceId place, double hours_later);
Status world_parse_zones(World& world, std::string_view json, double units_per_metre);

// C++ has overloads.
std::vector<std::uint8_t> world_save_with(const World& world, std::span<const std::uint8_t> host_data);
Result<std::string> world_name_of_place(const World& world, PlaceId place);
Status world_set_place_need(World& world, PlaceId place, std::string_view need, bool has_it);
Status world_set_place_offer(World& world, PlaceId place, std::string_view need, bool has_it);
Result<Location> world_location_of_plan(const World& world, PlanId plan);
EntityId world_identity_named(const World& world, std::string_view name);

// C++ answers a stale handle with nothing, and C says so.
Result<DestinationEvent> world_destination_of(const World& world, PersonId who);
Result<float> world_fear_of(const World& world, PersonId who);
Result<std::string> world_name_of(const World& world, PersonId who);
Result<WalkIntent> world_intent_of(const World& world, PersonId who);
Result<std::vector<Name>> world_offers_of(const World& world, PlaceId place);
Result<PersonId> world_leader_of(const World& world, PersonId who);
Result<std::span<const Slot>> world_slots_of(const World& world, PlaceId place);
Result<std::vector<PersonId>> world_users_of(const World& world, PlaceId place);

// They are not copied.
std::span<const tf_body> world_bodies(const World& world);
const char* world_text_of(const World& world, Name name);
AnyStanding world_standing(const tf_world* world);

// C++ has the answer in another shape.
std::span<const tf_event> world_events(const World& world, Reply& reply);
std::span<const DestinationEvent> world_destinations(const World& world);
std::span<const tf_place_info> world_places(const World& world, Reply& reply);
std::span<const tf_crossing> world_crossings(const World& world, Reply& reply);
std::string_view world_zone_at(const World& world, Location location);
bool world_has_body(const World& world, PersonId who);
tf_clock world_clock(const World& world);
int world_people_outdoors(const World& world);
std::vector<std::string> world_obstacles(const World& world);

// C++ asks a view.
std::vector<std::string> world_residents(const World& world);
Result<PersonRecord> world_record_of(const World& world, std::string_view who);
Result<std::vector<TieInfo>> world_ties_of(const World& world, std::string_view who);
Result<std::vector<StayInfo>> world_day_of(const World& world, std::string_view who, double town_time);
Result<StayInfo> world_next_stay(const World& world, std::string_view who);
Result<std::vector<std::string>> world_living_at(const World& world, std::string_view place);
Result<std::vector<std::string>> world_working_at(const World& world, std::string_view place);
Result<std::vector<Error>> world_doubts_about(const World& world, std::string_view who);
std::vector<std::string> lives_residents(const Lives& lives);
Result<PersonRecord> lives_record_of(const Lives& lives, std::string_view who);
Result<std::vector<TieInfo>> lives_ties_of(const Lives& lives, std::string_view who);
Result<std::vector<StayInfo>> lives_day_of(const Lives& lives, std::string_view who, double town_time);
Result<StayInfo> lives_next_stay(const Lives& lives, std::string_view who);
Result<std::vector<std::string>> lives_living_at(const Lives& lives, std::string_view place);
Result<std::vector<std::string>> lives_working_at(const Lives& lives, std::string_view place);
Result<std::vector<Error>> lives_doubts_about(const Lives& lives, std::string_view who);

Status hazards_update(Hazards& hazards, double elapsed_ms, std::span<const tf_hazard_entity> entities);
std::span<const tf_hazard_event> hazards_events(const Hazards& hazards, Reply& reply);
std::string_view hazards_zone_at(const Hazards& hazards, Point at, int layer);
Status hazards_parse_zones(Hazards& hazards, std::string_view json, double units_per_metre);
Result<ArtefactDefinition> hazards_definition_of(const Hazards& hazards, std::string_view id);
Result<std::vector<std::string>> hazards_zone_types_of(const Hazards& hazards, std::string_view id);

std::span<const tf_needs_event> needs_events(const Needs& needs, Reply& reply);

std::span<const Speech> social_speech(const Social& social);
std::span<const EntityId> social_silenced(const Social& social);
Status social_import_save(Social& social, std::string_view json, double saved_at_ms,
                          std::span<const tf_imported_id> ids);

Result<std::vector<EntityId>> standing_members_of(const StandingView& standing, PlanId plan);
Result<std::vector<std::string>> standing_places_for_plan(const StandingView& standing,
                                                          std::string_view name);
std::vector<SocietySummary::Leader> standing_summary_leaders(const StandingView& standing, std::size_t most);
std::span<const tf_circle_member> standing_summary_circles(const StandingView& standing, std::size_t most,
                                                           Reply& reply);
std::vector<SocietySummary::Story> standing_summary_stories(const StandingView& standing, std::size_t most);
std::vector<SocietySummary::PlanCount> standing_summary_plans(const StandingView& standing, std::size_t most);

}  // namespace townsfolk::c
