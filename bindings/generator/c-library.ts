// The sources of the C library that are not written by hand.

import { typesThatAre, type Api } from './api.js';
import { Checks } from './checks.js';
import { Conversions } from './conversions.js';
import { declaredIn, type Cpp } from './cpp-headers.js';
import { defaultsFor } from './defaults.js';
import { Fault, mapDeclarations } from './faults.js';
import { adapterName, forwarderFor } from './forwarder.js';

const includes = (headers: string[]): string => headers.map((name) => `#include "${name}"`).join('\n');

const header = (headers: string[], functions: Iterable<string>): string =>
  ['#pragma once', includes(headers), 'namespace townsfolk::c {', ...functions, '}\n'].join('\n\n');

const source = (functions: string[]): string =>
  [
    includes(['adapters.hpp', 'calls.hpp', 'generated/checks.hpp', 'generated/conversions.hpp']),
    'using namespace townsfolk;\nusing namespace townsfolk::c;',
    ...functions,
  ].join('\n\n') + '\n';

/** A misspelt adapter would let the call go past it, to the C++ method. */
function refuseUnusedAdapters(api: Api, cpp: Cpp): void {
  const names = api.methods.map(adapterName);
  mapDeclarations(
    declaredIn(cpp, 'adapters.hpp'),
    (adapter) => adapter.name,
    ({ name }) => {
      if (!names.includes(name)) throw new Fault(`no C header declares tf_${name}`);
    },
  );
}

/** Each file's text by its name, not yet laid out. */
export function cLibraryFor(api: Api, cpp: Cpp): Map<string, string> {
  refuseUnusedAdapters(api, cpp);
  const conversions = new Conversions(cpp);
  const checks = new Checks();
  const forwarders = mapDeclarations(
    api.methods,
    (method) => method.cName,
    (method) => ({ owner: method.owner, code: forwarderFor(method, cpp, conversions, checks) }),
  );
  const files = new Map<string, string>();
  for (const { name } of typesThatAre(api, 'object')) {
    const destroy = `tf_status tf_${name}_destroy(tf_${name}* ${name}) { return destroy(${name}); }`;
    const own = forwarders.filter((it) => it.owner === name).map((it) => it.code);
    files.set(`${name}.cpp`, source([destroy, ...own]));
  }
  const definitions = typesThatAre(api, 'struct').filter((struct) => struct.isDefinition);
  const defaults = definitions.flatMap((struct) => defaultsFor(struct, cpp, conversions));
  const beginnings = definitions.map(
    ({ name }) => `tf_status tf_${name}_default(tf_${name}* definition, size_t size) {
return begin_definition(definition, size, set_defaults); }`,
  );
  return files
    .set('definitions.cpp', source(beginnings))
    .set('checks.hpp', header(['argument_checks.hpp'], checks.functions))
    .set('conversions.hpp', header(['defaults.hpp', 'values.hpp'], [...conversions.functions, ...defaults]));
}
