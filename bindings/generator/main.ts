import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readApi } from './c-headers.js';
import { root } from './clang.js';
import { csharpFor } from './csharp.js';
import { Report } from './faults.js';
import { godotFor } from './godot.js';
import { typescriptFor } from './typescript.js';

function write(path: string, text: string): void {
  const file = join(root, 'bindings', path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `// Made from the C headers by bindings/generator. Edit those, not this.\n${text}`);
}

try {
  const api = readApi();
  write('js/src/generated/api.ts', typescriptFor(api));
  write('csharp/Runtime/generated/Api.cs', csharpFor(api));
  write('godot/src/generated/api.inc', godotFor(api));
} catch (error) {
  if (!(error instanceof Report)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
