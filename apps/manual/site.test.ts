import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test, type TestContext } from 'node:test';
import { siteFaults } from './site-faults.js';
import { stage } from './stage.js';

function folderOf(context: TestContext, files: Record<string, string>): string {
  const folder = mkdtempSync(join(tmpdir(), 'townsfolk-manual-'));
  context.after(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

await test('links out of docs lead to copies, and code is left alone', (context) => {
  const root = folderOf(context, {
    'docs/tasks/a.md': '[x](../../examples) [y](../../NOTES.md#top) `[&](int i)` `a\\|b`',
    'docs/b.md': '',
    'examples/one.cpp': '#include <map>',
    'NOTES.md': '[b](docs/b.md)',
  });
  stage(root, join(root, 'out'));
  const staged = (file: string): string => readFileSync(join(root, 'out', file), 'utf8');
  assert.equal(
    staged('tasks/a.md'),
    '[x](../source/examples.html) [y](../source/NOTES.md#top) `[&](int i)` `a|b`',
  );
  assert.equal(staged('source/NOTES.md'), '[b](../b.md)');
  assert.match(staged('source/examples.html'), /href="examples\/one.cpp.html"/);
  assert.match(staged('source/examples/one.cpp.html'), /#include &#60;map>/);
});

await test('a link to no file is refused', (context) => {
  const root = folderOf(context, { 'docs/a.md': '[x](../gone.json)' });
  assert.throws(() => stage(root, join(root, 'out')), /docs\/a.md: there is no gone.json/);
});

await test('missing pages, missing headings and other hosts are faults', (context) => {
  const site = folderOf(context, {
    'good.html': '<h1 id="top"><a href="#top"><a href="sub/bad.html"><a href="https://example.org">',
    'sub/bad.html': '<a href="../good.html#end"><img src="gone.png"><link href="//example.org/font.css">',
  });
  assert.deepEqual(siteFaults(site), [
    'sub/bad.html has a broken link to ../good.html#end',
    'sub/bad.html has a broken link to gone.png',
    'sub/bad.html loads //example.org/font.css',
  ]);
});
