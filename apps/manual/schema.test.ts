// That the schema's keys are the reader's is tested in tests/json/content_test.cpp.
import { Ajv } from 'ajv';
import { parse } from 'jsonc-parser';
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { contentKeys, takes } from './content-keys.js';
import { original, parts, readContentSchema, type Schema } from './schema.js';

const root = readContentSchema();
const isValid = new Ajv({ strict: false }).compile(root);
const filesIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .map((name) => `${folder}/${name}`);
const read = (file: string): Record<string, unknown> =>
  parse(readFileSync(file, 'utf8')) as Record<string, unknown>;

interface Key {
  name: string;
  key: Schema;
  isRequired: boolean;
}

function keysIn(node: Schema): Key[] {
  const own = Object.entries(node.properties ?? {}).map(([name, key]) => ({
    name,
    key: original(root, key),
    isRequired: node.required?.includes(name) ?? false,
  }));
  const inner = [
    ...Object.values({ ...node.properties }),
    ...Object.values({ ...node.definitions }),
    ...parts(node).map(([, part]) => part),
  ];
  return [...own, ...inner.flatMap(keysIn)];
}

function numbersIn(node: Schema): Schema[] {
  if (node.type === 'number' || node.type === 'integer') return [node];
  return parts(node).flatMap(([, part]) => numbersIn(part));
}

function gapsIn({ name, key, isRequired }: Key): string[] {
  const isGroup = root.properties?.[name] === key || key.properties !== undefined;
  const numbers = numbersIn(key);
  return Object.entries({
    description: Boolean(key.description),
    default: isRequired || isGroup || 'default' in key || 'x-absent' in key,
    unit: numbers.length === 0 || 'x-unit' in key,
    range: numbers.every((number) => 'minimum' in number && 'maximum' in number),
  }).flatMap(([what, has]) => (has ? [] : [`${name} has no ${what}`]));
}

await test('every key has a description and a default, and every number a unit and a range', () => {
  assert.deepEqual(keysIn(root).flatMap(gapsIn), []);
  assert.equal(gapsIn({ name: 'bare', key: { type: 'number' }, isRequired: false }).length, 4);
});

await test('the packs and the examples are valid', () => {
  for (const file of ['content/core', 'content/modern', 'content/village', 'examples/content'].flatMap(
    filesIn,
  )) {
    assert.ok(isValid(read(file)), `${file}: ${JSON.stringify(isValid.errors)}`);
  }
  assert.ok(!isValid({ needs: { sit: { chanse: 1 } } }));
  assert.ok(!isValid({ street: { lead: 21 } }));
});

await test('lines may stand under data, as in alife-sdk', () => {
  assert.ok(isValid({ social: { meet: { meetDistance: 150 } }, data: { greetings: { neutral: ['Hi.'] } } }));
  assert.ok(!isValid({ data: { greetings: { nuetral: ['Hi.'] } } }));
});

await test('the defaults of settings are those of the core pack', () => {
  let compared = 0;
  for (const file of filesIn('content/core').map(read)) {
    for (const section of ['street', 'crowd', 'lives', 'standing']) {
      for (const [name, value] of Object.entries(file[section] ?? {})) {
        const key = root.properties?.[section]?.properties?.[name];
        if (key?.['x-absent']) continue;
        assert.deepEqual(key?.default, value, `${section}.${name}`);
        ++compared;
      }
    }
  }
  assert.ok(compared > 30);
});

await test('the reference has every key', () => {
  const page = contentKeys(root);
  for (const { name, key } of keysIn(root)) assert.ok(page.includes(key.description ?? name), name);
  assert.match(page, /\| `lead` \| .* \| number from 1\.5 to 20; \*metres\* \| `2` \|/);
});

await test('what a key takes is put in words', () => {
  const time = { $ref: '#/definitions/time' };
  assert.equal(
    takes(root, { anyOf: [time, { type: 'array', items: time, maxItems: 2 }] }),
    '[time](#time) or `[least, most]`',
  );
  assert.throws(() => takes(root, { $ref: '#/definitions/unheard' }), /no heading/);
});
