import assert from 'node:assert/strict';
import type { SpawnSyncReturns } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { cHeader, Copy, cppHeader } from './checkout-copy.js';

const namespaceEnd = '// namespace townsfolk';

const writeReference = (copy: Copy): SpawnSyncReturns<string> =>
  copy.run(process.execPath, 'bindings/generator/out/reference.js', join(copy.folder, 'pages'));

await test('every public name has a comment, which its page shows', (context) => {
  const copy = new Copy(context);
  copy.insert(cppHeader, namespaceEnd, [
    '/// A tune.',
    'struct Song {',
    '    /// In seconds, if <1 then',
    '    /// `a<b`. Default: 2.5.',
    '    double length = 2.5;',
    '    /// Who sings.',
    '    std::optional<int> singer{};',
    '    /// Starts it.',
    '    void sing(Vec2 towards = {1, 0}) const {}',
    'private:',
    '    int hidden_ = 0;',
    '};',
  ]);
  copy.declareInC(['/// Sings.', 'TF_API tf_status tf_world_sing(tf_world* world);']);
  const { status, stderr } = writeReference(copy);
  assert.equal(stderr, '');
  assert.equal(status, 0);

  const expected: [string, string][] = [
    ['cpp/world.md', '| `length` | `double` | `2.5` | In seconds, if &#60;1 then `a<b`. |'],
    ['cpp/world.md', '| `singer` | `std::optional<int>` | absent | Who sings. |'],
    ['cpp/world.md', '### `Song::sing`\n\n```cpp\nvoid sing(Vec2 towards = {1, 0}) const\n```\n\nStarts it.'],
    ['cpp/index.md', '[world.hpp](world.md)'],
    ['c/world.md', 'tf_world_sing(tf_world* world)\n```\n\nSings.'],
    ['c/base.md', '| `x` | `double` | Metres east'],
    ['c/base.md', '`TF_CHOICE_AUTO`'],
    ['c/index.md', '[world.h](world.md)'],
  ];
  for (const [page, text] of expected)
    assert.ok(copy.read(`pages/${page}`).includes(text), `${page} lacks ${text}`);
  assert.doesNotMatch(copy.read('pages/cpp/world.md'), /hidden_/);
});

await test('a name with no comment of its own is reported, and nothing is written', (context) => {
  const copy = new Copy(context);
  const cpp = copy.insert(cppHeader, namespaceEnd, [
    '/// A tune.',
    'struct Song {',
    '    /// Of two fields at once.',
    '    int low = 0, high = 0;',
    '    int bare = 0;',
    '    /// Not directly above.',
    '',
    '    void sing();',
    '};',
    'void hum();  ///< Beside it.',
  ]);
  const c = copy.declareInC([
    '/// A tune.',
    'typedef struct tf_song {',
    '    float bare;',
    '} tf_song;',
    'TF_API tf_status tf_world_sing(tf_world* world);',
  ]);
  const { status, stderr } = writeReference(copy);
  assert.equal(status, 1);
  const reported = stderr.split('\n').filter((line) => /world\.h/.test(line));
  assert.deepEqual(
    reported.map((line) => line.replace(/: this \w+ needs a .*/, '')),
    [
      `${cppHeader}:${cpp + 3}: Song::high`,
      `${cppHeader}:${cpp + 4}: Song::bare`,
      `${cppHeader}:${cpp + 7}: Song::sing`,
      `${cppHeader}:${cpp + 9}: hum`,
      `${cHeader}:${c + 2}: tf_song::bare`,
      `${cHeader}:${c + 4}: tf_world_sing`,
    ],
  );
  assert.throws(() => copy.read('pages/cpp/index.md'));
});
