// Which public calls of C++ have no form in C.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readApi } from './c-headers.js';
import { root } from './clang.js';
import { Conversions } from './conversions.js';
import { readCpp, spell, type CppFunction } from './cpp-headers.js';
import { calleesOf, fitOf } from './forwarder.js';

const signatureOf = ({ memberOf, name, parameters }: CppFunction): string =>
  `${memberOf === undefined ? '' : `${memberOf}::`}${name}(${parameters.map((it) => spell(it.type)).join(', ')})`;

/** The signatures of those that no C function goes to, and that no adapter of the same name stands for. */
export function callsWithNoCForm(): string[] {
  const headers = readdirSync(join(root, 'include/townsfolk')).filter((name) => name.endsWith('.hpp'));
  const cpp = readCpp(headers.map((name) => `townsfolk/${name}`));
  const reached = readApi().methods.flatMap((method) => {
    const { callee } = fitOf(method, cpp, new Conversions(cpp));
    if (callee.place.file.startsWith('include/')) return [callee];
    const namesakes = calleesOf(method, cpp);
    return namesakes.length === 1 ? namesakes : [];
  });
  const open = [...cpp.functions, ...[...cpp.classes.values()].flatMap((it) => it.methods)].filter(
    (it) => it.place.file.startsWith('include/') && !it.name.startsWith('operator') && !reached.includes(it),
  );
  return [...new Set(open.map(signatureOf))].sort();
}
