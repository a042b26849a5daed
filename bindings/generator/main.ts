import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { readApi } from './api.js';
import { csharpFor } from './csharp.js';
import { godotFor } from './godot.js';
import { typescriptFor } from './typescript.js';

const bindings = new URL('../../', import.meta.url);
const headers = ['base', 'level', 'hazards', 'social', 'needs', 'standing', 'people', 'events', 'world'];
const api = readApi(
  headers.map((name) =>
    readFileSync(new URL(`../include/townsfolk/c/${name}.h`, bindings), 'utf8').replaceAll('\r', ''),
  ),
);

function write(path: string, text: string): void {
  const file = new URL(path, bindings);
  mkdirSync(new URL('.', file), { recursive: true });
  writeFileSync(file, `// Made from the C headers by bindings/generator. Edit those, not this.\n${text}`);
}

write('js/src/generated/api.ts', typescriptFor(api));
write('csharp/Runtime/generated/Api.cs', csharpFor(api));
write('godot/src/generated/api.inc', godotFor(api));
