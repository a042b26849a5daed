// How a value of C becomes one of C++, and back.

import { cNameOf, pascal, plainNumbers } from './api.js';
import type { Struct, Type, Value } from './api.js';
import { declaredIn, spell } from './cpp-headers.js';
import type { Cpp, CppClass, CppField, CppFunction, CppType } from './cpp-headers.js';
import { Fault, within } from './faults.js';

/** The numbers that hold all of each one's values, on every platform. */
const wider: Record<string, string[]> = {
  int8_t: ['int32_t'],
  uint8_t: ['int32_t', 'uint32_t'],
  uint16_t: ['int32_t', 'uint32_t'],
  uint32_t: ['size_t', 'uint64_t'],
  size_t: ['uint64_t'],
  float: ['double'],
};
const fits = (from: string, to: string): boolean => from === to || wider[from]?.includes(to) === true;

function numberIn(type: Type): string {
  if (type.is === 'alias' && plainNumbers.includes(type.name)) return type.base;
  return type.is === 'scalar' ? type.name : 'no number';
}

export const isText = (type: CppType): boolean => ['std::string', 'std::string_view'].includes(spell(type));
export const usesReply = (code: string): boolean => /\breply\b/.test(code);
export const itemOf = (type: CppType, ...templates: string[]): CppType | undefined =>
  templates.includes(type.name) ? type.item : undefined;

/** Whether C++ has the very type, so that an array of it needs no copy. */
export const isSame = (c: Type, cpp: CppType): boolean => [cNameOf(c), numberIn(c)].includes(spell(cpp));

const snake = (name: string): string =>
  name
    .replace('::', '')
    .replace(/\B[A-Z]/g, '_$&')
    .toLowerCase();

const cannot = (from: string, to: string): Fault => new Fault(`${from} cannot be converted to ${to}`);

/** Gives expressions, and keeps the functions for structs that those call. */
export class Conversions {
  /** Each is after those that it calls. */
  readonly functions = new Set<string>();
  /** The C++ struct that each C one is converted to here, field by field. */
  readonly targets = new Map<Struct, string>();
  private readonly byHand: CppFunction[];

  constructor(private readonly cpp: Cpp) {
    this.byHand = declaredIn(cpp, 'values.hpp');
  }

  fromC(from: Type, to: CppType, value: string): string {
    if (isSame(from, to) || fits(numberIn(from), spell(to))) return value;
    const byHand = this.callByHand(cNameOf(from), spell(to), value);
    if (byHand !== undefined) return byHand;
    if (this.areAlike(from, to)) return `static_cast<${to.name}>(${value})`;
    const optional = itemOf(to, 'std::optional');
    if (optional && numberIn(from) === 'double' && fits(optional.name, 'double'))
      return `unless_nan<${optional.name}>(${value})`;
    if (optional && from.is === 'struct') return this.fromC(from, optional, value);
    const target = this.cpp.classes.get(spell(to));
    if (from.is === 'struct' && target) return `${this.structFromC(from, to.name, target)}(${value})`;
    throw cannot(cNameOf(from), spell(to));
  }

  /** With `mayUseReply` the items can lie in the reply, so that a call in every frame takes no new memory. */
  listFromC(from: Type, to: CppType, first: string, mayUseReply: boolean): string {
    const item = itemOf(to, 'std::span', 'std::vector');
    if (item === undefined) throw cannot(`a list of ${cNameOf(from)}`, spell(to));
    const given = `std::span(${first}, ${first}_count)`;
    if (to.name === 'std::span' && isSame(from, item)) return given;
    const convert = `[](const auto& each) -> ${spell(item)} { return ${this.fromC(from, item, 'each')}; }`;
    const isPlain = item.name === 'Point' || this.cpp.classes.get(item.name)?.isTriviallyCopyable === true;
    return mayUseReply && isPlain && to.name === 'std::span'
      ? `reply.list<${item.name}>(${given}, ${convert})`
      : `vector_of(${given}, ${convert})`;
  }

  toC(from: CppType, to: Type, value: string): string {
    if (isSame(to, from) || fits(spell(from), numberIn(to))) return value;
    if (isText(from) && to.is === 'text') return `reply.text(${value})`;
    const byHand = this.callByHand(spell(from), cNameOf(to), value);
    if (byHand !== undefined) return byHand;
    if (this.areAlike(to, from)) return `static_cast<${cNameOf(to)}>(${value})`;
    const source = this.cpp.classes.get(spell(from));
    if (to.is === 'struct' && source) return this.structToC(from.name, source, to, value);
    throw cannot(spell(from), cNameOf(to));
  }

