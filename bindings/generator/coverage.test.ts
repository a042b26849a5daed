import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readApi } from './c-headers.js';
import { callsWithNoCForm } from './coverage.js';

/** The C function that does the same under another name, or as a part of its result. */
const elsewhere: Record<string, string> = {
  'Lives::view()': 'tf_lives_record_of',
  'LivesView::day_of(std::string_view, double)': 'tf_world_day_of',
  'LivesView::doubts_about(std::string_view)': 'tf_world_doubts_about',
  'LivesView::find_doubts()': 'tf_world_doubts_about',
  'LivesView::living_at(std::string_view)': 'tf_world_living_at',
  'LivesView::next_stay(std::string_view)': 'tf_world_next_stay',
  'LivesView::record_of(std::string_view)': 'tf_world_record_of',
  'LivesView::residents()': 'tf_world_residents',
  'LivesView::ties_of(std::string_view)': 'tf_world_ties_of',
  'LivesView::working_at(std::string_view)': 'tf_world_working_at',
  'Needs::text_of(Name)': 'tf_needs_events',
  'Social::events()': 'tf_social_speech',
  'StandingView::summary(size_t)': 'tf_standing_summary_leaders',
  'World::crowd()': 'tf_world_people_outdoors',
  'World::identity_of(std::string_view)': 'tf_world_identity_named',
  'World::is_green(size_t)': 'tf_world_crossings',
  'World::is_occupied(size_t)': 'tf_world_crossings',
  'World::is_open(PlaceId)': 'tf_world_places',
  'World::lives()': 'tf_world_record_of',
  'World::location_of(PlanId)': 'tf_world_location_of_plan',
  'World::name_of(PersonId)': 'tf_world_name_of',
  'World::name_of(PlaceId)': 'tf_world_name_of_place',
  'World::set_need(PlaceId, std::string_view, bool)': 'tf_world_set_place_need',
  'World::set_offer(PlaceId, std::string_view, bool)': 'tf_world_set_place_offer',
  'World::ticks()': 'tf_world_clock',
  'World::time()': 'tf_world_clock',
  'World::town_time()': 'tf_world_clock',
  'World::use_of(PlaceId)': 'tf_world_users_of',
  'generate_town(TownDefinition)': 'tf_level_generate',
  'parse_level(std::string_view)': 'tf_level_parse',
  'parse_zones(std::string_view, double)': 'tf_hazards_parse_zones',
};

const onlyInCpp: Record<string, string[]> = {
  'An engine has its own files, so C takes and gives bytes.': [
    'Content::add_file(std::filesystem::path)',
    'read_level(std::filesystem::path)',
    'read_save(std::filesystem::path)',
    'write_save(std::filesystem::path, std::span<uint8_t>)',
  ],
  'The map readers need a dozen more libraries. A game ships what `townsfolk import` writes.': [
    'import_ldtk(std::filesystem::path, TiledOptions)',
    'import_mesh(std::filesystem::path, MeshOptions)',
    'import_osm(std::filesystem::path)',
    'import_tiled(std::filesystem::path, TiledOptions)',
  ],
  "They serve the social and hazard systems' callbacks, which C lacks.": [
    'GatheringScript::next(std::string_view, double)',
    'entity_of(PersonId)',
    'person_of(uint64_t)',
  ],
  'C has a status and `tf_last_error`.': ['Error::message()', 'Status::error()'],
  'C has the fields, or the constants.': [
    'Opinion::liking()',
    'Opinion::trust()',
    'Tasks::run(uint32_t)',
    'text_of(Ending)',
  ],
};

await test('every public call of C++ has a form in C, or a reason', () => {
  assert.deepEqual(
    callsWithNoCForm(),
    [...Object.keys(elsewhere), ...Object.values(onlyInCpp).flat()].sort(),
  );
  const inC = readApi().methods.map((method) => method.cName);
  assert.deepEqual(
    Object.values(elsewhere).filter((name) => !inC.includes(name)),
    [],
  );
});
