import assert from 'node:assert/strict';
import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from './clang.js';

export const cHeader = 'include/townsfolk/c/world.h';
export const cppHeader = 'include/townsfolk/world.hpp';

/** As much of the checkout as the generator reads. */
export class Copy {
  readonly folder = mkdtempSync(join(tmpdir(), 'townsfolk-'));

  constructor(context: { after: (action: () => void) => void }) {
    context.after(() => rmSync(this.folder, { recursive: true }));
    for (const path of ['.clang-format', 'include', 'bindings/c', 'bindings/generator/out'])
      cpSync(join(root, path), join(this.folder, path), { recursive: true });
    writeFileSync(join(this.folder, 'package.json'), '{"type": "module"}');
  }

  read(path: string): string {
    return readFileSync(join(this.folder, path), 'utf8');
  }

  /** Gives the number of the first of the new lines. */
  insert(path: string, before: string, lines: string[]): number {
    const all = this.read(path).split('\n');
    const index = all.findIndex((line) => line.includes(before));
    assert.notEqual(index, -1);
    writeFileSync(join(this.folder, path), all.toSpliced(index, 0, ...lines).join('\n'));
    return index + 1;
  }

  declareInC(lines: string[]): number {
    return this.insert(cHeader, 'NOLINTEND', lines);
  }

  run(program: string, ...options: string[]): SpawnSyncReturns<string> {
    return spawnSync(program, options, { cwd: this.folder, encoding: 'utf8' });
  }

  generate(option: string): SpawnSyncReturns<string> {
    return this.run(process.execPath, 'bindings/generator/out/main.js', option);
  }
}
