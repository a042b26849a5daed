import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cHeader, Copy, cppHeader } from './checkout-copy.js';

function assertHas(text: string, ...parts: string[]): void {
  const squeezed = text.replace(/\s+/g, ' ');
  for (const part of parts) assert.ok(squeezed.includes(part), `"${part}" is missing`);
}

/** Each declaration must get one line of the report, with its own place and its cause. */
function assertRefused(copy: Copy, causes: [declaration: string, cause: RegExp][]): void {
  const first = copy.declareInC(causes.map(([declaration]) => declaration));
  const before = copy.read('bindings/c/generated/world.cpp');
  const { status, stderr } = copy.generate('--c-library');
  assert.equal(status, 1);
  const lines = stderr.trimEnd().split('\n');
  assert.equal(lines.length, causes.length, stderr);
  causes.forEach(([, cause], index) => {
    assert.ok(lines[index]?.startsWith(`${cHeader}:${first + index}: `), stderr);
    assert.match(lines[index] ?? '', cause);
  });
  assert.equal(copy.read('bindings/c/generated/world.cpp'), before);
}

await test('a call that is in a C++ header and a C header is in every language', (context) => {
  const copy = new Copy(context);
  copy.insert(cppHeader, 'class World {', [
    'enum class Tune : std::uint8_t { jig, reel };',
    'struct Song { std::string title = "la"; Tune tune = Tune::reel; std::vector<PersonId> choir{}; };',
    'struct Applause { PersonId from{}; std::string words{}; float loudness = 0; };',
  ]);
  copy.insert(cppHeader, 'void step();', [
    'Status wave_at(PersonId who, std::string_view style, float seconds);',
    'Result<std::vector<Applause>> sing(const Song& song);',
  ]);
  copy.declareInC([
    '/// Waves <b>at</b> \\someone &',
    '/// @everyone.',
    'TF_API tf_status',
    '  tf_world_wave_at(tf_world *world, tf_person who, /* any */ char const *style, float seconds);',
    'typedef int32_t tf_tune; enum { TF_TUNE_JIG, TF_TUNE_REEL };',
    'typedef struct tf_song { uint32_t size; const char* title; tf_tune tune;',
    '  const tf_person* choir; size_t choir_count; } tf_song;',
    'TF_API tf_status tf_song_default(tf_song* definition, size_t size);',
    'typedef struct tf_applause { tf_person from; const char* words; float loudness; } tf_applause;',
    'TF_API tf_status tf_world_sing(tf_world* world, const tf_song* song, const tf_applause** out, size_t* out_count);',
  ]);
  const stale = copy.generate('--check');
  assert.equal(stale.status, 1);
  assertHas(stale.stderr, 'bindings/c/generated/world.cpp is out of date');

  const made = copy.generate('--c-library');
  assert.equal(made.status, 0, made.stderr);
  const flags = '-std=c++20 -fsyntax-only -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion -Werror';
  const world = 'bindings/c/generated/world.cpp';
  const compiled = copy.run('clang-19', ...flags.split(' '), '-Iinclude', '-Ibindings/c', world);
  assert.equal(compiled.status, 0, compiled.stderr);

  assertHas(copy.read(world), 'it.wave_at(person_from(who), style, seconds); }, style);', 'it.sing(');
  assertHas(copy.read('bindings/c/generated/checks.hpp'), 'OneOf{given.tune, TF_TUNE_REEL}');
  assertHas(copy.read('bindings/c/generated/conversions.hpp'), 'it.title = "la";', '(usual.tune);');
  assertHas(copy.read('bindings/c/generated/definitions.cpp'), 'tf_status tf_song_default(');
  assertHas(copy.read('bindings/godot/src/generated/api.inc'), '"TfWorld", "wave_at"', '"TfWorld", "sing"');
  assertHas(
    copy.read('bindings/csharp/Runtime/generated/Api.cs'),
    'public void WaveAt(Person who, string style, float seconds)',
    'public ReadOnlySpan<Applause> Sing(Song song)',
  );
  assertHas(
    copy.read('bindings/js/src/generated/api.ts'),
    '/** Waves <b>at</b> \\someone & @everyone. */ waveAt(who: number, style: string, seconds: number): void',
    'sing(song: Given<Song>): Applause[]',
  );
});

await test('a call that does not fit C++ is refused, with its line and the cause', (context) => {
  const copy = new Copy(context);
  copy.insert(cppHeader, 'class World {', ['struct Hat { float brim = 0; };']);
  copy.insert(cppHeader, 'void step();', [
    'Status nod(PersonId who);',
    'Status bow(PersonId who, float depth);',
    'Status hug(PersonId who, PersonId other);',
    'Status hum(float pitch);',
    'float age();',
    'Status wear(const Hat& hat);',
    'Status feel(Relation relation);',
  ]);
  copy.insert(cppHeader, 'friend struct Footprint;', ['Status hide();']);
  copy.declareInC(['typedef struct tf_hat { float width; } tf_hat;']);
  const call = (name: string, rest = ''): string =>
    `TF_API tf_status tf_world_${name}(tf_world* world${rest});`;
  assertRefused(copy, [
    [call('hide'), /tf_world_hide: World has no public method hide.* declare world_hide in .*adapters\.hpp/],
    [call('nod', ', tf_place who'), /world\.hpp:\d+: `who`: tf_place cannot be converted to PersonId/],
    [call('bow', ', tf_person who'), /it needs 2 arguments, and C has 1/],
    [call('hug', ', tf_person other, tf_person who'), /`other`: C\+\+ has it in another position/],
    [call('hum', ', double pitch'), /`pitch`: double cannot be converted to float/],
    [call('age'), /C has no `out` for its float/],
    [call('wear', ', tf_hat hat'), /tf_hat\.width: Hat has no field of that name/],
    [call('feel', ', tf_answer relation'), /tf_answer and Relation must have the same constants/],
  ]);
});

await test('a declaration that no binding could pass on is refused, with its line and the cause', (context) => {
  assertRefused(new Copy(context), [
    ['TF_API int tf_world_count(tf_world* world);', /tf_world_count: it must return tf_status/],
    ['TF_API tf_status tf_town_wake(void);', /its name must begin with an object's/],
    ['TF_API tf_status tf_world_wait(tf_world* world, long ticks);', /`ticks`: long is no type of the C API/],
    ['TF_API tf_status tf_world_age(tf_world* world, float* years);', /`years`: float \* is not a value/],
    ['TF_API tf_status tf_world_sum(tf_world* world, float* out, float x);', /`out` must come last/],
    [
      'TF_API tf_status tf_world_dig(tf_world* world, tf_zone_definition pit);',
      /`pit`: a definition can grow/,
    ],
    ['typedef int32_t tf_tune; enum { TF_TUNE_JIG = 4 };', /TF_TUNE_JIG is given a value/],
    ['typedef struct tf_song { uint32_t size; } tf_song;', /tf_song: tf_song_default must be declared/],
  ]);
});
