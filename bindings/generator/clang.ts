import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Report, type Place } from './faults.js';

/** The checkout. Every path here is relative to it. */
export const root = fileURLToPath(new URL('../../../', import.meta.url));

interface Location extends Place {
  offset: number;
}

/** A node of clang's syntax tree, with the keys that we read. */
export interface Node {
  kind: string;
  name?: string;
  place: Place;
  range?: { begin: Location; end: Location };
  type?: { qualType: string };
  inner?: Node[];
  isImplicit?: boolean;
  explicitlyDeleted?: boolean;
  explicitlyDefaulted?: string;
  completeDefinition?: boolean;
  definitionData?: { isTriviallyCopyable?: boolean };
  bases?: { type: { qualType: string } }[];
  tagUsed?: string;
  access?: string;
  storageClass?: string;
  fixedUnderlyingType?: { qualType: string };
  /** A parameter has it if it has a default. */
  init?: string;
  /** Of a literal, as it is spelt. */
  value?: string;
}

function run(program: string, options: string[], input: string): string {
  const ran = spawnSync(program, options, { cwd: root, input, encoding: 'utf8', maxBuffer: 2 ** 28 });
  if (ran.error)
    throw new Report(`cannot run ${program}, which scripts/bindings installs: ${ran.error.message}`);
  if (ran.status !== 0) throw new Report(ran.stderr.trimEnd());
  return ran.stdout;
}

/** Clang leaves the file and the line out of a location if they are those of the last that it wrote. */
function fillInPlaces(part: object, last: Place): void {
  if ('offset' in part) {
    const { file = last.file, line = last.line } = part as Partial<Place>;
    Object.assign(last, { file: file.replaceAll('\\', '/'), line });
    Object.assign(part, last);
    return;
  }
  for (const [key, value] of Object.entries(part) as [string, unknown][]) {
    if (typeof value === 'object' && value !== null) fillInPlaces(value, last);
    if (key === 'loc') Object.assign(part, { place: { ...last } });
  }
}

/** The trees of a file that includes `headers`: one, or with a filter one for each declaration that passes. */
export function syntaxTrees(headers: string[], options: string[]): Node[] {
  const dump = run(
    'clang-19',
    [...options, '-Iinclude', '-fsyntax-only', '-Xclang', '-ast-dump=json', '-'],
    headers.map((header) => `#include <${header}>\n`).join(''),
  );
  const trees = JSON.parse(`[${dump.replace(/^\}\s*^\{/gm, '},{')}]`) as Node[];
  fillInPlaces(trees, { file: '', line: 0 });
  return trees;
}

export const childrenOf = (node: Node, kind: string): Node[] =>
  (node.inner ?? []).filter((child) => child.kind === kind);

export const spellingOf = (node: Node): string => node.type?.qualType ?? '';

/** The comment as one line. It is cut from the file, since clang takes `<`, `&` and `@` for markup. */
export function docOf(node: Node): string {
  const range = childrenOf(node, 'FullComment')[0]?.range;
  if (range === undefined) return '';
  const source = readFileSync(resolve(root, range.begin.file));
  return source
    .toString('utf8', range.begin.offset, source.indexOf('\n', range.end.offset))
    .split(/\n\s*\/\/\//)
    .map((line) => line.trim())
    .join(' ');
}

export const formatted = (path: string, code: string): string =>
  run('clang-format-19', [`--assume-filename=${path}`], code);