  /** A span. Only an adapter can give C's own structs, and it sees to it that they last. */
  listToC(from: CppType, to: Type, values: string): string {
    const item = itemOf(from, 'std::span', 'std::vector');
    if (item === undefined) throw cannot(spell(from), `a list of ${cNameOf(to)}`);
    if (isSame(to, item) && from.name === 'std::span' && to.is === 'struct') return values;
    if (isSame(to, item) && from.name === 'std::vector' && item.name === 'uint8_t')
      return `reply.bytes(${values})`;
    const converted = item.isPointer
      ? this.toC({ ...item, isPointer: false }, to, '*each')
      : this.toC(item, to, 'each');
    return `reply.list<${cNameOf(to)}>(${values}, [&](const auto& each) { return ${converted}; })`;
  }

  private callByHand(from: string, to: string, value: string): string | undefined {
    const found = this.byHand.find(
      ({ parameters: [first], returns }) => first && spell(first.type) === from && spell(returns) === to,
    );
    return found && `${found.name}(${value}${found.parameters.length > 1 ? ', reply' : ''})`;
  }

  /** Whether a cast converts them: enumerations with the same constants, or a number with a type of its own. */
  private areAlike(c: Type, cpp: CppType): boolean {
    const { base, values } = this.cpp.enums.get(spell(cpp)) ?? {};
    if (values === undefined) return false;
    if (c.is === 'enum' && c.values.join() !== values.join())
      throw new Fault(`tf_${c.name} and ${cpp.name} must have the same constants, in the same order`);
    if (c.is === 'alias')
      return c.base === base && [pascal(c.name), `${pascal(c.name)}Id`].includes(cpp.name);
    return c.is === 'enum' || (values.length === 0 && numberIn(c) === base);
  }

  private fieldFromC(field: Value, from: Struct, to: CppField): string {
    const given = `given.${field.name}`;
    if (field.isList) {
      const list = this.listFromC(field.type, to.type, given, false);
      if (to.type.name === 'std::span' && !list.startsWith('std::span'))
        throw new Fault('a span would outlive the items that are converted for it');
      return `made.${to.name} = ${list};`;
    }
    const optional = itemOf(to.type, 'std::optional');
    return optional && from.fields.some((other) => other.name === `has_${field.name}`)
      ? `if (given.has_${field.name}) made.${to.name} = ${this.fromC(field.type, optional, given)};`
      : `made.${to.name} = ${this.fromC(field.type, to.type, given)};`;
  }

  /** Fields are matched by name. Those that C lacks keep their defaults. */
  private structFromC(from: Struct, name: string, to: CppClass): string {
    const statements = from.fields.map((field) =>
      within(`tf_${from.name}.${field.name}`, () => {
        const own = to.fields.find((it) => it.name === field.name);
        if (own) return this.fieldFromC(field, from, own);
        if (to.fields.some((it) => `has_${it.name}` === field.name && itemOf(it.type, 'std::optional')))
          return '';
        throw new Fault(`${name} has no field of that name`);
      }),
    );
    this.targets.set(from, name);
    this.functions.add(`inline ${name} ${snake(name)}_from(const tf_${from.name}& given) {
${name} made{}; ${statements.join(' ')} return made; }`);
    return `${snake(name)}_from`;
  }

  private structToC(name: string, from: CppClass, to: Struct, value: string): string {
    const statements = to.fields.map((field) =>
      within(`tf_${to.name}.${field.name}`, () => {
        const own = from.fields.find((it) => it.name === field.name);
        if (own === undefined) throw new Fault(`${name} has no field of that name`);
        if (field.isList) throw new Fault('a result cannot hold a list');
        return `made.${field.name} = ${this.toC(own.type, field.type, `given.${field.name}`)};`;
      }),
    );
    const hasTexts = statements.some(usesReply);
    this.functions
      .add(`inline tf_${to.name} ${to.name}_to_c(const ${name}& given${hasTexts ? ', Reply& reply' : ''}) {
tf_${to.name} made{}; ${statements.join(' ')} return made; }`);
    return `${to.name}_to_c(${value}${hasTexts ? ', reply' : ''})`;
  }
}
