// What a definition's `_default` function fills in.

import type { Struct, Value } from './api.js';
import { itemOf, usesReply, type Conversions } from './conversions.js';
import { declaredIn, type Cpp, type CppField } from './cpp-headers.js';
import { Fault } from './faults.js';

/** Absent if it is to be all zero. */
function defaultOf(field: Value, own: CppField, conversions: Conversions): string | undefined {
  const usual = `usual.${own.name}`;
  if (field.isList) return undefined;
  if (field.type.is === 'text') return own.defaultText;
  if (itemOf(own.type, 'std::optional'))
    return field.type.is === 'scalar' && field.type.name === 'double' ? `nan_unless(${usual})` : undefined;
  try {
    const converted = conversions.toC(own.type, field.type, usual);
    return usesReply(converted) ? undefined : converted;
  } catch (error) {
    // It only goes into the library, as an object does.
    if (error instanceof Fault) return undefined;
    throw error;
  }
}

/** The defaults of the C++ struct that it is converted to, unless defaults.hpp has its own. */
export function defaultsFor(struct: Struct, cpp: Cpp, conversions: Conversions): string[] {
  const cName = `tf_${struct.name}`;
  if (declaredIn(cpp, 'defaults.hpp').some((it) => it.parameters[0]?.type.name === cName)) return [];
  const target = conversions.targets.get(struct) ?? '';
  const statements = struct.fields.flatMap((field) => {
    const own = cpp.classes.get(target)?.fields.find((it) => it.name === field.name);
    const value = own && defaultOf(field, own, conversions);
    return value === undefined ? [] : [`it.${field.name} = ${value};`];
  });
  if (statements.length === 0) return [`inline void set_defaults(${cName}& /*it*/) {}`];
  const usual = statements.some((it) => it.includes('usual.')) ? `const ${target} usual{};` : '';
  return [`inline void set_defaults(${cName}& it) { ${usual} ${statements.join(' ')} }`];
}
