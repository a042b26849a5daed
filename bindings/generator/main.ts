// With no option, writes the bindings for Godot, C# and TypeScript, which are not committed.
//   --c-library  also rewrites bindings/c/generated, which is
//   --check      writes nothing, and fails if that folder is out of date

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Api } from './api.js';
import { readApi } from './c-headers.js';
import { cLibraryFor } from './c-library.js';
import { formatted, root } from './clang.js';
import { readCpp } from './cpp-headers.js';
import { csharpFor } from './csharp.js';
import { Report, runProgram } from './faults.js';
import { godotFor } from './godot.js';
import { typescriptFor } from './typescript.js';

const banner = '// Made from the C headers by bindings/generator. Edit those, not this.\n';
const committed = 'bindings/c/generated';

/** A file that is right already is left alone, or every build that shares it would compile it again. */
function write(path: string, text: string): void {
  if (existsSync(join(root, path)) && readFileSync(join(root, path), 'utf8') === text) return;
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}

function writeLanguages(api: Api): void {
  write('bindings/js/src/generated/api.ts', banner + typescriptFor(api));
  write('bindings/csharp/Runtime/generated/Api.cs', banner + csharpFor(api));
  write('bindings/godot/src/generated/api.inc', banner + godotFor(api));
}

/** The paths of the committed files that are to change, each with its text, or with none if it is to go. */
function changesTo(api: Api): [string, string | undefined][] {
  const wanted = cLibraryFor(api, readCpp());
  const present = existsSync(join(root, committed)) ? readdirSync(join(root, committed)) : [];
  return [...new Set([...wanted.keys(), ...present])].flatMap((name): [string, string | undefined][] => {
    const path = `${committed}/${name}`;
    const code = wanted.get(name);
    const text = code === undefined ? undefined : formatted(path, `${banner}\n${code}`);
    const now = present.includes(name) ? readFileSync(join(root, path), 'utf8') : undefined;
    return text === now?.replaceAll('\r', '') ? [] : [[path, text]];
  });
}

function generate(option: string | undefined): void {
  if (option !== undefined && !['--c-library', '--check'].includes(option))
    throw new Report(`${option} is neither --c-library nor --check`);
  const api = readApi();
  const changes = option === undefined ? [] : changesTo(api);
  if (option === '--check') {
    if (changes.length === 0) return;
    throw new Report(changes.map(([path]) => `${path} is out of date: run scripts/bindings`).join('\n'));
  }
  writeLanguages(api);
  for (const [path, text] of changes) {
    if (text === undefined) rmSync(join(root, path));
    else write(path, text);
  }
}

runProgram(() => generate(process.argv[2]));
