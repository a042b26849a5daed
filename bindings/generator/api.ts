// The C API, as every binding sees it.

import type { Place } from './faults.js';

export type Type =
  | { is: 'scalar'; name: string }
  | { is: 'text' }
  | { is: 'alias'; name: string; base: string; doc: string }
  | { is: 'enum'; name: string; base: string; values: string[]; doc: string }
  | { is: 'object'; name: string; doc: string }
  | { is: 'callback'; name: string }
  | Struct;

export interface Struct {
  is: 'struct';
  name: string;
  doc: string;
  /** It has a size, which is no field, and a `_default` function. */
  isDefinition: boolean;
  fields: Value[];
}

/** A field or a parameter. A list is a pointer and the `_count` that follows it. */
export interface Value {
  name: string;
  type: Type;
  isList: boolean;
  isPointer: boolean;
  doc: string;
}

export interface Method {
  cName: string;
  place: Place;
  owner: string;
  name: string;
  doc: string;
  isStatic: boolean;
  parameters: Value[];
  result: Value | undefined;
  /** As it is declared, with the object, the counts and the result. */
  parameterList: string;
}

export interface Api {
  types: Type[];
  methods: Method[];
}

export const scalarSizes: Record<string, number> = {
  bool: 1,
  int8_t: 1,
  uint8_t: 1,
  uint16_t: 2,
  int32_t: 4,
  uint32_t: 4,
  float: 4,
  uint64_t: 8,
  double: 8,
};

/** The aliases that are numbers like any other. The rest are handles. */
export const plainNumbers = ['entity', 'hash'];

export const camel = (name: string): string =>
  name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
export const pascal = (name: string): string => camel(`_${name}`);

export function typesThatAre<Kind extends Type['is']>(api: Api, kind: Kind): Extract<Type, { is: Kind }>[] {
  return api.types.filter((type): type is Extract<Type, { is: Kind }> => type.is === kind);
}

export const isDefinition = (type: Type): boolean => type.is === 'struct' && type.isDefinition;

export const boundFields = (struct: Struct): Value[] =>
  struct.fields.filter((field) => field.type.is !== 'callback');

export function cNameOf(type: Type): string {
  if (type.is === 'text' || type.is === 'callback') return 'const char*';
  return type.is === 'scalar' ? type.name : `tf_${type.name}${type.is === 'object' ? '*' : ''}`;
}
